"""What a scenario says of a ship or a side, but the state in which they start rules out."""

from collections.abc import Iterator
from typing import NamedTuple

from ewar.model.state.battle import Battle
from ewar.model.state.ship import DESTROYED, Ship
from ewar.model.state.side import Side
from ewar.model.terms import Fate, Goal
from ewar.rules.turn.jump import could_jump, jump_fuel, jump_turn


class Hindrance(NamedTuple):
    side: str
    ship: str | None
    """The ship that cannot make the jump that it is given. None if this is about a goal."""
    words: str


def hindrances(battle: Battle) -> Iterator[Hindrance]:
    for side in battle.sides:
        ships = [ship for ship in side.ships if ship.fate is Fate.FIGHTING]
        for ship in ships:
            if ship.spec.design.may_jump and not could_jump(battle, ship):
                yield Hindrance(
                    side.name, ship.name, f"cannot jump, as {_why_no_jump(battle, ship)}"
                )
        for goal in side.goals if ships else []:
            if why := _why_not(battle, side, ships, goal):
                yield Hindrance(side.name, None, f"cannot meet its goal ({goal}) unaided, as {why}")


def _why_no_jump(battle: Battle, ship: Ship) -> str:
    design = ship.spec.design
    if not design.jump:
        return "it has no jump drive"
    if jump_turn(battle, ship) > battle.turn_limit:
        return "it is not clear to jump before the turn limit"
    if ship.fuel < jump_fuel(battle, ship):
        return "it has too little fuel"
    for track in (ship.j_drive, ship.bridge, ship.computer):
        if track.hits >= DESTROYED:
            return f"its {track.name} is destroyed"
    return "it has no engineer"


def _why_not(battle: Battle, side: Side[Ship], ships: list[Ship], goal: Goal) -> str:
    if goal is Goal.SURVIVE:
        late = (side.definition.until_turn or 0) > battle.turn_limit
        return "the turn limit comes before its until_turn" if late else ""
    if goal is Goal.ESCAPE:
        if any(ship.spec.thrust or could_jump(battle, ship) for ship in ships):
            return ""
        return "none of its ships can move or jump"
    camp = [ship for ship in battle.ships if ship.side.name in side.friends]
    if any(ship.fate is Fate.FIGHTING and _can_fight(ship) for ship in camp):
        return ""
    return "it has no weapon or datacaster that can be used, and no marines"


def _can_fight(ship: Ship) -> bool:
    mounts = [mount.spec for mount in ship.mounts if mount.hits < DESTROYED]
    loaded = any(ship.stock(each.name) for each in ship.spec.ordnance)
    return ship.spec.marines or any(
        mount.datacasters or any(mount.volleys) or (mount.launchers and loaded) for mount in mounts
    )
