"""Whether the names in a hack scenario belong to its network."""

from ewar import names
from ewar.errors import InputError
from ewar.limits import MOST_HELPERS
from ewar.model.hack_scenario import Aim, HackScenario, Objective
from ewar.model.layout import Layout


def spelled(goal: Objective, layout: Layout) -> Objective:
    """A goal with its subject as the network spells it. Raises InputError if it has none such."""
    if goal.aim in (Aim.COPY, Aim.ERASE):
        return Objective(goal.aim, layout.datum(goal.subject))
    if goal.aim in (Aim.ACCESS, Aim.ROOT):
        return Objective(goal.aim, layout.host(goal.subject))
    return Objective(goal.aim, layout.program(goal.subject))


def check_names(scenario: HackScenario) -> None:
    """Raises InputError for the first name that is wrong."""
    layout, hacker = Layout(scenario.network), scenario.hacker
    if not scenario.goal:
        raise InputError("a hack needs a goal, such as 'copy Account File'")
    if names.key(hacker.name) == names.key(scenario.owner):
        raise InputError(f"the hacker and the network's owner are both called '{hacker.name}'")
    if len(scenario.helpers) > MOST_HELPERS:
        raise InputError(f"this hack is past the limit of {MOST_HELPERS} helpers")
    for goal in scenario.goal:
        spelled(goal, layout)
    for terminal in hacker.terminals:
        layout.terminal(terminal)
    for host in hacker.reaches:
        layout.host(host)
    for guard in (*hacker.passwords, *hacker.keys):
        layout.guard(guard)
    for part in hacker.knows:
        layout.part(part)
    turns = [order.turn for order in scenario.orders]
    if len(set(turns)) < len(turns):
        raise InputError("two orders are for one turn, but a hack's turn is one attempt")
    tools = [names.key(tool.name) for tool in hacker.computer.programs] if hacker.computer else []
    if len(set(tools)) < len(tools):
        raise InputError(f"two programs in {hacker.name}'s computer have one name")
