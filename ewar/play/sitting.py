"""A game in progress: where it stands, how an input moves it on, and how that is taken back."""

from collections.abc import Hashable, Sequence
from typing import Final, NamedTuple

from attrs import evolve

from ewar.errors import InputError
from ewar.games import Encounter, engine_for
from ewar.hack.engine import Hack
from ewar.model.game import Engine, Game
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import BRANCH_EVENT, EDIT_EVENT, TURN_EVENT
from ewar.model.state.battle import Battle
from ewar.play.asker import Answer
from ewar.play.autosave import Keeper
from ewar.play.older_turn import still_stands
from ewar.play.order_book import Given
from ewar.play.progress import Pause, Progress, paused, play_on
from ewar.play.seats import Seat, Seating
from ewar.play.settings import GM, Settings
from ewar.play.stations import Stations
from ewar.replay.edits import UNDER_WAY, edit_at
from ewar.replay.format.replay import Replay
from ewar.replay.start.opening import Branch
from ewar.replay.start.rerun import opening_of, replay_of
from ewar.replay.views.common_view import CommonViewer
from ewar.replay.views.side_view import SideViewer, side_view

_MOST_UNDOS: Final = 200


class _Record(NamedTuple):
    engine: Engine
    header: Json
    events: list[Event]


class Sitting:
    """Each change is saved before it is made, so that an unsaved input is never taken."""

    pause: Pause
    replay: Replay
    game: Game
    stations: Stations

    def __init__(
        self, engine: Engine, header: Json, events: list[Event], pause: Pause, keeper: Keeper | None
    ) -> None:
        self.keeper = keeper
        self._viewers: dict[tuple[str, ...], SideViewer] = {}
        self._unamended: list[tuple[_Record, Pause]] = []
        """The game before each change to its scenario. No file keeps these."""
        self._move(_Record(engine, header, events), pause, held=True)

    @property
    def scenario(self) -> Encounter:
        assert isinstance(self.game, Battle | Hack)
        return self.game.scenario

    def known_to(self, *sides: str) -> Replay:
        """The whole game as one side knows it, or as several opposed sides all do."""
        if sides not in self._viewers:
            self._viewers[sides] = CommonViewer(sides) if sides[1:] else SideViewer(sides[0])
        if sides not in self._views:
            self._views[sides] = self._viewers[sides].view(self.replay)
        return self._views[sides]

    def view(self, side: str, from_turn: int) -> Replay:
        turn, events = min(max(1, from_turn), self.game.turn), self.replay.events
        if turn == 1 and side != GM:
            return self.known_to(side)
        if (side, turn) not in self._views:
            opening = opening_of(events, turn)
            if opening and BRANCH_EVENT.matches(events[opening - 1]):
                opening -= 1
            whole = self.replay._replace(events=events[opening:])
            self._views[side, turn] = whole if side == GM else side_view(whole, side)
        return self._views[side, turn]

    def take(
        self,
        answer: Answer | None = None,
        settings: Settings | None = None,
        edit: Event | None = None,
        given: Sequence[Given] = (),
        held: bool = False,
    ) -> None:
        """Take one input. Unless it is `held`, the game plays on to the next question."""
        was = self.pause
        at, earlier = evolve(was.at, settings=settings or was.at.settings), (*was.earlier, was.at)
        pause = evolve(was, at=at, earlier=earlier[-_MOST_UNDOS:], book=(*was.book, *given))
        self._move(self._record, pause, answer, edit, held)
        if len(earlier) > _MOST_UNDOS:
            self._unamended.clear()

    def reseat(self, seats: tuple[Seat, ...], held: bool) -> None:
        if self.replay.outcome is None:
            self._move(self._record, evolve(self.pause, seats=seats), held=held)
        else:
            self.pause = self.stations.pause = evolve(self.pause, seats=seats)
            self.stations.seating = Seating(seats)

    def alter(self, edit: Event) -> None:
        """Change the state. In the middle of an attack, that counts from just before it."""
        at, rested = self.pause.at, self.stations.asker.rested
        made = EDIT_EVENT.among(self._turn())
        if rested not in (None, at.moment) and all(it.hidden["moment"] <= rested for it in made):
            edit = evolve(edit, hidden={"moment": rested})
            # This raises whatever is wrong with the edit itself.
            self._play(self._record, evolve(self.pause, at=evolve(at, moment=rested)), edit)
            if not self._would_stand(self._record, edit):
                raise InputError(UNDER_WAY)
        self.take(edit=edit, held=True)

    def amend(self, change: str, words: str) -> None:
        """Change the scenario from the start of this turn, and give the turn's inputs again."""
        was, at = (self._record, self.pause), self.pause.at
        start = Branch(self.replay, at.turn).start(None, [change])
        opens = Event(at.turn, TURN_EVENT.name, state=start.state or {})
        history, branch = start.history[:-1], start.history[-1:]  # Turn 1 has neither.
        history += [evolve(it, hidden=it.hidden | {"amended": True}) for it in branch]
        record = _Record(engine_for(start.scenario), start.header, [*history, opens, *self._turn()])
        edit = edit_at(at.turn, at.moment, "change", text=words)
        if not self._would_stand(record):
            raise InputError("that would change what has happened in this turn; wait for the next")
        self._move(record, evolve(self.pause, earlier=()), edit=edit, held=True)
        self._unamended.append(was)

    def undo(self) -> None:
        now, record = self.pause, self._record
        if now.earlier:
            before = evolve(now, at=now.earlier[-1], earlier=now.earlier[:-1])
        elif self._unamended:
            record, before = self._unamended[-1]
        else:
            raise InputError("there is nothing to undo")
        book, undos = now.book[: before.at.answers], now.undos + bool(now.seats)
        self._move(record, evolve(before, seats=now.seats, book=book, undos=undos), held=True)
        if not now.earlier:
            self._unamended.pop()

    def _turn(self) -> list[Event]:
        """What has happened in this one."""
        events = self.replay.events
        return events[opening_of(events, self.pause.at.turn) + 1 :]

    def _play(self, record: _Record, pause: Pause, edit: Event | None) -> Progress:
        return play_on(record.engine, self.game.seed, record.events, pause, edit=edit, held=True)

    def _would_stand(self, record: _Record, edit: Event | None = None) -> bool:
        """Whether all of this turn so far would happen again."""
        try:
            again = self._play(record, self.pause, edit)
        except InputError:
            return False
        turn = again.events[opening_of(again.events, self.pause.at.turn) + 1 :]
        return still_stands(self._turn(), [*turn, paused(self.pause, again.asker.log.rolls)])

    def _move(
        self,
        record: _Record,
        pause: Pause,
        answer: Answer | None = None,
        edit: Event | None = None,
        held: bool = False,
    ) -> None:
        engine, header, events = record
        now = play_on(engine, header["seed"], events, pause, answer, edit, held)
        pause = evolve(pause, at=now.position)
        last = [paused(pause, now.asker.log.rolls)] if now.result is None else []
        replay = replay_of(header, now.events + last, now.result)
        if self.keeper is not None:
            self.keeper.keep(replay)
        self._record = _Record(engine, header, replay.events)
        self.pause, self.replay, self.game = pause, replay, now.asker.game
        self.stations = Stations(now, pause)
        self._views: dict[Hashable, Replay] = {}
