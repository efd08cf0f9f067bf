"""What is kept of many battles. It grows with the ways they can end, not with their number."""

from collections import Counter
from typing import NamedTuple

from attrs import Factory, frozen

from ewar.model.terms import Reason


class Ending(NamedTuple):
    winner: str | None
    reason: Reason
    detail: str
    bereaved: tuple[str, ...]
    """The sides that lost a named member of a crew."""


class BattleError(Exception):
    """One battle of many raised an error. Its `args` are that battle's seed, and the cause."""

    def __str__(self) -> str:
        seed, cause = self.args
        return f"the battle with seed {seed} could not be finished: {cause}"


@frozen
class Counts:
    lengths: Counter[tuple[Ending, int]] = Factory(Counter)
    """How many battles had each ending, after each number of turns."""
    seeds: dict[tuple[Ending, int], int] = Factory(dict)
    """The seed of the first of them."""
    sums: Counter[tuple[str, ...]] = Factory(Counter)
    """Everything else, summed over the battles, under keys such as `("fate", SHIP, FATE)`."""

    @property
    def battles(self) -> int:
        return self.lengths.total()

    def __add__(self, later: "Counts") -> "Counts":
        return Counts(
            self.lengths + later.lengths, later.seeds | self.seeds, self.sums + later.sums
        )
