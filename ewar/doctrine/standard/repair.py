"""Keeping the ship going: what to repair, and which software to run."""

from typing import Final

from ewar.doctrine.estimates.chase import comes_alongside
from ewar.doctrine.estimates.matchup import Matchup, life, look, wants_prizes
from ewar.doctrine.estimates.odds import chance
from ewar.doctrine.standard.best_order import Bans, Best, because
from ewar.doctrine.standard.morale import wants_to_jump
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.state.ship import DISABLED, Mount, Ship, Track
from ewar.model.state.specs import Loadout
from ewar.model.terms import ADJACENT, NEVER, Goal
from ewar.rules.damage.repair import REPAIR, Drones, auto_repair_check, mendable
from ewar.rules.turn.jump import jump_turn
from ewar.rules.turn.software import Swap

_WHILE_BLIND: Final = 0.05
_ANY_REPAIR: Final = 0.0002
"""Even a repair that changes nothing is better than idling."""


def offer_repairs(best: Best, ship: Ship, view: Matchup | None, odds: float) -> None:
    for track in ship.tracks:
        hurt = track.hits > 0 or track is ship.sensors or track is ship.computer
        if hurt and mendable(ship, track):
            worth = _ANY_REPAIR + (0.0 if view is None else _repair_worth(view, track))
            if odds * worth > best.worth:
                best.offer(REPAIR.of(track.name), odds, worth, "it is the damage that matters most")


def needs_repair(ship: Ship) -> bool:
    if ship.overloads or ship.computer_broken or ship.sensors.hits or ship.m_drive.hits:
        return True
    if ship.power_plant.hits or ship.bridge.hits or ship.j_drive.hits or ship.computer.hits:
        return True
    return ship.tank.hits > 0 or any(mount.hits > 0 for mount in ship.mounts)


def _repair_worth(view: Matchup, track: Track) -> float:
    """What a repair is worth: all that a system does if it is out, or else the risk of that."""
    ship, turns = view.ship, min(view.horizon, 5.0)
    fighting = (view.offence + view.tuning.a_datacaster * view.own.working_datacasters()) * turns
    leaving = ship.movement < 0 or ship.side.goal is Goal.ESCAPE
    jumping = view.tuning.mend_jump if leaving and jump_turn(view.battle, ship) != NEVER else 0.0
    out = track.hits >= DISABLED
    if track is ship.sensors:
        if ship.sensor_hits >= DISABLED:
            return view.tuning.mend_blindness * max(fighting, view.best_offence())
        return fighting * view.tuning.mend_sensors * (1.0 if view.danger else 0.2)
    if track is ship.power_plant:
        return view.tuning.mend_power * (5 if out else 1)
    if track is ship.m_drive:
        racing = (
            leaving
            or ship.movement > 0
            or view.foe.movement < 0
            or wants_prizes(ship)
            or not view.offence
        )
        if not ship.thrust and view.foe.has_marines and comes_alongside(view.foe):
            return view.tuning.mend_adrift
        return (view.tuning.mend_drive if racing else view.danger / 10) * (2 if out else 1)
    if track is ship.bridge:
        return (fighting / 2 + jumping + 0.02) * (1.0 if out else 0.1)
    if track is ship.j_drive or track is ship.computer:
        worth = jumping + (fighting / 10 if track is ship.computer else 0.0)
        return worth * (1.0 if out else 0.3)
    if track is ship.tank:
        return jumping / 10
    return turns * _mount_worth(view, track) if isinstance(track, Mount) else 0.0


def _mount_worth(view: Matchup, mount: Mount) -> float:
    """Each turn. A first hit only hinders its checks, and no mount is of use to a blind ship."""
    ship, spec, tuning, ours = view.ship, mount.spec, view.tuning, view.ours
    whole = mount.hits >= DISABLED
    if whole:
        hits = ours.mount_fire(spec.place, view.band, view.our_missile)
    else:
        edge = ours.mount_edge(spec.place, view.band, ours.best_ordnance(ship))
        hits = -view.battle.rules.attack.damaged_mount * edge
    casters = len(spec.datacasters) * (1.0 if whole else 1 - view.odds.damaged_mount)
    worth = tuning.mend_mount * (hits / life(view.foe) + tuning.a_datacaster * casters)
    return worth if ship.sensors_work or view.band == ADJACENT else _WHILE_BLIND * worth


def send_drones(decision: Drones) -> Order:
    battle, ship = decision.battle, decision.ship
    best = Best(decision, "nothing can be repaired")
    offer_repairs(best, ship, look(battle, ship), chance(auto_repair_check(battle).margin))
    return best.chosen()


def load_software(decision: Swap, bans: Bans) -> Order:
    ship, view = decision.ship, look(decision.battle, decision.ship)
    if view is None:
        return because(decision, PASS, "no enemy is left to fight")
    jumping = wants_to_jump(view, bans)
    best = ship.loadout
    most = _usefulness(view, best, jumping)
    for loadout in ship.spec.loadouts:
        usefulness = _usefulness(view, loadout, jumping)
        if usefulness > most:
            best, most = loadout, usefulness
    if best is ship.loadout:
        return because(decision, PASS, "what is running is the most useful")
    why = "it means to jump" if jumping else "those programs are now the most useful"
    return because(decision, Order(Verb.RUN, detail=best.name), why)


def _usefulness(view: Matchup, loadout: Loadout, jumping: bool) -> float:
    """What a loadout is worth. A level of Fire Control or of Evade is one DM on one attack."""
    ship, a_dm = view.ship, view.odds.gain(1)
    worth = a_dm * loadout.fire_control * view.offence / max(1, len(ship.mounts))
    worth += a_dm * loadout.evade * view.danger / max(1, len(view.foe.mounts))
    if loadout.auto_repair and needs_repair(ship):
        worth += 0.02 * loadout.auto_repair
    return worth + (1.0 if jumping and loadout.jump_control else 0.0)
