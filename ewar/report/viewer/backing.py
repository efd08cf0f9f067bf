"""What stands behind a page, with the little that it takes from outside the replay it shows.

A side's page is made from that side's view. This is the one module of the page that meets the
whole replay, and it passes on only what the side may know.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Generic, TypeVar

from ewar.games import Encounter
from ewar.intrusion.ship_network import plain_network
from ewar.model.definitions.hack import DEFENDER, INTRUDER, HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.house_rules import HouseRules
from ewar.model.game import GameKind
from ewar.model.record.events import Json
from ewar.model.terms import BEYOND, band_name
from ewar.replay.format.replay import Replay, legs, scenario_of
from ewar.replay.verify.audit import Verification
from ewar.report.status import foothold
from ewar.report.story.passages import Passage
from ewar.report.viewer import cards
from ewar.report.viewer.frames import Cast, Frame, frames_of
from ewar.report.viewer.networks import intruders, network_map

Played = TypeVar("Played", bound=Encounter)


class Backing(ABC, Generic[Played]):
    """All of a page that differs between a battle and a hack. It keeps nothing of the scenario."""

    bands: Sequence[str] = ()
    """The ranges that the picture of the field has. With none, there is no such picture."""

    def __init__(self, shown: Replay, scenario: Played, verification: Verification) -> None:
        self.frames = frames_of(shown.events)
        self.cast = Cast(self.frames, self._sides(shown), shown.side)
        self.standing, self.whole = verification.standing, verification.whole
        self.checks = verification.checks if shown.side is None else ()
        """None for a side: they count hidden rolls and name enemies' rigs."""
        self.rules: HouseRules = scenario.house_rules
        self.maps = self._maps(shown, scenario)
        """Each network by its owner. Of another's, a side has only the parts that it has seen."""

    @abstractmethod
    def condition(self, entry: Json, design: Json) -> Json:
        """The part of a card that changes, from an entry of a state's `ships`."""

    @abstractmethod
    def cause(self, passages: list[Passage], weight: Callable[[Passage], int]) -> str:
        """What to say of a swing in the chances. `weight` is how much a passage did for it."""

    @abstractmethod
    def _sides(self, shown: Replay) -> Iterable[str]: ...

    @abstractmethod
    def _maps(self, shown: Replay, scenario: Played) -> dict[str, Json]: ...


class BattleBacking(Backing[Scenario]):
    bands = tuple(band_name(band) for band in range(BEYOND + 1))

    def condition(self, entry: Json, design: Json) -> Json:
        return cards.condition(entry, design)

    def cause(self, passages: list[Passage], weight: Callable[[Passage], int]) -> str:
        best = max(passages, key=weight, default=None)
        return best.text if best and weight(best) else ""

    def _sides(self, shown: Replay) -> Iterable[str]:
        return [side for leg in legs(shown.header) for side in leg["scenario"]["sides"]]

    def _maps(self, shown: Replay, scenario: Scenario) -> dict[str, Json]:
        learned = _learned(self.frames)
        open_to_it = {design["name"] for design in shown.header["ships"] if "network" in design}
        maps = {}
        for design in scenario.designs():
            own = design.name in open_to_it
            if design.name in learned or (own and design.network):
                network = design.network or plain_network(design)
                known = None if own else learned[design.name]
                maps[design.name] = network_map(network, scenario.intrusion, known)
        return maps


class HackBacking(Backing[HackScenario]):
    def condition(self, entry: Json, design: Json) -> Json:
        lines = foothold(entry) if "seen" in entry else []
        return {"fate": entry.get("out", ""), "gauges": [], "rows": [], "lines": lines}

    def cause(self, passages: list[Passage], weight: Callable[[Passage], int]) -> str:
        """A hack's turn is short enough to tell."""
        return " ".join(passage.text for passage in passages[-2:])

    def _sides(self, shown: Replay) -> Iterable[str]:
        return INTRUDER, DEFENDER

    def _maps(self, shown: Replay, scenario: HackScenario) -> dict[str, Json]:
        known = _learned(self.frames)[""] if shown.side == INTRUDER else None
        return {"": network_map(scenario.network, scenario.intrusion, known)}


AnyBacking = Backing[Any]
_BACKINGS: Final[dict[GameKind, type[AnyBacking]]] = {
    GameKind.BATTLE: BattleBacking,
    GameKind.HACK: HackBacking,
}


def backing_for(shown: Replay, whole: Replay, verification: Verification) -> AnyBacking:
    return _BACKINGS[whole.kind](shown, scenario_of(whole.header, whole.file), verification)


def _learned(frames: list[Frame]) -> dict[str, Json]:
    """All that intruders ever found out about each owner's network."""
    marks = ("seen", "known", "studied")
    found: dict[str, Json] = defaultdict(lambda: {mark: set() for mark in marks})
    for touch in (touch for frame in frames for touch in frame.touches):
        for intruder in intruders(touch.name, touch.ship):
            for mark in marks:
                found[intruder.owner][mark].update(intruder.known[mark])
    return found
