"""One decision, tried against some rivals in the game as the side believed it to be."""

from enum import IntEnum
from typing import Final, NamedTuple

from ewar.coach.decisions import Fork
from ewar.limits import MOST_BATTLES
from ewar.planner.imagined_games import trials_of
from ewar.planner.race import Trials
from ewar.planner.rating import Rating
from ewar.planner.rollout import Intent, rollouts_from
from ewar.planner.search import Search
from ewar.planner.stakes import Stakes
from ewar.whatif.counts import Ending
from ewar.whatif.intervals import Interval

_KEPT: Final = 2
"""The rivals that go on to the next stage."""


class Stage(IntEnum):
    """Each has dice of its own, so that no stage is flattered by the luck that led to it."""

    SIFTING = 0
    WEIGHING = 1
    PROVING = 2


class Judgement(NamedTuple):
    given: Rating[Intent]
    better: Rating[Intent]
    """The best rival, which may be no better. With no rivals, what was given."""
    leaders: list[Intent]
    played: int

    @property
    def worth(self) -> Interval:
        """The rival's gain in chance, less any added risk as the side's morale values that."""
        return self.better.edge

    @property
    def clear(self) -> bool:
        return self.better.clear


class Inquiry(NamedTuple):
    fork: Fork
    stage: Stage
    given: list[Intent]
    """The order that was given is judged at its best, by whichever of these does most for it."""
    rivals: list[Intent]
    battles: int

    def judgement(self) -> Judgement:
        now = self.fork.moment.juncture()
        rollouts, dice = rollouts_from(now), self.stage * 2 * MOST_BATTLES
        trials: Trials[Intent, Ending] = trials_of(
            lambda intent, n: rollouts.play(intent, dice + n)
        )
        stakes = Stakes.of(self.fork.moment.scenario, now.decision.actor.friends[0])
        (given, *planned), spent = self.given, 0
        if planned:
            heat = Search(trials, given, stakes, max(self.battles // 3, 2 * len(self.given)))
            given, spent = heat.survey(planned, heat.budget)[0].candidate, heat.played
        battles = max(self.battles - spent, 2 * len(self.rivals) + 2)
        search = Search(trials, given, stakes, battles)
        if self.stage is Stage.PROVING:
            search.final(self.rivals)
            ratings = search.ratings()
        else:
            ratings = search.survey(self.rivals, battles)
        usual = next(each for each in ratings if each.usual)
        best = [each for each in ratings if not each.usual][:_KEPT] or [usual]
        return Judgement(usual, best[0], [it.candidate for it in best], spent + search.played)
