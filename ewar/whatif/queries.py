"""The chances that a what-if gives, each as a question that any one battle answers."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from ewar.games import Assets, Encounter, assets
from ewar.model.terms import Reason
from ewar.whatif.counts import Counts, Ending

UNDECIDED = tuple(reason for reason in Reason if reason is not Reason.VICTORY)


class Topic(StrEnum):
    WIN = "win"
    ALLIES = "allies"
    """That a side wins, or one of its allies."""
    UNDECIDED = "undecided"
    DEATH = "death"
    """That a side loses at least one named member of a crew."""


class Query(NamedTuple):
    topic: Topic
    subjects: tuple[str, ...]
    """The sides that it is about, or the reason for which a battle was undecided."""

    def holds(self, ending: Ending) -> bool:
        if self.topic is Topic.UNDECIDED:
            return ending.reason in self.subjects
        if self.topic is Topic.DEATH:
            return self.subjects[0] in ending.bereaved
        return ending.winner in self.subjects

    def count(self, counts: Counts) -> int:
        return sum(n for (ending, _), n in counts.lengths.items() if self.holds(ending))

    def changed(self, pairs: Counter[tuple[Ending, Ending]]) -> tuple[int, int]:
        """In how many pairs of battles it holds only for the second, and only for the first."""
        moves: Counter[int] = Counter()
        for (first, second), battles in pairs.items():
            moves[self.holds(second) - self.holds(first)] += battles
        return moves[1], moves[-1]


def victory(scenario: Encounter, side: str) -> Query:
    """Whether a side won. Allies win together, under the name of one of them."""
    friends = assets(scenario).get(side, Assets()).friends
    camp = tuple(name for name in scenario.sides if name in friends)
    return Query(Topic.ALLIES if camp[1:] else Topic.WIN, camp)


def questions(scenario: Encounter) -> list[Query]:
    """Every query about a scenario. The outcomes come first, and one holds for each battle."""
    asked = [Query(Topic.WIN, (side,)) for side in scenario.sides]
    asked += [Query(Topic.UNDECIDED, (reason.value,)) for reason in UNDECIDED]
    asked += [victory(scenario, side) for side in scenario.sides]
    for side, own in assets(scenario).items():
        if any(design.crew.members for design in own.ships):
            asked.append(Query(Topic.DEATH, (side,)))
    return list(dict.fromkeys(asked))
