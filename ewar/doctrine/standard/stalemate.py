"""In a turn when nothing could do harm: is there anything left to wait for, or to try?"""

from typing import Final

from ewar.doctrine.estimates.matchup import Matchup
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.boarding import boards
from ewar.doctrine.standard.hold_fire import chases_in_vain
from ewar.doctrine.standard.morale import Nerve, hopes_to_hack, nerve, worth_the_wait
from ewar.doctrine.standard.prospects import Reckoning
from ewar.model.decisions import PASS, Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import enemies
from ewar.model.state.crew import holder
from ewar.model.state.ship import DESTROYED, Ship
from ewar.model.terms import ADJACENT, BANDS, BEYOND, Band, Goal
from ewar.rules.damage.repair import mendable
from ewar.rules.turn.jump import could_jump
from ewar.rules.turn.movement import helm_objection
from ewar.rules.turn.stalemate import STAND_OFF, Stalemate
from ewar.rules.turn.surrender import LET_GO, Quarter

_WITHIN_REACH: Final = BANDS.index(Band.LONG)
"""From any farther, a turn or two at the enemy's helm would not bring it alongside."""
_A_RACE: Final = 0.05
"""The chance that a faster ship, which is not gaining just now, soon will."""


def wait_or_end(decision: Stalemate, bans: Bans) -> Order:
    battle, ship = decision.battle, decision.ship
    for foe in enemies(battle, ship):
        if why := _hope(Matchup(battle, ship, foe), bans):
            return because(decision, PASS, why)
    why = "it has no wish to fight" if ship.movement < 0 else "it sees no way to hurt the enemy"
    return because(decision, STAND_OFF, why)


def take_surrender(decision: Quarter, bans: Bans) -> Order:
    view = Matchup(decision.battle, decision.ship, decision.foe)
    if view.ship.movement < 0 and nerve(Reckoning(view, bans)).broken:
        return because(decision, LET_GO, "it is running itself")
    if not (view.foe.hacked or view.foe.missiles_inbound() or _means(view, bans)):
        return because(decision, LET_GO, "it can neither hurt that ship nor board it")
    return because(decision, PASS, "it has the means to hold that ship to it")


def _hope(view: Matchup, bans: Bans) -> str:
    ship = view.ship
    mood = nerve(Reckoning(view, bans))
    if mood is Nerve.CORNERED or mood is Nerve.BEATEN:
        return "it is about to surrender"
    if ship.side.goal is Goal.SURVIVE:
        return ""
    if mood is not Nerve.STEADY:
        if could_jump(view.battle, ship):
            return "it will be able to jump"
        if ship.movement < 0 or mood is Nerve.BOUND_AWAY:
            return "it may yet mend its drive" if _mends(ship) and ship.m_drive.hits else ""
    elif ship.movement < min(0, -view.foe.movement) and not view.danger and not ship.intruders:
        return "it is changing its range, and does not mean to leave"
    on_the_air = ship.sensors_work and not ship.jammed(view.battle.turn + 1)
    if on_the_air and view.cache.can_be_heard(view.own) and Tactic.CALL_FOR_HELP not in bans:
        return "it may yet get a distress call out"
    return _means(view, bans)


def _means(view: Matchup, bans: Bans) -> str:
    """How it could still beat an enemy, if it could."""
    ship = view.ship
    if _could_fire(view) and not chases_in_vain(view):
        return "it can bring its weapons to bear"
    if boards(ship, bans) and (view.band == ADJACENT or _gains(view)):
        return "it can board"
    if hopes_to_hack(view, bans, softening=boards(ship, bans) and view.band <= _WITHIN_REACH):
        return "a hack could still decide it"
    return ""


def _mends(ship: Ship) -> bool:
    return holder(ship.damage_control) is not None or ship.running(ship.loadout.auto_repair) > 0


def _gains(view: Matchup) -> bool:
    """Whether it is closing the range, or could once its drive is mended."""
    ship = view.ship
    if ship.docked or (helm_objection(ship) and not ship.intruders):
        return False
    if ship.movement > 0 and ship.movement + view.foe.movement > 0:
        return True
    mending = _mends(ship) and mendable(ship, ship.m_drive) > 0
    thrust = ship.spec.thrust if mending or ship.m_drive.holds else ship.thrust
    if thrust <= view.foe.thrust:
        return False
    return thrust > ship.thrust or (ship.movement > 0 and worth_the_wait(view, _A_RACE))


def _could_fire(view: Matchup) -> bool:
    """Whether some mount could do harm once repairs are made, here or at a range within reach."""
    ship = view.ship
    # A crew that is shutting its computer down has no ship action left for repairs.
    unmended = ship.sensor_hits > 1 and (ship.computer_off or not _mends(ship))
    blind = unmended or ship.sensors.hits >= DESTROYED
    nearest = ADJACENT if _gains(view) else view.band
    opening = ship.movement < 0 and ship.movement + view.foe.movement < 0
    farthest = ADJACENT if blind else BEYOND if opening else view.band
    return any(_bears(view, band) for band in range(nearest, farthest + 1))


def _bears(view: Matchup, band: int) -> bool:
    ship = view.ship
    for place, mount in enumerate(ship.mounts):
        if mount.out:
            usable = mount.hits < DESTROYED and (_mends(ship) or mount.holds > 0)
        else:
            usable = holder(mount.gunner) is not None or ship.loadout.fire_control > 0
        if usable and view.ours.mount_fire(place, band, view.our_missile):
            return True
    return False
