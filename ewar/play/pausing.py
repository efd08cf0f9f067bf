"""A game in progress, as a replay: it has no outcome yet, and ends with a `paused` event."""

from attrs import frozen

from ewar.files.plain import from_data, to_data
from ewar.model.events import Event, Roll
from ewar.play.settings import Position, Settings
from ewar.replay.editing import EDIT
from ewar.replay.record import PAUSED, Replay


@frozen
class Pause:
    at: Position
    earlier: tuple[Position, ...] = ()
    """Where the game stood before each input that can still be undone."""


def paused(pause: Pause, rolls: list[Roll]) -> Event:
    """`rolls` are those of something half resolved, which no event has carried yet."""
    return Event(pause.at.turn, PAUSED, hidden=to_data(pause, brief=True), rolls=tuple(rolls))


def pause_of(replay: Replay, usual: Settings) -> Pause:
    """Where an unfinished replay stands. One that was merely cut short gets the usual settings."""
    events = replay.events[replay.opening(replay.turns) :]
    if replay.paused:
        line = replay.line_of(len(replay.events) - 1)
        pause = from_data(Pause, events[-1].hidden, replay.file, line)
        if pause.at.turn != replay.turns or not all(
            1 <= each.turn <= replay.turns for each in pause.earlier
        ):
            raise replay.error("this replay is damaged: it is paused in the wrong turn", line)
        return pause
    moments = sum(len(event.rolls) + (event.event == "choice") for event in events)
    return Pause(Position(usual, replay.turns, moments, edits_among(events)))


def edits_among(events: list[Event]) -> int:
    return sum(event.event == EDIT for event in events)
