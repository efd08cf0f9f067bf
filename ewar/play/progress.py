"""Playing on to the next question: a turn's state is restored, and its inputs are fed again."""

from typing import NamedTuple

from ewar.model.events import Event, Json
from ewar.model.game import Engine, Game
from ewar.model.log import Log
from ewar.model.results import Result
from ewar.play.asking import Answer, Asker, UnansweredError
from ewar.play.pausing import edits_among
from ewar.play.questions import DiceWanted, Menu
from ewar.play.settings import Position
from ewar.replay.editing import EDIT, start_edited


class Progress(NamedTuple):
    """A game as far as it could be played."""

    events: list[Event]
    position: Position
    game: Game
    """It stopped in the middle of a turn, so it can be read, but not played on."""
    log: Log
    wanted: Menu | DiceWanted | None
    result: Result | None

    @property
    def this_turn(self) -> list[Event]:
        """The turn's events, and one more for the rolls that none of them has carried yet."""
        turn = self.position.turn
        waiting = Event(turn, "", rolls=tuple(self.log.rolls))
        return [*self.events[opening_of(self.events, turn) :], waiting]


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
    edits = [event for event in inputs if event.event == EDIT][: position.edits]
    asker = Asker(engine.doctrines(), inputs, position, answer)
    log = asker.log
    edits += [edit] if edit else []
    game = asker.game = start_edited(engine, seed, log, asker, state_of(inputs[0]), edits)
    try:
        engine.play(game)
    except UnansweredError:
        result = None
    else:
        result = engine.result(game)
    latest = log.events[opening_of(log.events, game.turn) :]
    reached = Position(position.settings, game.turn, asker.moment, edits_among(latest))
    return Progress(events[:opening] + log.events, reached, game, log, asker.wanted, result)


def opening_of(events: list[Event], turn: int) -> int:
    """The place of the event that opens a turn. It is sought from the end, where it usually is."""
    places = range(len(events) - 1, -1, -1)
    return next(n for n in places if events[n].event == "turn" and events[n].turn == turn)


def state_of(opening: Event) -> Json | None:
    return opening.state if opening.turn > 1 else None
