"""The rigs of a replay, put to the one judgement that loading a ship uses."""

from collections.abc import Iterable

from ewar.errors import InputError
from ewar.games import Encounter
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.legality import judge
from ewar.rules.design.legality import judge_rig


def rig_problems(scenario: Encounter) -> list[str]:
    """Each rule that a ship's rig, or a hacker's, breaks."""
    if isinstance(scenario, Scenario) or not scenario.rig:
        return ship_problems(scenario.designs(), scenario.house_rules)
    try:
        problems: Iterable[object] = judge(scenario.rig, scenario.house_rules.rigs).problems
    except InputError as error:
        problems = error.faults
    return [f"{scenario.hacker.name}'s rig: {problem}" for problem in problems]


def ship_problems(designs: Iterable[Design], rules: HouseRules) -> list[str]:
    found = []
    for design in designs:
        try:
            problems: Iterable[object] = judge_rig(design.computer, rules).problems
        except InputError as error:
            problems = error.faults
        found += [f"{design.name}'s rig: {problem}" for problem in problems]
    return found
