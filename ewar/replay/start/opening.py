"""A scenario's opening, with any changes and typed orders, and playing it into a replay."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Final, NamedTuple

from ewar import names
from ewar.errors import Fault, InputError
from ewar.files.source import Changes, Source, as_typed
from ewar.games import Encounter, engine_for
from ewar.model.decisions import Chooser
from ewar.model.record.events import Event, Json
from ewar.model.record.log import Log
from ewar.model.record.results import Result
from ewar.replay.format.header import header_for
from ewar.replay.format.replay import Replay
from ewar.replay.start.rerun import play_again, replay_of
from ewar.replay.verify.rigs import rig_problems

_TURN: Final = re.compile(r"\s*(?:turn\s*)?(\d{1,9})\s*[,:]", re.IGNORECASE)
_FORM: Final = "write an order as 'SHIP: ORDER', or in full as 'turn 3, SHIP, WHO: ORDER'"


def _as_changes(typed: Iterable[str], scenario: Encounter, turn: int) -> Iterator[str]:
    """Each joins the end of the script. One that names no turn is for `turn`."""
    for number, text in enumerate(typed, len(scenario.orders) + 1):
        when = _TURN.match(text)
        try:
            order = _addressed(text[when.end() :] if when else text, scenario)
        except ValueError as error:
            raise InputError(Fault(str(error), f"--order {text}")) from None
        entry = {"turn": int(when[1]) if when else turn} | order
        yield f"orders.{number}={json.dumps(entry, ensure_ascii=False)}"


def _addressed(text: str, scenario: Encounter) -> dict[str, object]:
    """A hack has only its hacker to give orders to. A ship's name may hold a comma or a colon."""
    if not (ships := [design.name for design in scenario.designs()]):
        return {"order": text.strip()}
    marks = list(re.finditer("[,:]", text))
    for mark in reversed(marks):
        if ship := names.match(text[: mark.start()], ships):
            by, colon, order = text[mark.start() :].removeprefix(",").partition(":")
            if colon and order.strip():
                who = {"by": by.strip()} if by.strip() else {}
                return {"ship": ship, **who, "order": order.strip()}
    if ":" not in text or names.match(addressee := text[: marks[0].start()].strip(), ships):
        raise ValueError(_FORM)
    raise ValueError(names.unknown("ship", addressee, ships))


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
        game = play_again(engine, self.seed, log, self.state, inputs, then=engine.doctrines())
        result = game.result()
        replay = replay_of(self.header, self.history + log.events, result)
        return replay._replace(file=self.file), result


class Opening:
    """A scenario as written, from which any number of variations can be started."""

    seed: int | None = None
    """A replay's own seed."""
    turn = 1

    def __init__(self, source: "Source[Encounter]") -> None:
        self.source = source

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
        return [*changes, *_as_changes(typed, self.source.build(changes, variant), self.turn)]

    def start(self, seed: int, changes: Changes = (), variant: str | None = None) -> Start:
        scenario, state = self.build(changes, variant)
        # No replay is written that would fail its own check of the rigs.
        if problems := rig_problems(scenario):
            raise InputError(*problems)
        return Start(scenario, state, header_for(scenario, seed), [], [])
