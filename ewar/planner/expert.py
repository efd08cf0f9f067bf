"""The `expert` doctrine: each turn it tries plans in imagined battles, for one that is better.

It remembers nothing, so a branch plays as the battle did. Its plan for a turn follows from the
state in which that turn began, and from a study of the scenario's opening that is made only once.
"""

from functools import cache, cached_property
from math import sqrt
from statistics import fmean
from typing import Final, NamedTuple

from attrs import evolve

from ewar.battle.engine import BattleEngine
from ewar.doctrine.by_side import chooser_for
from ewar.model.decisions import Chooser, Decision, Order
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.scenario import Scenario
from ewar.model.game import Game
from ewar.model.record.events import Json
from ewar.model.state.ship_decision import ShipDecision
from ewar.planner.imagined_battle import disguise
from ewar.planner.imagined_games import play_out, trials_of
from ewar.planner.plans import Plan
from ewar.planner.search import RACE_SHARE, Search, Trials
from ewar.planner.stakes import Stakes
from ewar.planner.twins import Twins


class Budget(NamedTuple):
    """In battles."""

    opening: int
    a_turn: int


BUDGET: Final = Budget(opening=2000, a_turn=80)
_A_DUEL: Final = 30
"""In turns of one ship. It plays fewer battles if they are longer, so that it is no slower."""
_TIMED: Final = 3
"""The battles from which it takes their length."""
_FEWEST: Final = 16
"""With fewer battles than this it could prove nothing, and does not look."""
_FIRST_LOOK: Final = 3


class Expert(Chooser):
    def __init__(self, scenario: Scenario, side: str) -> None:
        self.engine, self.side = BattleEngine(scenario, {}), side
        self.own, self.stakes = scenario.sides[side].doctrine, Stakes.of(scenario, side)
        self.following = cache(self._following)
        self._opening: Json | None = None
        self._crew = chooser_for(self.own)

    def choose(self, decision: Decision) -> Order:
        assert isinstance(decision, ShipDecision)
        opening = decision.battle.opening
        assert opening is not None, "its engine keeps the opening of each turn"
        if opening is not self._opening:
            # A game at the table plays one turn many times.
            if opening != self._opening:
                self._crew = chooser_for(self.following(self.plan_for(opening)))
            self._opening = opening
        return self._crew.choose(decision)

    @cached_property
    def battle_plan(self) -> Plan:
        """The plan that it means to follow, from the scenario's opening."""
        ahead = _LookAhead(self, None)
        search, plans = ahead.search(Plan(), BUDGET.opening), ahead.plans()
        search.survey(plans, min(search.left // 3, _FIRST_LOOK * len(plans)))
        return _proved_best(search, search.distinct(plans))

    def plan_for(self, opening: Json) -> Plan:
        """The plan for the turn that begins in that state."""
        ahead, usual = _LookAhead(self, opening), self.battle_plan
        if not ahead.viewer.active:
            return usual
        search = ahead.search(usual, BUDGET.a_turn)
        return _proved_best(search, ahead.parting_from(usual) if search.left >= _FEWEST else [])

    def allows(self, plan: Plan) -> bool:
        """A crew's nerve is the GM's to set."""
        return not any(it.morale for it in plan.orders)

    def _following(self, plan: Plan) -> Doctrine:
        """The side's own priorities come before a plan's."""
        planned = plan.doctrine(self.own)
        priorities = dict.fromkeys([*self.own.priorities, *planned.priorities])
        return evolve(planned, name=self.own.name, priorities=tuple(priorities))


class _LookAhead:
    """The battles that an expert imagines from the start of a turn, or of the scenario."""

    def __init__(self, expert: Expert, state: Json | None) -> None:
        self.expert, self.state = expert, state
        self.battle = expert.engine.start(0, state=state)
        ours = [each for each in self.battle.ships if each.side.name == expert.side]
        self.viewer = max(ours, key=lambda each: each.active)
        self.twins = Twins(self.battle, self.viewer, [])

    def plans(self) -> list[Plan]:
        return [Plan(), *filter(self.expert.allows, self.twins.plans())]

    def parting_from(self, usual: Plan) -> list[Plan]:
        """One plan for each other way that this turn could go. The rest can wait for the next."""
        ways: dict[str, Plan] = {}
        for plan in dict.fromkeys([usual, *self.plans()]):
            game = self._imagined(plan, 0)
            game.play(game.turn + 1)
            ways.setdefault(repr(game.state()), plan)
        return list(ways.values())[1:]

    def search(self, usual: Plan, battles: int) -> Search[Plan]:
        trials: Trials[Plan] = trials_of(
            lambda plan, number: play_out(self._imagined(plan, number))
        )
        ends = [play_out(self._imagined(usual, number)).turn for number in range(_TIMED)]
        length = (fmean(ends) - self.battle.turn) * sum(each.active for each in self.battle.ships)
        return Search(trials, usual, self.expert.stakes, int(battles / max(1, length / _A_DUEL)))

    def _imagined(self, plan: Plan, number: int) -> Game:
        game = self.expert.engine.start(0, state=self.state)
        twin = self.twins.start(self.expert.following(plan), number)
        disguise(game, twin, game.ships[self.viewer.spec.index], [])
        return game


def _proved_best(search: Search[Plan], plans: list[Plan]) -> Plan:
    """The winner of a race, if it is then clearly better on fresh dice. Most winners were lucky."""
    leaders = search.race(plans, round(RACE_SHARE * search.left))
    # A smaller gain than this could not be proved by the battles that are left.
    if leaders and search.gain(leaders[0]) * sqrt(max(0, search.left)) > 1:
        search.final(leaders)
        if (best := search.ratings()[0]).clear:
            return best.candidate
    return search.usual
