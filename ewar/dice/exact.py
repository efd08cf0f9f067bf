"""Exact odds, found by running a rule over every result of its dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb, prod
from operator import sub
from typing import TypeVar

from ewar.dice.checks import Check, bare
from ewar.dice.sources import Dice

Result = TypeVar("Result")


@cache
def ways(count: int, sides: int) -> dict[int, int]:
    """How many ways `count` dice can make each sum."""
    numbers = [1]
    for _ in range(count):
        # With one more die, each sum is made from a run of `sides` sums: a difference of totals.
        running = list(accumulate(numbers + [0] * (sides - 1)))
        numbers = list(map(sub, running, [0] * sides + running))
    return dict(enumerate(numbers, count))


@cache
def reaching(count: int, sides: int, least: int) -> tuple[int, int]:
    """How many ways the dice can make `least` or more, and what all those ways add up to."""
    short, short_sum = 0, 0
    # Count the ways to fall short as if dice had no top face, then correct for those that overran.
    for overran in range(count + 1):
        room = least - 1 - overran * sides
        if room >= count:
            weight = comb(count, overran) * (-1 if overran % 2 else 1)
            short += weight * comb(room, count)
            short_sum += weight * ((least - 1) * comb(room, count) - comb(room, count + 1))
    every = sides**count
    return every - short, every * count * (sides + 1) // 2 - short_sum


class _Odometer(Dice):
    """Dice that give each sequence of results in turn, however many rolls a sequence takes."""

    def __init__(self) -> None:
        self.wheels: list[list[tuple[int, Fraction]]] = []
        """For each roll, the results still to give and their chances. The last is showing."""
        self.made = 0

    def roll(self, count: int, sides: int) -> int:
        if self.made == len(self.wheels):
            sums = ways(count, sides).items()
            self.wheels.append([(total, Fraction(number, sides**count)) for total, number in sums])
        return self._read()

    def passes(self, check: Check) -> bool:
        # Two results in place of every sum keep a long run of checks cheap.
        if self.made == len(self.wheels):
            odds = passing(check.margin, check.count, check.sides)
            self.wheels.append([each for each in ((0, 1 - odds), (1, odds)) if each[1]])
        return self._read() == 1

    def _read(self) -> int:
        self.made += 1
        return self.wheels[self.made - 1][-1][0]

    def chance(self) -> Fraction:
        return prod([wheel[-1][1] for wheel in self.wheels], start=Fraction(1))

    def advance(self) -> bool:
        self.made = 0
        while self.wheels:
            self.wheels[-1].pop()
            if self.wheels[-1]:
                return True
            self.wheels.pop()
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


@cache
def passing(margin: int, count: int = 2, sides: int = 6) -> Fraction:
    """The chance that a check with that margin succeeds."""
    check = bare(margin, count, sides)
    return distribution(lambda dice: dice.check(check) >= 0).get(True, Fraction(0))
