"""Putting back the order that a JSON tool loses when it sorts keys.

A state's ranges and agenda give ships and sides by their place. The header's `ships` is a list, so
it still has them in order.
"""

from ewar.model.events import Json
from ewar.replay.header import leg_at, legs
from ewar.replay.record import BATTLE, Replay


def restore_order(replay: Replay) -> None:
    if replay.kind != BATTLE:
        return
    for leg in legs(replay.header):
        places, sides = _places(leg), leg["scenario"]["sides"]
        first = {name: places.get(side["ships"][0]["name"], 0) for name, side in sides.items()}
        leg["scenario"]["sides"] = _ordered(sides, first)
    for event in replay.events:
        if event.event == "turn":
            places = _places(leg_at(replay.header, event.turn))
            event.state["ships"] = _ordered(event.state["ships"], places)


def _places(header: Json) -> dict[str, int]:
    return {ship["name"]: place for place, ship in enumerate(header["ships"])}


def _ordered(entries: Json, places: dict[str, int]) -> Json:
    return {name: entries[name] for name in sorted(entries, key=lambda name: places.get(name, 0))}
