"""Each side's chance from the start of each turn, and the turns in which it changed most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import hypot, inf
from operator import call, itemgetter
from time import monotonic
from typing import Final, NamedTuple

from ewar.whatif import tally
from ewar.whatif.intervals import Interval, wilson
from ewar.whatif.variants import Version
from ewar.whatif.workers import WORTH_WORKERS, Played, Workers, play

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
        """Whether it is large, and beyond the margin of a difference (Newcombe, 1998)."""
        margin = hypot(self.before.high - self.before.value, self.after.value - self.after.low)
        return self.gain >= max(_LEAST_SWING, _MARGINS * margin)


def turning_points(outlooks: Sequence[Outlook], camps: Sequence[Camp]) -> list[Swing]:
    """The few largest swings that are beyond noise, in the order of their turns."""
    swings = []
    for then, now in pairwise(outlooks):
        each = [Swing(then.turn, now.turn, it, then.chance(it), now.chance(it)) for it in camps]
        swings.append(max(each, key=lambda swing: swing.gain))
    real = sorted((swing for swing in swings if swing.is_real), key=lambda swing: -swing.gain)
    return sorted(real[:_MOST_TURNING_POINTS])


_WORK: Final = 50_000 if tally.__file__.endswith(".py") else 250_000
"""In attacks: a few seconds' worth. Unlike a time limit, it always gives the same chart."""
_A_SHIPS_TURN: Final = 3
"""Attacks that take about as long as all else that a ship does in a turn."""
_MOST_SECONDS: Final = 10
"""For the odd scenario whose cost lies in neither, such as a vast network."""

_FEWEST: Final = 20
_A_BATCH: Final = 20
_MARGIN: Final = 0.06


class TurnStart(NamedTuple):
    turn: int
    case: Version
    """With the state in which the turn began."""


class _Trial:
    """The battles that have been played on from one turn, and how many are wanted."""

    def __init__(self, start: TurnStart, seed: int) -> None:
        self.case = start.case
        self.seed = seed
        self.outlook = Outlook(start.turn, [])
        self.wanted = _FEWEST
        self.work = 0
        self.seconds = 0.0

    @property
    def played(self) -> int:
        return len(self.outlook.winners)

    def batch(self, first: int, size: int) -> partial[Played]:
        return partial(play, self.case, self.seed, range(first, min(first + size, self.wanted)))

    def add(self, played: Played) -> None:
        ships = (self.case.state or {})["ships"].values()
        afloat = max(1, sum(ship.get("fate") == "fighting" for ship in ships))
        self.work += played.counts.sums[("attacks",)]
        for (_, last_turn), battles in played.counts.lengths.items():
            ship_turns = len(ships) + afloat * (last_turn - self.outlook.turn + 1)
            self.work += battles * _A_SHIPS_TURN * ship_turns
        self.seconds += played.seconds
        self.outlook.winners.extend(ending.winner for ending in played.endings)

    def is_vague(self) -> bool:
        """Whether a chance would be, if the battles that are wanted went like those so far."""
        winners = Counter(filter(None, self.outlook.winners))
        # One more win and one more loss, since a few battles can all go one way by chance.
        shares = [(wins + 1) / (self.played + 2) for wins in winners.values() or [0]]
        return any(wilson(round(it * self.wanted), self.wanted).margin > _MARGIN for it in shares)


def forecast(starts: Sequence[TurnStart], seed: int, battles: int | None = None) -> list[Outlook]:
    """Play `battles` from every turn, or else as many from as many as the work allows.

    Raises InputError if a battle cannot be played.
    """
    trials = [_Trial(starts[place], seed) for place in _coarse_to_fine(len(starts))]
    deadline = monotonic() + _MOST_SECONDS if battles is None else inf
    with Workers() as workers:
        if battles is None:
            trials = _sample(trials, deadline)
            _allot(trials)
        else:
            for trial in trials:
                trial.wanted = battles
                trial.add(trial.batch(0, min(battles // 10, _FEWEST) + 1)())
        _finish(trials, workers, deadline)
    return sorted(trial.outlook for trial in trials)


def _sample(trials: list[_Trial], deadline: float) -> list[_Trial]:
    """Give each its fewest battles, until the work runs out or plainly would."""
    left = _WORK
    for place, trial in enumerate(trials):
        while trial.played < _FEWEST:
            hopeless = trial.work * _FEWEST > 2 * left * trial.played
            if trial.work >= left or hopeless or monotonic() > deadline:
                return trials[:place]
            trial.add(trial.batch(trial.played, 1)())
        left -= trial.work
    return trials


def _allot(trials: list[_Trial]) -> None:
    """Share the work that is left among the turns whose chances are vague."""
    left: float = _WORK - sum(trial.work for trial in trials)
    while vague := [trial for trial in trials if trial.is_vague()]:
        for trial in vague:
            left -= _A_BATCH * trial.work / trial.played
            if left < 0:
                return
            trial.wanted += _A_BATCH


def _finish(trials: list[_Trial], workers: Workers, deadline: float) -> None:
    """Play the rest, on every core if that would repay starting them."""
    seconds = sum(it.seconds / it.played * (it.wanted - it.played) for it in trials)
    firsts = [(first, it) for it in trials for first in range(it.played, it.wanted, _A_BATCH)]
    firsts.sort(key=itemgetter(0))
    batches = [trial.batch(first, _A_BATCH) for first, trial in firsts]
    results = workers.pool.results(batches) if seconds >= WORTH_WORKERS else map(call, batches)
    for (_, trial), played in zip(firsts, results, strict=True):
        trial.add(played)
        if monotonic() > deadline:
            return


def _coarse_to_fine(count: int) -> Iterator[int]:
    """Places in an order that is evenly spread wherever it stops: 0, the half, the quarters."""
    yield from range(min(1, count))
    for power in reversed(range(count.bit_length())):
        yield from range(2**power, count, 2 ** (power + 1))
