"""Where an enemy is taken to be heading, by its weapons and by how it was last seen to move."""

from typing import final

from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.contender import steady_rate
from ewar.doctrine.estimates.forces import Force
from ewar.doctrine.estimates.matchup import Matchup
from ewar.model.terms import ADJACENT, BEYOND, DISTANT


@final
@mypyc_attr(acyclic=True)
class EnemyCourse:
    def __init__(self, view: Matchup, ours: Force, theirs: Force) -> None:
        self.here = min(view.band, DISTANT)
        self.going = view.foe.movement
        self.restless = 1 + view.tuning.enemy_restless
        self.merits = [
            steady_rate(view, theirs, ours, band)
            / (steady_rate(view, ours, theirs, band) + view.tuning.haste)
            for band in range(BEYOND + 1)
        ]
        """How the exchange of fire favours it, at each range."""
        self.band = self._wanted(view.ship.movement, view.ship.side.only_to_live)
        """The one that it is making for. BEYOND is flight."""

    def _wanted(self, ours: int, hunted: bool) -> int:
        """The best that lies the way it is going. `ours` is how the judge last moved."""
        here, going = self.here, self.going
        best, most = here, self.merits[here] * (1.0 if going else self.restless)
        for band in range(BEYOND):
            if going * (here - band) >= 0 and self.merits[band] > most:
                best, most = band, self.merits[band]
        if not most:
            return BEYOND
        # It is leaving its best range unprovoked: to board, to run, or to harry its prey from afar.
        if best == here and going and going * ours >= 0:
            return ADJACENT if going > 0 else DISTANT if hunted else BEYOND
        return best

    def stays_at(self, band: int) -> bool:
        """Whether it would rest at a band. One that is already under way goes on."""
        wanted = self.band
        if band == wanted or (self.going and (wanted - band) * (wanted - self.here) > 0):
            return band == wanted
        return self.merits[band] * self.restless >= self.merits[wanted] > 0
