"""What decides an attempt. The same object gives the exact chance and rolls the dice."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Final, final

from ewar.dice.checks import Check
from ewar.dice.exact import passing
from ewar.dice.sources import Dice
from ewar.intrusion.core.record import UnderFacts

Working = list[tuple[str, int]]
"""The named numbers that add up to a target."""


class Trial:
    def chance(self) -> Fraction:
        raise NotImplementedError

    def roll(self, dice: Dice) -> int:
        """Roll it. Returns the margin, of which 0 or more succeeds."""
        raise NotImplementedError

    def facts(self) -> Mapping[str, object]:
        """The facts to record of its working, where the dice do not show it."""
        return {}


@final
class Settled(Trial):
    """An attempt that needs no dice."""

    def __init__(self, succeeds: bool) -> None:
        self.succeeds = succeeds

    def chance(self) -> Fraction:
        return Fraction(int(self.succeeds))

    def roll(self, dice: Dice) -> int:
        return 0 if self.succeeds else -1


SURE: Final = Settled(True)


@final
class Over(Trial):
    """Dice plus modifiers that must reach a target, or a number `taken` in place of the dice."""

    def __init__(self, check: Check, taken: int = 0) -> None:
        self.check = check
        self.taken = taken

    def chance(self) -> Fraction:
        check = self.check
        if self.taken:
            return Fraction(int(self.taken + check.margin >= 0))
        return passing(check.margin, check.count, check.sides)

    def roll(self, dice: Dice) -> int:
        if self.taken:
            self.check.count = 0
            self.check.add(f"taking {self.taken}", self.taken)
        return dice.check(self.check)


@final
class Under(Trial):
    """One die that must not exceed a target: the sum of the `working`, scaled by `percent`.

    Whatever the target, a roll of `succeeds_to` or less succeeds, and one of `fails_from` or more
    fails.
    """

    def __init__(
        self,
        name: str,
        sides: int,
        working: Working,
        fails_from: int | None = None,
        succeeds_to: int = 0,
        percent: int = 100,
    ) -> None:
        self.name = name
        self.sides = sides
        self.working = working
        self.fails_from = sides + 1 if fails_from is None else fails_from
        self.succeeds_to = succeeds_to
        self.percent = percent
        self.rolled = 0

    @property
    def target(self) -> int:
        return sum([value for _, value in self.working]) * self.percent // 100

    @property
    def needed(self) -> int:
        """The highest roll that succeeds."""
        return max(0, min(self.sides, self.fails_from - 1, max(self.target, self.succeeds_to)))

    def chance(self) -> Fraction:
        return Fraction(self.needed, self.sides)

    def roll(self, dice: Dice) -> int:
        self.rolled = dice.throw(self.name, 1, self.sides)
        margin = self.target - self.rolled
        return max(0, margin) if self.rolled <= self.needed else min(-1, margin)

    def facts(self) -> UnderFacts:
        working: list[list[str | int]] = [[name, value] for name, value in self.working if value]
        facts = UnderFacts(target=self.target, rolled=self.rolled, working=working)
        if self.percent != 100:
            facts["percent"] = self.percent
        return facts
