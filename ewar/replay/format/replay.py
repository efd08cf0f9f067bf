"""A replay in memory. Its header stays plain data, so that it opens whatever the rules become."""

from typing import Final, NamedTuple

from ewar.errors import Fault, InputError
from ewar.model.game import GameKind
from ewar.model.record.events import Event, Json, patched
from ewar.model.record.kinds import PAUSED_EVENT, TURN_EVENT

FORMAT: Final = 1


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
