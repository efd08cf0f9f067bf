"""What a story opens with: who meets whom, and under which house rules."""

from typing import Final

from ewar.model.record.events import Json
from ewar.names import listed
from ewar.replay.format.header import legs
from ewar.replay.format.replay import HACK, Replay
from ewar.report.story.voice import number

_MOST_NAMED: Final = 4
_GOALS: Final = {
    "capture": "out to take a prize",
    "escape": "trying to escape",
    "steal": "out to steal {data}",
    "erase": "out to erase {data}",
    "survive": "trying to hold out",
}


def title(replay: Replay) -> str:
    return replay.name if replay.side is None else f"{replay.name}, as {replay.side} saw it"


def scene(replay: Replay) -> str:
    if replay.kind == HACK:
        return _hack_scene(replay.header["scenario"])
    scenario = legs(replay.header)[0]["scenario"]
    sides = listed(_side(name, side) for name, side in scenario["sides"].items())
    apart = [
        f"{name} and {other} at {band}"
        for name, side in scenario["sides"].items()
        for other, band in side.get("range", {}).items()
    ]
    but = f", but for {listed(apart)}" if apart else ""
    return f"{sides} meet at {scenario['range']} range{but}."


def house_rules(replay: Replay) -> list[str]:
    """Those that differ from stock, as they did when the replay was written."""
    return list(map(str, replay.header.get("house_rules") or ()))


def _side(name: str, side: Json) -> str:
    ships = [ship["name"] for ship in side["ships"]]
    force = listed(ships) if len(ships) <= _MOST_NAMED else f"{number(len(ships))} ships"
    goal = _GOALS.get(side.get("goal", ""), "").format(data=side.get("data") or "data")
    about = ", ".join(filter(None, [force if force != name else "", goal]))
    return f"{name} ({about})" if about else name


def _hack_scene(scenario: Json) -> str:
    """A defender's view has neither the hacker nor the goal."""
    if "goal" not in scenario:
        return "This is all that the network showed to its owner."
    aims = listed(scenario["goal"])
    return (
        f"{scenario['hacker']['name']} sets out to {aims}, under the {scenario['intrusion']} rules."
    )
