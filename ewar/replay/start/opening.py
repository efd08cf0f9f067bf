"""Where a recorded game starts: a scenario's opening or a turn of a replay, with any changes."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from attrs import evolve

from ewar import names
from ewar.dice.sources import fresh_seed
from ewar.errors import Fault, InputError
from ewar.files.fight import Named
from ewar.files.load import open_scenario, source_of
from ewar.files.source import Changes, Source, as_typed
from ewar.games import Encounter, engine_for, with_lapsing_script
from ewar.model.decisions import Chooser
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import BRANCH_EVENT
from ewar.model.record.log import Log
from ewar.model.record.results import Result
from ewar.replay.edits import start_edited
from ewar.replay.format.jsonl import is_replay, read
from ewar.replay.format.replay import Replay, header_for, leg_at, legs, scenario_of
from ewar.replay.start.branch_changes import AMENDMENTS, Amendment
from ewar.replay.start.older_rules import with_secrets_shown
from ewar.replay.start.rerun import Feed, replay_of
from ewar.replay.verify.audit import require_sound
from ewar.replay.verify.rigs import rig_problems
from ewar.version import RULES_VERSION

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

    def play(
        self, doctrines: Mapping[str, Chooser] | None = None
    ) -> tuple[Replay, Result, dict[str, str]]:
        """Gives its replay, its result and the scripted orders that lapsed."""
        engine, log = engine_for(self.scenario, doctrines), Log()
        inputs = [] if doctrines else self.inputs
        own = engine.doctrines()
        chooser = Feed(inputs, own) if inputs else own
        game = start_edited(engine, self.seed, log, chooser, self.state, inputs)
        game.play()
        result = game.result()
        replay = replay_of(self.header, self.history + log.events, result)
        return replay._replace(file=self.file), result, own.lapses()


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

    def start(self, seed: int | None, changes: Changes = (), variant: str | None = None) -> Start:
        if seed is None:
            seed = fresh_seed() if self.seed is None else self.seed
        scenario, state = self.build(changes, variant)
        # No replay is written that would fail its own check of the rigs.
        if problems := rig_problems(scenario):
            raise InputError(*problems)
        return Start(scenario, state, header_for(scenario, seed), [], [])


class Branch(Opening):
    """The start of a turn in a replay, under the scenario and the seed that it was played with."""

    seed: int

    def __init__(self, replay: Replay, turn: int) -> None:
        if replay.side is not None:
            raise replay.error("one side's view cannot be played on; use the whole replay")
        self.replay, self.turn, self.place = replay, turn, replay.opening(turn)
        require_sound(replay)
        self.leg = leg_at(replay.header, turn)
        self.seed = self.leg["seed"]
        self.played = scenario_of(self.leg, replay.file)
        self.opens = replay.events[self.place]
        if self.leg["rules"] != RULES_VERSION:
            self.played = with_lapsing_script(self.played)
        if self.leg["rules"] == 1:
            self.opens = with_secrets_shown(self.opens, replay.events[: self.place], self.played)
        super().__init__(source_of(self.played, replay.file))

    def build(
        self, changes: Changes = (), variant: str | None = None
    ) -> tuple[Encounter, Json | None]:
        changes = as_typed(changes)
        new = self.source.build(changes, variant)
        if self.turn == 1:
            return new, None
        kind = AMENDMENTS[self.replay.kind] if changes else Amendment
        amendment = kind(self.opens.state, self.seed, self.played, new, changes)
        if late := list(amendment.too_late()):
            advice = f"so that change would do nothing from turn {self.turn}; branch earlier"
            raise InputError(*[f"{each}, {advice}" for each in late])
        state = amendment.amended()
        # A state that will not load is found now, and not in the midst of a thousand battles.
        engine_for(new).start(0, state=state)
        return new, state

    def start(self, seed: int | None, changes: Changes = (), variant: str | None = None) -> Start:
        """A branch keeps the turns before it, and the headers that they were played under."""
        changes = as_typed(changes)
        start = super().start(seed, changes, variant)._replace(file=self.replay.file)
        if not changes and start.seed == self.seed and self.leg["rules"] == RULES_VERSION:
            return self._unchanged(start)
        return start if start.state is None else self._new_leg(start, changes)

    def under_present_rules(self) -> Start:
        """The same game from this turn on, with a `branch` event to say that the rules changed."""
        return self._new_leg(super().start(self.seed), ())

    def _new_leg(self, start: Start, changes: Sequence[str]) -> Start:
        history, every = self.replay.events[: self.place], legs(self.replay.header)
        earlier = [leg for leg in every if leg.get("from_turn", 1) < self.turn] or every[:1]
        # A branch from where another began replaces it, and so answers for its changes too.
        if history and BRANCH_EVENT.matches(history[-1]):
            changes = [*BRANCH_EVENT.hidden(history.pop())["changes"], *changes]
        said = {"changes": list(changes), "reseeded": start.seed != earlier[-1]["seed"]}
        branch = Event(self.turn, BRANCH_EVENT.name, hidden=said)
        if earlier[-1]["rules"] != RULES_VERSION:
            sides = tuple(start.scenario.sides)
            branch = evolve(branch, facts={"rules": RULES_VERSION}, seen_by=sides)
        header = start.header | {"from_turn": self.turn, "earlier": earlier}
        return start._replace(header=header, history=[*history, branch])

    def _unchanged(self, start: Start) -> Start:
        """Whoever chose the first time, the same choices are made, up to any later branch."""
        replay, every = self.replay, legs(self.replay.header)
        earlier, later = every[: every.index(self.leg)], every[every.index(self.leg) + 1 :]
        ends = later[0]["from_turn"] if later else replay.turns + (replay.outcome is not None)
        inputs = [event for event in replay.events[self.place :] if event.turn < ends]
        header = self.leg | ({"earlier": earlier} if earlier else {})
        return start._replace(header=header, history=replay.events[: self.place], inputs=inputs)


def opening(ref: "Named | Encounter | Replay", from_turn: int | None = None) -> Opening:
    """The opening of a scenario, or a turn of a replay: its first, unless another is given."""
    if isinstance(ref, str | Path) and is_replay(ref):
        ref = read(ref)
    if isinstance(ref, Replay):
        return Branch(ref, 1 if from_turn is None else from_turn)
    if from_turn is not None:
        raise InputError("--from-turn branches from a replay; 'ewar run' writes one")
    return Opening(open_scenario(ref) if isinstance(ref, Named) else source_of(ref))
