"""Finding the costliest decisions: all are sifted, the worst weighed again, and a few proved."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import Final

from ewar.coach.decisions import Fork
from ewar.coach.inquiry import Inquiry, Judgement, Stage
from ewar.planner.plans import Plan
from ewar.planner.rollout import Intent
from ewar.whatif.intervals import Interval
from ewar.whatif.study import Progress
from ewar.whatif.workers import Workers

_SHARES: Final = {Stage.SIFTING: 0.42, Stage.WEIGHING: 0.3, Stage.PROVING: 0.28}
"""Of the budget."""
_SUSPECTS: Final = 16
_FINALISTS: Final = 4
_FEWEST: Final = 8
"""Battles of a rival. Rather than sift with fewer, the least likely rivals are left out."""

Judged = tuple[Fork, Judgement]


class Sifting:
    """What it has `judged` is whole at every moment, as after Ctrl-C."""

    def __init__(
        self, forks: list[Fork], budget: int, workers: Workers, progress: Progress | None
    ) -> None:
        self.forks, self.budget, self.workers, self.progress = forks, budget, workers, progress
        self.played = 0
        self.examined = 0
        """How many of the decisions have had a rival tried."""
        self.opening: Interval | None = None
        """The side's chance at its first decision, as far as it knew, had it kept to doctrine."""
        self.judged: list[Judged] = []

    def run(self) -> None:
        if not (rivals := _rivals(self.forks, self._share(Stage.SIFTING, _FEWEST))):
            return
        each = self._share(Stage.SIFTING, sum(len(them) + 1 for _, them in rivals))
        for judged in self._inquire(
            [
                Inquiry(fork, Stage.SIFTING, fork.given[:1], them, each * (len(them) + 1))
                for fork, them in rivals
            ]
        ):
            self.judged.append(judged)
            self.examined += 1
        self._weigh(costliest(self.judged, _SUSPECTS, a_plan=3))
        self._prove(costliest(self.judged, _FINALISTS))

    def _weigh(self, suspects: list[Judged]) -> None:
        each = self._share(Stage.WEIGHING, len(suspects))
        again = [Inquiry(it, Stage.WEIGHING, it.given, was.leaders, each) for it, was in suspects]
        self.judged = list(self._inquire(again))

    def _prove(self, finalists: list[Judged]) -> None:
        each, first = self._share(Stage.PROVING, 2 * len(finalists) + 1), self.forks[0]
        proofs = [
            Inquiry(fork, Stage.PROVING, [was.given.candidate], [was.better.candidate], 2 * each)
            for fork, was in finalists
        ]
        start = Inquiry(first, Stage.PROVING, [Intent(first.doctrines)], [], each)
        *self.judged, (_, opening) = self._inquire([*proofs, start])
        self.opening = opening.given.chance

    def _share(self, stage: Stage, among: int) -> int:
        return int(_SHARES[stage] * self.budget) // among

    def _inquire(self, inquiries: list[Inquiry]) -> Iterator[Judged]:
        judgements = self.workers.pool.results(each.judgement for each in inquiries)
        for inquiry, judgement in zip(inquiries, judgements, strict=True):
            self.played += judgement.played
            if self.progress:
                self.progress(self.played, self.budget)
            yield inquiry.fork, judgement


def costliest(judged: list[Judged], most: int, a_plan: int = 1) -> list[Judged]:
    """No more than `a_plan` have one plan, since a plan that is missed is missed every turn."""
    seen: Counter[Plan] = Counter()
    kept = []
    for fork, judgement in sorted(judged, key=lambda each: -each[1].worth.value):
        plan = judgement.better.candidate.plan
        seen[plan] += bool(plan.orders)
        if seen[plan] <= a_plan:
            kept.append((fork, judgement))
    return kept[:most]


def _rivals(forks: list[Fork], most: int) -> list[tuple[Fork, list[Intent]]]:
    """The likeliest rivals of each decision, up to so many in all with the orders given."""
    chosen: dict[int, list[Intent]] = {}
    for kind in ([fork.likely for fork in forks], [fork.others for fork in forks]):
        for row in zip_longest(*kind):
            for place, rival in enumerate(row):
                if rival and (most > 0 or not chosen):
                    most -= 1 + (place not in chosen)
                    chosen.setdefault(place, []).append(rival)
    return [(forks[place], chosen[place]) for place in sorted(chosen)]
