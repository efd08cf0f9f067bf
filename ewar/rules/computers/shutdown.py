"""Going dark: shutting the computer down and restarting it, and switching the sensors."""

from typing import Final, Literal, TypedDict

from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import Ship
from ewar.rules.damage.dependencies import lapse

Cause = Literal["order", "heat"]
ShutdownSecrets = TypedDict("ShutdownSecrets", {"cause": Cause}, total=False)
RestartFacts = TypedDict("RestartFacts", {"runs": bool})
SHUTDOWN_EVENT: Final = EventKind("shutdown", Nothing, Family.INTRUSION, secrets=ShutdownSecrets)
RESTART_EVENT: Final = EventKind("restart", RestartFacts, Family.INTRUSION)
SENSORS_EVENT: Final = EventKind("sensors", Nothing, Family.EW)


def shut_down(battle: Battle, ship: Ship, cause: Cause = "order") -> None:
    """It stays down until the start of the next Ship Action phase."""
    ship.computer_off = True
    battle.book(Due.RESTART, battle.turn + 1, ship.spec.index)
    if battle.log:
        battle.log.tell(
            SHUTDOWN_EVENT, Audience.EVERYONE, ship, secrets=ShutdownSecrets(cause=cause)
        )
    lapse(battle, ship)


def restart(battle: Battle, ship: Ship) -> None:
    """A restart's own checks show up any virus that has not yet rolled."""
    ship.computer_off = False
    ship.restarted = True
    for infection in ship.infections:
        infection.noticed = True
    if battle.log:
        facts = RestartFacts(runs=ship.computer_runs)
        battle.log.tell(RESTART_EVENT, Audience.EVERYONE, ship, facts=facts)


def switch_sensors(battle: Battle, ship: Ship, off: bool) -> None:
    ship.sensors_off = off
    if battle.log:
        battle.log.tell(SENSORS_EVENT, Audience.EVERYONE, ship, result="off" if off else "on")
    lapse(battle, ship)
