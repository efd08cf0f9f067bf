"""Networks as plain data for drawing, and how far intruders have got in each."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final, NamedTuple

from ewar.intrusion.core.record import ATTEMPT_EVENT
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_parts import SystemName
from ewar.model.record.events import Json
from ewar.report.story.words import worked
from ewar.report.viewer.frames import Frame


def network_map(network: Network, system: SystemName, known: Json | None = None) -> Json:
    """`known` is the intruder's entry in a state. What it has not learned is left out."""
    layout = network.layout()

    def has(mark: str, name: str) -> bool:
        return not known or name in known[mark]

    def program(name: str) -> Json:
        it = layout.programs[name]
        shown: Json = {"name": name, "label": it.name}
        if has("known", name):
            shown |= {"type": str(it.type), "guard": name in layout.guards, "data": list(it.data)}
        return shown | ({"level": it.level_in(system)} if has("studied", name) else {})

    channels = []
    for link in (link for links in layout.links.values() for link in links.values()):
        if link.commands and has("seen", link.start) and has("seen", link.end):
            block = layout.links[link.end][link.start].block
            block = block if block and has("seen", block) else ""
            channels.append({"from": link.start, "to": link.end, "block": block})
    computers = [
        {
            "name": host,
            "programs": [program(name) for name in layout.listed[host] if has("seen", name)],
            "countermeasures": [name for name in layout.armed[host] if has("seen", name)],
        }
        for host in layout.hosts
        if has("seen", host)
    ]
    terminals = [name for name in layout.terminals if has("seen", name)]
    return {"terminals": terminals, "computers": computers, "channels": channels}


def as_remembered(now: Json, before: Json) -> Json:
    """An intruder's map after a branch. What it had learned of a program stays as it learned it."""
    met = {it["name"]: it for computer in before["computers"] for it in computer["programs"]}
    computers = [
        computer | {"programs": [it | met.get(it["name"], {}) for it in computer["programs"]]}
        for computer in now["computers"]
    ]
    return now | {"computers": computers}


_GAINED: Final = (
    *("passed", "admitted", "unblocked", "copied", "erased", "controlled", "altered"),
    *("disabled", "removed", "destroyed"),
)
_SETBACKS: Final = ("locked", "wiped", "hunting", "alerted")
_UNNOTICED: Final = {"alarm": "alarm raised", "shell": "fake shell", "recorded": "recorded"}


class Intruder(NamedTuple):
    owner: str
    """The ship whose network it is, or "" in a hack."""
    ship: str
    known: Json
    hidden: Json


def intruders(name: str, ship: Json) -> Iterator[Intruder]:
    """A hacker, or each of a ship's operators who is inside a network."""
    if "seen" in ship:
        yield Intruder("", name, ship, {})
        return
    for access in ship.get("access", ()):
        if route := access.get("route"):
            yield Intruder(access["target"], name, route["known"], route.get("hidden", {}))


def _inside(frame: Frame, owner: str) -> list[Intruder]:
    """Each ship's intruders, as they last stood in a frame."""
    entries = [*frame.opening["ships"].items(), *[(it.name, it.ship) for it in frame.touches]]
    last: dict[str, list[Intruder]] = {}
    for name, ship in entries:
        if found := [each for each in intruders(name, ship) if each.owner == owner]:
            last[name] = found
    return [each for found in last.values() for each in found]


def progress(frame: Frame, owner: str, parts: set[str]) -> Json:
    """How a network stands after a frame. An intruder who left during it is still shown."""
    inside = _inside(frame, owner)
    defenders = [] if owner else [it for it in frame.state["ships"].values() if "alarm" in it]
    marks: dict[str, dict[str, str]] = defaultdict(dict)
    for known in (each.known for each in inside):
        for part, level in known["access"].items():
            marks[part][f"{level} access"] = "gain"
        for mark in (*_GAINED, *_SETBACKS):
            for part in known[mark]:
                marks[part][mark] = "gain" if mark in _GAINED else "setback"
    for hidden in (*defenders, *[each.hidden for each in inside]):
        for mark, words in _UNNOTICED.items():
            for part in hidden.get(mark, ()):
                marks[part][words] = "setback"
    ships = {each.ship for each in inside}
    return {
        "terminals": sorted({each.known["terminal"] for each in inside}),
        "seen": sorted({part for each in inside for part in each.known["seen"]}),
        "laid": [ends for each in inside for ends in each.known["laid"]],
        "marks": [[part, list(each.items())] for part, each in marks.items()],
        "tries": [
            [at, worked(event)]
            for event in ATTEMPT_EVENT.among(frame.events)
            if event.ship in ships and (at := ATTEMPT_EVENT.facts(event)["at"]) in parts
        ],
    }


def parts_of(network: Json) -> set[str]:
    """The name of everything on a map."""
    parts = {*network["terminals"], *[channel["block"] for channel in network["channels"]]}
    for computer in network["computers"]:
        programs = [program["name"] for program in computer["programs"]]
        parts |= {computer["name"], *programs, *computer["countermeasures"]}
    return parts - {""}
