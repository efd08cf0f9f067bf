"""The story of a game in play, of which only the turn in hand is told again after each input."""

from itertools import groupby, takewhile
from typing import NamedTuple

from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import EDIT_EVENT
from ewar.replay.forks import fork
from ewar.replay.format.replay import Replay
from ewar.report.story.passages import Passage, is_fire, passages
from ewar.report.story.voice import Voice


class Instalment(NamedTuple):
    turn: int
    events: list[Event]
    passages: list[Passage]
    voice: Voice
    """As the turn left it."""


class Serial:
    """One view's story. It follows an undo as well as an input."""

    def __init__(self) -> None:
        self._cast: list[Json] = []
        self._told: list[Instalment] = []

    def so_far(self, view: Replay) -> list[Instalment]:
        """A turn that is as it was is the same object as before."""
        earlier = self._told if view.header["ships"] == self._cast else []
        self._cast, self._told = view.header["ships"], []
        for place, (turn, run) in enumerate(groupby(view.events, lambda event: event.turn)):
            events = list(run)
            voice = self._told[-1].voice if place else Voice(view.header)
            if view.paused and turn == view.turns:
                events = _landed(events, voice)
            if place < len(earlier) and earlier[place].events == events:
                self._told.append(earlier[place])
            else:
                earlier, voice = [], fork(voice)
                told = passages(view.header, events, voice)
                self._told.append(Instalment(turn, events, told, voice))
        return self._told


def _landed(events: list[Event], voice: Voice) -> list[Event]:
    """A paused turn, less the fire of the phase in hand, whose damage is yet to land."""
    *played, pause = events
    phase = pause.phase or played[-1].phase
    ready = list(takewhile(lambda it: not (it.phase == phase and is_fire(it, voice)), played))
    return ready + EDIT_EVENT.among(played[len(ready) :])
