"""A side in battle: its ships and its enemies, its goals, and what it has gained."""

from typing import Generic, TypeVar

from ewar import names
from ewar.model.decisions import Chooser
from ewar.model.definitions.scenario import SideDefinition
from ewar.model.terms import Goal

Vessel = TypeVar("Vessel")
"""Always `Ship`, which cannot be imported here since each ship holds its side."""


class Side(Generic[Vessel]):
    def __init__(
        self, definition: SideDefinition, friends: tuple[str, ...], chooser: Chooser
    ) -> None:
        self.name = friends[0]
        self.chooser = chooser
        self.set_out(definition)
        self.friends = friends
        self.camp = min(friends)
        """A name that it shares with its allies, and with nobody else."""
        self.ships: list[Vessel] = []
        self.enemies: list[Vessel] = []
        """Those in the fight now, in the scenario's order."""
        self.tactics: int | None = None
        """The Effect of its commander's Tactics check, once rolled."""
        self.called = False
        """Whether a distress call has got through."""
        self.stolen: list[str] = []
        self.erased: list[str] = []

    def set_out(self, definition: SideDefinition) -> None:
        self.definition = definition
        self.reinforced = bool(definition.reinforcements)
        self.wanted = None if definition.data is None else names.key(definition.data)
        """The key of the data that it is after, if that is named."""
        self.goals = _in_order(definition.goal)
        """In the order in which it pursues them. Holding out, and then a getaway, come last."""
        self.goal: Goal = self.goals[0]
        """The one that it is pursuing now."""

    @property
    def only_to_live(self) -> bool:
        """Whether it has no wish, or no more, to beat its enemies."""
        return self.goal is Goal.ESCAPE or self.goal is Goal.SURVIVE

    @property
    def after_data(self) -> bool:
        return self.goal is Goal.STEAL or self.goal is Goal.ERASE

    @property
    def stays_until(self) -> int:
        """The first turn in which it may leave, if it has to hold out before its getaway."""
        return (self.definition.until_turn or 0) if Goal.ESCAPE in self.goals else 0


def _in_order(stated: tuple[Goal, ...]) -> list[Goal]:
    if len(stated) == 1:
        return list(stated)
    goals: list[Goal] = []
    for goal in stated:
        if goal is not Goal.SURVIVE and goal is not Goal.ESCAPE and goal not in goals:
            goals.append(goal)
    return goals + [goal for goal in (Goal.SURVIVE, Goal.ESCAPE) if goal in stated]
