"""Exact odds, found by running a rule over every result of its dice."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import TypeVar

from ewar.dice.sources import Dice

Result = TypeVar("Result")


@cache
def ways(count: int, sides: int) -> dict[int, int]:
    """How many ways `count` dice can make each sum."""
    sums = {0: 1}
    for _ in range(count):
        rolled: Counter[int] = Counter()
        for total, number in sums.items():
            for face in range(1, sides + 1):
                rolled[total + face] += number
        sums = dict(rolled)
    return sums


class _Odometer(Dice):
    """Dice that give each sequence of sums in turn, however many rolls a sequence takes."""

    def __init__(self) -> None:
        self.rolls: list[tuple[int, int, int]] = []
        """The count, sides and sum of each roll in the present sequence."""
        self.made = 0

    def roll(self, count: int, sides: int) -> int:
        if self.made == len(self.rolls):
            self.rolls.append((count, sides, count))
        self.made += 1
        return self.rolls[self.made - 1][2]

    def chance(self) -> Fraction:
        favourable = possible = 1
        for count, sides, total in self.rolls:
            favourable *= ways(count, sides)[total]
            possible *= sides**count
        return Fraction(favourable, possible)

    def advance(self) -> bool:
        self.made = 0
        while self.rolls:
            count, sides, total = self.rolls.pop()
            if total < count * sides:
                self.rolls.append((count, sides, total + 1))
                return True
        return False


def distribution(resolve: Callable[[Dice], Result]) -> dict[Result, Fraction]:
    """The chance of each result of `resolve`, which must be pure and roll finitely often."""
    chances: dict[Result, Fraction] = {}
    dice = _Odometer()
    while True:
        result = resolve(dice)
        chances[result] = chances.get(result, Fraction(0)) + dice.chance()
        if not dice.advance():
            return chances


def chance(succeeds: Callable[[Dice], bool]) -> Fraction:
    """The chance that `succeeds` returns true."""
    return distribution(succeeds).get(True, Fraction(0))
