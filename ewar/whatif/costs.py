"""What a variant costs each side, against the baseline."""

from collections import defaultdict
from collections.abc import Iterator

from ewar.files.fleets import stem
from ewar.model.design import Design
from ewar.model.scenario import Scenario
from ewar.rigs.judging import judge
from ewar.rules.prices import price, unpriced_changes
from ewar.whatif.cases import Encounter
from ewar.whatif.findings import Cost


def costs(baseline: Encounter, variant: Encounter) -> Iterator[Cost]:
    """One for each side whose ships or computers have changed in a way that money could buy."""
    for side in variant.sides:
        credits = _price(variant, side) - _price(baseline, side)
        unpriced = _unpriced(_designs(baseline, side), _designs(variant, side))
        if _hardware(baseline, side) != _hardware(variant, side):
            unpriced += ("network equipment",)
        if credits or unpriced:
            yield Cost(side, credits, unpriced)


def _hardware(scenario: Encounter, side: str) -> object:
    """A side's part of any network, for which there are no prices."""
    if isinstance(scenario, Scenario):
        return [design.network for design in _designs(scenario, side) if design.network]
    hacker = scenario.hacker
    return (hacker.computer, hacker.kit) if side == scenario.sides[0] else scenario.network


def _designs(scenario: Encounter, side: str) -> list[Design]:
    if isinstance(scenario, Scenario) and side in scenario.sides:
        return list(scenario.sides[side].designs())
    return []


def _price(scenario: Encounter, side: str) -> int:
    rules = scenario.house_rules
    if isinstance(scenario, Scenario):
        return sum(price(design, rules) for design in _designs(scenario, side))
    return judge(scenario.rig, rules.rigs).cost if side == scenario.sides[0] else 0


def _unpriced(before: list[Design], after: list[Design]) -> tuple[str, ...]:
    old, new = _by_class(before), _by_class(after)
    changes = []
    for name in old | new:
        if len(old[name]) != len(new[name]):
            changes.append("hulls and drives")
        for pair in zip(old[name], new[name], strict=False):
            changes += unpriced_changes(*pair)
    return tuple(dict.fromkeys(changes))


def _by_class(designs: list[Design]) -> defaultdict[str, list[Design]]:
    classes = defaultdict(list)
    for design in designs:
        classes[stem(design.name)].append(design)
    return classes
