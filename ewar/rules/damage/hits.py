"""Damage into hits, hits into locations, and what a hit does to each system."""

from typing import Final, TypedDict

from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import VISIBLE, reveal_to_all
from ewar.model.state.ship import DESTROYED, DISABLED, Blow, Ship, Track
from ewar.model.terms import Fate, Secret, System
from ewar.rules.combat.attacks import armour_against
from ewar.rules.combat.reactions import Threat
from ewar.rules.damage.casualties import crew_hit, kill
from ewar.rules.damage.dependencies import lapse
from ewar.rules.turn.fates import leave

DamageFacts = TypedDict(
    "DamageFacts", {"weapon": str, "damage": int, "armour": int, "hits": list[int]}
)
HitFacts = TypedDict("HitFacts", {"system": str, "name": str, "now": int})
DAMAGE_EVENT: Final = EventKind("damage", DamageFacts, Family.FIRE, Family.HARM)
HIT_EVENT: Final = EventKind("hit", HitFacts, Family.FIRE, Family.HARM)
LOCATION_ROLL: Final = RollKind("location", by_gm=True)
MOUNT_ROLL: Final = RollKind("which mount", by_gm=True)
LEAK_ROLL: Final = RollKind("fuel leak", by_gm=True)
FUEL_ROLL: Final = RollKind("fuel lost", by_gm=True)
CARGO_ROLL: Final = RollKind("cargo lost", by_gm=True)

_PASSED_TO_HULL: Final = (System.HULL, System.ARMOUR, System.SENSORS, System.TURRET, System.M_DRIVE)
"""A spare hit on any other system goes to Structure."""


def land_blows(battle: Battle, ship: Ship) -> None:
    """Apply the damage that the Combat phase has done to a ship."""
    for blow in ship.blows:
        if ship.structure > 0:
            _land(battle, ship, blow)
    if ship.blows and ship.structure <= 0:
        for raider in _raiders(battle, ship):
            for member in [each for each in raider.crew if each.away]:
                kill(battle, raider, member)


def _raiders(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships whose marines are aboard it."""
    return [it for it in battle.fighting if it.boarding and it.boarding.target is ship]


def take_stock(battle: Battle, ship: Ship) -> None:
    """Settle a harmed ship's fate or, if it fights on, end what it can no longer keep up."""
    if not ship.active:
        return
    fate, detail = fate_by_damage(ship)
    if fate is Fate.FIGHTING:
        lapse(battle, ship)
        return
    raiders = _raiders(battle, ship)
    leave(battle, ship, fate, detail)
    for raider in raiders:
        take_stock(battle, raider)


def fate_by_damage(ship: Ship) -> tuple[Fate, str]:
    """What its damage alone makes of a ship and, if that disables it, why."""
    if ship.structure <= 0:
        return Fate.DESTROYED, ""
    if ship.power_plant.hits >= DESTROYED:
        return Fate.DISABLED, "power plant destroyed"
    if not any(member.conscious for member in ship.crew):
        return Fate.DISABLED, "nobody conscious"
    return Fate.FIGHTING, ""


def _land(battle: Battle, ship: Ship, blow: Blow) -> None:
    warhead = blow.warhead
    armour = 0 if warhead is None else armour_against(ship, warhead)
    if warhead is not None and armour > ship.armour:
        reveal_to_all(battle, ship, Secret.REFLEC)
    inside = warhead is None or warhead.penetrates
    # Nobody breaks up the ship that they are standing in.
    spared = battle.rules.boarding.structure_left if warhead is None else 0
    hits = battle.tables.hits(blow.damage - armour if ship.structure > spared else 0)
    if battle.log:
        weapon = warhead.name if warhead else Threat.BOARDERS.value
        facts = DamageFacts(weapon=weapon, damage=blow.damage, armour=armour, hits=list(hits))
        result = "through" if hits else "stopped"
        battle.log.tell(DAMAGE_EVENT, Audience.EVERYONE, ship, blow.source, result, facts=facts)
    for size in hits:
        if ship.structure > spared:
            _locate(battle, ship, size, inside, spared)
    if blow.radiation and ship.structure > 0:
        crew_hit(battle, ship, radiation=True, armour=armour)


def _locate(battle: Battle, ship: Ship, size: int, inside: bool, spared: int) -> None:
    """Roll one location, which takes `size` hits. At Hull 0 every hit is internal."""
    tables = battle.tables
    if ship.spec.small and not inside:
        column = tables.small_craft
    else:
        column = tables.internal if inside or ship.hull == 0 else tables.external
    system = column[ship.dice.hits.throw(LOCATION_ROLL.name, 2)]
    track = track_of(ship, system)
    for _ in range(size):
        if ship.structure <= spared:
            return
        if track is not None and track.hits < DESTROYED:
            hit_system(battle, ship, track)
        elif system is System.CREW:
            crew_hit(battle, ship)
        else:
            _hit_frame(battle, ship, system)


def track_of(ship: Ship, system: System, number: int = 0) -> Track | None:
    """A system's track, or None if the ship lacks it. An unnumbered mount is picked at random."""
    if system is System.HULL or system is System.ARMOUR or system is System.STRUCTURE:
        return None
    if system is System.TURRET or system is System.BAY:
        mounts = [mount for mount in ship.mounts if mount.system is system]
        if not mounts or number > len(mounts):
            return None
        return mounts[number - 1 if number else ship.dice.hits.pick(MOUNT_ROLL.name, len(mounts))]
    if system is System.M_DRIVE:
        return ship.m_drive if ship.spec.thrust else None
    if system is System.J_DRIVE:
        return ship.j_drive if ship.spec.design.jump else None
    for track in ship.tracks:
        if track.system is system:
            return track
    return None


def _hit_frame(battle: Battle, ship: Ship, aimed_at: System) -> None:
    """A hit on armour, Hull or Structure, or one passed on by a system that is lacking or gone."""
    if aimed_at is System.ARMOUR and ship.armour > 0:
        ship.armour -= 1
        _tell_hit(battle, ship, System.ARMOUR, System.ARMOUR, ship.armour)
    elif ship.hull > 0 and aimed_at in _PASSED_TO_HULL:
        ship.hull -= 1
        _tell_hit(battle, ship, System.HULL, System.HULL, ship.hull)
    else:
        ship.structure -= 1
        _tell_hit(battle, ship, System.STRUCTURE, System.STRUCTURE, ship.structure)


def hit_system(battle: Battle, ship: Ship, track: Track) -> None:
    """One more hit on a system that is not yet destroyed."""
    track.hits += 1
    dice = ship.dice.hits
    if track is ship.tank:
        if track.hits == 1:
            ship.leak = dice.throw(LEAK_ROLL.name, 1)
        elif track.hits == DISABLED:
            ship.fuel -= ship.fuel * dice.throw(FUEL_ROLL.name, 1) // 10
        else:
            ship.fuel = ship.leak = 0
    elif track is ship.hold:
        lost = 100 if track.hits == DESTROYED else 10 * dice.throw(CARGO_ROLL.name, 1)
        ship.cargo_lost = min(100, ship.cargo_lost + lost)
    _tell_hit(battle, ship, track.system, track.name, track.hits)
    if track is ship.bridge and track.hits == 1:
        crew_hit(battle, ship)
    elif track is ship.power_plant and track.hits == DISABLED:
        crew_hit(battle, ship, radiation=True)


def _tell_hit(battle: Battle, ship: Ship, system: System, name: str, now: int) -> None:
    """Record a hit. `now` is the armour, Hull or Structure left, or else the system's hits."""
    if battle.log:
        audience = Audience.EVERYONE if system in VISIBLE else Audience.OWN_SIDE
        facts = HitFacts(system=system.value, name=str(name), now=now)
        battle.log.tell(HIT_EVENT, audience, ship, facts=facts)
