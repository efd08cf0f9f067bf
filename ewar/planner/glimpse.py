"""What a plan is worth in a glimpse of an imagined battle, judged before it has to end.

How one battle ends is mostly luck. The crew's own forecasts, turn by turn, show what a plan has
done for it with far less, so each stands in for a part of all that comes after it.
"""

from typing import Final

from ewar.doctrine.estimates.matchup import look
from ewar.doctrine.standard.prospects import Reckoning
from ewar.model.decisions import Chooser, Decision, Order
from ewar.model.record.events import Json
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.terms import Fate
from ewar.planner.imagined_games import play_out
from ewar.planner.stakes import Stakes
from ewar.rules.turn.movement import Move
from ewar.whatif.tally import ending_of

SWING: Final = 0.1
"""How far apart two plans' worths commonly are on the same dice."""
_UNDER_ORDERS: Final = 3
"""The turns for which the plan is followed. Few suit a whole battle."""
_FARTHEST: Final = 8
"""In turns. A later forecast would count for next to nothing."""
_TRUST: Final = 0.18
"""How far a forecast stands in for the rest of the battle."""


class Glimpse(Chooser):
    """A side's `crew` for a turn, then its `plan` for a few, and then its usual doctrine."""

    def __init__(self, battle: Battle, stakes: Stakes, crew: Chooser, plan: Chooser) -> None:
        self.battle, self.stakes, self.crew, self.plan = battle, stakes, crew, plan
        side = next(side for side in battle.sides if side.name == stakes.side)
        self.usual, side.chooser = side.chooser, self
        self.first = battle.turn + 1
        self.forecasts: dict[int, float] = {}

    def first_turn(self) -> Json:
        """Play only that, for the state in which it ends."""
        self.battle.play(self.first)
        state = self.battle.state()
        self.battle.discard()
        return state

    def worth(self) -> float:
        """Play it, for a score on the scale of the `stakes`."""
        battle = play_out(self.battle, self.first + _FARTHEST)
        scores = list(self.forecasts.values())
        if battle.outcome is not None:
            scores += self.stakes.scores([ending_of(battle)])
        battle.discard()
        worth = scores.pop() if scores else 0.0
        for forecast in reversed(scores):
            worth += _TRUST * (forecast - worth)
        return worth

    def choose(self, decision: Decision) -> Order:
        if isinstance(decision, Move) and decision.intruder is None:
            turn = self.battle.turn
            if turn > self.first and turn not in self.forecasts:
                self.crew = self.plan if turn < self.first + _UNDER_ORDERS else self.usual
                self._take_stock(decision.ship)
        return self.crew.choose(decision)

    def _take_stock(self, ship: Ship) -> None:
        if (view := look(self.battle, ship)) is None:
            return
        fleet, stakes = ship.side.ships, self.stakes
        course = Reckoning(view, frozenset(ship.side.definition.doctrine.never)).course()
        wrecks = [each for each in fleet if each.fate is Fate.DESTROYED]
        lost = (len(wrecks) + course.destroyed * sum(each.active for each in fleet)) / stakes.ships
        manned = [each for each in fleet if each.spec.named]
        deaths = 1.0 if any(each in wrecks for each in manned) else course.destroyed * bool(manned)
        self.forecasts[self.battle.turn] = stakes.score(course.wins, lost, deaths)
