"""A replay cut into the steps that the page moves by."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import Factory, define

from ewar.model.events import Event, Json, patched


class Touch(NamedTuple):
    """A ship's entry in the state, just after an event that changed it or opened a turn."""

    event: Event
    name: str
    ship: Json


@define
class Frame:
    """One phase of a battle, or one turn of a hack. The first frame is the start, and is empty."""

    turn: int
    phase: str
    opening: Json
    state: Json
    """As the frame ends."""
    events: list[Event] = Factory(list)
    touches: list[Touch] = Factory(list)

    def add(self, event: Event) -> None:
        changed = event.changes.get("ships", {})
        # In a side's view, a ship first appears in the changes that bring it into sight.
        if new := [name for name in changed if name not in self.state["ships"]]:
            self.state = self.state | {"ships": self.state["ships"] | {name: {} for name in new}}
        self.state = event.state or patched(self.state, event.changes)
        self.phase = self.phase or event.phase
        self.events.append(event)
        ships = self.state["ships"]
        self.touches += [Touch(event, n, ships[n]) for n in (ships if event.state else changed)]


def frames_of(events: Iterable[Event]) -> list[Frame]:
    """Events with no phase, such as the one that opens a turn, join a phase of their turn."""
    frames: list[Frame] = []
    for event in events:
        if not frames:
            frames.append(Frame(event.turn, "Start", event.state, event.state))
        last = frames[-1]
        same_phase = not last.phase or event.phase in ("", last.phase)
        if not (last.events and event.turn == last.turn and same_phase):
            frames.append(Frame(event.turn, event.phase, last.state, last.state))
        frames[-1].add(event)
    return frames
