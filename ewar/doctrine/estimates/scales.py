"""The scales, each of about 0 to 1, on which a crew notes how things stand."""

from math import log
from typing import Final

from librt.vecs import vec

_FASTEST: Final = 8
"""More Thrust than this is noted as this much."""


def flag(fact: bool) -> float:
    return 1.0 if fact else 0.0


def most(values: vec[float]) -> float:
    """The greatest of some numbers that are not below 0. `max` would make an object of each."""
    greatest = 0.0
    for each in values:
        greatest = max(greatest, each)
    return greatest


def rate(each_turn: float) -> float:
    """A share of the enemy that is taken each turn, on a scale on which each doubling counts."""
    return log(1 + 100 * min(each_turn, 2.0)) / 3 if each_turn else 0.0


def share(amount: float, half: int) -> float:
    return amount / (amount + half)


def nearness(turns: float) -> float:
    return 4 / (4 + max(0.0, turns))


def pace(thrust: int) -> float:
    return max(-_FASTEST, min(_FASTEST, thrust)) / 4


def lead(ahead: int, full: int) -> float:
    """From -1 to 1, where being ahead by `full` is as good as by any more."""
    return max(-1.0, min(1.0, ahead / full))
