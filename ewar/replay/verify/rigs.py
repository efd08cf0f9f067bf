"""The rigs of a replay, put to the one judgement that loading a ship uses."""

from collections.abc import Callable, Iterable
from functools import partial

from ewar.errors import InputError
from ewar.games import Encounter, assets
from ewar.model.definitions.ship import Design
from ewar.rigs.legality import Verdict, judge
from ewar.rules.design.legality import judge_rig


def rig_problems(scenario: Encounter, others: Iterable[Design] = ()) -> list[str]:
    """Each rule that is broken by the rig of a ship or a hacker in it, or of some other ships."""
    rules, found = scenario.house_rules, []
    for design in (*scenario.designs(), *others):
        found += _broken(design.name, partial(judge_rig, design.computer, rules))
    for own in assets(scenario).values():
        if own.rig:
            found += _broken(own.hacker, partial(judge, own.rig, rules.rigs))
    return found


def _broken(owner: str, judged: Callable[[], Verdict]) -> list[str]:
    try:
        problems: Iterable[object] = judged().problems
    except InputError as error:
        problems = error.faults
    return [f"{owner}'s rig: {problem}" for problem in problems]
