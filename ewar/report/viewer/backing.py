"""What stands behind a page, with the little that it takes from outside the replay it shows.

A side's page is made from that side's view. This is the one module of the page that meets the
whole replay, and it passes on only what the side may know.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, Final, Generic, NamedTuple, TypeVar, cast

from ewar.games import Encounter
from ewar.intrusion.ship_network import plain_network
from ewar.model.definitions.hack import DEFENDER, INTRUDER, HackScenario
from ewar.model.definitions.network import Network
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.house_rules import HouseRules
from ewar.model.game import GameKind
from ewar.model.record.events import Json
from ewar.model.terms import BEYOND, band_name
from ewar.replay.format.replay import Replay, leg_at, legs, scenario_of
from ewar.replay.verify.audit import Verification
from ewar.report.status import foothold
from ewar.report.story.passages import Passage
from ewar.report.viewer import cards
from ewar.report.viewer.frames import Cast, Frame, frames_of
from ewar.report.viewer.intruders import LEARNED, intruders
from ewar.report.viewer.networks import as_remembered, network_map

Played = TypeVar("Played", bound=Encounter)
Reader = Callable[[Json, str], Encounter]
"""`scenario_of`, or something that remembers its answers."""
_Shown = tuple[str, Network, Json | None]
"""A network's owner, the network, and what is known of it if that is not all."""


class Drawing(NamedTuple):
    """A network's map, which holds from a turn until the next drawing of that owner's."""

    owner: str
    since: int
    parts: Json
    explored: bool
    """Whether it is an intruder's own map, whose parts appear as they are found."""


class Backing(ABC, Generic[Played]):
    """All of a page that differs between a battle and a hack. It keeps nothing of the scenario."""

    bands: Sequence[str] = ()
    """The ranges that the picture of the field has. With none, there is no such picture."""

    def __init__(
        self, shown: Replay, whole: Replay, verification: Verification, read: Reader
    ) -> None:
        self.frames = frames_of(shown.events)
        self.cast = Cast(self.frames, self._sides(shown), shown.side)
        self.standing, self.whole = verification.standing, verification.whole
        self.checks = verification.checks if shown.side is None else ()
        """None for a side: they count hidden rolls and name enemies' rigs."""
        self.rules: dict[int, HouseRules] = {}
        """Those of each turn."""
        self.drawings: list[Drawing] = []
        """Of another's network, a side has only the parts that it has seen, as they then were."""
        for leg, run in groupby(self.frames, lambda frame: leg_at(whole.header, frame.turn)):
            frames, scenario = list(run), cast(Played, read(leg, whole.file))
            self.rules |= {frame.turn: scenario.house_rules for frame in frames}
            self._draw(shown, scenario, frames)

    def _draw(self, shown: Replay, scenario: Played, frames: list[Frame]) -> None:
        """Add the maps of one leg, where they differ from those before it."""
        turn, drawn = frames[0].turn, {each.owner: each.parts for each in self.drawings}
        for owner, network, known in self._networks(shown, scenario, turn, _learned(frames)):
            parts = network_map(network, scenario.intrusion, known)
            if known and owner in drawn:
                parts = as_remembered(parts, drawn[owner])
            if parts != drawn.get(owner):
                since = turn if owner in drawn else 1
                self.drawings.append(Drawing(owner, since, parts, explored=bool(known)))

    @abstractmethod
    def condition(self, entry: Json, design: Json) -> Json:
        """The part of a card that changes, from an entry of a state's `ships`."""

    @abstractmethod
    def cause(self, passages: list[Passage], weight: Callable[[Passage], int]) -> str:
        """What to say of a swing in the chances. `weight` is how much a passage did for it."""

    @abstractmethod
    def _sides(self, shown: Replay) -> Iterable[str]: ...

    @abstractmethod
    def _networks(
        self, shown: Replay, scenario: Played, turn: int, learned: dict[str, Json]
    ) -> Iterator[_Shown]: ...


class BattleBacking(Backing[Scenario]):
    bands = tuple(band_name(band) for band in range(BEYOND + 1))

    def condition(self, entry: Json, design: Json) -> Json:
        return cards.condition(entry, design)

    def cause(self, passages: list[Passage], weight: Callable[[Passage], int]) -> str:
        best = max(passages, key=weight, default=None)
        return best.text if best and weight(best) else ""

    def _sides(self, shown: Replay) -> Iterable[str]:
        return [side for leg in legs(shown.header) for side in leg["scenario"]["sides"]]

    def _networks(
        self, shown: Replay, scenario: Scenario, turn: int, learned: dict[str, Json]
    ) -> Iterator[_Shown]:
        open_to_it = {it["name"] for it in leg_at(shown.header, turn)["ships"] if "network" in it}
        for design in scenario.designs():
            own = design.name in open_to_it
            if design.name in learned or (own and design.network):
                network = design.network or plain_network(design)
                yield design.name, network, None if own else learned[design.name]


class HackBacking(Backing[HackScenario]):
    def condition(self, entry: Json, design: Json) -> Json:
        lines = foothold(entry) if "seen" in entry else []
        return {"fate": entry.get("out", ""), "gauges": [], "rows": [], "lines": lines}

    def cause(self, passages: list[Passage], weight: Callable[[Passage], int]) -> str:
        """A hack's turn is short enough to tell."""
        return " ".join(passage.text for passage in passages[-2:])

    def _sides(self, shown: Replay) -> Iterable[str]:
        return INTRUDER, DEFENDER

    def _networks(
        self, shown: Replay, scenario: HackScenario, turn: int, learned: dict[str, Json]
    ) -> Iterator[_Shown]:
        yield "", scenario.network, learned[""] if shown.side == INTRUDER else None


AnyBacking = Backing[Any]
_BACKINGS: Final[dict[GameKind, type[AnyBacking]]] = {
    GameKind.BATTLE: BattleBacking,
    GameKind.HACK: HackBacking,
}


def backing_for(
    shown: Replay, whole: Replay, verification: Verification, read: Reader = scenario_of
) -> AnyBacking:
    return _BACKINGS[whole.kind](shown, whole, verification, read)


def _learned(frames: list[Frame]) -> dict[str, Json]:
    """All that intruders ever found out about each owner's network."""
    found: dict[str, Json] = defaultdict(lambda: {mark: set() for mark in LEARNED})
    for touch in (touch for frame in frames for touch in frame.touches):
        for intruder in intruders(touch.name, touch.ship):
            for mark in LEARNED:
                found[intruder.owner][mark].update(intruder.known[mark])
    return found
