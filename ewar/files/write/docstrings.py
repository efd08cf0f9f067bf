"""The docstrings under a class's fields, which explain them in schemas and in `ewar rules`."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def meanings(cls: type) -> dict[str, str]:
    """By field name, for those that have one."""
    return _in_module(cls.__module__).get(cls.__name__, {})


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


@cache
def _in_module(module: str) -> dict[str, dict[str, str]]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {each.name: _in_class(each) for each in tree.body if isinstance(each, ast.ClassDef)}


def _in_class(definition: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = one_line(text)
    return found
