"""How a candidate has fared in a search, beside the usual one on the same dice."""

from collections.abc import Hashable, Sequence
from math import sqrt
from statistics import fmean
from typing import Generic, TypeVar

from attrs import field, frozen

from ewar.whatif.counts import Ending
from ewar.whatif.intervals import Interval, Z

Candidate = TypeVar("Candidate", bound=Hashable)


@frozen
class Rating(Generic[Candidate]):
    candidate: Candidate
    endings: Sequence[Ending] = field(repr=False)
    score: float
    """Its mean, less any handicap and, on fresh dice, a little for trailing in the race."""
    chance: Interval
    difference: Interval
    """In chance, from the usual candidate."""
    edge: Interval
    """The same in score, and so less any added risk."""
    death: Interval
    """The chance that a named character of the side dies."""
    losses: float
    """The mean share of the side's ships that are destroyed."""
    fresh: bool
    """False for figures from a race itself, which flatter its leaders."""
    usual: bool

    @property
    def label(self) -> str:
        return str(self.candidate)

    @property
    def battles(self) -> int:
        return len(self.endings)

    @property
    def clear(self) -> bool:
        """Whether it has beaten the usual one on fresh dice, and beyond noise."""
        return self.fresh and self.edge.low > 0


def mean_and_error(gaps: Sequence[float], swing: float = 1) -> tuple[float, float]:
    """Of the gaps between two scores. A `swing` each way is added, in case there are few."""
    padded = [swing, -swing, *gaps]
    mean = fmean(padded)
    return mean, sqrt((fmean([gap * gap for gap in padded]) - mean * mean) / len(padded))


def edge(gaps: Sequence[float]) -> Interval:
    gain, reach = fmean(gaps), Z * mean_and_error(gaps)[1]
    return Interval(gain, gain - reach, gain + reach)


def worth_telling(ratings: list[Rating[Candidate]]) -> tuple[Rating[Candidate], ...]:
    """Without those that ended every battle like a better one, or that trail the usual one.

    The best of the others stays, to show how near it came.
    """
    kept: list[Rating[Candidate]] = []
    for rating in ratings:
        trails = len(kept) > 1 and any(each.usual for each in kept)
        if rating.usual or not (trails or any(rating.endings == each.endings for each in kept)):
            kept.append(rating)
    return tuple(kept)
