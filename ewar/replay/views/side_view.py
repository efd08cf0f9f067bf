"""A side's view of a replay: a smaller replay, from which all that it did not know is absent."""

from collections.abc import Callable
from itertools import groupby, islice
from typing import Final

from ewar.model.game import GameKind
from ewar.model.record import kinds
from ewar.model.record.common_parts import CommonParts
from ewar.model.record.events import Event, Json
from ewar.replay.forks import fork
from ewar.replay.format.replay import Replay, leg_at
from ewar.replay.views.battle_watcher import BattleWatcher
from ewar.replay.views.disclosure import only
from ewar.replay.views.hack_watcher import HackWatcher
from ewar.replay.views.watcher import Watcher

_HEADER: Final = ("format", "ewar", "rules", "kind", "house_rules")
_WATCHERS: Final[dict[GameKind, Callable[[Replay, str], Watcher]]] = {
    GameKind.BATTLE: BattleWatcher,
    GameKind.HACK: HackWatcher,
}


def side_view(replay: Replay, side: str) -> Replay:
    """Raises InputError if there is no such side."""
    return SideViewer(side).view(replay)


class SideViewer:
    """One side's view of a game in play. Turns that it has been through are not seen again."""

    def __init__(self, side: str) -> None:
        self.side = side
        self._past: _Viewing | None = None
        """As far as the start of the turn in hand."""

    def view(self, replay: Replay) -> Replay:
        if replay.side is not None:
            raise replay.error(f"this is already the view of {replay.side}")
        events, past = replay.events, self._past
        places = range(len(events) - 1, -1, -1)
        opening = next((n for n in places if kinds.TURN_EVENT.matches(events[n])), 0)
        if past is None or not past.leads_to(replay, opening):
            watcher = _WATCHERS[replay.kind](self._watched(replay), self.side)
            past = self._past = _Viewing(replay, watcher)
        past.go_through(replay, opening, self._noticed)
        now = past.fork()
        now.go_through(replay, len(events), self._noticed)
        return now.as_replay()

    def _watched(self, replay: Replay) -> Replay:
        return replay

    def _noticed(self, event: Event) -> Event:
        return event


class _Viewing:
    """How far a watcher has been through the true replay, and what it saw."""

    def __init__(self, true: Replay, watcher: Watcher) -> None:
        self.true, self.place, self.watcher = true, 0, watcher
        self.seen: list[Event] = []
        self.settings: dict[int, Json] = {}
        self.leg: Json = {}

    def leads_to(self, replay: Replay, place: int) -> bool:
        been, done = self.true, self.place
        alike = replay.header is been.header and replay.events[:done] == been.events[:done]
        return alike and done <= place

    def fork(self) -> "_Viewing":
        forked = fork(self)
        forked.watcher = fork(self.watcher)
        return forked

    def go_through(self, replay: Replay, end: int, noticed: Callable[[Event], Event]) -> None:
        common, events = CommonParts(), islice(replay.events, self.place, end)
        for leg, played in groupby(events, lambda event: leg_at(self.watcher.header, event.turn)):
            if leg != self.leg:
                self._close_leg()
            self.leg = leg
            seen = (each for event in played for each in self.watcher.see(noticed(event)))
            self.seen += map(common.share, seen)
        self.true, self.place = replay, end

    def as_replay(self) -> Replay:
        self._close_leg()
        watcher, whole, outcome = self.watcher, self.true, self.true.outcome
        header = only(whole.header, _HEADER) | {"side": watcher.side}
        header |= _as_legs(self.settings) if self.settings else watcher.setting(whole.header)
        outcome = outcome and only(outcome, ["turns"]) | watcher.ending(outcome, self.seen)
        return Replay(header, self.seen, outcome, whole.file)

    def _close_leg(self) -> None:
        if self.leg:
            self.settings[self.leg.get("from_turn", 1)] = self.watcher.setting(self.leg)


def _as_legs(settings: dict[int, Json]) -> Json:
    """Settings by their first turn, as a header has them. Legs that looked alike become one."""
    kept: list[Json] = []
    for turn, setting in settings.items():
        if kept and _extends(setting, kept[-1]):
            kept[-1] |= setting
        else:
            kept.append(setting | {"from_turn": turn} if kept else setting)
    *earlier, last = kept
    return last | {"earlier": earlier} if earlier else last


def _extends(setting: Json, before: Json) -> bool:
    """Whether two settings differ only by ships that have since been met."""
    ships = all(ship in setting["ships"] for ship in before["ships"])
    return ships and setting["scenario"] == before["scenario"]
