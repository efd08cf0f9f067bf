"""Whether a network can be played: its computers' loads, and its lines of communication."""

from ewar.intrusion.catalogue import SYSTEMS
from ewar.intrusion.core.system import HackingSystem
from ewar.intrusion.ship_network import ship_site, workers
from ewar.model.definitions.hack import Hacker
from ewar.model.definitions.network_graph import Layout, Lines, path
from ewar.model.definitions.network_parts import Host, SystemName
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules


def no_line(layout: Layout, terminals: list[str], part: str) -> str:
    """Why no line of communication runs from any of these terminals to a part, or ""."""
    ends = layout.listed.get(part, [part])

    def running(relay: str) -> bool:
        return relay in layout.guards or not layout.programs[relay].disabled

    if _end(layout.lines(terminals, running, lambda link: not link.block), ends):
        return ""
    start = f"no line of communication runs from {' or '.join(terminals[:3])} to {part}"
    lines = layout.lines(terminals, running, lambda link: True)
    if end := _end(lines, ends):
        links = [lines[each] for each in path(lines, end)]
        block = next(link.block for link in links if link is not None and link.block)
        return f"{start}: the command block '{block}' points toward the terminal"
    lines = layout.lines(terminals, running, lambda link: True, through_any=True)
    if end := _end(lines, ends):
        way = path(lines, end)[1:-1]
        stop = next(each for each in way if each not in layout.relays or not running(each))
        if stop in layout.relays:
            return f"{start}: the way lies through {stop}, which is disabled"
        what = "a terminal" if stop in layout.terminals else layout.programs[stop].type.value
        return (
            f"{start}: the way lies through {stop} ({what}), but only guards, communication "
            "programs and bureaucracy programs pass a line on"
        )
    return f"{start}: no channels join them"


def _end(lines: Lines, ends: list[str]) -> str:
    return next((end for end in ends if end in lines), "")


def could_make_line(system: HackingSystem, part: str) -> bool:
    """Whether removing blocks and laying channels could bring a line to a part."""
    layout = system.layout
    laid = system.in_reach if system.site.hacker.kit else []
    starts = [*system.terminals, *[door for host in laid for door in layout.entrances(host)]]
    starts = [it for it in starts if it in layout.terminals or it in layout.relays or it == part]
    lines = layout.lines(starts, lambda relay: True, lambda link: True)
    return system.makes_lines and bool(_end(lines, layout.listed.get(part, [part])))


def _aboard(design: Design, name: SystemName, rules: HouseRules) -> HackingSystem:
    stranger = Hacker("an intruder", computer=Host("its computer"))
    return SYSTEMS[name](ship_site(design, stranger, (), rules))


def ship_problems(design: Design, name: SystemName, rules: HouseRules) -> list[str]:
    """The rules that a ship's network breaks under one system."""
    return [f"in the network, {problem}" for problem in _aboard(design, name, rules).problems()]


def ship_notes(design: Design, name: SystemName, rules: HouseRules) -> list[str]:
    """Which of a ship's systems no intruder can get to, and why."""
    system = _aboard(design, name, rules)
    notes = []
    for worked, parts in workers(system.site).items():
        reasons = [no_line(system.layout, system.terminals, part) for part in parts]
        if all(reasons) and not any(could_make_line(system, part) for part in parts):
            notes.append(f"no intruder can get to the {worked}, as {reasons[0]}")
    return notes
