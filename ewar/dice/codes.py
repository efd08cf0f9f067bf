"""Die codes such as 4D+2, as the D6 rules write skills, programs and parts."""

import re
from typing import Self

from attrs import frozen

from ewar.dice.throws import MOST_DICE

PIPS_A_DIE = 3

_CODE = re.compile(r"(\d{1,9})\s*(?:d6?\s*(?:\+\s*(\d{1,9}))?)?", re.ASCII)


@frozen(order=True)
class DieCode:
    """Some six-sided dice and up to two pips. Three pips make a die, so it is kept in pips."""

    pips: int = 0

    @classmethod
    def of(cls, dice: int, plus: int = 0) -> Self:
        return cls(dice * PIPS_A_DIE + plus)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `4D+2`, `4d`, `4d6` or a bare number of dice. Raises ValueError for the rest."""
        found = _CODE.fullmatch(" ".join(text.lower().split()))
        if not found:
            raise ValueError(f"'{text}' is not a die code; write one like 4D or 4D+2")
        dice, plus = int(found[1]), int(found[2] or 0)
        code = cls.of(dice, plus)
        if code.dice > MOST_DICE:
            raise ValueError(f"'{text}' is past the limit of {MOST_DICE} dice")
        if plus >= PIPS_A_DIE:
            raise ValueError(f"'{text}' is not a die code: three pips make a die, so write {code}")
        return code

    @property
    def dice(self) -> int:
        return self.pips // PIPS_A_DIE

    @property
    def plus(self) -> int:
        return self.pips % PIPS_A_DIE

    def __add__(self, other: "DieCode") -> "DieCode":
        return DieCode(self.pips + other.pips)

    def __sub__(self, other: "DieCode") -> "DieCode":
        """A code never falls below 0D."""
        return DieCode(max(0, self.pips - other.pips))

    def __str__(self) -> str:
        return f"{self.dice}D" + (f"+{self.plus}" if self.plus else "")


class WholeDice(int):
    """A number that is written as dice, like 14D of memory."""

    @classmethod
    def parse(cls, text: str) -> Self:
        code = DieCode.parse(text)
        if code.plus:
            raise ValueError(f"'{text}' must be whole dice, like {code.dice}D")
        return cls(code.dice)

    def __str__(self) -> str:
        return f"{self:d}D"
