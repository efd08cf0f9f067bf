"""A network as plain data for drawing: all of it, or only what an intruder has found."""

from ewar.model.events import Json
from ewar.model.layout import Layout
from ewar.model.network import Network, SystemName


def network_map(network: Network, system: SystemName, known: Json | None = None) -> Json:
    """`known` is the intruder's entry in a state. What it has not learned is left out."""
    layout = Layout(network)
    marks = {mark: set(known[mark]) for mark in ("seen", "known", "studied")} if known else {}

    def has(mark: str, name: str) -> bool:
        return not marks or name in marks[mark]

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
