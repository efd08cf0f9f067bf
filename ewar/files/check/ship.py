"""Whether the parts of a ship's file agree with one another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from attrs import evolve

from ewar import names
from ewar.files.edit.fleets import Steps
from ewar.files.read import scalars
from ewar.files.read.field_types import Leaf
from ewar.limits import MOST_PROGRAMS
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import System

Wrong = tuple[Steps, str]
"""Where in the ship's file, and what is wrong there."""

_MOUNTS = (System.TURRET, System.BAY)
_KEPT_APART = {
    System.HULL: "give the points left as 'hull'",
    System.STRUCTURE: "give the points left as 'structure'",
    System.ARMOUR: "give the points left as 'armour'",
    System.CREW: "give each member's damage under 'wounds'",
}


def hit_location(typed: str) -> str:
    """A key of `condition.hits` as the engine spells it. Raises ValueError if it is none."""
    word = typed.rstrip("0123456789")
    system, number = scalars.read(Leaf((System,)), word or typed), typed[len(word) :]
    if system in _KEPT_APART:
        raise ValueError(f"the {system} takes no hits; {_KEPT_APART[system]}")
    if (system in _MOUNTS) != bool(number):
        raise ValueError(f"write '{system} 1'" if system in _MOUNTS else f"write just '{system}'")
    return f"{system} {int(number)}" if number else str(system)


def checked(design: Design, rules: HouseRules) -> tuple[Design, list[Wrong]]:
    """The design, with its condition naming the crew as they are spelled; and its faults."""
    wrong = [*_repeats(design), *_condition(design)]
    if design.crew.only and not design.crew.members:
        wrong.append((("crew", "only"), "with 'only', the crew needs 'members'"))
    computer = design.computer
    if len(computer.software) + len(computer.stored) + len(computer.viruses) > MOST_PROGRAMS:
        wrong.append((("computer",), f"this is past the limit of {MOST_PROGRAMS} programs"))
    for key in ("wounds", "rads"):
        if by_member := getattr(design.condition, key):
            spelled, aboard = {}, _crew_names(design, rules)
            for typed, amount in by_member.items():
                try:
                    spelled[names.spelled("crew member", typed, aboard)] = amount
                except ValueError as error:
                    wrong.append((("condition", key, typed), str(error)))
            amended: dict[str, Any] = {key: spelled}
            design = evolve(design, condition=evolve(design.condition, **amended))
    return design, wrong


def burned_out(design: Design) -> Iterator[Wrong]:
    """Whether a design, with its rig fitted, had the processors that it has lost."""
    rig, where = design.computer.rig, ("condition", "lost_processors")
    for machine, lost in Counter(design.condition.lost_processors).items():
        if not 1 <= machine <= len(rig):
            yield where, f"lost_processors: there is no machine {machine}; its rig has {len(rig)}"
        elif lost > (held := len(rig[machine - 1].processors)):
            yield where, f"lost_processors: machine {machine} has only {held} to lose"


def _crew_names(design: Design, rules: HouseRules) -> list[str]:
    """Unnamed hands too, under the titles that a battle gives them."""
    from ewar.battle.specs import plan_ship  # Only a wounded crew pays for this import.

    spec = plan_ship(evolve(design, craft=()), rules, {design.name: 0})
    return [member.name for member in spec.crew]


def _again(known: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The index and name of each that spells an earlier one."""
    seen = set()
    for index, name in enumerate(known):
        if names.key(name) in seen:
            yield index, name
        seen.add(names.key(name))


def _repeats(design: Design) -> Iterator[Wrong]:
    computer = design.computer
    lists: dict[Steps, list[str]] = {
        ("crew", "members"): [member.name for member in design.crew.members],
        ("computer", "software"): [software.name for software in computer.software],
        ("computer", "viruses"): [virus.name for virus in computer.viruses],
        ("computer", "data"): list(computer.data),
        ("condition", "viruses"): [virus.name for virus in design.condition.viruses],
        **{
            ("crew", "members", index, "post"): list(map(str, member.post))
            for index, member in enumerate(design.crew.members)
        },
    }
    for where, known in lists.items():
        for index, name in _again(known):
            yield (*where, index), f"{where[-1]}: '{name}' is listed twice"


def _condition(design: Design) -> Iterator[Wrong]:
    for key in ("hull", "structure", "armour", "fuel"):
        left, full = getattr(design.condition, key), getattr(design, key)
        if left is not None and left > full:
            yield ("condition", key), f"{key}: {left:g} is more than the design's {full:g}"
    for drive, rating in ((System.M_DRIVE, design.thrust), (System.J_DRIVE, design.jump)):
        if drive in design.condition.hits and not rating:
            yield ("condition", "hits", drive), f"it has no {drive} to be hit"
    for location in design.condition.hits:
        system, _, number = location.rpartition(" ")
        if system in _MOUNTS:
            fitted = len(design.turrets if system == System.TURRET else design.bays)
            if not 1 <= int(number) <= fitted:
                yield ("condition", "hits", location), f"there is no {location}: it has {fitted}"
