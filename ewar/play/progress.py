"""A game as far as its next question, and the `paused` event that keeps its place."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve, frozen

from ewar.files.write.to_data import to_data
from ewar.model.game import Engine
from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT, PAUSED_EVENT
from ewar.model.record.results import Result
from ewar.play.asker import Answer, Asker, UnansweredError
from ewar.play.order_book import Given, OrderBook
from ewar.play.seated_asker import SeatedAsker
from ewar.play.seats import Seat
from ewar.play.settings import Settings
from ewar.replay.edits import start_edited
from ewar.replay.format.forms import NO_REFERENCES
from ewar.replay.format.replay import Replay
from ewar.replay.start.rerun import opening_of, state_of


@frozen(cache_hash=True)
class Position:
    """A moment of a turn, as `ewar.replay.edits` counts them, and the settings that held."""

    settings: Settings
    turn: int
    moment: int = 0
    edits: int = 0
    """How many edits the GM had made in that turn."""
    answers: int = 0
    """How many the seats had given in the whole game."""


@frozen
class Pause:
    at: Position
    earlier: tuple[Position, ...] = ()
    """Where the game stood before each input that can still be undone."""
    seats: tuple[Seat, ...] = ()
    book: tuple[Given, ...] = ()
    undos: int = 0
    """Each one makes every question's id stale."""

    @property
    def seated(self) -> bool:
        return any(seat.plays for seat in self.seats)


def paused(pause: Pause, rolls: list[Roll]) -> Event:
    """The event that keeps a game's place, with any rolls that no event has carried yet."""
    hidden = to_data(evolve(pause, earlier=(), book=()), brief=True)
    for key, entries in (("earlier", pause.earlier), ("book", pause.book)):
        hidden |= {key: [_written(each) for each in entries]} if entries else {}
    return Event(pause.at.turn, PAUSED_EVENT.name, hidden=hidden, rolls=tuple(rolls))


@lru_cache(maxsize=4096)
def _written(entry: Position | Given) -> Json:
    """Hundreds of these are saved again with every input."""
    written: Json = to_data(entry, brief=True)
    return written


def pause_of(replay: Replay, usual: Settings) -> Pause:
    """Where an unfinished replay stands. One that was merely cut short gets the usual settings."""
    events = replay.events[replay.opening(replay.turns) :]
    if not replay.paused:
        return Pause(position_after(events, usual))
    line = replay.line_of(len(replay.events) - 1)
    try:
        pause: Pause = NO_REFERENCES.read(Pause, events[-1].hidden, "this paused event", "hidden")
    except ValueError as error:
        raise replay.error(str(error), line) from None
    reached = all(1 <= each.turn <= replay.turns for each in pause.earlier)
    if pause.at.turn != replay.turns or not reached:
        raise replay.error("this replay is damaged: it is paused in the wrong turn", line)
    return pause


def position_after(turn: list[Event], settings: Settings) -> Position:
    """Where the events of a turn so far lead."""
    return Position(settings, turn[0].turn, moments_among(turn), len(EDIT_EVENT.among(turn)))


def moments_among(events: list[Event]) -> int:
    return sum(len(event.rolls) + CHOICE_EVENT.matches(event) for event in events)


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
    pause: Pause,
    answer: Answer | None = None,
    edit: Event | None = None,
    held: bool = False,
) -> Progress:
    """Play from a pause among some events, which may run on past it, with one new input.

    A game with seats that is `held` stays at that moment, whoever has the question.
    """
    at = pause.at
    opening = opening_of(events, at.turn)
    inputs = [event for event in events[opening:] if event.turn == at.turn]
    edits = EDIT_EVENT.among(inputs)[: at.edits] + ([edit] if edit else [])
    start = (engine.doctrines(), inputs, at.settings, at.moment, answer)
    if pause.seated:
        asker: Asker = SeatedAsker(*start, pause.seats, OrderBook(pause.book), held)
    else:
        asker = Asker(*start)
    log = asker.log
    game = asker.game = start_edited(engine, seed, log, asker, state_of(inputs[0]), edits)
    with suppress(UnansweredError):
        game.play()
    result = None if asker.prompt else game.result()
    made = len(EDIT_EVENT.among(log.events[opening_of(log.events, game.turn) :]))
    reached = Position(at.settings, game.turn, asker.moment, made, len(pause.book))
    return Progress(events[:opening] + log.events, reached, asker, result)
