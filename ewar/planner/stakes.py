"""What a battle's ending is worth to a side: its goal, less the ships and people that it lost."""

from collections.abc import Sequence
from typing import Final, NamedTuple, Self

from ewar.doctrine.estimates.cache import Thresholds
from ewar.games import Encounter, assets
from ewar.model.definitions.scenario import Scenario
from ewar.whatif.counts import Ending

_HACKERS_CAUTION: Final = 1 / 3
"""A hacker has no morale, and is taken to be as careful as a standard crew."""


class Stakes(NamedTuple):
    side: str
    friends: tuple[str, ...]
    ships: int
    caution: float
    """As `Thresholds` has it."""

    @classmethod
    def of(cls, scenario: Encounter, side: str) -> Self:
        """Take them from the scenario as it stands, so that no plan cheapens the lives it risks."""
        own, caution = assets(scenario)[side], _HACKERS_CAUTION
        if isinstance(scenario, Scenario):
            caution = Thresholds(scenario.sides[side]).caution
        return cls(side, own.friends, max(1, len(own.ships)), caution)

    def won(self, ending: Ending) -> bool:
        return ending.winner in self.friends

    def bereaved(self, ending: Ending) -> bool:
        return self.side in ending.bereaved

    def lost(self, ending: Ending) -> float:
        """The share of its ships that were destroyed."""
        return ending.losses.count(self.side) / self.ships

    def score(self, won: float, lost: float, bereaved: float) -> float:
        return won - self.caution * (lost + bereaved)

    def scores(self, endings: Sequence[Ending]) -> list[float]:
        worth = {
            each: self.score(self.won(each), self.lost(each), self.bereaved(each))
            for each in set(endings)
        }
        return [worth[each] for each in endings]

    def nearness(self, wanted: float, endings: Sequence[Ending]) -> list[float]:
        """Scores whose mean is highest, at 0, for a chance that is just the one wanted."""
        over = [self.won(each) - wanted for each in endings]
        return [-each for each in over] if sum(over) > 0 else over
