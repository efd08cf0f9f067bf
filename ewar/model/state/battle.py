"""The whole state of a battle."""

from collections.abc import Callable

from ewar.dice.checks import Check
from ewar.dice.sources import Seeded
from ewar.model.decisions import Chooser
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.tables import Tables
from ewar.model.game import Game
from ewar.model.record.events import Json
from ewar.model.record.log import Log
from ewar.model.state.agenda import Agenda, Due
from ewar.model.state.ship import Datacaster, Gap, Route, Ship, Side
from ewar.model.terms import TURN


class Estimates:
    """What the crews have worked out about a scenario. Its engine keeps it for every battle."""


class Battle(Game):
    def __init__(
        self, scenario: Scenario, tables: Tables, seed: int, chooser: Chooser, log: Log | None
    ) -> None:
        self.scenario = scenario
        self.tables = tables
        self.rules = tables.rules
        self.seed = seed
        self.chooser = chooser
        self.log = log
        self.explained = log is not None
        """Whether checks keep the names of their modifiers."""
        self.routes: Callable[[Battle, Datacaster, Json | None], Route] | None = None
        """Opens a route into a ship's network, or reopens a saved one."""
        self.estimates = Estimates()
        self.turn = 0
        self.turn_limit = scenario.turn_limit
        self.outcome = None
        self.sides: list[Side] = []
        self.ships: list[Ship] = []
        self.fighting: list[Ship] = []
        """In Initiative order. It is replaced, never changed, so a loop over it is safe."""
        self.gaps: list[Gap] = []
        self.agenda = Agenda()
        self.streams: list[Seeded] = []
        self.attacks = 0
        """Attack rolls made since the battle was started or resumed."""
        self.menace = False
        """Whether anything that could do harm has been tried this turn."""

    def check(self, name: str, against: int | None, count: int = 2, sides: int = 6) -> Check:
        return Check(name, against, self.explained, count, sides)

    def count(self, ship: Ship, action: str, worked: bool) -> None:
        """Keep the tally of electronic warfare that a what-if reports."""
        side = ship.side
        side.tried[action] = side.tried.get(action, 0) + 1
        if worked:
            side.worked[action] = side.worked.get(action, 0) + 1

    def awaiting_help(self) -> list[Side]:
        """The sides with reinforcements that are due before the turn limit."""
        waves = self.agenda.awaits(Due.WAVE)
        return [self.sides[wave[2]] for wave in waves if wave[0] < self.turn_limit * TURN]

    def release(self) -> None:
        for side in self.sides:
            side.ships.clear()
            side.enemies.clear()
        for ship in self.ships:
            ship.gaps.clear()
            ship.locks.clear()
            ship.incoming.clear()
            ship.datacasters.clear()
            for mount in ship.mounts:
                mount.engaging = None

    def ship(self, name: str) -> Ship:
        return {ship.name: ship for ship in self.ships}[name]
