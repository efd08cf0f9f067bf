"""Rolling a die code with the wild die, and the exact chances of such a roll.

One die of the code is wild. Every 6 on it earns another throw, for ever, so these chances
are summed in closed form and not by trying every result.
"""

from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Final, NamedTuple

from ewar.dice.checks import Check
from ewar.dice.codes import DieCode
from ewar.dice.exact import ways
from ewar.dice.sources import Dice

WILD_DIE: Final = "wild die"


class WildOne(StrEnum):
    """What the GM makes of a 1 on the wild die's first throw."""

    COMPLICATION = "complication"
    DISCARD = "discard"
    """It is dropped, and the highest other die with it."""
    KEEP = "keep"


class WildRoll(NamedTuple):
    total: int
    complication: bool = False


def roll(
    dice: Dice,
    name: str,
    code: DieCode,
    against: int | None = None,
    one: WildOne = WildOne.COMPLICATION,
) -> WildRoll:
    """Throw the wild die, then the rest as a check that is recorded with the whole total."""
    wild = face = dice.throw(WILD_DIE, 1) if code.dice else 0
    while face == 6:
        face = dice.throw(WILD_DIE, 1)
        wild += face
    others = max(0, code.dice - 1)
    if wild == 1 and one is WildOne.DISCARD:
        check = Check(name, against, True, 0)
        check.add("dice kept", sum(sorted([dice.throw(name, 1) for _ in range(others)])[:-1]))
    else:
        check = Check(name, against, True, others)
        check.add(WILD_DIE, wild)
    check.add("pips", code.plus)
    return WildRoll(dice.check(check) + (against or 0), wild == 1 and one is WildOne.COMPLICATION)


@lru_cache(maxsize=4096)
def chance(code: DieCode, against: int, one: WildOne = WildOne.COMPLICATION) -> Fraction:
    """The chance that the total is `against` or more."""
    needed, others = against - code.plus, code.dice - 1
    if needed <= (max(0, others - 1) if one is WildOne.DISCARD else code.dice):
        return Fraction(1)
    if not code.dice:
        return Fraction(0)
    sums = ways(others, 6)
    # Counting in the smallest chance that the wild die can need keeps the sum in integers.
    throws = max(0, needed - others - 1) // 6 + 1
    reached = sum([number * _wild_ways(needed - rest, throws) for rest, number in sums.items()])
    if one is WildOne.DISCARD:
        kept = sum([number for rest, number in sums.items() if rest + 1 >= needed])
        reached += (_reach_without_highest(others, needed) - kept) * 6 ** (throws - 1)
    return Fraction(reached, 6 ** (others + throws))


def opposed_chance(
    code: DieCode, other: DieCode, by: int = 0, one: WildOne = WildOne.COMPLICATION
) -> Fraction:
    """The chance that `code` totals at least `by` more than `other`."""
    # Past what either can make without a wild 6, six more points are a sixth as likely for each
    # side. So the last six terms start a geometric series of ratio 1/36.
    steady = 6 * max(code.dice, other.dice) + abs(by) + 6
    reaches = [chance(other, total, one) for total in range(steady + 7)]
    terms = [
        (reaches[total] - reaches[total + 1]) * chance(code, total + by, one)
        for total in range(steady + 6)
    ]
    return sum(terms[:steady], Fraction(0)) + sum(terms[steady:]) * Fraction(36, 35)


def _wild_ways(needed: int, throws: int) -> int:
    """Of all the runs of that many throws, those in which the wild die makes `needed` or more."""
    sixes, short = divmod(max(0, needed - 1), 6)
    runs: int = 6 ** (throws - sixes - 1)
    return (6 - short) * runs


def _reach_without_highest(count: int, needed: int) -> int:
    """The ways in which `count` dice, less their highest, make `needed` or more."""
    reached = 0
    for highest in range(1, 7):
        for total, number in ways(count, highest).items():
            if total - highest >= needed:
                reached += number - ways(count, highest - 1).get(total, 0)
    return reached
