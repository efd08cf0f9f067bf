"""What a ship cannot keep once its sensors, its computer, a turret or an operator is gone."""

from typing import Final, TypedDict

from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Datacaster, Infection, Ship
from ewar.model.terms import Override

KICKED_OUT: Final = "kicked out"
"""The `why` of an access that the target's defence ended."""
AccessFacts = TypedDict("AccessFacts", {"datacaster": int, "overrides": list[str]})
AccessSecrets = TypedDict("AccessSecrets", {"why": str}, total=False)
LOCKS_LOST_EVENT: Final = EventKind("locks-lost", Nothing, Family.EW)
ACCESS_ENDED_EVENT: Final = EventKind(
    "access-ended", AccessFacts, Family.INTRUSION, secrets=AccessSecrets
)


def lapse(battle: Battle, ship: Ship) -> None:
    """End the locks, accesses and virus holds that depend on something the ship has lost."""
    if ship.locks and (not ship.sensors_work or ship.overridden(Override.SENSORS)):
        ship.locks = []
        if battle.log:
            battle.log.tell(LOCKS_LOST_EVENT, Audience.EVERYONE, ship)
    for datacaster in ship.datacasters:
        _review(battle, datacaster)
    if ship.intruders:
        for datacaster in list(ship.intruders):
            _review(battle, datacaster)
    if ship.infections and not ship.computer_runs:
        for infection in ship.infections:
            release(infection)
        if battle.log:
            battle.log.note([ship])


def release(infection: Infection) -> None:
    """Give back the systems that a virus held off."""
    for track in infection.held:
        track.holds -= 1
    infection.held = []


def end_access(battle: Battle, datacaster: Datacaster, why: str) -> None:
    access = datacaster.access
    if access is None:
        return
    datacaster.access = None
    access.target.intruders.remove(datacaster)
    if battle.log:
        ship, target, secrets = datacaster.ship, access.target, AccessSecrets(why=why)
        overrides = [str(override) for override in access.overrides]
        facts = AccessFacts(datacaster=datacaster.number, overrides=overrides)
        battle.log.tell(
            ACCESS_ENDED_EVENT, Audience.BOTH_SIDES, ship, target, facts=facts, secrets=secrets
        )


def link_objection(ship: Ship, target: Ship) -> str:
    """Why Computer Warfare between two ships is impossible, or ""."""
    if not (ship.sensors_work and target.sensors_work):
        return "Computer Warfare needs working sensors on both ships"
    if not (ship.computer_runs and target.computer_runs):
        return "Computer Warfare needs a running computer on both ships"
    return ""


def _review(battle: Battle, datacaster: Datacaster) -> None:
    access = datacaster.access
    if access is None:
        return
    ship, target = datacaster.ship, access.target
    if not (ship.active and target.active):
        end_access(battle, datacaster, "one of the ships is out of the fight")
    elif datacaster.mount.out or datacaster.operator.worker is None:
        end_access(battle, datacaster, "the datacaster or its operator is out")
    elif datacaster.ranges[ship.band(target)] is None:
        end_access(battle, datacaster, "the target is out of range")
    elif objection := link_objection(ship, target):
        end_access(battle, datacaster, objection)
