"""What several opposed sides all know of a battle, for a screen that all of them can see."""

from collections.abc import Collection
from typing import Final

from attrs import evolve

from ewar.model.record.events import Event, Json
from ewar.replay.format.replay import Replay, legs
from ewar.replay.views.side_view import side_view

_ONLOOKER: Final = "\0onlooker"


def common_view(replay: Replay, sides: Collection[str]) -> Replay:
    """The view of one more side, which has no ship, and notices what all of those notice."""

    def noticed(event: Event) -> Event:
        by_all = all(side in event.seen_by for side in sides)
        return evolve(event, seen_by=(_ONLOOKER,)) if by_all else event

    scenario = replay.header["scenario"]
    onlooker: Json = {_ONLOOKER: {"allies": [], "ships": []}}
    header = replay.header | {"scenario": scenario | {"sides": scenario["sides"] | onlooker}}
    events = list(map(noticed, replay.events))
    view = side_view(replay._replace(header=header, events=events), _ONLOOKER)
    for leg in legs(view.header):
        leg["scenario"]["sides"].pop(_ONLOOKER, None)
    return view
