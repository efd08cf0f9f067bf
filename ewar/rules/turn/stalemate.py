"""A turn in which nobody could be hurt. If every crew sees no way to change that, it is over."""

from typing import Final

from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import Fate, Goal
from ewar.rules.turn.fates import leave
from ewar.rules.turn.surrender import BREAK_OFF_EVENT

STAND_OFF: Final = Order(Verb.STAND_OFF)


class Stalemate(ShipDecision):
    """Whether a ship has anything left to try. To pass is to fight on."""

    KIND = "lull"

    def question(self) -> str:
        return "Nothing could do harm this turn. Stand off, or pass to fight on?"

    def candidates(self) -> list[Order]:
        return [PASS, STAND_OFF]

    def objection(self, order: Order) -> str:
        return "" if order.verb is Verb.STAND_OFF else NOT_NOW


def all_stand_off(battle: Battle) -> bool:
    """Whether every ship stands off. None is asked while missiles or reinforcements are coming."""
    if battle.menace or any(bool(ship.incoming) for ship in battle.fighting):
        return False
    if battle.awaiting_help():
        return False
    return all(Stalemate(battle, ship).decide() is not PASS for ship in battle.fighting)


def end_chases(battle: Battle) -> None:
    """After a stand-off, whoever was after a ship that wants to leave lets it go."""
    leaving = [ship for ship in battle.fighting if _wants_to_leave(battle, ship)]
    for ship in battle.fighting:
        if battle.log and ship not in leaving and any(ship.faces(each) for each in leaving):
            battle.log.tell(BREAK_OFF_EVENT, Audience.EVERYONE, ship, result="chase")
    for ship in leaving:
        leave(battle, ship, Fate.ESCAPED)


def _wants_to_leave(battle: Battle, ship: Ship) -> bool:
    running = ship.movement < 0 or ship.side.goal is Goal.ESCAPE
    return running and bool(ship.side.enemies) and battle.turn >= ship.side.stays_until
