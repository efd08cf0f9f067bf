"""The chance of clearing some hurdles one after another in a given time, at the best paces."""

from bisect import bisect_left
from functools import lru_cache
from typing import Final, NamedTuple, final

_PLENTY: Final = 12
"""With time for this many of each hurdle's longest attempt, more would change nothing."""
_FINENESS: Final = 16
"""Chances are worked out at times that differ by one part in this many."""


class Way(NamedTuple):
    """One way to attempt a hurdle."""

    chance: float
    durations: tuple[tuple[int, float], ...]
    """Each number of seconds that it may take, the least first, with its chance."""
    after_failure: float
    """The share of the hacker's hopes that a failure leaves, since something may answer it."""
    after_another: float
    """The same for each later failure, once the first has been survived."""


class Hurdle(NamedTuple):
    ways: tuple[Way, ...]
    retries: bool
    """Whether a way that has failed can be tried again."""
    likelihood: float = 1.0
    """That it is there at all."""


@final
class _Curve:
    """A chance, by the seconds that are left."""

    def __init__(self) -> None:
        self.seconds: list[int] = []
        self.chances: list[float] = []

    def add(self, seconds: int, chance: float) -> None:
        self.seconds.append(seconds)
        self.chances.append(chance)

    def at(self, seconds: float) -> float:
        if seconds < 0 or not self.seconds:
            return 0.0
        return self.chances[min(bisect_left(self.seconds, seconds), len(self.chances) - 1)]


def chances_by_first_way(hurdles: tuple[Hurdle, ...], seconds: float) -> list[float]:
    """The chance of clearing them all, for each way of making the first attempt."""
    onward, ways = _curve(hurdles[1:]), hurdles[0].ways
    again = _after_failures(hurdles) or [_curve(hurdles)] * len(ways)
    return [_chance(way, seconds, onward, then) for way, then in zip(ways, again, strict=True)]


def _chance(way: Way, seconds: float, onward: _Curve, again: _Curve) -> float:
    total, setback = 0.0, (1 - way.chance) * way.after_failure
    for taken, share in way.durations:
        left = seconds - taken
        total += share * (way.chance * onward.at(left) + setback * again.at(left))
    return total


def _after_failures(hurdles: tuple[Hurdle, ...]) -> list[_Curve]:
    """For each of the first hurdle's ways, the curve once it has failed. None if it is the same."""
    first, rest = hurdles[0], hurdles[1:]
    ways = tuple([way._replace(after_failure=way.after_another) for way in first.ways])
    if not first.retries:
        return [_curve((Hurdle(ways[:n] + ways[n + 1 :], False), *rest)) for n in range(len(ways))]
    return [] if ways == first.ways else [_curve((Hurdle(ways, True), *rest))] * len(ways)


@lru_cache(maxsize=2048)
def _curve(hurdles: tuple[Hurdle, ...]) -> _Curve:
    """Built from the shortest time up, so that a retry can look up what is already there."""
    curve, if_there = _Curve(), _Curve()
    if not hurdles:
        curve.add(0, 1.0)
        return curve
    ways, there = hurdles[0].ways, hurdles[0].likelihood
    onward, again = _curve(hurdles[1:]), _after_failures(hurdles) or [if_there] * len(ways)
    longest = [max([way.durations[-1][0] for way in each.ways], default=0) for each in hurdles]
    seconds, plenty = 0, _PLENTY * (1 + sum(longest))
    while seconds <= plenty:
        tries = [_chance(way, seconds, onward, it) for way, it in zip(ways, again, strict=True)]
        best = max(tries, default=0.0)
        if_there.add(seconds, best)
        curve.add(seconds, there * best + (1 - there) * onward.at(seconds))
        seconds += 1 + seconds // _FINENESS
    return curve
