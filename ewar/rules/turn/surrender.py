"""Giving up the fight: a surrender, if an enemy will take one, or else breaking off."""

from typing import Final

from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import Fate
from ewar.rules.turn.fates import leave

LET_GO: Final = Order(Verb.LET_GO)
BREAK_OFF_EVENT: Final = EventKind(
    "break-off", Nothing, Family.MOVEMENT, results=("fight", "chase")
)


class Quarter(ShipDecision):
    """Whether to let an enemy go that has given up. To pass is to take its surrender."""

    KIND = "surrender"

    def __init__(self, battle: Battle, ship: Ship, beaten: Ship) -> None:
        super().__init__(battle, ship)
        self._beaten = beaten

    @property
    def foe(self) -> Contact:
        return self.sees(self._beaten)

    def question(self) -> str:
        return f"{self._beaten.name} gives up. Let it go, or pass to take its surrender?"

    def pressing(self) -> bool:
        return False

    def candidates(self) -> list[Order]:
        return [PASS, LET_GO]

    def objection(self, order: Order) -> str:
        return "" if order.verb is Verb.LET_GO else NOT_NOW


def give_up(battle: Battle, ship: Ship) -> None:
    """Surrender to the first enemy that is out to win, and will take it. With none, break off."""
    for enemy in battle.fighting:
        hostile = ship.faces(enemy) and not enemy.side.only_to_live
        if hostile and Quarter(battle, enemy, ship).decide() is PASS:
            leave(battle, ship, Fate.SURRENDERED)
            return
    if battle.log:
        battle.log.tell(BREAK_OFF_EVENT, Audience.EVERYONE, ship, result="fight")
    leave(battle, ship, Fate.ESCAPED)
