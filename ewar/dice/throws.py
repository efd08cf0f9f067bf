"""Dice expressions such as 2d6+2, as tables and files hold them and as a working shows them."""

import re
from collections.abc import Iterable
from typing import Self

from attrs import frozen

from ewar.dice.sources import Dice

MOST_DICE = 100
MOST_SIDES = 1000

_EXPRESSION = re.compile(r"(?:(\d{0,9})d(\d{0,9})([+-]\d{1,9})?|([+-]?\d{1,9}))", re.ASCII)


@frozen
class Throw:
    """Some dice and a constant, added up."""

    count: int
    sides: int = 6
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `2d6+2`, `2D`, `d6` or a plain number. Raises ValueError for anything else."""
        found = _EXPRESSION.fullmatch(re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower()))
        if not found:
            raise ValueError(f"'{text}' is not dice; write them like 2d6 or 1d6+2")
        count, sides, plus, constant = found.groups()
        if constant:
            return cls(0, plus=int(constant))
        throw = cls(int(count or 1), int(sides or 6), int(plus or 0))
        if throw.count > MOST_DICE or not 1 <= throw.sides <= MOST_SIDES:
            raise ValueError(
                f"'{text}' is past the limit of {MOST_DICE} dice of 1 to {MOST_SIDES} sides"
            )
        return throw

    @property
    def most(self) -> int:
        return self.count * self.sides + self.plus

    def roll(self, dice: Dice, name: str) -> int:
        return dice.throw(name, self.count, self.sides) + self.plus

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.count}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")


def written_sum(dice: str, modifiers: Iterable[tuple[str, int | None]]) -> str:
    """`2d6 + Comms 3 - range 1`. A modifier whose value is not known shows only its name."""
    terms = [
        f"+ {name}" if value is None else f"{'-' if value < 0 else '+'} {name} {abs(value)}"
        for name, value in modifiers
    ]
    return " ".join([dice, *terms]).removeprefix(" + ").lstrip()
