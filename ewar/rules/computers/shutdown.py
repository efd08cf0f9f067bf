"""Going dark: shutting the computer down and restarting it, and switching the sensors."""

from ewar.model.record.log import Audience
from ewar.model.state.agenda import Due
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.rules.damage.dependencies import lapse


def shut_down(battle: Battle, ship: Ship, cause: str = "order") -> None:
    """It stays down until the start of the next Ship Action phase."""
    ship.computer_off = True
    battle.agenda.book(Due.RESTART, battle.turn + 1, ship.spec.index)
    if battle.log:
        battle.log.tell("shutdown", Audience.EVERYONE, ship, secrets={"cause": cause})
    lapse(battle, ship)


def restart(battle: Battle, ship: Ship) -> None:
    """A restart's own checks show up any virus that has not yet rolled."""
    ship.computer_off = False
    ship.restarted = True
    for infection in ship.infections:
        infection.noticed = True
    if battle.log:
        battle.log.tell("restart", Audience.EVERYONE, ship, facts={"runs": ship.computer_runs})


def switch_sensors(battle: Battle, ship: Ship, off: bool) -> None:
    ship.sensors_off = off
    if battle.log:
        battle.log.tell("sensors", Audience.EVERYONE, ship, result="off" if off else "on")
    lapse(battle, ship)
