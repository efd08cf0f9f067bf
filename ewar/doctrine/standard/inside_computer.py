"""Computer Warfare: what to do once inside, and so what a hack is worth."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.hack_values import THE_GOAL, override_rate, records_worth, virus_worth
from ewar.doctrine.estimates.matchup import Matchup
from ewar.doctrine.estimates.odds import chance, stay
from ewar.doctrine.estimates.operator_odds import Infector, written
from ewar.doctrine.standard.best_order import Bans, Best
from ewar.model.decisions import Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.definitions.ship import Task
from ewar.model.terms import Goal, Override, Payload
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.breach import HACK
from ewar.rules.computers.overrides import OVERRIDE_ORDERS

_WHY: Final = {
    Override.WEAPONS: "it would silence the enemy's weapons",
    Override.GRAVITY: "it would hinder everything that the enemy's crew does",
    Override.HELM: "the enemy could then neither run nor dodge",
    Override.JUMP_DRIVE: "it would stop the enemy from jumping",
    Override.DOORS: "it would let the boarders through",
    Override.SENSORS: "it would end the enemy's lock",
    Override.LIFE_SUPPORT: "a crew with no air may surrender",
    Override.CREDENTIALS: "they would bring a harder override within reach",
}
_WRITTEN: Final = "it could wreck the power plant"
_CARRIED: Final = "it fits that computer, and needs no roll"
_A_LATER_ACT: Final = 0.5
"""What each act after the first is worth, as a share of the first."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class IntruderActs:
    """Weighs the acts open to an intruder, and offers them to `best`.

    With no `best`, it finds what they would be worth, were access gained with that breach.
    """

    def __init__(self, view: Matchup, operator: Operator, breach: int, best: Best | None) -> None:
        self.view = view
        self.operator = operator
        self.inside = view.cache.inside(operator, view.foe)
        self.best = best
        self.most = 0.0 if best is None else best.worth
        self.decisive = 0.0
        """The greatest worth among the acts that could end a fight with no other help."""
        self.access = operator.access
        self.turns = min(view.horizon, stay(breach, view.foe.officer, view.foe.ice))

    def weigh(self, bans: Bans) -> None:
        if Tactic.OVERRIDE not in bans:
            self._records()
            self._overrides()
        self.viruses(Tactic.UPLOAD_VIRUS not in bans, Tactic.WRITE_VIRUS not in bans)

    def _records(self) -> None:
        odds, worth = self.inside.records, records_worth(self.view)
        if worth >= THE_GOAL / 4:
            self.decisive = max(self.decisive, odds * worth)
        if odds * worth > self.most:
            why = "the data is there" if worth >= THE_GOAL else "they show what the enemy has"
            self._wish(OVERRIDE_ORDERS[Override.RECORDS], odds, worth, why)

    def _overrides(self) -> None:
        view, access = self.view, self.access
        credentials = 0 if access is None else access.credentials
        forging = self.best is not None and self.turns > 2 and credentials <= 0
        for override, margin in self.inside.holds:
            odds = chance(margin + credentials)
            if not odds and not forging:
                continue
            worth = override_rate(view, override) * self.turns
            if odds * worth > self.most and not view.foe.overridden(override):
                self._wish(OVERRIDE_ORDERS[override], odds, worth, _WHY[override])
            if forging:
                self._forge(override, chance(margin + 1) * worth / 3)

    def _forge(self, wanted: Override, worth: float) -> None:
        """Weigh credentials, which cost an act, for an override that is nearly out of reach."""
        forged = Override.CREDENTIALS
        odds = chance(self.inside.margins[forged])
        if odds * worth > self.most and not self.view.foe.overridden(wanted):
            self._wish(OVERRIDE_ORDERS[forged], odds, worth, _WHY[forged])

    def viruses(self, uploading: bool, writing: bool) -> None:
        view = self.view
        for infector in self.inside.infectors:
            if writing if infector.written else uploading:
                self._infect(infector, _WRITTEN if infector.written else _CARRIED)
        if writing and view.ship.side.goal is Goal.ERASE:
            wanted = view.ship.side.definition.data
            for data in view.foe.data[:1] if wanted is None else [wanted]:
                eraser = written(view.odds, self.operator, view.foe, Task(Payload.ERASE, data))
                if eraser is not None:
                    self._infect(eraser, "erasing it is the goal")

    def _infect(self, infector: Infector, why: str) -> None:
        worth = virus_worth(self.view, infector)
        if infector.decisive:
            self.decisive = max(self.decisive, infector.chance * worth)
        if infector.chance * worth > self.most:
            self._wish(infector.order, infector.chance, worth, why)

    def _wish(self, order: Order, odds: float, worth: float, why: str) -> None:
        best, route = self.best, None if self.access is None else self.access.route
        if best is None:
            self.most = odds * worth
            return
        way = (order, why) if route is None else route.toward(order)
        if way is not None and way[0] is order:
            best.offer(order, odds, worth, why)
        elif way is not None:
            best.offer(way[0], 1.0, odds * worth, way[1])
        self.most = best.worth


def way_in(view: Matchup, operator: Operator) -> tuple[float, int]:
    """An operator's chance of having access, and the breach that it has or can expect."""
    if operator.access is not None:
        return 1.0, operator.access.breach
    return view.odds.prospect(HACK.rolls(operator, view.foe))


def offer_hack(best: Best, view: Matchup, operator: Operator, bans: Bans) -> None:
    odds, breach = way_in(view, operator)
    if odds * THE_GOAL > best.worth:
        acts = IntruderActs(view, operator, breach, None)
        acts.weigh(bans)
        worth = acts.most * (1 + _A_LATER_ACT * (acts.turns - 1))
        why = "there is more to gain inside the enemy's computer than outside it"
        best.offer(HACK.at(view.foe.target), odds, worth, why)
