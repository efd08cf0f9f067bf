"""What several opposed sides all know of a battle, for a screen that all of them can see."""

from collections.abc import Collection
from typing import Final

from attrs import evolve

from ewar.model.record.events import Event, Json
from ewar.replay.format.replay import Replay, legs
from ewar.replay.views.side_view import SideViewer

_ONLOOKER: Final = "\0onlooker"


class CommonViewer(SideViewer):
    """The view of one more side, which has no ship, and notices what all of those notice."""

    def __init__(self, sides: Collection[str]) -> None:
        super().__init__(_ONLOOKER)
        self._sides = sides

    def view(self, replay: Replay) -> Replay:
        view = super().view(replay)
        for leg in legs(view.header):
            leg["scenario"]["sides"].pop(_ONLOOKER, None)
        return view

    def _watched(self, replay: Replay) -> Replay:
        scenario = replay.header["scenario"]
        onlooker: Json = {_ONLOOKER: {"allies": [], "ships": []}}
        sides = {"sides": scenario["sides"] | onlooker}
        return replay._replace(header=replay.header | {"scenario": scenario | sides})

    def _noticed(self, event: Event) -> Event:
        by_all = all(side in event.seen_by for side in self._sides)
        return evolve(event, seen_by=(_ONLOOKER,)) if by_all else event
