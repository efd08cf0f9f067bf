"""How the fight with one enemy stands, as a crew sees it.

Everything that a doctrine weighs is worth some share of a ship: 1.0 is putting the enemy out of
the fight, or being saved from the same.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.firepower import BEST_BAND, Battery
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, itself
from ewar.model.state.ship import DESTROYED, DISABLED, Ship
from ewar.model.terms import ADJACENT, Goal

HITS_A_POINT: Final = 2.0
"""About half of all hits land on Hull or Structure."""
A_DATACASTER: Final = 0.008
"""What one is taken to be worth each turn, before anyone looks into what it could do."""
_SLOWEST: Final = 0.1
"""However slow the fight, no plan looks more than ten turns ahead."""
_WHILE_BLIND: Final = 0.6
"""The share of its fire that a ship keeps in prospect while its sensors await repair."""


def life(ship: Contact) -> float:
    """About how many more hits a ship can take."""
    return HITS_A_POINT * (ship.hull + max(1, ship.structure))


def wants_prizes(ship: Ship) -> bool:
    """Whether a side needs its enemies whole, to capture them or to take their data."""
    goal = ship.side.goal
    return goal is Goal.CAPTURE or goal is Goal.STEAL or goal is Goal.ERASE


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Matchup:
    def __init__(self, battle: Battle, ship: Ship, foe: Contact) -> None:
        self.cache = cache = cache_of(battle)
        self.odds = cache.odds
        self.battle = battle
        self.ship = ship
        self.own = itself(battle, ship)
        self.foe = foe
        self.band = foe.band
        self.ours = cache.profile(ship).own.against(foe)
        self.theirs = cache.of(foe).seen.against(self.own)
        self.our_missile = self.ours.best_missile(ship)
        self.their_missile = _expected_missile(self.theirs, battle, foe)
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
            hits *= _WHILE_BLIND
        return hits / life(self.foe)

    def danger_at(self, band: int) -> float:
        foe = self.foe
        hits = self.theirs.fire(foe, band, self.their_missile)
        if band != ADJACENT and not foe.sensors_work:
            hits *= 0.0 if foe.blind_for_good else _WHILE_BLIND
        return hits / life(self.own)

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

    def can_catch(self) -> bool:
        return self.band == ADJACENT or self.ship.thrust > self.foe.thrust


def _expected_missile(theirs: Battery, battle: Battle, foe: Contact) -> float:
    """The hits of an enemy's next missile. Silent racks are taken to have run out."""
    launched = foe.missiles_launched()
    if launched is not None:
        return theirs.missile(launched)
    untried = battle.turn == 1 or not foe.sensors_work or not theirs.all_racks[foe.band]
    return theirs.usual_missile if untried else 0.0
