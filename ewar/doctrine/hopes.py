"""Whether a crew has any way left to beat an enemy."""

from typing import Final

from ewar.doctrine.choosing import Bans
from ewar.doctrine.intruding import Wishes
from ewar.doctrine.outlook import Matchup, datacasters
from ewar.model.ship import Ship
from ewar.rules.operators import Operator

_PATIENCE: Final = 0.002
_A_LONG_FIGHT: Final = 15


def worth_the_wait(chance: float, turn: int) -> bool:
    """Whether a chance of winning each turn keeps a crew trying. As turns go by, it takes more."""
    return chance >= _PATIENCE * turn * max(1.0, turn / _A_LONG_FIGHT)


def boards(ship: Ship, bans: Bans) -> bool:
    """Whether it has marines to send, or has sent them."""
    if not ship.spec.marines or bans.board:
        return False
    return any(member.spec.marine and member.conscious for member in ship.crew)


def hopes_to_hack(view: Matchup, bans: Bans, softening: bool = False) -> bool:
    """Whether hacking alone could win or, with `softening`, could give marines or guns a chance."""
    ship, foe = view.ship, view.foe
    if bans.hack or not datacasters(ship):
        return False
    if foe.sensors_off or view.contact.blind_for_good:
        return False
    each_turn = 0.0
    for datacaster in ship.datacasters:
        operator = Operator(view.battle, ship, datacaster)
        if operator.member is None or datacaster.mount.out or datacaster.ranges[view.band] is None:
            continue
        console, access = view.console(operator), datacaster.access
        odds = 1.0 if access is not None else console.hack_chance(operator, foe, view.contact)
        if odds:
            wishes = Wishes(view, operator, console, None)
            wishes.weigh(bans)
            each_turn += odds * wishes.turns * (wishes.most / 4 if softening else wishes.decisive)
    return worth_the_wait(each_turn, view.battle.turn)
