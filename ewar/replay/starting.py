"""Starting a game from a scenario, and playing it into a replay."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from typing import NamedTuple

from ewar.battle.engines import engine_for
from ewar.errors import InputError
from ewar.files.changes import as_typed
from ewar.files.plain import to_data
from ewar.files.sources import Changes, Source
from ewar.model.choices import Chooser
from ewar.model.events import Event, Json
from ewar.model.log import Log
from ewar.model.results import Result
from ewar.replay.header import Encounter, header_for
from ewar.replay.orders import as_changes
from ewar.replay.record import Replay
from ewar.replay.recording import play_again
from ewar.replay.rigs import rig_problems


class Start(NamedTuple):
    """A game that is ready to play, and its replay so far."""

    scenario: Encounter
    state: Json | None
    header: Json
    history: list[Event]
    """The events of the turns before it."""
    inputs: list[Event]
    """If nothing was changed, the events that followed, whose inputs are to be given again."""
    file: str = ""
    """The replay that it branches from, if that was read from a file."""

    @property
    def seed(self) -> int:
        return int(self.header["seed"])

    def play(self, doctrines: Mapping[str, Chooser] | None = None) -> tuple[Replay, Result]:
        engine, log = engine_for(self.scenario, doctrines), Log()
        inputs = [] if doctrines else self.inputs
        begun = Replay(self.header, self.history, None, self.file)
        # An error in a caller's own chooser is theirs to see, and no damage to the file.
        with nullcontext() if doctrines else begun.trusted():
            game = play_again(engine, self.seed, log, self.state, inputs, then=engine.doctrines())
        result = engine.result(game)
        return begun._replace(events=self.history + log.events, outcome=to_data(result)), result


class Opening:
    """A scenario as written, from which any number of variations can be started."""

    seed: int | None = None
    """A replay's own seed."""
    turn = 1

    def __init__(self, source: "Source[Encounter]") -> None:
        self.source = source

    @property
    def variants(self) -> list[str]:
        return self.source.variants

    def build(
        self, changes: Changes = (), variant: str | None = None
    ) -> tuple[Encounter, Json | None]:
        """The scenario, and the state to load, if the game does not start at its opening."""
        return self.source.build(changes, variant), None

    def with_orders(
        self, changes: Changes, orders: Iterable[str], variant: str | None = None
    ) -> Changes:
        """The changes, and more to script each order. One that names no turn is for the first."""
        if not orders:
            return changes
        changes = as_typed(changes)
        typed = [orders] if isinstance(orders, str) else orders
        return [*changes, *as_changes(typed, self.source.build(changes, variant), self.turn)]

    def start(self, seed: int, changes: Changes = (), variant: str | None = None) -> Start:
        scenario, state = self.build(changes, variant)
        # No replay is written that would fail its own check of the rigs.
        if problems := rig_problems(scenario):
            raise InputError(*problems)
        return Start(scenario, state, header_for(scenario, seed), [], [])
