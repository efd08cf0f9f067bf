"""When to hold fire: to spare a prize, or because a chase is as good as over."""

from typing import Final

from ewar.doctrine.estimates.cache import EstimateCache, cache_of
from ewar.doctrine.estimates.firepower import BEST_BAND
from ewar.doctrine.estimates.matchup import Matchup, life, wants_prizes
from ewar.doctrine.standard.best_order import NO_BANS
from ewar.doctrine.standard.morale import CRIPPLED, boards, damage, outruns, worth_the_wait
from ewar.doctrine.standard.targets import struck
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, itself
from ewar.model.state.ship import Mount, Ship
from ewar.model.state.specs import Ordnance
from ewar.model.terms import BANDS, Band, Goal

_WELL_CLEAR: Final = BANDS.index(Band.LONG)


def chases_in_vain(view: Matchup) -> bool:
    """Whether a harmless enemy is keeping its distance, under fire too feeble to stop it."""
    foe = view.foe
    if foe.movement >= 0 or foe.movement + view.ship.thrust > 0 or view.danger:
        return False
    hits = sum([ready_fire(view, place, view.band) for place in range(len(view.ship.mounts))])
    return not worth_the_wait(hits / life(foe), view.battle.turn)


def clear_away(view: Matchup) -> bool:
    """Whether a ship that only wants to escape has nothing more to fear."""
    ship = view.ship
    if ship.side.goal is not Goal.ESCAPE or view.band < _WELL_CLEAR:
        return False
    return not view.danger and not ship.intruders and outruns(view)


def ready_fire(view: Matchup, place: int, band: int) -> float:
    """A mount's hits, or none if it would have to hold its fire to spare a prize."""
    cache, mount, foe = view.cache, view.ship.mounts[place], view.foe
    hits = view.ours.mount_fire(place, band, view.our_missile) * view.ours.condition(mount.hits)
    if not hits or not spares(view.battle, view.ship):
        return hits
    worst = most_hits(cache, mount, band, foe)
    ordnance = view.ours.best_ordnance(view.ship)
    if not worst and ordnance is not None:
        worst = most_missile_hits(cache, mount.spec.missiles, ordnance, foe)
    return hits if worst <= allowance(view) else 0.0


def spares(battle: Battle, ship: Ship) -> bool:
    """Whether it holds fire that could destroy its target. A crippled captor is past caring."""
    return wants_prizes(ship) and damage(cache_of(battle), itself(battle, ship)) < CRIPPLED


def allowance(view: Matchup) -> int:
    """The hits that a captor will risk. With no marines, it must gamble on a prize that fires."""
    foe = view.foe
    # Start from what the prize is sure to survive, whatever is already on its way.
    room = foe.hull + foe.structure - 1 - struck(view.cache, foe)
    for ordnance, count in foe.missiles_inbound():
        room -= most_missile_hits(view.cache, count, ordnance, foe)
    if room != 1 or foe.blows() or foe.missiles_inbound() or boards(view.ship, NO_BANS):
        return room
    return room + 1 if view.theirs.fire(foe, BEST_BAND, 0.0) > 0 else room


def most_missile_hits(cache: EstimateCache, missiles: int, ordnance: Ordnance, foe: Contact) -> int:
    warhead = ordnance.warhead
    return missiles * cache.odds.tally(warhead.most - foe.armour_against(warhead))


def most_hits(cache: EstimateCache, mount: Mount, band: int, foe: Contact) -> int:
    """The worst that a mount's guns could do."""
    volley, hits = mount.spec.volleys[band], 0
    if volley is not None:
        for shot in volley.shots:
            hits += cache.odds.tally(shot.warhead.most - foe.armour_against(shot.warhead))
    return hits
