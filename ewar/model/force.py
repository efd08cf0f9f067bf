"""A side in battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ewar.model.choices import Chooser
from ewar.model.scenario import SideDefinition
from ewar.model.terms import Goal

if TYPE_CHECKING:
    from ewar.model.ship import Ship


class Side:
    def __init__(
        self, definition: SideDefinition, friends: tuple[str, ...], chooser: Chooser
    ) -> None:
        self.name = friends[0]
        self.chooser = chooser
        self.only_fires = False
        """Whether its other decisions can go unasked."""
        self.definition = definition
        self.goal: Goal = definition.goal
        self.friends = friends
        self.ships: list[Ship] = []
        self.enemies: list[Ship] = []
        """Those in the fight now, in the scenario's order."""
        self.tactics: int | None = None
        """The Effect of its commander's Tactics check, once rolled."""
        self.called = False
        """Whether a distress call has got through."""
        self.stolen: list[str] = []
        self.erased: list[str] = []
        self.tried: dict[str, int] = {}
        self.worked: dict[str, int] = {}
        """Electronic warfare by action, counted since the battle was started or resumed."""
