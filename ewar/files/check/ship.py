"""Ships and rigs made ready to use: names spelled, parts cross-checked, a rig fitted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve

from ewar import names
from ewar.errors import Fault, InputError
from ewar.files.check.posts import manned
from ewar.files.edit.fleets import Steps
from ewar.files.read import hints, scalars
from ewar.files.read.build import Finisher, Speller
from ewar.files.read.field_types import Leaf
from ewar.files.read.nodes import BAD, Faults, Node
from ewar.limits import MOST_PROGRAMS, too_many
from ewar.model.definitions.ship import (
    BASIC_SOFTWARE,
    Computer,
    Condition,
    Design,
    Electronics,
    Software,
)
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import System
from ewar.rigs.machines import Rig, catalogued, part
from ewar.rules.design import legality

_SEVERAL = re.compile(r"(?i)\d|,|\b(?:single|double|triple|empty)\b")

Wrong = tuple[Steps, str]
"""Where in the ship's file, and what is wrong there."""

_MOUNTS = (System.TURRET, System.BAY)
_KEPT_APART = {
    System.HULL: "give the points left as 'hull'",
    System.STRUCTURE: "give the points left as 'structure'",
    System.ARMOUR: "give the points left as 'armour'",
    System.CREW: "give each member's damage under 'wounds'",
}


class Complaint(NamedTuple):
    """A rule that a readable file breaks, or something about it that is worth knowing."""

    fault: Fault
    broken: bool = True
    cost: int | None = None
    """The price of the fix in credits, where money can mend it."""
    beyond: Steps = ()
    """Where the fault is placed at a whole ship, the keys within it that it is about."""

    def priced(self) -> Fault:
        price = "" if self.cost is None else f" (the fix costs Cr{self.cost:,})"
        return self.fault._replace(message=self.fault.message + price)


class Resolver:
    """What a Builder needs in order to make designs under one set of house rules."""

    def __init__(self, rules: HouseRules, faults: Faults) -> None:
        self.rules = rules
        self.faults = faults
        self.findings: dict[tuple[object, ...], Complaint] = {}
        self._fitted: dict[int, tuple[Computer, Computer]] = {}

    def spellers(self) -> dict[tuple[type, str], Speller]:
        rules, parts, suites = self.rules, self.rules.rigs, self.rules.electronics
        return {
            (Design, "turrets"): partial(_weapon, "turret", rules.weapons, rules.bays),
            (Design, "bays"): partial(_weapon, "bay", rules.bays, rules.weapons),
            (Design, "ammunition"): self._ammunition,
            (Design, "full_load"): self._ammunition,
            (Electronics, "suite"): partial(names.spelled, "electronics suite", names=suites),
            (Computer, "model"): self._model,
            (Computer, "software"): self._software,
            (Computer, "stored"): self._software,
            (Condition, "hits"): _hit_location,
            (Rig, "case"): partial(part, "case", known=parts.cases),
            (Rig, "processors"): partial(part, "processor", known=parts.processors),
            (Rig, "peripherals"): partial(part, "peripheral", known=parts.peripherals),
            (Rig, "archetype"): partial(part, "archetype", known=parts.archetypes),
        }

    def finishers(self) -> dict[type, Finisher]:
        return {
            Design: self._design,
            Computer: _without_level_zero,
            Rig: lambda rig, _: catalogued(rig, self.rules.rigs),
        }

    def _ammunition(self, typed: str) -> str:
        words = scalars.ammunition_words(self.rules.missiles)
        if (word := names.match(typed, words)) is None:
            raise ValueError(names.unknown("ammunition", typed, dict.fromkeys(words.values())))
        return words[word]

    def _model(self, model: int) -> int:
        if model not in self.rules.computers:
            models = ", ".join(map(str, self.rules.computers))
            raise ValueError(f"there is no computer Model {model}; the models are {models}")
        return model

    def _software(self, software: Software) -> Software:
        name = names.spelled("program", software.name, [*self.rules.software, *BASIC_SOFTWARE])
        return Software(name, software.level if name in self.rules.software else 0)

    def _design(self, design: Design, node: Node) -> Any:
        design, wrong = _checked(design, self.rules)
        for where, message in wrong:
            self.faults.add(node.at(*where), message)
        if wrong:
            return BAD
        try:
            design = evolve(design, computer=self._with_rig(design.computer))
        except InputError as error:
            self._remark(design, node, legality.Remark(("computer",), str(error)))
        else:
            for where, message in _burned_out(design):
                self.faults.add(node.at(*where), message)
        for remark in legality.review(design, self.rules):
            self._remark(design, node, remark)
        return design

    def _with_rig(self, computer: Computer) -> Computer:
        if id(computer) not in self._fitted:
            fitted = computer if computer.rig else legality.with_cheapest_rig(computer, self.rules)
            self._fitted[id(computer)] = computer, fitted
        return self._fitted[id(computer)][1]

    def _remark(self, design: Design, node: Node, remark: legality.Remark) -> None:
        at = node.at(*remark.where)
        if at.origin.bundled and not node.origin.bundled:
            at = node  # The library's file is not the one to mend.
        message, advice = f"{design.name}: {remark.message}", ""
        if remark.broken and remark.where == ("computer", "rig"):
            message += "; change the rig or its programs"
            advice = f'to have a rig fitted, give --set "{design.name}.computer.rig=none"'
        fault, beyond = at.fault(message, advice), remark.where if at is node else ()
        finding = Complaint(fault, remark.broken, remark.cost, beyond)
        # The copies of a ship share their faults.
        self.findings.setdefault((at.origin, at.line, remark.message), finding)


def _without_level_zero(computer: Computer, _: Node) -> Computer:
    """The computer without its basic software, which is level 0 and does nothing in a battle."""
    software = tuple(each for each in computer.software if each.level)
    stored = tuple(each for each in computer.stored if each.level)
    return evolve(computer, software=software, stored=stored)


def _weapon(mount: str, fitting: Iterable[str], others: Iterable[str], typed: str) -> str:
    if not names.match(typed, fitting) and (other := names.match(typed, others)):
        raise ValueError(f"{names.a(other)} does not go in a {mount}")
    if mount == "turret" and not names.match(typed, fitting) and _SEVERAL.search(typed):
        raise ValueError(f"'{typed}' is not one weapon; name each, as in {hints.TURRETS}")
    return names.spelled(f"{mount} weapon", typed, fitting)


def _hit_location(typed: str) -> str:
    """A key of `condition.hits` as the engine spells it. Raises ValueError if it is none."""
    word = typed.rstrip("0123456789")
    system, number = scalars.read(Leaf((System,)), word or typed), typed[len(word) :]
    if system in _KEPT_APART:
        raise ValueError(f"the {system} takes no hits; {_KEPT_APART[system]}")
    if (system in _MOUNTS) != bool(number):
        raise ValueError(f"write '{system} 1'" if system in _MOUNTS else f"write just '{system}'")
    return f"{system} {int(number)}" if number else str(system)


def _checked(design: Design, rules: HouseRules) -> tuple[Design, list[Wrong]]:
    """The design, with its condition naming the crew as they are spelled; and its faults."""
    wrong = [*_repeats(design), *_condition(design)]
    if design.crew.only and not design.crew.members:
        wrong.append((("crew", "only"), "with 'only', the crew needs 'members'"))
    computer = design.computer
    if len(computer.software) + len(computer.stored) + len(computer.viruses) > MOST_PROGRAMS:
        wrong.append((("computer",), too_many(MOST_PROGRAMS, "programs")))
    for key in ("wounds", "rads"):
        if by_member := getattr(design.condition, key):
            # The unnamed go by the titles that a battle gives them.
            crew = manned(design, rules).crew
            spelled, aboard = {}, [member.name for member in crew]
            for typed, amount in by_member.items():
                try:
                    spelled[names.spelled("crew member", typed, aboard)] = amount
                except ValueError as error:
                    wrong.append((("condition", key, typed), str(error)))
            amended: dict[str, Any] = {key: spelled}
            design = evolve(design, condition=evolve(design.condition, **amended))
    return design, wrong


def _burned_out(design: Design) -> Iterator[Wrong]:
    """Whether a design, with its rig fitted, had the processors that it has lost."""
    rig, where = design.computer.rig, ("condition", "lost_processors")
    for machine, lost in Counter(design.condition.lost_processors).items():
        if not 1 <= machine <= len(rig):
            yield where, f"lost_processors: there is no machine {machine}; its rig has {len(rig)}"
        elif lost > (held := len(rig[machine - 1].processors)):
            yield where, f"lost_processors: machine {machine} has only {held} to lose"


def _repeats(design: Design) -> Iterator[Wrong]:
    computer = design.computer
    lists: dict[Steps, list[str]] = {
        ("crew", "members"): [member.name for member in design.crew.members],
        ("computer", "software"): [software.name for software in computer.software],
        ("computer", "viruses"): [virus.name for virus in computer.viruses],
        ("computer", "data"): list(computer.data),
        ("condition", "viruses"): [virus.name for virus in design.condition.viruses],
    }
    for index, member in enumerate(design.crew.members):
        lists["crew", "members", index, "post"] = list(map(str, member.post))
    for where, known in lists.items():
        first: dict[str, int] = {}
        for index, name in enumerate(known):
            if first.setdefault(names.key(name), index) != index:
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
