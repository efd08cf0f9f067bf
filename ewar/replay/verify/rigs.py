"""The rigs of a replay, put to the one judgement that loading a ship uses."""

from collections.abc import Callable, Iterable
from functools import partial

from ewar.errors import InputError
from ewar.games import Encounter, assets
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.legality import Verdict, judge
from ewar.rules.design.legality import judge_rig


def rig_problems(scenario: Encounter) -> list[str]:
    """Each rule that a ship's rig, or a hacker's, breaks."""
    rules = scenario.house_rules
    found = ship_problems(scenario.designs(), rules)
    for own in assets(scenario).values():
        if own.rig:
            found += _broken(own.hacker, partial(judge, own.rig, rules.rigs))
    return found


def ship_problems(designs: Iterable[Design], rules: HouseRules) -> list[str]:
    judges = [(design.name, partial(judge_rig, design.computer, rules)) for design in designs]
    return [problem for each in judges for problem in _broken(*each)]


def _broken(owner: str, judged: Callable[[], Verdict]) -> list[str]:
    try:
        problems: Iterable[object] = judged().problems
    except InputError as error:
        problems = error.faults
    return [f"{owner}'s rig: {problem}" for problem in problems]
