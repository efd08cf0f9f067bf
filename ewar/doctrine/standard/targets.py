"""Whom to engage. Every ship ranks its enemies alike, so a fleet's fire concentrates by itself."""

from math import sqrt
from typing import Final

from ewar.doctrine.estimates.cache import EstimateCache, cache_of
from ewar.doctrine.estimates.firepower import BEST_BAND, missile_hits
from ewar.doctrine.estimates.matchup import HITS_A_POINT, Matchup, life, wants_prizes
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, enemies, itself
from ewar.model.state.ship import Mount, Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import ADJACENT, BEYOND

_TOKEN: Final = 0.01
"""Stands in for no hits at all, so that harmless and unhurtable ships are still ranked."""
_A_THREAT: Final = 0.2
"""What an enemy is worth in hits a turn for being there at all, and for each datacaster."""
_SPOKEN_FOR: Final = 0.01
_HAS_THE_DATA: Final = 100.0
_OVERKILL: Final = 1.25


def look(battle: Battle, ship: Ship) -> Matchup | None:
    """How things stand with the enemy that matters most, if there is any."""
    foe = quarry(battle, ship)
    return None if foe is None else Matchup(battle, ship, foe)


def quarry(battle: Battle, ship: Ship, place: int = -1) -> Contact | None:
    """The enemy whose threat the mount at `place` can end soonest; with no mount, the chief one."""
    foes = enemies(battle, ship)
    if len(foes) < 2:
        return foes[0] if foes else None
    cache, own = cache_of(battle), itself(battle, ship)
    best, most = foes[0], -1.0
    for foe in foes:
        merit = _merit(cache, ship, own, foe, place)
        if place < 0 and wants_prizes(ship) and foe.has_wanted_data:
            merit *= _HAS_THE_DATA
        if merit >= most and place >= 0 and _in_hand(cache, foe) > _OVERKILL * life(foe):
            merit *= _SPOKEN_FOR
        # Initiative settles ties, so that the order of a file favours nobody.
        if merit > most or (merit == most and foe.acts_before(best)):
            best, most = foe, merit
    return best


def _merit(cache: EstimateCache, ship: Ship, own: Contact, foe: Contact, place: int) -> float:
    band, odds = foe.band, cache.odds
    ours, theirs = cache.profile(ship).own.against(foe), cache.of(foe).seen.against(own)
    missile = ours.best_missile(ship)
    if place < 0:
        hits = _TOKEN + ours.all_guns[band] + ours.all_racks[band] * missile
        hits += _TOKEN * ours.all_guns[BEST_BAND]
    else:
        hits = ours.mount_fire(place, band, missile) if ship.sensors_work or band == ADJACENT else 0
        hits += _TOKEN**3
    if foe.locked:
        hits *= 1 + odds.lock_gain
    threat = theirs.all_guns[BEST_BAND] + theirs.all_racks[BEST_BAND] * theirs.usual_missile
    threat += _A_THREAT * (1 + foe.datacasters)
    if not foe.sensors_work or band == BEYOND:
        threat /= 2
    # A ship steers by, and jams, the great threats; a fighter that one mount can swat is no guide.
    return threat * (hits / life(foe) if place >= 0 else sqrt(sqrt(hits / life(foe))))


def _in_hand(cache: EstimateCache, foe: Contact) -> float:
    """The hits that fire already seen to strike, and missiles in flight, are likely to score."""
    hits = float(struck(cache, foe))
    for ordnance, count in foe.missiles_inbound():
        hits += count * missile_hits(cache.odds, ordnance, foe) / HITS_A_POINT
    return hits


def struck(cache: EstimateCache, foe: Contact) -> int:
    return sum([cache.odds.tally(damage) for damage in foe.blows()])


def hacked_from(decision: ShipDecision, mount: Mount) -> Contact | None:
    """The enemy to which a datacaster in a turret has access."""
    for datacaster in decision.ship.datacasters:
        if datacaster.mount is mount and datacaster.access is not None:
            return decision.sees(datacaster.access.target)
    return None
