"""Who takes part. The page's data names a ship by its place here."""

from collections.abc import Sequence

from ewar.model.events import Json
from ewar.replay.header import legs
from ewar.replay.record import HACK, Replay
from ewar.report.pages import colour
from ewar.report.viewer.frames import Frame

_HACK_SIDES = ("intruder", "defender")


class Cast:
    def __init__(self, replay: Replay, frames: Sequence[Frame]) -> None:
        self.side_of: dict[str, str] = {}
        """Of each ship that ever joins, or each party to a hack."""
        self._enemies: set[frozenset[str]] = set()
        for frame in frames:
            self._meet(frame.state)
        self.places = {name: place for place, name in enumerate(self.side_of)}
        scenarios = [leg["scenario"] for leg in legs(replay.header)]
        named = _HACK_SIDES if replay.kind == HACK else [s for it in scenarios for s in it["sides"]]
        self.sides = list(dict.fromkeys([*named, *self.side_of.values()]))
        self.camps = self._camps(replay.side)
        """Sides that fight together. The first is drawn on the left."""

    def colour(self, side: str) -> str:
        return colour(self.sides.index(side))

    def as_data(self) -> list[Json]:
        camp_of = {side: place for place, camp in enumerate(self.camps) for side in camp}
        return [
            {"name": name, "side": side, "colour": self.colour(side), "camp": camp_of[side]}
            for name, side in self.side_of.items()
        ]

    def _meet(self, state: Json) -> None:
        ships = state["ships"]
        self.side_of |= {name: it["side"] for name, it in ships.items() if it.get("joined", True)}
        sides = [ship["side"] for ship in ships.values()]
        self._enemies |= {frozenset((sides[a], sides[b])) for a, b, *_ in state["ranges"]}

    def _camps(self, own: str | None) -> list[list[str]]:
        """A range is kept only between enemies, so allies are those with a foe in common alone."""
        camps: list[list[str]] = []
        for side in sorted(self.sides, key=lambda side: side != own):
            camp = next((camp for camp in camps if self._allied(side, camp[0])), None)
            if camp is None:
                camps.append([side])
            else:
                camp.append(side)
        return camps

    def _allied(self, one: str, other: str) -> bool:
        return frozenset((one, other)) not in self._enemies and any(
            {frozenset((one, foe)), frozenset((other, foe))} <= self._enemies for foe in self.sides
        )
