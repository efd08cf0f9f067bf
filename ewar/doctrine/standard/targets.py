"""Whom to engage. Every ship ranks its enemies alike, so a fleet's fire concentrates by itself."""

from math import sqrt
from typing import Final

from ewar.doctrine.estimates.cache import Staff, staff_for
from ewar.doctrine.estimates.firepower import BEST_BAND, missile_hits
from ewar.doctrine.estimates.matchup import HITS_A_POINT, Matchup, life, wants_prizes
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.terms import ADJACENT, BEYOND
from ewar.rules.combat.attacks import armour_against

_TOKEN: Final = 0.01
"""Stands in for no hits at all, so that harmless and unhurtable ships are still ranked."""
_A_THREAT: Final = 0.2
"""What an enemy is worth in hits a turn for being there at all, and for each datacaster."""
_SPOKEN_FOR: Final = 0.01
_HAS_THE_DATA: Final = 100.0
_OVERKILL: Final = 1.25


def look(battle: Battle, ship: Ship) -> Matchup | None:
    """How things stand with the enemy that matters most, if there is any."""
    staff = staff_for(battle)
    foe = quarry(staff, battle, ship, -1)
    return None if foe is None else Matchup(staff, battle, ship, foe)


def quarry(staff: Staff, battle: Battle, ship: Ship, place: int) -> Ship | None:
    """The enemy whose threat the mount at `place` can end soonest; with -1, the chief one."""
    enemies = ship.side.enemies
    if len(enemies) < 2:
        return enemies[0] if enemies else None
    best, most = enemies[0], -1.0
    for foe in enemies:
        merit = _merit(staff, ship, foe, place)
        if place < 0 and wants_prizes(ship) and Contact(battle, ship, foe).has_wanted_data:
            merit *= _HAS_THE_DATA
        if merit >= most and place >= 0 and _in_hand(staff, foe) > _OVERKILL * life(foe):
            merit *= _SPOKEN_FOR
        # Initiative settles ties, so that the order of a file favours nobody.
        if merit > most or (merit == most and foe.rank > best.rank):
            best, most = foe, merit
    return best


def _merit(staff: Staff, ship: Ship, foe: Ship, place: int) -> float:
    band, odds = ship.band(foe), staff.odds
    ours, theirs = staff.profile(ship).own(foe), staff.profile(foe).seen(ship)
    missile = ours.best_missile(ship)
    if place < 0:
        hits = _TOKEN + ours.all_guns[band] + ours.all_racks[band] * missile
        hits += _TOKEN * ours.all_guns[BEST_BAND]
    else:
        hits = ours.mount_fire(place, band, missile) if ship.sensors_work or band == ADJACENT else 0
        hits += _TOKEN**3
    if foe in ship.locks:
        hits *= 1 + odds.lock_gain
    threat = theirs.all_guns[BEST_BAND] + theirs.all_racks[BEST_BAND] * theirs.usual_missile
    threat += _A_THREAT * (1 + len(foe.datacasters))
    if not foe.sensors_work or band == BEYOND:
        threat /= 2
    # A ship steers by, and jams, the great threats; a fighter that one mount can swat is no guide.
    return threat * (hits / life(foe) if place >= 0 else sqrt(sqrt(hits / life(foe))))


def _in_hand(staff: Staff, foe: Ship) -> float:
    """The hits that fire already seen to strike, and missiles in flight, are likely to score."""
    hits = float(struck(staff, foe))
    for salvo in foe.incoming:
        hits += salvo.count * missile_hits(staff.odds, salvo.ordnance, foe) / HITS_A_POINT
    return hits


def struck(staff: Staff, foe: Ship) -> int:
    hits = 0
    for blow in foe.blows:
        armour = 0 if blow.warhead is None else armour_against(foe, blow.warhead)
        hits += staff.odds.tally(blow.damage - armour)
    return hits
