"""A replay in memory. Its header stays plain data, so that it opens whatever the rules become."""

from typing import Final, NamedTuple

from ewar.errors import Fault, InputError
from ewar.files.load import from_data
from ewar.files.write.house_rule_list import differences
from ewar.files.write.to_data import to_data
from ewar.games import SCENARIOS, Encounter, game_kind
from ewar.model.definitions.ship import Design
from ewar.model.game import GameKind
from ewar.model.record.events import Event, Json, patched
from ewar.model.record.kinds import PAUSED_EVENT, TURN_EVENT
from ewar.version import RULES_VERSION, VERSION

FORMAT: Final = 1
"""The layout of every replay in memory, and of any file but a large battle's."""


class Replay(NamedTuple):
    header: Json
    events: list[Event]
    outcome: Json | None
    """How it ended, under the keys of a `Result`. None if the replay is cut short."""
    file: str = ""
    """Where it was read from, for messages."""
    lines: tuple[int, ...] = ()
    """The line of that file on which each event starts."""

    def __repr__(self) -> str:
        return f"<Replay of {self.name}: {self.turns} turns, {len(self.events)} events>"

    @property
    def name(self) -> str:
        return str(self.header["scenario"]["name"])

    @property
    def kind(self) -> GameKind:
        return GameKind(self.header["kind"])

    @property
    def seed(self) -> int | None:
        """None in a side's view."""
        return self.header.get("seed")

    @property
    def side(self) -> str | None:
        """The side whose view this is, if it is not the GM's whole record."""
        return self.header.get("side")

    @property
    def turns(self) -> int:
        return self.events[-1].turn if self.events else 0

    @property
    def paused(self) -> bool:
        return self.outcome is None and bool(self.events) and PAUSED_EVENT.matches(self.events[-1])

    @property
    def cut_short(self) -> bool:
        return self.outcome is None and not self.paused

    def opening(self, turn: int) -> int:
        """The place among the events of the one that opens a turn."""
        for place, event in enumerate(self.events):
            if TURN_EVENT.matches(event) and event.turn == turn:
                return place
        has = f"turns 1 to {self.turns}" if self.turns else "no turns"
        raise self.error(f"there is no turn {turn}; this replay has {has}")

    def last_state(self) -> Json:
        """The state after the last event."""
        start = self.opening(self.turns)
        state = self.events[start].state
        for event in self.events[start:]:
            state = patched(state, event.changes)
        return state

    def line_of(self, place: int) -> int:
        return self.lines[place] if place < len(self.lines) else place + 2

    def where(self, place: int) -> str:
        """An event and its line, for a message: `line 57, turn 3, Corsair's attack event`."""
        event = self.events[place]
        return f"line {self.line_of(place)}, turn {event.turn}, {named(event)}"

    def error(self, message: str, line: int = 0) -> InputError:
        return InputError(Fault(message, self.file, line))


def named(event: Event) -> str:
    owner = f"{event.ship}'s" if event.ship else "the"
    return f"{owner} {event.event} event"


def header_for(scenario: Encounter, seed: int) -> Json:
    """It holds no date and no path, so the same game always gives the same bytes."""
    written: Json = to_data(scenario)
    tables = written.pop("house_rules")
    return {
        "format": FORMAT,
        "ewar": VERSION,
        "rules": RULES_VERSION,
        "seed": seed,
        "kind": game_kind(scenario).value,
        "scenario": written,
        "house_rules": [str(each) for each in differences(scenario.house_rules)],
        "ships": [_ship(design) for design in scenario.designs()],
        "tables": tables,
    }


def _ship(design: Design) -> Json:
    """A rig of one machine is written as a ship file would have it, and not as a list."""
    ship: Json = to_data(design)
    if len(design.computer.rig) == 1:
        ship["computer"]["rig"] = ship["computer"]["rig"][0]
    return ship


def scenario_of(header: Json, file: str = "") -> Encounter:
    """The scenario as the header has it, legal or not. Raises InputError if it is malformed."""
    data = header["scenario"] | {"house_rules": header["tables"]}
    return from_data(SCENARIOS[header["kind"]], data, file, 1)


def legs(header: Json) -> list[Json]:
    """The headers that a replay was played under: those of a branch's earlier turns, then its own.

    Each but the first has the `from_turn` at which it took over.
    """
    own = {key: value for key, value in header.items() if key != "earlier"}
    return [*header.get("earlier", ()), own]


def leg_at(header: Json, turn: int) -> Json:
    return [leg for leg in legs(header) if leg.get("from_turn", 1) <= turn][-1]
