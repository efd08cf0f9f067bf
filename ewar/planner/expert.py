"""The `expert` doctrine: each turn it looks ahead, for a mission that beats its crews' own way.

It remembers nothing, so a branch plays as the battle did. Its mission for a turn follows from the
state in which that turn began.
"""

from functools import lru_cache, partial
from typing import Final

from ewar.battle.engine import BattleEngine
from ewar.model.decisions import Chooser, Decision, Order
from ewar.model.definitions.scenario import Scenario
from ewar.model.record.events import Json
from ewar.model.state.ship_decision import ShipDecision
from ewar.planner.look_ahead import LookAhead, is_too_large
from ewar.planner.missions import Mission
from ewar.planner.stakes import Stakes
from ewar.rules.turn.movement import Move

_LOOKED: Final = "it has looked ahead, and did best in the battles that it imagined with"
_NO_BETTER: Final = "; it has looked ahead, and found no better plan"


class Expert(Chooser):
    def __init__(self, scenario: Scenario, side: str) -> None:
        self.engine, self.stakes = BattleEngine(scenario, {}), Stakes.of(scenario, side)
        self.crews = lru_cache(256)(partial(Mission.crews, own=scenario.sides[side].doctrine))
        self._opening: Json | None = None
        self._mission = Mission()

    def choose(self, decision: Decision) -> Order:
        assert isinstance(decision, ShipDecision)
        opening = decision.battle.opening
        assert opening is not None, "its engine keeps the opening of each turn"
        if opening is not self._opening:
            # A game at the table plays one turn many times.
            if opening != self._opening:
                self._mission = self.look_ahead(opening).best()
            self._opening = opening
        usual = self.crews(Mission()).choose(decision)
        if not self._mission.words_for(decision.actor.name):
            told = isinstance(decision, Move) and decision.reason
            if told and not is_too_large(decision.battle):
                decision.reason += _NO_BETTER
            return usual
        reason, decision.reason = decision.reason, ""
        order = self.crews(self._mission).choose(decision)
        decision.reason = reason if order.name == usual.name else self._why(decision)
        return order

    def _why(self, decision: ShipDecision) -> str:
        """A special order comes with no reason. A ban bears on a course only through the crew's."""
        mission, plan = self._mission, self._mission.plan
        if not decision.reason:
            return f"{_LOOKED} this turn's orders: {mission.words_for(decision.actor.name)}"
        given = "" if any(it.priorities for it in plan.orders) else f". So {decision.reason}"
        return f"{_LOOKED} the plan: {plan}{given}"

    def look_ahead(self, opening: Json) -> LookAhead:
        """From the turn that begins in that state."""
        return LookAhead(self.engine, self.stakes, self.crews, opening)
