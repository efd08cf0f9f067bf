"""Playing a game with a log, from a record's inputs as far as they go."""

from ewar.files.plain import to_data
from ewar.model.choices import Chooser
from ewar.model.events import Event, Json
from ewar.model.game import Engine, Game
from ewar.model.log import Log
from ewar.model.results import Result
from ewar.replay.feed import Feed
from ewar.replay.record import Replay


def play_again(
    engine: Engine,
    seed: int,
    log: Log,
    state: Json | None,
    inputs: list[Event],
    *,
    then: Chooser | None = None,
    last_turn: int | None = None,
) -> Game:
    """Play from a state with the choices, dice and edits in `inputs`, and after them by `then`."""
    chooser = Feed(inputs, then) if inputs or then is None else then
    if any(event.event == "edit" for event in inputs):
        from ewar.replay.editing import start_edited  # Few games have a GM's edits.

        game: Game = start_edited(engine, seed, log, chooser, state, inputs)
    else:
        game = engine.start(seed, log, chooser, state)
    engine.play(game, last_turn)
    return game


def replay_of(header: Json, events: list[Event], result: Result | None) -> Replay:
    return Replay(header, events, None if result is None else to_data(result))
