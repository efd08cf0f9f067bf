"""The one search: it races candidates, and tries the leaders on fresh dice for their figures."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, product
from math import ceil, inf
from statistics import fmean
from typing import Final, NamedTuple

from attrs import evolve

from ewar.planner.race import BENEFIT_OF_DOUBT, Race, Table, Trials
from ewar.planner.rating import Candidate, Rating, edge
from ewar.planner.stakes import Stakes
from ewar.whatif.counts import Ending
from ewar.whatif.intervals import Interval, difference, wilson
from ewar.whatif.study import Progress
from ewar.whatif.variants import Version
from ewar.whatif.workers import Workers

RACE_SHARE: Final = 0.7
_A_NEAR_TIE: Final = 0.025
_GOING_ON: Final = 2 / 3
"""The most of one round's runners that the next may have."""
_WORTH_FINDING: Final = 0.02
_FEW: Final = 100
"""Fresh battles, under which a final that is cut short knows too little."""


class Allowance(NamedTuple):
    """What a search on all cores or a cluster has to work with."""

    workers: Workers
    seed: int
    battles: int
    progress: Progress | None = None


class Search(Race[Candidate, Ending]):
    """Races, and then a final. Its `ratings` are whole at every moment, as after Ctrl-C."""

    def __init__(
        self,
        trials: Trials[Candidate, Ending],
        usual: Candidate,
        stakes: Stakes,
        budget: int,
        *,
        scores: Callable[[Sequence[Ending]], list[float]] | None = None,
        handicap: Callable[[Candidate], float] = lambda _: 0,
        progress: Progress | None = None,
    ) -> None:
        """Battles are scored by the `stakes`, unless it is given `scores`."""
        super().__init__(trials, usual, scores or stakes.scores, budget, handicap, progress)
        self.stakes = stakes
        self._fresh: Table[Candidate, Ending] = defaultdict(list)

    def run(self, candidates: Iterable[Candidate], keep: int = 1) -> list[Rating[Candidate]]:
        """Spend the budget on one race and its final. Rates the leaders and the usual one."""
        self.final(self.hopeful(self.race(candidates, round(RACE_SHARE * self.left), keep)))
        return self.ratings()

    def survey(self, candidates: Iterable[Candidate], battles: int) -> list[Rating[Candidate]]:
        """Sample the candidates, and rate them and the usual one."""
        return self._rated([self.usual, *self.sample(candidates, battles)], self._raced)

    def final(self, leaders: Iterable[Candidate], battles: int | None = None) -> None:
        """Share some battles, or all that are left, among these and the usual one."""
        runners = list(dict.fromkeys([self.usual, *leaders]))
        each = max(1, (self.left if battles is None else battles) // len(runners))
        self._leaders = runners[1:]
        self._play(self._fresh, runners, range(each))

    def ratings(self, most: int | None = None) -> list[Rating[Candidate]]:
        """The leaders and the usual candidate, on the same battles: best first, and it on a tie.

        With `most`, a search that has had no final gives the surest few of all that have raced.
        """
        runners = [self.usual, *self._leaders]
        fresh, raced = (min(len(it[each]) for each in runners) for it in (self._fresh, self._raced))
        if fresh and (self.left < len(runners) or fresh >= min(_FEW, raced)):
            return self._rated(runners, self._fresh)
        if most is not None:
            others = [each for each, played in self._raced.items() if played and each != self.usual]
            others.sort(key=lambda each: -self.hope(each, self.usual, -BENEFIT_OF_DOUBT))
            runners[1:] = others[:most]
        return self._rated(runners, self._raced)

    def roughly(self, candidates: Iterable[Candidate]) -> list[Rating[Candidate]]:
        """Rate each that has raced on all its battles, however many the others have had."""
        rated = [self._rated([each], self._raced) for each in candidates]
        return sorted(chain(*rated), key=lambda rating: -rating.edge.value)

    def _next_runners(
        self, ranked: list[Candidate], field: list[Candidate], keep: int, doubt: float
    ) -> list[Candidate]:
        """Each is the one with the best hope of beating all that were chosen before it.

        A search is long enough to show that many candidates fight nearly the same battles. One of
        them then runs for the rest, who would crowd out a true rival.
        """
        most = max(keep + 1, ceil(_GOING_ON * len(ranked)))
        chosen = [each for each in ranked if each in field][:1]
        hopes = {each: inf for each in field if each not in chosen}
        to_beat = [self.usual, *chosen]
        while hopes and len(chosen) < most:
            for each, rival in product(hopes, to_beat):
                hopes[each] = min(hopes[each], self.hope(each, rival, doubt) + self.handicap(rival))
            best = max(hopes, key=hopes.__getitem__)
            if hopes.pop(best) < _WORTH_FINDING and len(chosen) >= max(2, keep):
                break
            chosen.append(best)
            to_beat = [best]
        return chosen

    def _rated(
        self, runners: list[Candidate], table: Table[Candidate, Ending]
    ) -> list[Rating[Candidate]]:
        played = [each for each in runners if table[each] and table[self.usual]]
        battles = min(len(table[each]) for each in (self.usual, *played))
        rated = [self._rating(each, table, battles) for each in played]
        if table is self._fresh and rated:
            lags = self._lags(played, battles)
            rated = [evolve(each, score=each.score - lags[each.candidate]) for each in rated]
        return sorted(rated, key=lambda rating: -rating.score)

    def _lags(self, runners: list[Candidate], fresh: int) -> dict[Candidate, float]:
        """How far each fell behind in the race, as that counts against so many fresh battles.

        It settles only a near tie, so that the ranking never flies in the face of the figures.
        """
        raced = min(len(self._raced[each]) for each in runners)
        totals = {each: raced * self._score(each, self._raced[each][:raced]) for each in runners}
        best = max(totals.values())
        return {each: min(_A_NEAR_TIE, (best - total) / fresh) for each, total in totals.items()}

    def _rating(
        self, candidate: Candidate, table: Table[Candidate, Ending], battles: int
    ) -> Rating[Candidate]:
        stakes, endings = self.stakes, table[candidate][:battles]
        won = list(map(stakes.won, endings))
        moved = difference(list(map(stakes.won, table[self.usual][:battles])), won)
        return Rating(
            candidate,
            endings,
            score=self._score(candidate, endings),
            chance=wilson(sum(won), battles),
            difference=Interval(0.0, 0.0, 0.0) if candidate == self.usual else moved,
            edge=edge(self._gaps(endings, table[self.usual])),
            death=wilson(sum(map(stakes.bereaved, endings)), battles),
            losses=fmean(map(stakes.lost, endings)),
            fresh=table is self._fresh,
            usual=candidate == self.usual,
        )


def shared_out(
    workers: Workers, seed: int, version: Callable[[Candidate], Version]
) -> Trials[Candidate, Ending]:
    """Trials on all cores or a cluster, of candidates that are each a version of a scenario."""
    case_of = cache(version)

    def trials(
        candidates: Sequence[Candidate], battles: range
    ) -> Iterator[tuple[Candidate, list[Ending]]]:
        by_token = {case_of(each).token: each for each in candidates}
        for played in workers.run(list(map(case_of, candidates)), seed, battles):
            yield by_token[played.token], played.endings

    return trials
