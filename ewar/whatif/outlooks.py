"""How a game stood at the start of each turn, and the turns in which that changed most."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot
from typing import Final, NamedTuple

from ewar.whatif.intervals import Interval, wilson

Camp = Sequence[str]
"""Sides that win together."""

_MOST_TURNING_POINTS: Final = 3
_LEAST_SWING: Final = 0.1
_MARGINS: Final = 1.5
"""Every turn is a chance for noise to look like a swing, so one 95% margin is not enough."""


class Outlook(NamedTuple):
    turn: int
    winners: list[str | None]
    """Of each battle that was played on from there."""
    settled: bool = False
    """Whether this is the outcome itself, of which there is no doubt."""

    def chance(self, camp: Camp) -> Interval:
        won = sum(map(self.winners.count, camp))
        return Interval(won, won, won) if self.settled else wilson(won, len(self.winners))


class Swing(NamedTuple):
    turn: int
    until: int
    """The turn at whose start the swing had been made."""
    camp: Camp
    """Those who gained by it."""
    before: Interval
    after: Interval

    @property
    def gain(self) -> float:
        return self.after.value - self.before.value

    @property
    def is_real(self) -> bool:
        """The margin is that of a difference between two chances (Newcombe, 1998)."""
        margin = hypot(self.before.high - self.before.value, self.after.value - self.after.low)
        return self.gain >= max(_LEAST_SWING, _MARGINS * margin)


def swings(outlooks: Sequence[Outlook], camps: Sequence[Camp]) -> list[Swing]:
    """The change from each outlook to the next, the largest first."""
    found = []
    for then, now in pairwise(outlooks):
        each = [Swing(then.turn, now.turn, it, then.chance(it), now.chance(it)) for it in camps]
        found.append(max(each, key=lambda swing: swing.gain))
    return sorted(found, key=lambda swing: -swing.gain)


def turning_points(outlooks: Sequence[Outlook], camps: Sequence[Camp]) -> list[Swing]:
    """The few largest swings that are beyond noise, in the order of their turns."""
    real = [swing for swing in swings(outlooks, camps) if swing.is_real]
    return sorted(real[:_MOST_TURNING_POINTS])
