"""The rules of the source's layout, checked on every module of the package."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import ewar

ROOT = Path(ewar.__file__).parent
ON_DEMAND = ("distributed", "joblib")
"""dask may not be installed, and joblib is slow to import for a what-if that needs one core."""


def name_of(path: Path) -> str:
    return ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")


MODULES = {name_of(path): ast.parse(path.read_bytes()) for path in sorted(ROOT.rglob("*.py"))}


def imported_by(tree: ast.AST) -> Iterator[str]:
    """The modules that some code imports, wherever in it the statements stand."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in MODULES else str(node.module)


def test_the_source_is_found():
    assert "ewar.dice.checks" in imported_by(MODULES["ewar.dice.sources"])


def test_every_module_has_a_docstring():
    assert [name for name, tree in MODULES.items() if not ast.get_docstring(tree)] == []


def test_no_two_public_classes_share_a_name():
    homes = defaultdict(list)
    for name, tree in MODULES.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(name)
    assert {cls: modules for cls, modules in homes.items() if len(modules) > 1} == {}


def test_no_modules_import_one_another_in_a_circle():
    graph = {name: set(imported_by(tree)) for name, tree in MODULES.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as circle:
        pytest.fail(" <- ".join(circle.args[1]))


def test_only_the_entry_points_import_inside_functions():
    late = {
        f"{name}.{node.name} imports {module}"
        for name, tree in MODULES.items()
        if name != "ewar" and name.split(".")[1] != "cli"
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for module in imported_by(node)
        if module not in ON_DEMAND
    }
    assert late == set()
