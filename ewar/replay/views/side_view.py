"""A side's view of a replay: a smaller replay, from which all that it did not know is absent."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Final, cast

from attrs import evolve

from ewar import names
from ewar.errors import InputError
from ewar.hack.engine import LEAVES_EVENT
from ewar.intrusion.core.attempts import STOPPED_EVENT
from ewar.intrusion.core.countermeasures import RECORDED_EVENT
from ewar.intrusion.core.marks import Out
from ewar.model.definitions.hack import DEFENDER, INTRUDER
from ewar.model.definitions.scenario import friends_of
from ewar.model.game import GameKind
from ewar.model.record import kinds
from ewar.model.record.common_parts import CommonParts
from ewar.model.record.events import Event, Json, difference, patched
from ewar.replay.forks import fork
from ewar.replay.format.replay import Replay, leg_at, legs
from ewar.replay.views import disclosure
from ewar.replay.views.disclosure import only
from ewar.rules.signals.jamming import JAM_EVENT
from ewar.rules.turn.fates import ENDS

_HEADER: Final = ("format", "ewar", "rules", "kind", "house_rules")
_VERDICT: Final = ("winner", "reason", "detail")
_DEFENCE: Final = ("side", "shell", "alarm", "recorded")
_TITLE: Final = ("name", "intrusion", "owner")
_HACK_SCENARIO: Final = {
    INTRUDER: (*_TITLE, "hacker", "helpers", "rig", "goal", "steps", "time_limit"),
    DEFENDER: (*_TITLE, "network", "response", "officer"),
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
        if past is None or not past.leads_to(replay.header, events[:opening]):
            watcher = _WATCHERS[replay.kind](self._watched(replay), self.side)
            past = self._past = _Viewing(replay.header, watcher)
        past.go_through(events[len(past.true) : opening], self._noticed)
        now = past.fork()
        now.go_through(events[opening:], self._noticed)
        return now.as_replay(replay)

    def _watched(self, replay: Replay) -> Replay:
        return replay

    def _noticed(self, event: Event) -> Event:
        return event


class _Viewing:
    """The events that a watcher has been through, and what it saw of them."""

    def __init__(self, header: Json, watcher: "_Watcher") -> None:
        self.header, self.watcher = header, watcher
        self.true: list[Event] = []
        self.seen: list[Event] = []
        self.settings: dict[int, Json] = {}
        self.leg: Json = {}

    def leads_to(self, header: Json, events: list[Event]) -> bool:
        return header is self.header and events[: len(self.true)] == self.true

    def fork(self) -> "_Viewing":
        forked = fork(self)
        forked.watcher = fork(self.watcher)
        return forked

    def go_through(self, events: list[Event], noticed: Callable[[Event], Event]) -> None:
        common = CommonParts()
        for leg, played in groupby(events, lambda event: leg_at(self.watcher.header, event.turn)):
            if leg != self.leg:
                self._close_leg()
            self.leg = leg
            seen = (each for event in played for each in self.watcher.see(noticed(event)))
            self.seen += map(common.share, seen)
        self.true += events

    def as_replay(self, whole: Replay) -> Replay:
        self._close_leg()
        watcher, outcome = self.watcher, whole.outcome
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


class _Watcher(ABC):
    """One side, following a game event by event from the start of a turn."""

    def __init__(self, replay: Replay, side: str, sides: Iterable[str]) -> None:
        self.header = replay.header
        self.side = names.spelled("side", side, sides)
        self.true: Json = {}
        self.state: Json = {"ships": {}}
        """The state as the side knows it. An enemy is in it from when it joins the battle."""
        self.friends: set[str] = set()
        """The ships of the side and of its allies."""
        self._rulings: set[disclosure.Ruling] = set()

    @abstractmethod
    def entry(self, name: str) -> Json | None:
        """What the side knows now of one of the state's ships. None if it has not met it."""

    @abstractmethod
    def setting(self, leg: Json) -> Json:
        """The `scenario` and `ships` of the view's header, once a leg's events have been seen."""

    @abstractmethod
    def ending(self, outcome: Json, seen: list[Event]) -> Json:
        """The verdict and `ships` of the view's outcome."""

    def camp(self, turn: int) -> tuple[str, ...]:
        """The side and its allies."""
        return (self.side,)

    def own_facts(self, event: Event) -> Json:
        return disclosure.own_facts(event)

    def see(self, event: Event) -> list[Event]:
        """The event as the side saw it, if it did."""
        if kinds.EDIT_EVENT.matches(event):
            self._rulings.add(disclosure.ruling_of(event))
            event = evolve(event, seen_by=())  # Rules version 1 marked some as seen.
        elif self._rulings:
            event = disclosure.without_reasons(event, self._rulings)
        blank = Event(event.turn, event.event, event.phase, seen_by=(self.side,))
        if kinds.TURN_EVENT.matches(event):
            return [evolve(blank, state=self._open(event))]
        if kinds.PAUSED_EVENT.matches(event):
            # Of something half resolved, it knows the dice that it threw.
            thrown = (roll for roll in event.rolls if roll.supplied)
            return [evolve(blank, rolls=disclosure.own_rolls(thrown, self.friends))]
        self.true = patched(self.true, event.changes)
        changes = self._changes(event.changes)
        self.state = patched(self.state, changes)
        if self.side not in event.seen_by or kinds.UPKEEP_EVENT.matches(event):
            upkeep = kinds.UPKEEP_EVENT.name
            return [evolve(blank, event=upkeep, changes=changes)] if changes else []
        seen = evolve(
            blank,
            ship=event.ship,
            target=event.target,
            result=event.result,
            facts=event.facts,
            rolls=disclosure.own_rolls(event.rolls, self.friends),
            changes=changes,
        )
        if event.ship not in self.friends:
            return [seen]
        facts = self.own_facts(event)
        return [evolve(seen, facts=facts, by=event.by, secrets=event.secrets, reason=event.reason)]

    def _open(self, event: Event) -> Json:
        self.true, camp = event.state, self.camp(event.turn)
        ships = self.true["ships"]
        self.friends = {name for name, ship in ships.items() if ship["side"] in camp}
        met = [name for name in {**self.state["ships"], **ships} if name in ships]
        known = {name: entry for name in met if (entry := self.entry(name)) is not None}
        self.state = {"turn": event.turn, "ships": known, "sides": self._sides(camp)}
        self.state["ranges"] = self._ranges(known)
        return self.state

    def _sides(self, camp: tuple[str, ...]) -> Json:
        """What a side has stolen is left to the events: the state knows which of it was fake."""
        sides = self.true["sides"]
        return {name: only(sides[name], ("tactics", "called")) for name in camp if name in sides}

    def _ranges(self, known: Json) -> list[list[int]]:
        """Ships go by their place among those that the side knows of."""
        places = {name: place for place, name in enumerate(known)}
        moved = [places.get(name) for name in self.true["ships"]]
        if moved == list(range(len(moved))):
            return cast(list[list[int]], self.true["ranges"])
        return [
            [moved[first], moved[second], *rest]
            for first, second, *rest in self.true["ranges"]
            if moved[first] is not None and moved[second] is not None
        ]

    def _changes(self, true: Json) -> Json:
        known, changes = self.state["ships"], {}
        entries = {name: entry for name in true.get("ships", ()) if (entry := self.entry(name))}
        sides = self._sides(tuple(self.state["sides"])) if "sides" in true else {}
        for part, now in (("ships", entries), ("sides", sides)):
            moved = {n: difference(self.state[part].get(n, {}), each) for n, each in now.items()}
            if moved := {name: fields for name, fields in moved.items() if fields}:
                changes[part] = moved
        if "ranges" in true or entries.keys() - known.keys():
            ranges = self._ranges(known | entries)
            return changes if ranges == self.state["ranges"] else changes | {"ranges": ranges}
        return changes


class _BattleWatcher(_Watcher):
    def __init__(self, replay: Replay, side: str) -> None:
        super().__init__(replay, side, replay.header["scenario"]["sides"])
        self._secrets: dict[str, list[str]] = {}
        """What it has found out about each enemy."""
        self._jammed: set[str] = set()
        self._gone: dict[str, Json] = {}
        """Each ship that has left the fight, as it was last seen."""

    def camp(self, turn: int) -> tuple[str, ...]:
        """A branch may have changed its allies."""
        sides = leg_at(self.header, turn)["scenario"]["sides"]
        camps = friends_of({name: side["allies"] for name, side in sides.items()})
        return camps.get(self.side, (self.side,))

    def entry(self, name: str) -> Json | None:
        ship: Json = self.true["ships"][name]
        if name in self.friends:
            return disclosure.own_ship(ship, self.friends)
        if not ship["joined"]:
            return None
        learned = ship["revealed"].get(self.side, ())
        return disclosure.enemy_ship(ship, self.friends, learned, name in self._jammed)

    def see(self, event: Event) -> list[Event]:
        """After the event comes whatever the side learned by it."""
        touched = event.changes.get("ships", {})
        jams = JAM_EVENT.matches(event) and event.result == "success" and bool(event.target)
        if jams and self.side in event.seen_by:
            self._jammed.add(event.target)
            ships = touched | {event.target: touched.get(event.target, {})}
            event = evolve(event, changes=event.changes | {"ships": ships})
        seen = super().see(event)
        for name in self.state["ships"] if kinds.TURN_EVENT.matches(event) else touched:
            if name not in self.friends and (facts := self._news_of(name, event.turn)):
                kind, sides = kinds.LEARNED_EVENT.name, (self.side,)
                seen.append(Event(event.turn, kind, event.phase, name, facts=facts, seen_by=sides))
        return seen

    def _news_of(self, name: str, turn: int) -> Json | None:
        secrets = self.true["ships"][name]["revealed"].get(self.side, [])
        before, self._secrets[name] = self._secrets.get(name, []), secrets
        if secrets == before:
            return None
        design = next(each for each in leg_at(self.header, turn)["ships"] if each["name"] == name)
        old, new = (disclosure.software_shown(design, each) for each in (before, secrets))
        facts: Json = {"secrets": secrets, "software": [each for each in new if each not in old]}
        shown, at_sight = (disclosure.design_shown(design, False, each) for each in (secrets, ()))
        return facts if shown == at_sight else facts | {"design": shown}

    def setting(self, leg: Json) -> Json:
        """An enemy's design is what its class shows. Any more comes in `learned` events."""
        opening, sides = legs(self.header)[0]["scenario"], {}
        for name, side in opening["sides"].items():
            aims = ("goal", "data", "until_turn") if name in self.state.get("sides", ()) else ()
            ships = [only(ship, ["name"]) for ship in side["ships"]]
            sides[name] = only(side, ("range", *aims)) | {"ships": ships}
        known = self.state["ships"]
        designs = [
            self._gone.get(name) or disclosure.design_shown(ship, name in self.friends)
            for ship in leg["ships"]
            if (name := ship["name"]) in known
        ]
        self._gone = {it["name"]: it for it in designs if known[it["name"]]["fate"] in ENDS}
        return {"scenario": only(opening, ("name", "range")) | {"sides": sides}, "ships": designs}

    def ending(self, outcome: Json, seen: list[Event]) -> Json:
        known, secrets = self.state["ships"], self._secrets
        ships = [
            disclosure.result_shown(ship, known[name], name in self.friends, secrets.get(name, ()))
            for ship in outcome["ships"]
            if (name := ship["name"]) in known
        ]
        return only(outcome, _VERDICT) | {"ships": ships}


class _HackWatcher(_Watcher):
    def __init__(self, replay: Replay, side: str) -> None:
        super().__init__(replay, side, _HACK_SCENARIO)

    def entry(self, name: str) -> Json | None:
        """The intruder's entry is what the hacker believes, so all of it is shown."""
        party: Json = self.true["ships"][name]
        if name not in self.friends:
            return None
        return party if self.side == INTRUDER else only(party, _DEFENCE)

    def see(self, event: Event) -> list[Event]:
        """A party is not told the name of the other, at whom its own deeds are aimed."""
        return super().see(evolve(event, target="") if event.ship in self.friends else event)

    def own_facts(self, event: Event) -> Json:
        """A scanner takes down a hacker at a terminal, though not a datacaster's operator."""
        return event.facts if RECORDED_EVENT.matches(event) else super().own_facts(event)

    def setting(self, leg: Json) -> Json:
        return {"scenario": only(leg["scenario"], _HACK_SCENARIO[self.side]), "ships": []}

    def ending(self, outcome: Json, seen: list[Event]) -> Json:
        """A hacker who was fooled by a fake shell leaves believing that the job is done."""
        if self.side == DEFENDER:
            return _defenders_verdict(outcome, seen) | {"ships": []}
        if not (leaving := LEAVES_EVENT.among(seen)):
            raise InputError("this replay is damaged: it ends, but the hacker never leaves")
        hacker = [only(each, ("name", "side", "fate", "crew")) for each in outcome["ships"]]
        return only(leaving[-1].facts, _VERDICT) | {"ships": hacker}


def _defenders_verdict(outcome: Json, seen: list[Event]) -> Json:
    """A network's owner knows who won only if it saw the hacker stopped."""
    if any(STOPPED_EVENT.matches(event) or event.result == Out.EJECTED for event in seen):
        return only(outcome, ("winner", "reason")) | {"detail": "the intruder was stopped"}
    bookkeeping = (kinds.TURN_EVENT, kinds.BRANCH_EVENT)
    noticed = any(kinds.kind_of(event) not in bookkeeping for event in seen)
    detail = "what the intruder achieved is not known" if noticed else "nothing was noticed"
    return {"winner": None, "reason": "unknown", "detail": detail}


_WATCHERS: Final[dict[GameKind, Callable[[Replay, str], _Watcher]]] = {
    GameKind.BATTLE: _BattleWatcher,
    GameKind.HACK: _HackWatcher,
}
