"""A game as far as its next question, and the `paused` event that keeps its place."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve, frozen

from ewar.errors import InputError
from ewar.files.load import from_data
from ewar.files.write.to_data import to_data
from ewar.model.game import Engine
from ewar.model.record.events import Event, Roll
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT, PAUSED_EVENT
from ewar.model.record.results import Result
from ewar.play.chooser import Answer, Asker, UnansweredError
from ewar.play.settings import Position, Settings
from ewar.replay.edits import start_edited
from ewar.replay.format.replay import Replay
from ewar.replay.start.rerun import opening_of, state_of


@frozen
class Pause:
    at: Position
    earlier: tuple[Position, ...] = ()
    """Where the game stood before each input that can still be undone."""


def paused(pause: Pause, rolls: list[Roll]) -> Event:
    """The event that keeps a game's place, with any rolls that no event has carried yet."""
    hidden = to_data(pause, brief=True)
    return Event(pause.at.turn, PAUSED_EVENT.name, hidden=hidden, rolls=tuple(rolls))


def pause_of(replay: Replay, usual: Settings) -> Pause:
    """Where an unfinished replay stands. One that was merely cut short gets the usual settings."""
    events = replay.events[replay.opening(replay.turns) :]
    if replay.paused:
        line = replay.line_of(len(replay.events) - 1)
        pause = from_data(Pause, events[-1].hidden, replay.file, line)
        reached = all(1 <= each.turn <= replay.turns for each in pause.earlier)
        if pause.at.turn != replay.turns or not reached:
            raise replay.error("this replay is damaged: it is paused in the wrong turn", line)
        return pause
    return Pause(Position(usual, replay.turns, _moments_among(events), _edits_among(events)))


def _moments_among(events: list[Event]) -> int:
    return sum(len(event.rolls) + CHOICE_EVENT.matches(event) for event in events)


def _edits_among(events: list[Event]) -> int:
    return len(EDIT_EVENT.among(events))


class Progress(NamedTuple):
    """A game as far as it could be played."""

    events: list[Event]
    position: Position
    asker: Asker
    """Its game stopped in the middle of a turn, so that can be read, but not played on."""
    result: Result | None


def play_on(
    engine: Engine,
    seed: int,
    events: list[Event],
    position: Position,
    answer: Answer | None = None,
    edit: Event | None = None,
) -> Progress:
    """Play from a position among some events, which may run on past it, with one new input."""
    opening = opening_of(events, position.turn)
    inputs = [event for event in events[opening:] if event.turn == position.turn]
    edits = EDIT_EVENT.among(inputs)[: position.edits]
    asker = Asker(engine.doctrines(), inputs, position, answer)
    log = asker.log
    edits += [edit] if edit else []
    game = asker.game = start_edited(engine, seed, log, asker, state_of(inputs[0]), edits)
    with suppress(UnansweredError):
        game.play()
    result = None if asker.question else game.result()
    latest = log.events[opening_of(log.events, game.turn) :]
    reached = Position(position.settings, game.turn, asker.moment, _edits_among(latest))
    return Progress(events[:opening] + log.events, reached, asker, result)


def still_legal(engine: Engine, seed: int, events: list[Event], pause: Pause) -> Pause:
    """How far a turn that was begun under other rules can be played again under these.

    The turns before it stay as they were played, so nothing in them can be undone.
    """
    at, inputs = pause.at, events[opening_of(events, pause.at.turn) :]
    edited = [EDIT_EVENT.hidden(edit).get("moment", 0) for edit in EDIT_EVENT.among(inputs)]
    positions = [
        evolve(at, moment=moment, edits=edits)
        for moment in range(_moments_among(inputs) + 1)
        for edits in range(bisect_left(edited, moment), bisect_right(edited, moment) + 1)
    ]

    def illegal(position: Position) -> bool:
        try:
            play_on(engine, seed, events, position)
        except InputError:
            return True
        return False

    last = positions[max(0, bisect_left(positions, True, key=illegal) - 1)]
    earlier = [
        each
        for each in pause.earlier
        if each.turn == at.turn and (each.moment, each.edits) <= (last.moment, last.edits)
    ]
    return Pause(last, tuple(earlier))
