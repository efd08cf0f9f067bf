"""The whole state of a battle."""

from collections.abc import Callable
from enum import StrEnum
from typing import Final

from ewar.dice.checks import Check
from ewar.model.decisions import Chooser
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.tables import Tables
from ewar.model.game import Game, GameKind
from ewar.model.record.events import Json
from ewar.model.record.log import Log
from ewar.model.state.agenda import Agenda
from ewar.model.state.route import Route
from ewar.model.state.ship import Datacaster, Gap, Ship
from ewar.model.state.side import Side
from ewar.model.terms import TURN, Fate


class Due(StrEnum):
    """Whatever has its own timing in a battle."""

    WAVE = "reinforcements"
    SALVOES = "salvoes"
    RESTART = "restart"
    NETWORK = "network"
    HEAT = "heat"
    SICKNESS = "sickness"


SECOND_OF_TURN: Final = {
    Due.WAVE: 5,
    Due.SALVOES: 150,
    Due.RESTART: 240,
    Due.NETWORK: 245,
    Due.HEAT: 345,
    Due.SICKNESS: 350,
}
"""Where each falls among the phases."""


_TAKEN: Final = (Fate.DISABLED, Fate.SURRENDERED, Fate.CAPTURED)
_AWAY: Final = (Fate.ESCAPED, Fate.JUMPED)

Entry = tuple[int, Due, int, int]
"""A second, what falls due, the ship's or side's index, and which wave, member or datacaster."""


class Estimates:
    """What the crews have worked out about a scenario. Its engine keeps it for every battle."""


class Battle(Game):
    def __init__(
        self, scenario: Scenario, tables: Tables, seed: int, chooser: Chooser, log: Log | None
    ) -> None:
        super().__init__(GameKind.BATTLE, seed, chooser, log, bool(scenario.dice))
        self.scenario = scenario
        self.tables = tables
        self.rules = tables.rules
        self.explained = log is not None
        """Whether checks keep the names of their modifiers."""
        self.routes: Callable[[Battle, Datacaster, Json | None], Route | None] | None = None
        """Opens a route into a ship's network, or reopens a saved one."""
        self.estimates = Estimates()
        self.turn_limit = scenario.turn_limit
        self.sides: list[Side[Ship]] = []
        self.fighting: list[Ship] = []
        """In Initiative order. It is replaced, never changed, so a loop over it is safe."""
        self.gaps: list[Gap] = []
        self.agenda: Agenda[Entry] = Agenda()
        self.menace = False
        """Whether anything that could do harm has been tried this turn."""
        self.opening: Json | None = None
        """The state in which this turn began. It is kept only for a side that looks ahead."""

    def check(self, name: str, against: int | None, count: int = 2, sides: int = 6) -> Check:
        return Check(name, against, self.explained, count, sides)

    def book(self, due: Due, turn: int, subject: int, number: int = 0) -> None:
        """Put something on the agenda for its usual moment in a turn."""
        self.agenda.enter(((turn - 1) * TURN + SECOND_OF_TURN[due], due, subject, number))

    def awaiting_help(self) -> list[Side[Ship]]:
        """The sides with reinforcements that are due before the turn limit."""
        if not any(side.reinforced for side in self.sides):
            return []
        return [
            self.sides[side]
            for second, due, side, _ in self.agenda.entries
            if due is Due.WAVE and second < self.turn_limit * TURN
        ]

    def prizes(self, side: Side[Ship]) -> list[Ship]:
        """The enemies that are disabled, or have been taken. A carried craft is no prize."""
        return [ship for ship in self.ships if _is_prize(ship, side)]

    def has_prize(self, side: Side[Ship]) -> bool:
        return any(_is_prize(ship, side) for ship in self.ships)

    def one_is_away(self, side: Side[Ship]) -> bool:
        """Whether one of a side's ships, other than a carried craft, has escaped or jumped."""
        return any(not ship.active and ship.counts and ship.fate in _AWAY for ship in side.ships)

    def ship(self, name: str) -> Ship:
        return {ship.name: ship for ship in self.ships}[name]


def _is_prize(ship: Ship, side: Side[Ship]) -> bool:
    return not ship.active and ship.fate in _TAKEN and ship.counts and ship.side.camp != side.camp
