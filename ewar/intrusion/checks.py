"""Whether a network can be played, in a hack or aboard a ship, and what is worth knowing of it."""

from ewar import names
from ewar.intrusion.catalogue import SYSTEMS
from ewar.intrusion.core.common_steps import Forbidden
from ewar.intrusion.core.countermeasures import inert
from ewar.intrusion.core.decision import step_named, vocabulary
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import HackingSystem
from ewar.intrusion.ship_network import ship_site, workers
from ewar.model.definitions.hack import Hacker, HackScenario, spelled
from ewar.model.definitions.network_graph import Lines, path
from ewar.model.definitions.network_parts import Host, SystemName
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.tables import Tables


def system_of(hack: HackScenario) -> HackingSystem:
    network, rules = hack.network, hack.house_rules
    tl = rules.networks.usual_tl
    site = Site(network, network.layout(), hack.hacker, rules, Tables(rules), tl)
    site.rig, site.helpers, site.officer = hack.rig, hack.helpers, hack.officer
    site.time_limit = None if hack.time_limit is None else hack.time_limit * 60
    site.response = None if hack.response is None else hack.response * 60
    return SYSTEMS[hack.intrusion](site)


def broken_rules(hack: HackScenario, system: HackingSystem) -> list[str]:
    """Whatever makes a hack unplayable."""
    found = system.problems()
    start = system.terminals[0]
    if system.layout.terminals[start].jack and not system.site.equipped():
        found.append(f"{start} is a jack, so {hack.hacker.name} needs a kit, a computer or a rig")
    for typed in [*hack.steps, *[each.order for each in hack.orders]]:
        step = step_named(system, typed)
        if isinstance(step, Forbidden):
            found.append(f"cannot {step.name}: {step.rule}")
        elif step is None:
            known = sorted({step.name for step in vocabulary(system).values()})
            found.append(names.unknown(f"{hack.intrusion} step", typed, known))
    return found


def hack_problems(hack: HackScenario) -> list[str]:
    system = system_of(hack)
    cut_off = [why for why, mendable in _cut_off(hack, system) if not mendable]
    return broken_rules(hack, system) + cut_off


def hack_notes(hack: HackScenario) -> list[str]:
    system = system_of(hack)
    found = [f"{why}; the hacker has to make one" for why, can in _cut_off(hack, system) if can]
    found += [f"{name} does nothing under {hack.intrusion}" for name in inert(system)]
    return found + system.network_notes() + system.notes()


def _cut_off(hack: HackScenario, system: HackingSystem) -> list[tuple[str, bool]]:
    """Why each goal has no line of communication, and whether the hacker could make one."""
    found = []
    for goal in hack.goal:
        place = system.site.place(spelled(goal, system.layout))
        if why := _no_line(system, place):
            found.append((f"for the goal '{goal}', {why}", _could_make_line(system, place)))
    return found


def _no_line(system: HackingSystem, part: str) -> str:
    """Why no line of communication runs from any of the hacker's terminals to a part, or ""."""
    layout, terminals = system.layout, system.terminals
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


def _could_make_line(system: HackingSystem, part: str) -> bool:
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
    notes = system.network_notes()
    for worked, parts in workers(system.site).items():
        reasons = [_no_line(system, part) for part in parts]
        if all(reasons) and not any(_could_make_line(system, part) for part in parts):
            notes.append(f"no intruder can get to the {worked}, as {reasons[0]}")
    return notes
