"""Joining the battle, and leaving it."""

from typing import Final, TypedDict

from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Gap, Ship
from ewar.model.terms import Fate
from ewar.rules.damage.dependencies import lapse

ENDS: Final = tuple(fate for fate in Fate if fate is not Fate.FIGHTING)
FateSecrets = TypedDict("FateSecrets", {"detail": str}, total=False)
FATE_EVENT: Final = EventKind(
    "fate", Nothing, Family.FIRE, Family.HARM, results=ENDS, secrets=FateSecrets
)


def set_range(battle: Battle, ship: Ship, enemy: Ship, band: int, progress: int = 0) -> None:
    gap = Gap(ship, enemy, band, progress)
    ship.gaps[enemy.spec.index] = enemy.gaps[ship.spec.index] = gap
    battle.gaps.append(gap)


def take_roll_call(battle: Battle) -> None:
    """List who is fighting, after ships have joined or a battle has been loaded."""
    for ship in battle.ships:
        ship.active = ship.joined and ship.fate is Fate.FIGHTING
    battle.fighting = [ship for ship in battle.ships if ship.active]
    for side in battle.sides:
        side.enemies = [ship for ship in battle.fighting if ship.side.name not in side.friends]


def leave(battle: Battle, ship: Ship, fate: Fate, detail: str = "") -> None:
    """Take a ship out of the fight. Craft still aboard share its fate."""
    ship.fate, ship.detail, ship.active = fate, detail, False
    ship.incoming, ship.locks = [], []
    battle.fighting = [other for other in battle.fighting if other is not ship]
    for side in battle.sides:
        side.enemies = [other for other in side.enemies if other is not ship]
    for other in battle.ships:
        if ship in other.locks:
            other.locks.remove(ship)
        if other.boarding is not None and (other is ship or other.boarding.target is ship):
            recall_boarders(other)
    cast_off(ship)
    share_fate(battle, ship)
    if battle.log:
        secrets = FateSecrets(detail=detail)
        battle.log.tell(
            FATE_EVENT,
            Audience.EVERYONE,
            ship,
            result=fate,
            secrets=secrets,
            bystanders=battle.ships,
        )
    lapse(battle, ship)


def recall_boarders(ship: Ship) -> None:
    ship.boarding = None
    for member in ship.crew:
        member.away = False


def cast_off(ship: Ship) -> None:
    if ship.docked is not None:
        ship.docked.docked = None
        ship.docked = None


def share_fate(battle: Battle, carrier: Ship) -> None:
    for index in carrier.spec.craft:
        craft = battle.ships[index]
        if not craft.joined:
            craft.fate = carrier.fate
            share_fate(battle, craft)
