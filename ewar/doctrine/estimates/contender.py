"""A force as a fight wears it down: the fire that it has left, and how near it is to beaten."""

import math
from typing import final

from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.firepower import STRIPPED
from ewar.doctrine.estimates.forces import Force
from ewar.doctrine.estimates.matchup import Matchup
from ewar.doctrine.tuning import Tuning
from ewar.model.terms import ADJACENT, DISTANT


@final
@mypyc_attr(acyclic=True)
class Contender:
    """How a force stands, part of the way through a race."""

    def __init__(self, force: Force, tuning: Tuning) -> None:
        self.force = force
        self.tuning = tuning
        self.life = force.life
        self.hits = 0.0
        self.standing = 1.0
        """The chance that so many hits have not beaten it."""
        self.stopped = force.lamed
        self.lamed = 0.0
        """The share of its Thrust that it had lost before the race, and has lost in it."""
        self.salvoes = force.salvoes
        self.airborne = 1 if force.flying else 0
        """The turns since its oldest missiles were launched."""
        self.flying = force.flying
        self.aboard = force.aboard
        self.spare = 0

    def thrust(self) -> int:
        return max(0, int(self.force.thrust * (1 - self.stopped - self.lamed) + 0.5))

    def strength(self) -> float:
        """The share of its fire that it has left. A fleet loses whole ships on the way."""
        at_the_last = (1 - min(1.0, self.tuning.wear)) / self.force.count
        blinded = self.hits / self.force.count / self.tuning.blinding
        return (1 - min(1.0, self.hits / self.life) * (1 - at_the_last)) / (1 + blinded * blinded)

    def fire(self, target: "Contender", band: int, flight: int, turns: int) -> float:
        """The hits that it scores in some turns."""
        force, tuning, other = self.force, self.tuning, target.force
        strength = turns * self.strength() * force.sighted(other, band, tuning)
        dodging = min(1.0, target.spare / max(1, other.reactions))
        hits = force.guns[band] * strength * force.through * (1 - force.dodged * dodging)
        if hits:
            stripped = tuning.erosion * target.hits / other.count / STRIPPED
            hits *= 1 + (force.stripped - 1) * min(other.most_stripped(), stripped)
        if force.racks[band] or self.flying:
            hits += force.leak * self._missiles(force.racks[band] * strength, flight, turns)
        # In a fleet, a ship that is stormed is only part of the whole.
        stormed = force.storming * other.life / other.count if other.count > 1 else 0.0
        return hits + (tuning.havoc + stormed) * self.aboard * turns

    def _missiles(self, launched: float, flight: int, turns: int) -> float:
        """Launch some turns' missiles, if any are left. Returns the hits of those that arrive."""
        if launched:
            launched *= min(1.0, self.salvoes / turns) * _fresh(self.tuning, flight)
            self.salvoes = max(0.0, self.salvoes - turns)
        arriving = min(turns, self.airborne + turns - flight)
        landed = self.flying * min(1.0, max(0.0, arriving / flight))
        left = _unfooled(self.flying - landed + launched, self.force.fooled * turns)
        late = left * max(0.0, 1 - flight / turns)
        self.airborne = self.airborne + turns if left else 0
        self.flying = left - late
        return landed + late

    def seizes(self, target: "Contender", band: int, turns: int) -> float:
        """The chance that its marines or its hackers end the fight in some turns."""
        force = self.force
        self.aboard /= 1 + self.tuning.repelled * turns
        if force.storming and band == ADJACENT:
            self.aboard += (1 - self.aboard) * min(1.0, force.crossing * turns)
        stormed = force.storming * self.aboard if target.force.count == 1 else 0.0
        rate = turns * (force.takeover[band] * self.strength() + stormed)
        return rate / (1 + rate / 2) if rate < 2 else 1.0

    def falls(self, hits: float, turns: int) -> float:
        """Take some hits. Returns the chance that they beat it, if none before have."""
        tuning, before = self.tuning, self.standing
        self.hits += hits
        self.lamed += tuning.laming * hits / self.force.count
        self.stopped /= 1 + tuning.recovery * turns
        self.lamed /= 1 + tuning.mending * turns
        self.standing = 1 / (1 + math.pow(self.hits / self.life, tuning.steepness))
        return 1 - self.standing / before


def steady_rate(view: Matchup, force: Force, target: Force, band: int) -> float:
    """The share of the target that a fresh force takes each turn, at a steady range."""
    tuning, flight = view.tuning, view.cache.tables.flight_turns[min(band, DISTANT)]
    racks = force.racks[band] * _fresh(tuning, flight)
    hits = force.guns[band] * force.through + force.leak * _unfooled(racks, force.fooled)
    boarding = force.storming * force.crossing / target.count if band == ADJACENT else 0.0
    return (
        hits * force.sighted(target, band, tuning) / target.life + force.takeover[band] + boarding
    )


def _fresh(tuning: Tuning, flight: int) -> float:
    """The share of a salvo that is not wasted by a flight of so many turns."""
    return 1 / (1 + tuning.staleness * (flight - 1))


def _unfooled(missiles: float, fooled: float) -> float:
    """What is left of some missiles' hits, once operators have done their best."""
    return missiles * missiles / (missiles + fooled) if missiles else 0.0
