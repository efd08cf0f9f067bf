"""Cases that run hot, and what still runs afterwards."""

from collections.abc import Sequence
from itertools import zip_longest

from ewar.dice.sources import Dice
from ewar.rigs.machines import Rig, catalogued
from ewar.rigs.parts import Mishap, Parts
from ewar.rigs.totals import powers


def runs_hot(rig: Rig, parts: Parts) -> bool:
    return parts.cases[catalogued(rig, parts).case].runs_hot


def hour_of_use(dice: Dice, rig: Rig, parts: Parts) -> Mishap:
    """Roll for one hour, with plain dice. A case that does not run hot rolls nothing."""
    case = parts.cases[catalogued(rig, parts).case]
    if not case.runs_hot or dice.throw("hot case", 1) > parts.overheats_on:
        return Mishap.NOTHING
    return case.mishaps.get(dice.throw("mishap", 1), Mishap.NOTHING)


def largest_program(machines: Sequence[Rig], parts: Parts, lost: Sequence[int] = ()) -> int:
    """The dice of the largest program that runs once machine i has lost `lost[i]` processors.

    A machine loses its largest processor first, since that is the hottest.
    """
    ranked = [powers(catalogued(rig, parts), parts) for rig in machines]
    left = [power for each, gone in zip_longest(ranked, lost) for power in each[gone:]]
    return max(left, default=0)
