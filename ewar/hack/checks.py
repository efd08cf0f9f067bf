"""What is wrong with a hack scenario whose file is sound, and what is worth knowing about it."""

from ewar import names
from ewar.intrusion.catalogue import SYSTEMS
from ewar.intrusion.checks import could_make_line, no_line
from ewar.intrusion.core.countermeasures import inert
from ewar.intrusion.core.decision import vocabulary
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import HackingSystem
from ewar.model.definitions.hack import HackScenario, spelled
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
        if names.key(typed) not in vocabulary(system):
            known = sorted({step.name for step in vocabulary(system).values()})
            found.append(names.unknown(f"{hack.intrusion} step", typed, known))
    return found


def problems(hack: HackScenario) -> list[str]:
    system = system_of(hack)
    cut_off = [why for why, mendable in _cut_off(hack, system) if not mendable]
    return broken_rules(hack, system) + cut_off


def notes(hack: HackScenario) -> list[str]:
    system = system_of(hack)
    found = [f"{why}; the hacker has to make one" for why, can in _cut_off(hack, system) if can]
    found += [f"{name} does nothing under {hack.intrusion}" for name in inert(system)]
    return found + system.notes()


def _cut_off(hack: HackScenario, system: HackingSystem) -> list[tuple[str, bool]]:
    """Why each goal has no line of communication, and whether the hacker could make one."""
    layout, found = system.layout, []
    for goal in hack.goal:
        place = system.site.place(spelled(goal, layout))
        if why := no_line(layout, system.terminals, place):
            found.append((f"for the goal '{goal}', {why}", could_make_line(system, place)))
    return found
