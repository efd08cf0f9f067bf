"""The data that the page's scripts step through. A frame holds only what has changed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from ewar.model.record.events import Json
from ewar.model.record.kinds import LEARNED_EVENT, AnyKind, kind_of
from ewar.model.terms import BEYOND, band_name
from ewar.replay.format.header import leg_at
from ewar.replay.format.replay import HACK, Replay
from ewar.report.story.passages import Passage
from ewar.report.viewer import cards, networks
from ewar.report.viewer.context import Backing
from ewar.report.viewer.event_list import entries_by_frame, kinds_of
from ewar.report.viewer.frames import Cast, Frame
from ewar.report.viewer.links import spans_of
from ewar.rules.combat.attacks import ATTACK_EVENT
from ewar.rules.computers.breach import HACK_EVENT
from ewar.rules.signals.overload import OVERLOAD_EVENT

_SHOTS: Final[dict[AnyKind, str]] = {
    ATTACK_EVENT: "fire",
    OVERLOAD_EVENT: "probe",
    HACK_EVENT: "probe",
}
"""The kinds that are drawn as a line from ship to target, and the style of each."""


def reel(replay: Replay, backing: Backing, cast: Cast, told: Sequence[Passage]) -> Json:
    frames, place = backing.frames, cast.places.get
    entries = entries_by_frame(told, frames, cast)
    camera = _Camera(replay, backing, cast)
    return {
        "ships": cast.as_data(),
        "bands": [] if replay.kind == HACK else [band_name(band) for band in range(BEYOND + 1)],
        "kinds": kinds_of(replay),
        "networks": [{"owner": owner} | each for owner, each in backing.maps.items()],
        "ties": [
            tie._asdict()
            | {"source": place(tie.source, -1), "target": place(tie.target), "spans": at}
            for tie, at in spans_of(frames).items()
        ],
        "frames": [
            camera.shoot(frame) | {"entries": listed}
            for frame, listed in zip(frames, entries, strict=True)
        ],
    }


class _Camera:
    """Takes the frames in order, and remembers what it has shown."""

    def __init__(self, replay: Replay, backing: Backing, cast: Cast) -> None:
        self.replay, self.backing, self.places = replay, backing, cast.places
        self.parts = {owner: networks.parts_of(each) for owner, each in backing.maps.items()}
        self.shown: dict[tuple[str, int], object] = {}
        self.bands: dict[int, dict[int, int]] = {}
        self.leg: int | None = None
        self.designs: Json = {}
        self.learned: dict[str, list[str]] = {}

    def shoot(self, frame: Frame) -> Json:
        fittings = dict(self._fittings(frame))
        ships = {n: it for n, it in frame.state["ships"].items() if it.get("joined", True)}
        progress = [networks.progress(frame, *network) for network in self.parts.items()]
        return {
            "turn": frame.turn,
            "phase": frame.phase,
            "fittings": self._news("fittings", fittings),
            "condition": self._news(
                "condition", {self.places[n]: self._condition(n, it) for n, it in ships.items()}
            ),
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
        leg, rules, changed = leg_at(self.replay.header, frame.turn), self.backing.rules, set()
        if self.leg != (since := leg.get("from_turn", 1)):
            self.leg, self.designs = since, {design["name"]: design for design in leg["ships"]}
            changed = set(self.designs)
            if hacker := leg["scenario"].get("hacker"):
                yield self.places[hacker["name"]], cards.hacker_fittings(leg["scenario"], rules)
        for event in LEARNED_EVENT.among(frame.events):
            facts = LEARNED_EVENT.facts(event)
            self.learned.setdefault(event.ship, []).extend(facts["software"])
            self.designs[event.ship] = facts.get("design", self.designs[event.ship])
            changed.add(event.ship)
        for name in filter(changed.__contains__, self.places):
            learned = self.learned.get(name, ())
            yield self.places[name], cards.fittings(self.designs[name], learned, rules)

    def _condition(self, name: str, ship: Json) -> Json:
        if self.replay.kind == HACK:
            return cards.hacker_condition(ship)
        return cards.condition(ship, self.designs[name])

    def _ranges(self, state: Json) -> dict[int, object]:
        """Each pair's band, under its first ship. A ship that has left keeps its last."""
        places = [self.places.get(name, -1) for name in state["ships"]]
        for first, second, band, *_ in state["ranges"]:
            self.bands.setdefault(places[first], {})[places[second]] = band
        return {ship: list(bands.items()) for ship, bands in self.bands.items()}

    def _salvoes(self, ships: Json) -> list[list[int]]:
        """Each is its source, its target, the turn in which it arrives and its missiles."""
        missiles: Counter[tuple[int, int, int]] = Counter()
        for name, ship in ships.items():
            for salvo in ship.get("incoming", ()):
                source = self.places[salvo["source"]]
                missiles[source, self.places[name], salvo["arrives"]] += salvo["count"]
        return [[*salvo, count] for salvo, count in missiles.items()]

    def _shots(self, frame: Frame) -> list[list[object]]:
        """Each is its kind, its source, its target and whether any of it told."""
        shots: dict[tuple[str, int, int], bool] = {}
        for event in (event for event in frame.events if kind_of(event) in _SHOTS):
            shot = _SHOTS[kind_of(event)], self.places[event.ship], self.places[event.target]
            shots[shot] = shots.get(shot, False) or event.result in ("hit", "success")
        return [[*shot, told] for shot, told in shots.items()]
