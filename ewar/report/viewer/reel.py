"""The data that a page's scripts step through, whose shape is in scripts/types.d.ts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product, zip_longest
from typing import Final

from attrs import evolve

from ewar.intrusion.core.record import ATTEMPT_EVENT
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import CHOICE_EVENT, LEARNED_EVENT, AnyKind, Family, kind_of
from ewar.replay.format.replay import Replay, leg_at
from ewar.replay.selection import kinds_in
from ewar.replay.views.disclosure import only
from ewar.report.story.fire import REACTIONS
from ewar.report.story.passages import SILENT, Passage
from ewar.report.viewer import cards
from ewar.report.viewer.backing import AnyBacking
from ewar.report.viewer.frames import Cast, Frame
from ewar.report.viewer.intruders import Watch
from ewar.report.viewer.ties import Tie, spans_of
from ewar.report.working import details
from ewar.rules.combat.attacks import ATTACK_EVENT
from ewar.rules.computers.breach import HACK_EVENT
from ewar.rules.signals.overload import OVERLOAD_EVENT

_ANSWERS: Final = {*SILENT, *REACTIONS}
"""Events that may open a passage, though it is not about them."""
_FAMILY_NAMES: Final = {Family.EW: "electronic warfare"}
_SHOTS: Final[dict[AnyKind, str]] = {
    ATTACK_EVENT: "fire",
    OVERLOAD_EVENT: "probe",
    HACK_EVENT: "probe",
}
"""The kinds that are drawn as a line from ship to target, and the style of each."""


def reel(replay: Replay, backing: AnyBacking, told: Sequence[Passage]) -> Json:
    camera, entries = _Camera(replay, backing), _entries_by_frame(told, backing)
    shot = [camera.shoot(frame) | {"entries": entries[n]} for n, frame in enumerate(backing.frames)]
    return _reel(backing, _menu(replay), spans_of(backing.frames), shot)


def still(replay: Replay, backing: AnyBacking) -> Json:
    """A reel of one frame, for a game in play: how it stands, and the latest turn's shots."""
    *before, last = frames = backing.frames
    camera, events = _Camera(replay, backing), replay.events
    for watch, frame in product(camera.watches, before):
        watch.progress(frame)
    fired = any(kind_of(event) in _SHOTS for event in events if event.turn == last.turn)
    turn = last.turn if fired else last.turn - 1
    shown = [
        event
        for event in events
        if LEARNED_EVENT.matches(event) or (event.turn == turn and kind_of(event) in _SHOTS)
    ]
    ties = {tie: [[0, 1]] for tie, at in spans_of(frames).items() if at[-1][1] == len(frames)}
    shot = camera.shoot(evolve(last, events=[*shown, *ATTEMPT_EVENT.among(last.events)]))
    return _reel(backing, [], ties, [shot | {"entries": []}])


def _reel(
    backing: AnyBacking, kinds: object, ties: dict[Tie, list[list[int]]], frames: list[Json]
) -> Json:
    cast = backing.cast
    return {
        "ships": cast.as_data(),
        "bands": backing.bands,
        "kinds": kinds,
        "networks": [
            {"owner": it.owner, "since": it.since, "explored": it.explored} | it.parts
            for it in backing.drawings
        ],
        "ties": [
            tie._asdict()
            | {"source": cast.place(tie.source), "target": cast.place(tie.target), "spans": at}
            for tie, at in ties.items()
        ],
        "frames": frames,
    }


class _Camera:
    """Takes the frames in order, and remembers what it has shown."""

    def __init__(self, replay: Replay, backing: AnyBacking) -> None:
        self.replay, self.backing, self.place = replay, backing, backing.cast.place
        self.watches = [Watch(it.owner, it.parts) for it in backing.drawings]
        self.shown: dict[tuple[str, int], object] = {}
        self.bands: dict[int, dict[int, int]] = {}
        self.leg: int | None = None
        self.designs: Json = {}
        self.learned: dict[str, list[str]] = {}
        self.read: dict[str, Json] = {}
        """The part of each enemy's design that a side has read, and a card shows."""

    def shoot(self, frame: Frame) -> Json:
        fittings = dict(self._fittings(frame))
        ships = {n: it for n, it in frame.state["ships"].items() if it.get("joined", True)}
        conditions = {
            self.place(name): self.backing.condition(ship, self.designs.get(name, {}))
            for name, ship in ships.items()
        }
        progress = [watch.progress(frame) for watch in self.watches]
        return {
            "turn": frame.turn,
            "phase": frame.phase,
            "fittings": self._news("fittings", fittings),
            "condition": self._news("condition", conditions),
            "ranges": self._news("ranges", self._ranges(frame.state)),
            "progress": self._news("progress", dict(enumerate(progress))),
            "salvoes": self._salvoes(ships),
            "shots": self._shots(frame),
        }

    def _news(self, part: str, now: Mapping[int, object]) -> list[object]:
        """The places, with their values, at which a part differs from what was last shown."""
        news = {place: it for place, it in now.items() if it != self.shown.get((part, place))}
        self.shown |= {(part, place): it for place, it in news.items()}
        return list(news.items())

    def _fittings(self, frame: Frame) -> Iterator[tuple[int, Json]]:
        """They change only where a replay branches, or where a side finds something out."""
        leg, rules = leg_at(self.replay.header, frame.turn), self.backing.rules[frame.turn]
        changed = set()
        if self.leg != (since := leg.get("from_turn", 1)):
            self.leg, self.designs = since, {design["name"]: design for design in leg["ships"]}
            changed = set(self.designs)
            if hacker := leg["scenario"].get("hacker"):  # A defender's view has none.
                yield self.place(hacker["name"]), cards.hacker_fittings(leg["scenario"], rules)
        for event in LEARNED_EVENT.among(frame.events):
            facts = LEARNED_EVENT.facts(event)
            self.learned.setdefault(event.ship, []).extend(facts["software"])
            self.read[event.ship] = only(facts.get("design", {}), ["computer"])
            changed.add(event.ship)
        for name in filter(changed.__contains__, self.backing.cast.places):
            design = self.designs[name] | self.read.get(name, {})
            yield self.place(name), cards.fittings(design, self.learned.get(name, ()), rules)

    def _ranges(self, state: Json) -> dict[int, object]:
        """Each pair's band, under its first ship. A ship that has left keeps its last."""
        places = [self.place(name) for name in state["ships"]]
        for first, second, band, *_ in state["ranges"]:
            self.bands.setdefault(places[first], {})[places[second]] = band
        return {ship: list(bands.items()) for ship, bands in self.bands.items()}

    def _salvoes(self, ships: Json) -> list[list[int]]:
        """Each is its source, its target, the turn in which it arrives and its missiles."""
        missiles: Counter[tuple[int, int, int]] = Counter()
        for name, ship in ships.items():
            for salvo in ship.get("incoming", ()):
                source = self.place(salvo["source"])
                missiles[source, self.place(name), salvo["arrives"]] += salvo["count"]
        return [[*salvo, count] for salvo, count in missiles.items()]

    def _shots(self, frame: Frame) -> list[list[object]]:
        """Each is its kind, its source, its target and whether any of it told."""
        shots: dict[tuple[str, int, int], bool] = {}
        for event in (event for event in frame.events if kind_of(event) in _SHOTS):
            shot = _SHOTS[kind_of(event)], self.place(event.ship), self.place(event.target)
            shots[shot] = shots.get(shot, False) or event.result in ("hit", "success")
        return [[*shot, told] for shot, told in shots.items()]


def _entries_by_frame(told: Sequence[Passage], backing: AnyBacking) -> list[list[Json]]:
    """The event list: the story's passages, each with the rolls and choices behind it."""
    frame_of = [number for number, frame in enumerate(backing.frames) for _ in frame.events]
    entries: list[list[Json]] = [[] for _ in backing.frames]
    for passage in told:
        working = [line for event in passage.events for line in _working(event)]
        if not (passage.text or working):
            continue
        listed, about = entries[frame_of[passage.places[0]]], _about(passage, backing.cast)
        # A roll that the GM makes in secret has no words, and goes with its attempt.
        if listed and not listed[-1]["text"] and about[0][0] == ATTEMPT_EVENT.name:
            secret = listed.pop()
            working, about = secret["working"] + working, about + secret["about"]
        listed.append({"text": passage.text, "working": working, "about": about})
    return entries


def _menu(replay: Replay) -> list[tuple[str, list[tuple[str, list[str]]]]]:
    """The filter's menu: each group's options, and the kinds of event that each lets through."""
    unlisted = {*SILENT} - {CHOICE_EVENT}
    present = {event.event for event in replay.events if kind_of(event) not in unlisted}
    families = [(family, sorted(present & kinds_in({family}))) for family in Family]
    return [
        ("Families", [(_FAMILY_NAMES.get(it, it), kinds) for it, kinds in families if kinds]),
        ("Kinds", [(kind.replace("-", " "), [kind]) for kind in sorted(present)]),
    ]


def _about(passage: Passage, cast: Cast) -> list[tuple[str, int, int]]:
    """Each event's kind, ship and target, with -1 for none. The first is what it mainly tells."""
    events = sorted(passage.events, key=lambda event: kind_of(event) in _ANSWERS)
    return list(dict.fromkeys((e.event, cast.place(e.ship), cast.place(e.target)) for e in events))


def _working(event: Event) -> Iterator[list[object]]:
    """Each line, and if it is a roll's, the dice and whether they were enough."""
    for line, roll in zip_longest(details([event]), event.rolls):
        if roll is None:
            yield [line]
        else:
            enough = None if roll.effect is None else roll.effect >= 0
            yield [line, roll.faces or [roll.rolled], enough]
