"""A rig that a job works on."""

from typing import NamedTuple

from ewar.files import documents, kinds
from ewar.files.loading import find, open_file
from ewar.files.nodes import Faults, Origin
from ewar.model.house_rules import HouseRules
from ewar.rigs.machines import Rig, catalogued


class NamedRig(NamedTuple):
    name: str
    machines: tuple[Rig, ...]


def any_rig(source: str, rules: HouseRules) -> NamedRig:
    """What a rig's file or library name holds, legal or not."""
    machines = open_file(source, kinds.RIG).inspect(rules=rules).value
    return _named(source, machines, rules)


def working_rig(source: str, rules: HouseRules) -> NamedRig:
    """The same, but raises InputError if it breaks a rule."""
    return _named(source, open_file(source, kinds.RIG).build(rules=rules), rules)


def _named(source: str, machines: tuple[Rig, ...], rules: HouseRules) -> NamedRig:
    path = find(source, kinds.RIG)
    name = documents.parse(documents.read_text(path), Origin(source), Faults()).find("name")
    spelled = tuple(catalogued(machine, rules.rigs) for machine in machines)
    written = name.value.strip() if name and isinstance(name.value, str) else ""
    return NamedRig(written or path.stem, spelled)
