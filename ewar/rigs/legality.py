"""The one judgement of whether a rig is legal, wherever that rig comes from."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ewar.dice.codes import DieCode
from ewar.rigs import totals
from ewar.rigs.machines import Rig, RigProgram, catalogued
from ewar.rigs.parts import POCKET_COMPUTER, Parts


class Rule(StrEnum):
    OVERDRAWN = "overdrawn case"
    OVERFULL = "overfull memory"
    OUTGROWN = "outgrown processor"
    ESSENTIAL = "essential parts"
    MINIATURE = "miniature"
    STEALTH = "stealth case"
    HOT = "runs hot"
    ARCHETYPE = "archetype"


class Finding(NamedTuple):
    rule: Rule
    message: str

    def __str__(self) -> str:
        return f"{self.rule}: {self.message}"


class Verdict(NamedTuple):
    """The totals of all the machines, in credits and dice, and whatever is wrong with them."""

    cost: int
    power_draw: int
    power_output: int
    memory: int
    memory_used: Fraction
    largest_program: int
    problems: tuple[Finding, ...]
    """Broken rules."""
    warnings: tuple[Finding, ...]
    """What is legal, but worth knowing."""

    @property
    def ok(self) -> bool:
        return not self.problems


def judge(
    machines: Rig | Sequence[Rig],
    parts: Parts,
    *,
    run: Sequence[RigProgram] = (),
    stored: Sequence[RigProgram] = (),
) -> Verdict:
    """Judge machines that must also hold the programs in `stored`, and hold and run those in `run`.

    A machine's own programs sit in its own memory. The others, such as a ship's, share whatever is
    free in all the machines, and run on any processor. Raises InputError for an unknown part.
    """
    given = [machines] if isinstance(machines, Rig) else machines
    rigs = [catalogued(rig, parts) for rig in given]
    problems: list[Finding] = []
    warnings: list[Finding] = []
    for number, rig in enumerate(rigs, 1):
        which = f"in machine {number}, " if len(rigs) > 1 else ""
        problems += [Finding(rule, which + text) for rule, text in _problems(rig, parts)]
        warnings += [Finding(rule, which + text) for rule, text in _warnings(rig, parts)]

    memory = sum(rig.memory for rig in rigs)
    own = [program for rig in rigs for program in rig.programs]
    used = totals.storage([*own, *run, *stored], parts)
    if used > memory and (run or stored):
        problems.append(_overfull("the programs", used, memory))
    largest = max((power for rig in rigs for power in totals.powers(rig, parts)), default=0)
    problems += _outgrown(run, largest, "cannot run")
    return Verdict(
        cost=sum(item.cost for rig in rigs for item in totals.bill(rig, parts)),
        power_draw=sum(totals.draw(rig, parts) for rig in rigs),
        power_output=sum(totals.output(parts.cases[r.case], r.miniature, parts) for r in rigs),
        memory=memory,
        memory_used=used,
        largest_program=largest,
        problems=tuple(problems),
        warnings=tuple(warnings),
    )


def _problems(rig: Rig, parts: Parts) -> Iterator[tuple[Rule, str]]:
    case = parts.cases[rig.case]
    if not rig.processors or rig.memory < 1:
        yield Rule.ESSENTIAL, "a computer needs a processor and at least 1D of memory"
    draw, output = totals.draw(rig, parts), totals.output(case, rig.miniature, parts)
    if draw > output:
        size = "miniature " if rig.miniature else ""
        supply = f"the {size}{rig.case} case's output is {output}D"
        yield Rule.OVERDRAWN, f"the parts draw {draw}D of power, but {supply}"
    if (used := totals.storage(rig.programs, parts)) > rig.memory:
        yield _overfull("the rig's own programs", used, rig.memory)
    if rig.miniature and len(rig.processors) > parts.miniature_processors:
        limit = f"a miniature computer takes only {parts.miniature_processors}"
        yield Rule.MINIATURE, f"there are {len(rig.processors)} processors, but {limit}"
    if rig.archetype and parts.archetypes[rig.archetype].miniature and not rig.miniature:
        yield Rule.MINIATURE, f"a {rig.archetype} must be built of miniature parts"
    if case.stealthy and rig.peripherals:
        yield Rule.STEALTH, f"the {rig.case} case allows no peripherals, since they give off heat"


def _warnings(rig: Rig, parts: Parts) -> Iterator[tuple[Rule, str]]:
    if powers := totals.powers(rig, parts):
        yield from _outgrown(rig.programs, powers[0], "is stored but cannot run")
    if parts.cases[rig.case].runs_hot:
        yield Rule.HOT, f"the {rig.case} case risks a mishap in every hour of use"
    name = rig.archetype or (POCKET_COMPUTER if rig.miniature else "")
    if usual := parts.archetypes.get(name):
        least, most = usual.least_memory, usual.most_memory
        if rig.memory < least:
            yield Rule.ARCHETYPE, f"a {name} seldom has less than {least:d}D of memory"
        if most is not None and rig.memory > most:
            yield Rule.ARCHETYPE, f"a {name} seldom has more than {most:d}D of memory"


def _overfull(what: str, used: Fraction, memory: int) -> Finding:
    taken = totals.in_dice(used)
    return Finding(Rule.OVERFULL, f"{what} take {taken} of memory, but there is {memory:d}D")


def _outgrown(programs: Sequence[RigProgram], largest: int, outcome: str) -> list[Finding]:
    why = f"{outcome}, as the best processor is {largest}D"
    too_large = [program for program in programs if program.dice > DieCode.of(largest)]
    return [Finding(Rule.OUTGROWN, f"{it.name} ({it.dice}) {why}") for it in too_large]
