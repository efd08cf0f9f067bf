"""The rolls that decide one try at something. The same object rolls them and gives their odds."""

from fractions import Fraction
from typing import Final

from ewar.dice.checks import Check
from ewar.dice.exact import distribution, passing, reaching, ways
from ewar.dice.sources import Dice

Results = dict[int | None, Fraction]
"""The chance of each result. None is a miss."""
Signature = tuple[object, ...]

_RESULTS: Final[dict[Signature, Results]] = {}


class Attempt:
    """A single check, whose result is its Effect. Each subclass adds other rolls to it."""

    def __init__(self, check: Check, needed: int = 0) -> None:
        self.check = check
        self.needed = needed
        """The least result that is a success."""

    def resolve(self, dice: Dice, rival_dice: Dice) -> int | None:
        return dice.check(self.check)

    def works(self, result: int | None) -> bool:
        return result is not None and result >= self.needed

    def signature(self) -> Signature:
        """All that its odds depend on."""
        return (self.needed, self.check.margin, self.check.count, self.check.sides)

    def results(self) -> Results:
        signature = self.signature()
        if signature not in _RESULTS:
            _RESULTS[signature] = distribution(lambda dice: self.resolve(dice, dice))
        return _RESULTS[signature]

    def chance(self) -> Fraction:
        """The exact chance that it works."""
        good = [odds for result, odds in self.results().items() if self.works(result)]
        return sum(good, Fraction(0))

    def expected(self) -> Fraction:
        """Its average result, with each failure counted as 0."""
        good = [(it or 0) * odds for it, odds in self.results().items() if self.works(it)]
        return sum(good, Fraction(0))


class Contest(Attempt):
    """An opposed check, whose result is the lead. The rival takes ties, if it can resist at all."""

    def __init__(self, check: Check, resistance: Check | None) -> None:
        super().__init__(check, 1)
        self.resistance = resistance

    def resolve(self, dice: Dice, rival_dice: Dice) -> int:
        if self.resistance is None:
            return self.needed
        return dice.check(self.check) - rival_dice.check(self.resistance)

    def signature(self) -> Signature:
        rival = self.resistance
        return ("unopposed",) if rival is None else _of_both("contest", self.check, rival, 0)


class Streak(Attempt):
    """A check made until it first fails, at a `further` DM each time. It counts its successes."""

    def __init__(self, check: Check, further: int, most: int) -> None:
        super().__init__(check, 1)
        self.further = further
        self.most = most

    def resolve(self, dice: Dice, rival_dice: Dice) -> int:
        return self.roll(dice)

    def roll(self, dice: Dice) -> int:
        for passed in range(self.most):
            if not dice.passes(self.check.plus("further target", self.further * passed)):
                return passed
        return self.most

    def signature(self) -> Signature:
        return ("streak", _figures(self.check), self.further, self.most)

    def chance(self) -> Fraction:
        """Only the first check bears on it, however long the streak could be."""
        return passing(*_figures(self.check))


class Strike(Attempt):
    """A roll to hit and, after a hit, a second roll, whose total is the result."""

    def __init__(self, aim: Check, then: Check, adds_effect: bool = True) -> None:
        super().__init__(aim)
        self.then = then
        self.adds_effect = adds_effect

    def resolve(self, dice: Dice, rival_dice: Dice) -> int | None:
        effect = dice.check(self.check)
        return dice.check(self.then, effect if self.adds_effect else 0) if effect >= 0 else None

    def signature(self) -> Signature:
        return _of_both("strike", self.check, self.then, int(self.adds_effect))

    def thresholds(self) -> list[int]:
        """The results from which it works and fails by turns. Any below the first fails."""
        return [self.needed]

    def chance(self) -> Fraction:
        return self._successes()[0]

    def expected(self) -> Fraction:
        return self._successes()[1]

    def _successes(self) -> tuple[Fraction, Fraction]:
        """Both are counted by the range, since the second roll may have very many results."""
        aim, then, thresholds = self.check, self.then, self.thresholds()
        number, total = 0, 0
        for rolled, aims in ways(aim.count, aim.sides).items():
            effect = rolled + aim.margin
            if effect < 0:
                continue
            added = then.margin + (effect if self.adds_effect else 0)
            for place, threshold in enumerate(thresholds):
                reached, pips = reaching(then.count, then.sides, threshold - added)
                weight = -aims if place % 2 else aims
                number += weight * reached
                total += weight * (pips + added * reached)
        every = aim.sides**aim.count * then.sides**then.count
        return Fraction(number, every), Fraction(total, every)


class Chain(Attempt):
    """A check whose Effect, good or bad, is added to a second roll, whose total is the result."""

    def __init__(self, check: Check, then: Check, needed: int) -> None:
        super().__init__(check, needed)
        self.then = then

    def resolve(self, dice: Dice, rival_dice: Dice) -> int:
        return dice.check(self.then, dice.check(self.check))

    def signature(self) -> Signature:
        return _of_both("chain", self.check, self.then, self.needed)


def _of_both(kind: str, first: Check, then: Check, more: int) -> Signature:
    """It is flat, since tuples within a tuple are slow to look up."""
    return kind, more, first.margin, first.count, first.sides, then.margin, then.count, then.sides


def _figures(check: Check) -> tuple[int, int, int]:
    return check.margin, check.count, check.sides
