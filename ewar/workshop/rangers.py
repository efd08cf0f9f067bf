"""The Computers check of Star Rangers: a d20 and a bonus, perhaps with help."""

from fractions import Fraction
from typing import NamedTuple

from attrs import NOTHING, frozen

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.errors import InputError
from ewar.intrusion.rangers_dc import Aided
from ewar.model.hacking_figures import RangersFigures
from ewar.workshop.jobs import Request, modifier, option

D20 = 20
MOST_HELPERS = 20


class Computers(NamedTuple):
    bonus: int
    helpers: tuple[int, ...]
    taken: int
    """10 or 20 in place of the die, or 0 to roll it."""
    figures: RangersFigures

    def chance(self, dc: int) -> Fraction:
        return self._trial("", dc).chance()

    def roll(self, dice: Dice, name: str, dc: int | None) -> int:
        """The result less the DC, if there is one."""
        return self._trial(name, dc).roll(dice)

    def _trial(self, name: str, dc: int | None) -> Aided:
        check = Check(name, dc, True, 1, D20)
        check.add("Computers", self.bonus)
        helpers = [(f"helper {number}", bonus) for number, bonus in enumerate(self.helpers, 1)]
        return Aided(check, self.taken, helpers, self.figures)

    def __str__(self) -> str:
        die = f"taking {self.taken}, " if self.taken else "d20"
        aid = f", +{self.figures.aid} for each helper who makes DC {self.figures.aid_against}"
        return f"Computers: {die}{self.bonus:+}" + (aid if self.helpers else "")


@frozen(kw_only=True)
class RangersRequest(Request):
    bonus: int = modifier("The whole Computers bonus.", NOTHING)
    aid: tuple[int, ...] = modifier("A helper's Computers bonus.", ())
    take: int | None = option("Take 10 or 20 in place of the die, where that is allowed.", None)

    def computers(self, figures: RangersFigures) -> Computers:
        if self.take not in (None, 10, D20):
            raise InputError(f"one can take 10 or 20, not {self.take}")
        if len(self.aid) > MOST_HELPERS:
            raise InputError(f"this is past the limit of {MOST_HELPERS} helpers")
        return Computers(self.bonus, self.aid, self.take or 0, figures)
