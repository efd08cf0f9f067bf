"""Which enemy matters most, and how the fight with it stands, as a crew sees it.

Everything that a doctrine weighs is worth some share of a ship: 1.0 is putting the enemy out of
the fight, or being saved from the same.
"""

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.cache import EstimateCache, cache_of
from ewar.doctrine.estimates.chase import boarders_due, comes_alongside
from ewar.doctrine.estimates.firepower import BEST_BAND, inbound
from ewar.doctrine.estimates.odds import RoughOdds
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, enemies, itself
from ewar.model.state.ship import DESTROYED, DISABLED, Mount, Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.state.specs import Ordnance
from ewar.model.terms import ADJACENT, BEYOND, Goal

HITS_A_POINT: Final = 2.0
"""About half of all hits land on Hull or Structure."""
_SLOWEST: Final = 0.1
"""However slow the fight, no plan looks more than ten turns ahead."""
_TOKEN: Final = 0.01
"""Stands in for no hits at all, so that harmless and unhurtable ships are still ranked."""
_SPOKEN_FOR: Final = 0.01
_LAST: Final = 0.001
_HAS_THE_DATA: Final = 100.0


def life(ship: Contact) -> float:
    """About how many more hits a ship can take."""
    return HITS_A_POINT * (ship.hull + max(1, ship.structure))


def damage(cache: EstimateCache, ship: Contact) -> int:
    """The percentage of its Hull and Structure that a ship has lost."""
    frame = cache.of(ship).frame
    return max(0, 100 * (frame - ship.hull - ship.structure) // frame)


def help_to_come(battle: Battle, ship: Ship) -> bool:
    return any(side.name in ship.friends for side in battle.awaiting_help())


def wants_prizes(ship: Ship) -> bool:
    """Whether a side needs its enemies whole, to capture them or to take their data."""
    goal = ship.side.goal
    return goal is Goal.CAPTURE or goal is Goal.STEAL


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Matchup:
    def __init__(self, battle: Battle, ship: Ship, foe: Contact) -> None:
        self.cache = cache = cache_of(battle)
        self.odds = cache.odds
        self.tuning = cache.profile(ship).tuning
        self.battle = battle
        self.ship = ship
        self.own = itself(battle, ship)
        self.foe = foe
        self.band = foe.band
        self.ours = cache.profile(ship).own.against(foe)
        self.theirs = cache.arms_of(foe).against(self.own)
        self.our_missile = self.ours.best_missile(ship)
        ordnance = expected_missile(self.odds, battle, foe)
        self.their_missile = 0.0 if ordnance is None else self.theirs.missile(ordnance)
        self.their_ordnance = ordnance
        self.offence = self.offence_at(self.band)
        """The share of the enemy that this ship's weapons take each turn."""
        self.danger = self.danger_at(self.band)
        """The share of this ship that the enemy's take."""
        self.horizon = max(1.0, 1 / max(max(self.offence, self.danger), _SLOWEST))
        """How many more turns the fight is likely to last."""

    def offence_at(self, band: int) -> float:
        if band != ADJACENT and self.ship.sensors.hits >= DESTROYED:
            return 0.0
        hits = self.ours.fire(self.own, band, self.our_missile)
        if band != ADJACENT and self.ship.overloads >= DISABLED:
            hits *= self.tuning.while_blind
        return hits / life(self.foe)

    def danger_at(self, band: int) -> float:
        foe = self.foe
        hits = self.theirs.fire(foe, band, self.their_missile)
        if band != ADJACENT and not foe.sensors_work:
            hits *= 0.0 if foe.blind_for_good else self.tuning.while_blind
        return hits / life(self.own)

    def edge(self) -> float:
        """What +1 on its attacks would add to its offence."""
        hits = self.ours.edge(self.own, self.band, self.ours.best_ordnance(self.ship))
        return hits / life(self.foe) if self.offence else 0.0

    def enemy_edge(self) -> float:
        """What +1 on the enemy's would add to its danger."""
        hits = self.theirs.edge(self.foe, self.band, self.their_ordnance)
        return hits / life(self.own) if self.danger else 0.0

    def best_offence(self) -> float:
        """Its offence at the range that suits it. If it is blind for good, that is Adjacent."""
        if self.ship.sensors.hits < DESTROYED:
            return self.offence_at(BEST_BAND)
        return self.offence_at(ADJACENT) if self.can_catch() else 0.0

    def worst_danger(self) -> float:
        if not self.foe.blind_for_good:
            return self.danger_at(BEST_BAND)
        caught = self.band == ADJACENT or self.foe.thrust > self.ship.thrust
        return self.danger_at(ADJACENT) if caught else 0.0

    def reactions(self) -> int:
        """How many the ship has in a turn."""
        return self.cache.tables.reactions.at(self.ship.initiative)

    def can_catch(self) -> bool:
        return self.band == ADJACENT or self.ship.thrust > self.foe.thrust


def expected_missile(odds: RoughOdds, battle: Battle, foe: Contact) -> Ordnance | None:
    """What an enemy will launch next. Racks that stay silent are taken to have run out."""
    launched = foe.missiles_launched()
    if launched is not None:
        return launched
    in_range = any(mount.launch_dms[foe.band] is not None for mount in foe.mounts)
    return odds.usual_missile if battle.turn == 1 or not foe.sensors_work or not in_range else None


def look(battle: Battle, ship: Ship) -> Matchup | None:
    """How things stand with the enemy that matters most, if there is any."""
    foe = quarry(battle, ship)
    return None if foe is None else Matchup(battle, ship, foe)


def quarry(battle: Battle, ship: Ship, place: int = -1, spared: int = -1) -> Contact | None:
    """The enemy whose threat the mount at `place` can end soonest; with no mount, the chief one.

    Every ship ranks its enemies alike, so a fleet's fire concentrates by itself. The one whose
    index is `spared` comes last.
    """
    foes = enemies(battle, ship)
    if len(foes) < 2:
        return foes[0] if foes else None
    cache, own = cache_of(battle), itself(battle, ship)
    best, most = foes[0], -1.0
    for foe in foes:
        merit = _merit(cache, ship, own, foe, place)
        if foe.has_wanted_data and (place < 0 or ship.side.goal is Goal.ERASE):
            merit *= _HAS_THE_DATA
        # No marine boards a small craft while there is a ship to take.
        if foe.index == spared or (place < 0 and foe.small and ship.side.goal is Goal.CAPTURE):
            merit *= _LAST
        # Initiative settles ties, so that the order of a file favours nobody.
        if merit > most or (merit == most and foe.acts_before(best)):
            best, most = foe, merit
    return best


def _merit(cache: EstimateCache, ship: Ship, own: Contact, foe: Contact, place: int) -> float:
    band, odds = foe.band, cache.odds
    ours, theirs = cache.profile(ship).own.against(foe), cache.arms_of(foe).against(own)
    missile = ours.best_missile(ship)
    if place < 0:
        hits = _TOKEN + ours.all_guns[band] + ours.all_racks[band] * missile
        hits += _TOKEN * ours.all_guns[BEST_BAND]
    else:
        hits = ours.mount_fire(place, band, missile) if ship.sensors_work or band == ADJACENT else 0
        hits += _TOKEN**3
    if foe.locked:
        hits *= 1 + odds.lock_gain
    tuning, left = cache.profile(ship).tuning, life(foe)
    hulk = foe.blind_for_good and band != ADJACENT and foe.thrust <= ship.thrust
    threat = 0.0 if hulk else theirs.fire(foe, BEST_BAND, theirs.usual_missile)
    threat += tuning.a_threat * (1 + foe.working_datacasters()) / (1 + 3 * foe.carried)
    if not foe.sensors_work or band == BEYOND:
        threat *= tuning.blind_threat
    if comes_alongside(foe):
        threat += tuning.boarders * life(own) / (1 + boarders_due(cache.tables, foe, ship.movement))
    # A ship steers by, and jams, the great threats; a fighter that one mount can swat is no guide.
    if place < 0:
        if band == ADJACENT and ship.spec.marines and not foe.small:
            threat *= tuning.within_grasp
        return threat * math.pow(hits / left, tuning.steering)
    if foe.defences()[1]:
        hits -= tuning.their_sand * min(hits, ours.guns[band][place] - ours.sanded[band][place])
    hits /= 1 + tuning.hard_target * foe.armour
    if foe.has_wanted_data and ship.side.goal is Goal.STEAL:
        threat *= tuning.wanted_whole
    in_hand = _in_hand(cache, foe)
    if in_hand > tuning.overkill * left:
        threat, in_hand = threat * _SPOKEN_FOR * math.pow(left / in_hand, 3), 0.0
    return threat * math.pow(hits / left * (1 + tuning.piling_on * in_hand / left), tuning.swatting)


def _in_hand(cache: EstimateCache, foe: Contact) -> float:
    """The hits that fire already seen to strike, and missiles in flight, are likely to score."""
    if not foe.under_fire:
        return 0.0
    return struck(cache, foe) + inbound(cache.odds, foe)[1] / HITS_A_POINT


def struck(cache: EstimateCache, foe: Contact) -> int:
    hits = 0
    for damage in foe.blows():
        hits += cache.odds.tally(damage)
    return hits


def hacked_from(decision: ShipDecision, mount: Mount) -> Contact | None:
    """The enemy to which a datacaster in a turret has access."""
    for datacaster in decision.ship.datacasters:
        if datacaster.mount is mount and datacaster.access is not None:
            return decision.sees(datacaster.access.target)
    return None
