"""The kinds of thing that can have a file of their own."""

from collections.abc import Iterable
from typing import NamedTuple

from ewar import names
from ewar.errors import Fault
from ewar.files.library import instead
from ewar.files.read.field_types import record
from ewar.files.read.nodes import Node
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.network import Network
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Crew, Design, Virus
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.machines import Rig, RigProgram


class FileKind(NamedTuple):
    name: str
    """What messages call it. A battle and a hack are both encounters."""
    cls: type
    schema: str
    """The name of its JSON Schema."""
    telling: str = ""
    """A key that only this kind of file has."""
    wrapper: str = ""
    """The key that its file may put it under, beside a name and a note."""


SCENARIO = FileKind("encounter", Scenario, "encounter", telling="sides")
HACK = FileKind("encounter", HackScenario, "hack", telling="hacker")
SHIP = FileKind("ship", Design, "ship", telling="tons")
RIG = FileKind("rig", Rig, "rig", wrapper="rig")
CREW = FileKind("crew", Crew, "crew", wrapper="crew")
HOUSE_RULES = FileKind("house rules", HouseRules, "house-rules", wrapper="house_rules")
KINDS = {
    kind.cls: kind
    for kind in (
        *(SCENARIO, SHIP, RIG, HOUSE_RULES),
        FileKind("virus", Virus, "virus", wrapper="virus"),
        FileKind("program", RigProgram, "program", wrapper="program"),
        FileKind("network", Network, "network", wrapper="network"),
        FileKind("doctrine", Doctrine, "doctrine", wrapper="doctrine"),
        *(HACK, CREW),
    )
}


def recognise(document: Node, or_else: FileKind | None) -> FileKind | None:
    """The kind that a telling key shows, or else the one given, or the one with most such keys."""
    for kind in (SCENARIO, HACK, SHIP):
        if document.find(kind.telling):
            return kind
    keys = [key for key in document.entries if not names.match(key, ("name", "note"))]
    for kind in KINDS.values():
        if kind.wrapper and list(map(names.key, keys)) == [names.key(kind.wrapper)]:
            return kind
    if or_else:
        return or_else
    best = max(KINDS.values(), key=lambda kind: _known(kind, keys))
    return best if _known(best, keys) else None


def _known(kind: FileKind, keys: Iterable[str]) -> int:
    first_steps = (key.split(".")[0] for key in keys)
    return sum(bool(record(kind.cls).field(key)) or key == kind.wrapper for key in first_steps)


def mismatch(name: str, found: FileKind, wanted: FileKind) -> Fault:
    needed = f"{names.a(wanted.name)} file is needed here"
    message = f"'{name}' is {names.a(found.name)} file, but {needed}"
    return Fault(message, advice=instead(found.name, wanted.name))
