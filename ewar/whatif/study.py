"""Playing every case of a what-if on the same dice, until its chances are known well enough."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from ewar.limits import MOST_BATTLES
from ewar.whatif.counts import Counts, Ending, Query, Topic, questions
from ewar.whatif.intervals import wilson
from ewar.whatif.variants import Version
from ewar.whatif.workers import Workers

STEP: Final = 100
"""An open-ended run plays a multiple of this many battles."""

Progress = Callable[[int, int], None]
"""Told the battles played, and how many are now expected in all."""


class Sampling(NamedTuple):
    seed: int
    battles: int | None
    """Of each case. With None, as many as the `margin` takes."""
    margin: float
    """As a share of 1."""
    progress: Progress | None = None


class Totals(NamedTuple):
    counts: Counts
    pairs: Counter[tuple[Ending, Ending]]
    """How the baseline's battles ended, and how this case's did on the same dice."""


def battles_needed(chances: Iterable[float], margin: float) -> int:
    """How many battles would bring each of these chances within the margin."""
    widest = min(chances, key=lambda chance: abs(chance - 0.5))
    sizes = range(STEP, MOST_BATTLES, STEP)
    enough = bisect_left(sizes, True, key=lambda n: wilson(widest * n, n).margin <= margin)
    return STEP * (enough + 1)


def stages(sampling: Sampling, chances: Callable[[], Iterable[float]]) -> Iterable[range]:
    """The battles to play, a stage at a time. `chances` gives those seen so far.

    Whether to stop is asked only between stages, and from the results alone, so the answer is the
    same however the work is shared out. A few long stages also give luck few chances to stop a
    run early, which keeps the intervals honest.
    """
    played, wanted = 0, sampling.battles or battles_needed([0.0], sampling.margin)
    while wanted > played:
        yield range(played, wanted)
        played = wanted
        if sampling.battles is None:
            wanted = battles_needed(chances(), sampling.margin)


class Study:
    """Cases that are compared with the first. `totals` are whole at every moment."""

    def __init__(self, cases: list[Version]) -> None:
        self.cases = cases
        baseline = cases[0]
        # A case that is the baseline by another name would only fight the same battles again.
        self._distinct = [baseline, *(case for case in cases if not case.repeats(baseline))]
        self._totals = {case.token: Totals(Counts(), Counter()) for case in self._distinct}

    def totals(self, case: Version) -> Totals:
        return self._totals.get(case.token) or self._totals[self.cases[0].token]

    def chance(self, case: Version, question: Query) -> float:
        counts = self.totals(case).counts
        return question.count(counts) / counts.battles

    def run(self, sampling: Sampling, workers: Workers) -> None:
        done = 0
        baseline: list[Ending] = []
        for stage in stages(sampling, self._chances):
            for played in workers.run(self._distinct, sampling.seed, stage):
                counts, pairs = self._totals[played.token]
                if played.token == self.cases[0].token:
                    baseline = played.endings
                else:
                    pairs = pairs + Counter(zip(baseline, played.endings, strict=True))
                self._totals[played.token] = Totals(counts + played.counts, pairs)
                done += len(played.endings)
                if sampling.progress:
                    sampling.progress(done, stage.stop * len(self._distinct))

    def _chances(self) -> list[float]:
        return [
            self.chance(case, question)
            for case in self._distinct
            for question in questions(case.scenario)
            if question.topic in (Topic.WIN, Topic.ALLIES)
        ]
