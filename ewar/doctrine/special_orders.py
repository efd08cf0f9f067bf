"""Special orders: an exact burn, target or boarding, in place of what a doctrine would choose."""

from typing import Final, NamedTuple, final

from ewar.doctrine.estimates.matchup import Matchup, hacked_from, look
from ewar.doctrine.priorities import if_steady
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.gunnery import harmful_fire
from ewar.model.decisions import Chooser, Decision, Order, Verb
from ewar.model.state.contact import enemies
from ewar.model.state.ship_decision import ShipDecision
from ewar.rules.combat.boarding import Assault
from ewar.rules.combat.gunnery import Gunnery
from ewar.rules.turn.movement import Move
from ewar.rules.turn.piloting import Piloting

_GIVEN_AT: Final[dict[Verb, type[ShipDecision]]] = {
    Verb.HOLD: Move,
    Verb.CLOSE: Move,
    Verb.OPEN: Move,
    Verb.FIRE: Gunnery,
    Verb.DOCK: Piloting,
    Verb.BOARD: Assault,
}


class SpecialOrder(NamedTuple):
    verb: Verb
    target: str = ""
    amount: int = 0
    """Of Thrust. A ship with less spends all that it has."""
    ship: str = ""
    """The only one that it is for. Left empty, it is for them all."""

    def words(self) -> str:
        return self.verb.format(target=self.target, amount=self.amount)

    def is_for(self, ship: str) -> bool:
        return self.ship in ("", ship)

    def overrules(self, other: "SpecialOrder") -> bool:
        """Whether it would leave the other nothing to decide."""
        return _GIVEN_AT[self.verb] is _GIVEN_AT[other.verb] and self.is_for(other.ship)


@final
class SpecialOrders(Chooser):
    """Gives the first that is for a decision, wherever it is legal and of some use."""

    def __init__(self, orders: tuple[SpecialOrder, ...], otherwise: Chooser, bans: Bans) -> None:
        self.orders = [(_GIVEN_AT[each.verb], each) for each in orders]
        self.otherwise = otherwise
        self.bans = bans

    def choose(self, decision: Decision) -> Order:
        assert isinstance(decision, ShipDecision)
        for given_at, special in self.orders:
            if type(decision) is given_at and special.is_for(decision.actor.name):
                order = self._obeying(special, decision)
                if order is not None and decision.allows(order):
                    return order
        return self.otherwise.choose(decision)

    def _obeying(self, special: SpecialOrder, decision: ShipDecision) -> Order | None:
        battle, ship = decision.battle, decision.ship
        if isinstance(decision, Move):
            view = None if decision.intruder else look(battle, ship)
            burn = Order(special.verb, amount=min(special.amount, ship.thrust))
            return view and if_steady(burn, decision, view, self.otherwise, self.bans)
        foe = next((it for it in enemies(battle, ship) if it.name == special.target), None)
        if foe is None:
            return None
        if not isinstance(decision, Gunnery):
            return Order(special.verb, foe.target)
        # To turn away would end a hack, and only the crew can judge the risk to its marines.
        if hacked_from(decision, decision.mount) or foe.boarded():
            return None
        return harmful_fire(Matchup(battle, ship, foe), decision.mount)
