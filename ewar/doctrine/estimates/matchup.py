"""How the fight with one enemy stands, as a crew sees it.

Everything that a doctrine weighs is worth some share of a ship: 1.0 is putting the enemy out of
the fight, or being saved from the same.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.cache import Staff
from ewar.doctrine.estimates.firepower import BEST_BAND, Battery
from ewar.doctrine.estimates.operator_odds import Console
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import DESTROYED, DISABLED, Ship
from ewar.model.terms import ADJACENT, Goal
from ewar.rules.actions.operators import Operator

HITS_A_POINT: Final = 2.0
"""About half of all hits land on Hull or Structure."""
A_DATACASTER: Final = 0.008
"""What one is taken to be worth each turn, before anyone looks into what it could do."""
_SLOWEST: Final = 0.1
"""However slow the fight, no plan looks more than ten turns ahead."""
_WHILE_BLIND: Final = 0.6
"""The share of its fire that a ship keeps in prospect while its sensors await repair."""


def life(ship: Ship) -> float:
    """About how many more hits a ship can take."""
    return HITS_A_POINT * (ship.hull + max(1, ship.structure))


def datacasters(ship: Ship) -> int:
    """How many look to be in working order."""
    working = 0
    if ship.sensors.hits < DESTROYED:
        for datacaster in ship.datacasters:
            if datacaster.mount.hits < DISABLED:
                working += 1
    return working


def wants_prizes(ship: Ship) -> bool:
    """A captor needs the ship whole, and so does a side that could take data from it."""
    goal = ship.side.goal
    return goal is Goal.CAPTURE or goal is Goal.STEAL or goal is Goal.ERASE


@final
@mypyc_attr(free_list_len=1)
class Matchup:
    def __init__(self, staff: Staff, battle: Battle, ship: Ship, foe: Ship) -> None:
        self.staff = staff
        self.odds = staff.odds
        self.battle = battle
        self.ship = ship
        self.foe = foe
        self.contact = Contact(battle, ship, foe)
        self.band = ship.band(foe)
        self.ours = staff.profile(ship).own(foe)
        self.theirs = staff.profile(foe).seen(ship)
        self.our_missile = self.ours.best_missile(ship)
        self.their_missile = _expected_missile(self.theirs, battle, ship, foe)
        self.offence = self.offence_at(self.band)
        """The share of the enemy that this ship's weapons take each turn."""
        self.danger = self.danger_at(self.band)
        """The share of this ship that the enemy's take."""
        self.horizon = max(1.0, 1 / max(max(self.offence, self.danger), _SLOWEST))
        """How many more turns the fight is likely to last."""

    def offence_at(self, band: int) -> float:
        if band != ADJACENT and self.ship.sensors.hits >= DESTROYED:
            return 0.0
        hits = self.ours.fire(self.ship, band, self.our_missile)
        if band != ADJACENT and self.ship.overloads >= DISABLED:
            hits *= _WHILE_BLIND
        return hits / life(self.foe)

    def danger_at(self, band: int) -> float:
        foe = self.foe
        hits = self.theirs.fire(foe, band, self.their_missile)
        if band != ADJACENT and not foe.sensors_work:
            hits *= 0.0 if self.contact.blind_for_good else _WHILE_BLIND
        return hits / life(self.ship)

    def best_offence(self) -> float:
        """At the range that suits it. With its sensors gone, that means running the enemy down."""
        if self.ship.sensors.hits < DESTROYED:
            return self.offence_at(BEST_BAND)
        return self.offence_at(ADJACENT) if self.can_catch() else 0.0

    def worst_danger(self) -> float:
        if not self.contact.blind_for_good:
            return self.danger_at(BEST_BAND)
        caught = self.band == ADJACENT or self.foe.thrust > self.ship.thrust
        return self.danger_at(ADJACENT) if caught else 0.0

    def can_catch(self) -> bool:
        return self.band == ADJACENT or self.ship.thrust > self.foe.thrust

    def console(self, operator: Operator) -> Console:
        return self.staff.profile(self.ship).console(operator, self.foe)


def _expected_missile(theirs: Battery, battle: Battle, ship: Ship, foe: Ship) -> float:
    """A ship that could have launched, and has nothing in flight, is taken to have run out."""
    for salvo in ship.incoming:
        if salvo.source is foe:
            return theirs.missile(salvo.ordnance)
    untried = battle.turn == 1 or not foe.sensors_work or not theirs.all_racks[ship.band(foe)]
    return theirs.usual_missile if untried else 0.0
