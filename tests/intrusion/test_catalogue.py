"""Each hacking system keeps to its own folder. `lint-imports` holds the imports to that too."""

import ast
from pathlib import Path
from typing import get_args

import ewar
from ewar.intrusion.catalogue import SYSTEMS
from ewar.model.definitions.network_parts import SystemName

PACKAGE = Path(ewar.__file__).parent


def test_the_catalogue_has_every_system_that_a_file_can_name():
    assert list(SYSTEMS) == list(get_args(SystemName))
    for name, system in SYSTEMS.items():
        assert system.__module__ == f"ewar.intrusion.systems.{name}.system"


def test_a_system_s_name_is_spelled_only_in_its_folder_and_in_the_list_of_names():
    spelled = {
        (node.value, path.relative_to(PACKAGE).parent.as_posix(), path.stem)
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and node.value in SYSTEMS
    }
    outside = {stem for name, folder, stem in spelled if folder != f"intrusion/systems/{name}"}
    assert outside == {"network_parts"}
