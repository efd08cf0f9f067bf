"""Ships and rigs made ready to use: names as the tables spell them, a rig fitted, rules applied."""

import re
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve

from ewar import names
from ewar.errors import Fault, InputError
from ewar.files.check import ship
from ewar.files.read import hints
from ewar.files.read.build import Finisher, Speller
from ewar.files.read.nodes import BAD, Faults, Node
from ewar.files.read.scalars import ammunition_words
from ewar.model.definitions.ship import (
    BASIC_SOFTWARE,
    Computer,
    Condition,
    Design,
    Electronics,
    Software,
)
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.machines import Rig, catalogued, shortened
from ewar.rules.design import legality

_SEVERAL = re.compile(r"(?i)\d|,|\b(?:single|double|triple|empty)\b")


class Complaint(NamedTuple):
    """A rule that a readable file breaks, or something about it that is worth knowing."""

    fault: Fault
    broken: bool = True
    cost: int | None = None
    """The price of the fix in credits, where money can mend it."""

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
        rules, parts = self.rules, self.rules.rigs
        return {
            (Design, "turrets"): partial(_weapon, "turret", rules.weapons, rules.bays),
            (Design, "bays"): partial(_weapon, "bay", rules.bays, rules.weapons),
            (Design, "ammunition"): self._ammunition,
            (Electronics, "suite"): _among("electronics suite", rules.electronics),
            (Computer, "model"): self._model,
            (Computer, "software"): self._software,
            (Computer, "stored"): self._software,
            (Condition, "hits"): ship.hit_location,
            (Rig, "case"): _part("case", parts.cases),
            (Rig, "processors"): _part("processor", parts.processors),
            (Rig, "peripherals"): _part("peripheral", parts.peripherals),
            (Rig, "archetype"): _part("archetype", parts.archetypes),
        }

    def finishers(self) -> dict[type, Finisher]:
        return {
            Design: self._design,
            Computer: _without_level_zero,
            Rig: lambda rig, _: catalogued(rig, self.rules.rigs),
        }

    def _ammunition(self, typed: str) -> str:
        words = ammunition_words(self.rules.missiles)
        if (word := names.match(typed, words)) is None:
            kinds = dict.fromkeys(words.values())
            if names.match(typed, ("missile", "missiles")):
                raise ValueError(f"say which missiles: {', '.join(list(kinds)[1:])}")
            raise ValueError(names.unknown("ammunition", typed, kinds))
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
        design, wrong = ship.checked(design, self.rules)
        for where, message in wrong:
            self.faults.add(node.at(*where), message)
        if wrong:
            return BAD
        try:
            design = evolve(design, computer=self._with_rig(design.computer))
        except InputError as error:
            self._remark(design, node, legality.Remark(("computer",), str(error)))
        else:
            for where, message in ship.burned_out(design):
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
        message = remark.message
        if remark.broken and remark.where == ("computer", "rig"):
            fitting = f'--set "{design.name}.computer.rig=none"'
            message += f"; change the rig or its programs, or have a rig fitted with {fitting}"
        finding = Complaint(at.fault(f"{design.name}: {message}"), remark.broken, remark.cost)
        # The copies of a ship share their faults.
        self.findings.setdefault((at.origin, at.line, remark.message), finding)


def _without_level_zero(computer: Computer, _: Node) -> Computer:
    """Level 0 is the basic software that every ship has, which does nothing in a battle."""
    return evolve(
        computer,
        software=tuple(each for each in computer.software if each.level),
        stored=tuple(each for each in computer.stored if each.level),
    )


def _among(what: str, known: Iterable[str]) -> Speller:
    return lambda typed: names.spelled(what, typed, known)


def _part(what: str, known: Collection[str]) -> Speller:
    return lambda typed: names.spelled(what, shortened(typed, known), known)


def _weapon(mount: str, fitting: Iterable[str], others: Iterable[str], typed: str) -> str:
    if not names.match(typed, fitting) and (other := names.match(typed, others)):
        raise ValueError(f"{names.a(other)} does not go in a {mount}")
    if mount == "turret" and not names.match(typed, fitting) and _SEVERAL.search(typed):
        raise ValueError(f"'{typed}' is not one weapon; name each, as in {hints.TURRETS}")
    return names.spelled(f"{mount} weapon", typed, fitting)
