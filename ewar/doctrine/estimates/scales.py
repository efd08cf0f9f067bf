"""The scales, each of about 0 to 1, on which a crew notes how things stand."""

from math import sqrt
from typing import Final

from librt.vecs import vec

from ewar.model.terms import NEVER

_FASTEST: Final = 8
"""More Thrust than this is noted as this much."""
_BRISK: Final = 0.4
"""The root of the share of an enemy, taken each turn, that is noted as 1."""


def flag(fact: bool) -> float:
    return 1.0 if fact else 0.0


def most(values: vec[float]) -> float:
    """The greatest of some numbers that are not below 0. `max` would make an object of each."""
    greatest = 0.0
    for each in values:
        greatest = max(greatest, each)
    return greatest


def total(values: vec[float]) -> float:
    added = 0.0
    for each in values:
        added += each
    return added


def rate(each_turn: float) -> float:
    """A share of the enemy that is taken each turn, on a scale on which each doubling counts."""
    if not each_turn:
        return 0.0
    root = sqrt(each_turn)
    return 2 * root / (root + _BRISK)


def share(amount: float, half: int) -> float:
    return amount / (amount + half)


def nearness(turns: float) -> float:
    return 0.0 if turns >= NEVER else 4 / (4 + max(0.0, turns))


def pace(thrust: int) -> float:
    return max(-_FASTEST, min(_FASTEST, thrust)) / 4


def lead(ahead: int, full: int) -> float:
    """From -1 to 1, where being ahead by `full` is as good as by any more."""
    return max(-1.0, min(1.0, ahead / full))
