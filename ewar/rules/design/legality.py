"""The rules of ship design: what is wrong with a design, and what the fix costs."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from attrs import evolve

from ewar.dice.codes import DieCode
from ewar.model import terms
from ewar.model.definitions.ship import TONS_A_HARDPOINT, Computer, Design, Software
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import WeaponKind
from ewar.rigs.cheapest import fit
from ewar.rigs.legality import Verdict, judge
from ewar.rigs.machines import RigProgram
from ewar.rigs.parts import ProgramKind

DATACASTER_SUITE: Final = "Basic Military"
"""The least electronics that a datacaster works with."""


class Remark(NamedTuple):
    where: tuple[str | int, ...]
    """The keys and list indexes in the ship file that it is about."""
    message: str
    broken: bool = True
    """False for what is legal, but worth knowing."""
    cost: int | None = None
    """The price of the fix in credits, where money can mend it."""


def review(design: Design, rules: HouseRules) -> list[Remark]:
    """Every remark on a design whose names are as the tables spell them. Its craft are apart."""
    return [
        *_mounts(design, rules),
        *_electronics(design, rules),
        *_magazines(design, rules),
        *_computer(design.computer, rules),
        *(_rig(design.computer, rules) if design.computer.rig else ()),
    ]


def as_program(software: Software) -> RigProgram:
    """A ship's program as a rig sees it: level n is nD, and Intrusion is advanced."""
    kind = ProgramKind.ADVANCED if software.name == terms.INTRUSION else ProgramKind.REGULAR
    return RigProgram(str(software), DieCode.of(software.level), kind)


def running_programs(computer: Computer) -> list[RigProgram]:
    """The programs that must each fit a processor."""
    return [as_program(software) for software in computer.software]


def stored_programs(computer: Computer) -> list[RigProgram]:
    """The programs that only take memory. A virus is specialised, a die a point of Strength."""
    return [as_program(software) for software in computer.stored] + [
        RigProgram(virus.name, DieCode.of(max(1, virus.strength)), ProgramKind.SPECIALISED)
        for virus in computer.viruses
    ]


def judge_rig(computer: Computer, rules: HouseRules) -> Verdict:
    run, stored = running_programs(computer), stored_programs(computer)
    return judge(computer.rig, rules.rigs, run=run, stored=stored)


def with_cheapest_rig(computer: Computer, rules: HouseRules) -> Computer:
    """The computer on the cheapest legal machines. Raises InputError if there are none."""
    run, stored = running_programs(computer), stored_programs(computer)
    return evolve(computer, rig=fit(rules.rigs, run=run, stored=stored))


def _mounts(design: Design, rules: HouseRules) -> Iterator[Remark]:
    mounts = len(design.turrets) + len(design.bays)
    by_tonnage = max(1, design.tons // TONS_A_HARDPOINT)
    used = f"its turrets and bays take {mounts} hardpoints, but it has {design.hardpoints}"
    if mounts > max(design.hardpoints, by_tonnage):
        needs = f"that many need a hull of {mounts * TONS_A_HARDPOINT:,} tons"
        yield Remark(("turrets" if design.turrets else "bays",), f"{used}; {needs}")
    elif mounts > design.hardpoints:
        allowed = f"{design.tons:,} tons allow {by_tonnage}"
        yield Remark(("hardpoints",), f"{used}; {allowed}", broken=False)
    elif design.hardpoints > by_tonnage:
        stated = f"it states {design.hardpoints} hardpoints, though its tonnage gives {by_tonnage}"
        yield Remark(("hardpoints",), stated, broken=False)
    largest = max(rules.prices.turrets)
    for index, turret in enumerate(design.turrets):
        if len(turret) > largest:
            held = f"turret {index + 1} has {len(turret)} weapons, but a turret holds {largest}"
            yield Remark(("turrets", index), held)


def _kinds(design: Design, rules: HouseRules) -> set[WeaponKind]:
    in_turrets = {rules.weapons[name].kind for turret in design.turrets for name in turret}
    return in_turrets | {rules.bays[name].kind for name in design.bays}


def _electronics(design: Design, rules: HouseRules) -> Iterator[Remark]:
    name, tl = design.electronics.suite, design.electronics.tl
    suite, least = rules.electronics[name], rules.electronics[DATACASTER_SUITE]
    if suite.dm < least.dm and WeaponKind.DATACASTER in _kinds(design, rules):
        needs = f"a datacaster needs {DATACASTER_SUITE} electronics or better, and it has {name}"
        yield Remark(("electronics",), needs, cost=max(0, least.cost - suite.cost))
    if tl is not None and tl < suite.tl:
        yield Remark(("electronics", "tl"), f"{name} electronics are TL {suite.tl} at the least")


def _magazines(design: Design, rules: HouseRules) -> Iterator[Remark]:
    kinds, sand = _kinds(design, rules), design.ammunition.get(terms.SAND, 0)
    if WeaponKind.LAUNCHER in kinds and sum(design.ammunition.values()) == sand:
        yield Remark(("ammunition",), "it has launchers, but no missiles", broken=False)
    if WeaponKind.SANDCASTER in kinds and not sand:
        yield Remark(("ammunition",), "it has sandcasters, but no sand", broken=False)


def _computer(computer: Computer, rules: HouseRules) -> Iterator[Remark]:
    least = rules.computers[computer.model].tl
    if computer.tl is not None and computer.tl < least:
        yield Remark(("computer", "tl"), f"a Model {computer.model} is TL {least} at the least")
    for key, programs in (("software", computer.software), ("stored", computer.stored)):
        for index, software in enumerate(programs):
            where = ("computer", key, index)
            levels = rules.software[software.name]
            if software.level not in levels:
                span = f"levels {min(levels)} to {max(levels)}"
                yield Remark(where, f"there is no {software}; {software.name} has {span}")
            elif key == "software":
                yield from _demands(computer, software, rules, where)


def _demands(
    computer: Computer, software: Software, rules: HouseRules, where: tuple[str | int, ...]
) -> Iterator[Remark]:
    """What a program asks of the computer's TL and rating, with the least model that has it."""
    model, program = rules.computers[computer.model], rules.software[software.name][software.level]
    tl = model.tl if computer.tl is None else computer.tl
    if program.tl > tl:
        costs = [each.cost for each in rules.computers.values() if each.tl >= program.tl]
        message = f"{software} is TL {program.tl}, above its computer's TL {tl}"
        forbidden = rules.software_needs_tl
        message += "" if forbidden else ", but runs all the same"
        yield Remark(where, message, forbidden, _upgrade(costs, model.cost) if forbidden else None)
    bis = computer.bis and software.name == terms.JUMP_CONTROL
    rating = model.rating + (rules.prices.bis_rating if bis else 0)
    if program.rating > rating:
        costs = [each.cost for each in rules.computers.values() if each.rating >= program.rating]
        message = f"{software} takes a rating of {program.rating}, and its computer has {rating}"
        yield Remark(where, message, False, _upgrade(costs, model.cost))


def _upgrade(costs: list[int], owned: int) -> int | None:
    return max(0, min(costs) - owned) if costs else None


def _rig(computer: Computer, rules: HouseRules) -> Iterator[Remark]:
    verdict = judge_rig(computer, rules)
    for problem in verdict.problems:
        yield Remark(("computer", "rig"), str(problem))
    for warning in verdict.warnings:
        yield Remark(("computer", "rig"), str(warning), broken=False)
