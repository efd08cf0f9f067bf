"""Racing candidates on the same dice, by any score that a battle can be given.

Each round has fewer runners than the last. They are those with the best hope of beating the
leader, so a clear loser is not played again, and one that was merely unlucky comes back. A budget
is a number of battles, so the answer is the same however the work is shared out.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import ceil, log2
from operator import sub
from statistics import fmean
from typing import Final, Generic, TypeAlias, TypeVar

from ewar.limits import MOST_BATTLES
from ewar.planner.rating import Candidate, mean_and_error
from ewar.whatif.study import Progress

Upshot = TypeVar("Upshot")
"""What came of one battle. Two that are equal are taken to be the very same battle."""

Trials: TypeAlias = Callable[
    [Sequence[Candidate], range], Iterable[tuple[Candidate, Sequence[Upshot]]]
]
"""Plays those battles of every candidate, and gives their upshots in order, in any batches.

One number is one set of dice, whichever candidate plays it.
"""
Table: TypeAlias = defaultdict[Candidate, list[Upshot]]

RACE_DICE: Final = MOST_BATTLES
"""The number of a race's first battle. A final starts from 0, and so plays a what-if's dice."""
BENEFIT_OF_DOUBT: Final = 1.2
"""The standard errors that are allowed a runner in asking if it may yet beat the usual one."""
_DOUBT: Final = 1.5
_DOUBT_A_ROUND: Final = 0.3
"""Those allowed in choosing the last round's runners, and more for each round before that."""
_ALIKE: Final = 30
"""Candidates that end so many battles alike are taken to be one."""


class Race(Generic[Candidate, Upshot]):
    def __init__(
        self,
        trials: Trials[Candidate, Upshot],
        usual: Candidate,
        scores: Callable[[Sequence[Upshot]], list[float]],
        budget: int,
        handicap: Callable[[Candidate], float] = lambda _: 0,
        progress: Progress | None = None,
        swing: float = 1,
    ) -> None:
        """The best candidate has the highest mean of `scores`. Each is compared with `usual`.

        A `handicap` is taken off a candidate's score, so that luck does not favour a fussy one.
        `swing` is how far apart two scores are, in a battle that goes differently for them.
        """
        self.trials, self.usual, self.scores, self.budget = trials, usual, scores, budget
        self.handicap, self.progress, self.swing = handicap, progress, swing
        self.played = 0
        self._raced: Table[Candidate, Upshot] = defaultdict(list)
        self._leaders: list[Candidate] = []

    @property
    def left(self) -> int:
        return self.budget - self.played

    @property
    def tried(self) -> int:
        """How many candidates have played, besides the usual one."""
        return sum(bool(it) for each, it in self._raced.items() if each != self.usual)

    def sample(self, candidates: Iterable[Candidate], battles: int) -> list[Candidate]:
        """Share some battles evenly, as a start to later races. Returns those that had a share."""
        runners = self._entered(candidates, battles)
        self._advance(runners, battles)
        return runners

    def race(self, candidates: Iterable[Candidate], battles: int, keep: int = 1) -> list[Candidate]:
        """The best `keep` of the candidates, best first, for no more than so many battles.

        Ties go to the earlier, and the last are left out if the battles will not go round. The
        usual candidate runs as a yardstick, and is not among those returned. What an earlier race
        has played is not played again.
        """
        stop = self.played + min(battles, self.left)
        runners = entered = self._entered(candidates, stop - self.played)
        halvings = ceil(log2(max(1, len(entered) / keep)))
        for rounds in range(halvings + bool(entered), 0, -1):
            self._advance(runners, (stop - self.played) // rounds)
            if rounds > 1 and (ranked := self._ranked(runners)):
                doubt = _DOUBT + _DOUBT_A_ROUND * (rounds - 2)
                runners = self._next_runners(ranked, self.distinct(entered, _ALIKE), keep, doubt)
        self._leaders = self._ranked(self.distinct(runners, alike=1))[:keep]
        return self._leaders

    def hopeful(self, leaders: list[Candidate]) -> list[Candidate]:
        """Those that may yet beat the usual one, and so are worth a final; or else the first."""
        able = [each for each in leaders if self.hope(each, self.usual, BENEFIT_OF_DOUBT) > 0]
        return able or leaders[:1]

    def distinct(self, candidates: Iterable[Candidate], alike: int = 0) -> list[Candidate]:
        """Without those whose battles only repeat the usual one's or an earlier one's.

        One that has played fewer than `alike` battles is given the benefit of the doubt.
        """
        kept = [self.usual]
        for each in candidates:
            known = len(self._raced[each]) >= alike
            if not (known and any(self._repeats(each, other) for other in kept)):
                kept.append(each)
        return kept[1:]

    def gain(self, candidate: Candidate) -> float:
        """How far its score has been above the usual one's in the races."""
        return fmean(self._lead(candidate, self.usual) or [0])

    def hope(self, candidate: Candidate, leader: Candidate, doubt: float) -> float:
        """How far ahead it may yet be, allowing so many standard errors."""
        mean, error = mean_and_error(self._lead(candidate, leader), self.swing)
        return mean + doubt * error - self.handicap(candidate)

    def promises(self, candidate: Candidate) -> bool:
        """Whether it has gained more in the races than luck would often give."""
        mean, error = mean_and_error(self._lead(candidate, self.usual), self.swing)
        return mean > error

    def matters(self, candidate: Candidate) -> bool:
        """Whether any of its battles in the races ended otherwise than the usual one's."""
        return not self._repeats(candidate, self.usual)

    # Playing

    def _entered(self, candidates: Iterable[Candidate], battles: int) -> list[Candidate]:
        others = [each for each in dict.fromkeys(candidates) if each != self.usual]
        return others[: max(1, battles // 2 - 1)]

    def _next_runners(
        self, ranked: list[Candidate], field: list[Candidate], keep: int, doubt: float
    ) -> list[Candidate]:
        """From the whole field, half as many as were `ranked` in the last round."""
        hopes = {it: self.hope(it, ranked[0], doubt) for it in field}
        hopeful = sorted(hopes, key=lambda each: (each != ranked[0], -hopes[each]))
        return hopeful[: max(keep + 1, ceil(len(ranked) / 2))]

    def _advance(self, runners: list[Candidate], battles: int) -> None:
        """Bring them all, and the usual one, as far as so many battles will, or to their first."""
        self._leaders, runners = runners, [self.usual, *runners]
        had = sorted(len(self._raced[each]) for each in runners)
        length = min((battles + total) // count for count, total in enumerate(accumulate(had), 1))
        least = int(had.count(0) <= self.left - len(runners[:2]))
        self._play(self._raced, runners, range(RACE_DICE, RACE_DICE + max(least, length)))

    def _play(
        self, table: Table[Candidate, Upshot], runners: list[Candidate], battles: range
    ) -> None:
        """Bring every runner to the end of those battles."""
        behind = defaultdict(list)
        for runner in runners:
            if rest := battles[len(table[runner]) :]:
                behind[rest].append(runner)
        for rest, group in behind.items():
            for runner, upshots in self.trials(group, rest):
                table[runner] += upshots
                self.played += len(upshots)
                if self.progress:
                    self.progress(self.played, self.budget)

    # Judging

    def _ranked(self, runners: list[Candidate]) -> list[Candidate]:
        """Best first, by the battles that they have all played."""
        length = min((len(self._raced[each]) for each in runners), default=0)
        return sorted(runners, key=lambda each: -self._score(each, self._raced[each][:length]))

    def _score(self, candidate: Candidate, upshots: Sequence[Upshot]) -> float:
        return fmean(self.scores(upshots) or [0]) - self.handicap(candidate)

    def _lead(self, candidate: Candidate, other: Candidate) -> list[float]:
        return self._gaps(self._raced[candidate], self._raced[other])

    def _gaps(self, ours: Sequence[Upshot], theirs: Sequence[Upshot]) -> list[float]:
        """In score, in each battle that both have played."""
        return list(map(sub, self.scores(ours[: len(theirs)]), self.scores(theirs[: len(ours)])))

    def _repeats(self, candidate: Candidate, other: Candidate) -> bool:
        upshots = self._raced[candidate]
        return upshots == self._raced[other][: len(upshots)]
