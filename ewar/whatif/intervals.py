"""Statistics: 95% intervals for a chance and for a change in one, and percentiles."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Final, NamedTuple

Z: Final = 1.959963984540054
"""The standard deviations that hold 95% of a normal distribution."""


class Interval(NamedTuple):
    """What was seen, and the bounds of what is likely to be true. All are shares of 1."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """How far the further bound is from the value."""
        return max(self.value - self.low, self.high - self.value)

    @property
    def within_noise(self) -> bool:
        """Whether a difference could as well be none."""
        return self.low <= 0 <= self.high


def wilson(count: float, battles: int) -> Interval:
    """The chance of something that happened in `count` battles (Wilson, 1927)."""
    centre = (count + Z * Z / 2) / (battles + Z * Z)
    reach = Z * sqrt(count * (battles - count) / battles + Z * Z / 4) / (battles + Z * Z)
    low = centre - reach if count > 0 else 0.0
    high = centre + reach if count < battles else 1.0
    return Interval(count / battles, low, high)


def paired(gained: int, lost: int, battles: int) -> Interval:
    """The change in a chance, from the battles in which the same dice gave another result.

    This is Bonett and Price's interval (2012), which holds even if few battles changed.
    """
    up, down = (gained + 1) / (battles + 2), (lost + 1) / (battles + 2)
    reach = Z * sqrt((up + down - (up - down) ** 2) / (battles + 2))
    low, high = max(-1.0, up - down - reach), min(1.0, up - down + reach)
    return Interval((gained - lost) / battles, low, high)


def difference(before: Sequence[bool], after: Sequence[bool]) -> Interval:
    """As `paired`, from whether something happened in each battle of two runs."""
    changed = [now for then, now in zip(before, after, strict=True) if now != then]
    return paired(changed.count(True), changed.count(False), len(before))


def percentile(lengths: Counter[int], share: float) -> int:
    """The fewest turns within which that share of the battles were over."""
    left = share * lengths.total()
    for turns in sorted(lengths):
        if (left := left - lengths[turns]) <= 0:
            break
    return turns
