"""How a side's dice fell, against how dice fall on average."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import Final

from attrs import Factory, define

from ewar.dice.exact import passing
from ewar.intrusion.core.record import rolled_under
from ewar.model.record.events import UNKNOWN, Event, Roll
from ewar.model.record.kinds import roll_kind

_MOST_PIPS: Final = 600
"""Past this a roll is no check that the rules make, and counting its ways would be slow."""


@define
class Tally:
    rolls: int = 0
    got: int = 0
    usual: float = 0
    variance: float = 0

    def add(self, got: int, usual: float, variance: float) -> None:
        self.rolls += 1
        self.got += got
        self.usual += usual
        self.variance += variance

    def throw(self, roll: Roll) -> None:
        mean, variance = (roll.sides + 1) / 2, (roll.sides**2 - 1) / 12
        self.add(roll.rolled, roll.count * mean, roll.count * variance)

    @property
    def rank(self) -> float:
        """The share of such runs of dice that come to less, by the normal approximation."""
        spread = sqrt(self.variance)
        return NormalDist().cdf((self.got - self.usual) / spread) if spread else 0.5


@define
class Luck:
    checks: Tally = Factory(Tally)
    """Checks passed."""
    pips: Tally = Factory(Tally)
    """The dice of damage, Initiative and opposed rolls."""
    under: Tally = Factory(Tally)
    """The dice that some hacking systems roll under a target, of which less is better."""


def luck_by_side(events: Iterable[Event]) -> dict[str, Luck]:
    """A check with a hidden modifier is left out of a side's view: its chance is not known."""
    sides: dict[str, str] = {}
    luck: dict[str, Luck] = defaultdict(Luck)
    for event in events:
        for ships in (event.state.get("ships", {}), event.changes.get("ships", {})):
            sides |= {name: ship["side"] for name, ship in ships.items() if "side" in ship}
        for roll in event.rolls:
            possible = 0 < roll.count <= roll.rolled <= roll.count * roll.sides <= _MOST_PIPS
            if possible and roll.ship in sides:
                _count(roll, event, luck[sides[roll.ship]])
    return dict(luck)


def _count(roll: Roll, event: Event, luck: Luck) -> None:
    kind = roll_kind(roll.name)
    if kind.high_is_good and roll.against is None:
        luck.pips.throw(roll)
    elif roll.against is not None:
        if not kind.by_virus and UNKNOWN not in roll.modifiers:
            margin = roll.total - roll.rolled - roll.against
            chance = float(passing(margin, roll.count, roll.sides))
            luck.checks.add(roll.rolled + margin >= 0, chance, chance * (1 - chance))
    elif roll is rolled_under(event):
        luck.under.throw(roll)
