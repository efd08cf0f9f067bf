"""A replay cut into the steps that the page moves by."""

from collections.abc import Iterable
from typing import NamedTuple

from ewar.model.events import Event, Json, patched


class Frame(NamedTuple):
    """One phase of a battle, or one turn of a hack. The first frame is the start, and is empty."""

    turn: int
    phase: str
    events: list[Event]
    states: list[Json]
    """The state as the frame opens, and then after each of its events."""

    @property
    def state(self) -> Json:
        return self.states[-1]


def frames_of(events: Iterable[Event]) -> list[Frame]:
    """Events with no phase, such as the one that opens a turn, join a phase of their turn."""
    frames: list[Frame] = []
    for event in events:
        if not frames:
            frames.append(Frame(event.turn, "Start", [], [event.state]))
        last = frames[-1]
        if len(frames) == 1 or event.turn != last.turn:
            frames.append(Frame(event.turn, event.phase, [], [event.state or last.state]))
        elif event.phase and not last.phase:
            frames[-1] = last._replace(phase=event.phase)
        elif event.phase not in ("", last.phase):
            frames.append(Frame(event.turn, event.phase, [], [last.state]))
        frame = frames[-1]
        frame.events.append(event)
        frame.states.append(event.state or _after(frame.state, event.changes))
    return frames


def _after(state: Json, changes: Json) -> Json:
    """In a side's view, a ship first appears in the changes that bring it into sight."""
    new: Json = {name: {} for name in changes.get("ships", ()) if name not in state["ships"]}
    return patched(state | {"ships": state["ships"] | new} if new else state, changes)
