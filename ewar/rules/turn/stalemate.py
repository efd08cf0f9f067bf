"""A turn in which nobody could be hurt. If every crew sees no way to change that, it is over."""

from typing import Final

from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import Fate
from ewar.rules.turn.fates import leave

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


def outrun(battle: Battle) -> None:
    """Let each ship escape that, after a stand-off, is drawing away from every enemy."""
    for ship in [ship for ship in battle.fighting if _draws_away(ship)]:
        leave(battle, ship, Fate.ESCAPED, "nothing could catch it")


def _draws_away(ship: Ship) -> bool:
    enemies = ship.side.enemies
    return ship.movement < 0 and all(ship.movement + each.movement < 0 for each in enemies)
