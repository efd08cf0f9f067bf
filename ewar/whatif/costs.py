"""What a variant adds to the price of each side's fittings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ewar.files.edit.fleets import stem
from ewar.games import Assets, Encounter, assets
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.legality import judge
from ewar.rules.design.prices import price, unpriced_changes
from ewar.whatif.findings import Cost


def costs(baseline: Encounter, variant: Encounter) -> Iterator[Cost]:
    """What a variant costs each side whose ships or computers it changes."""
    before = assets(baseline)
    for side, new in assets(variant).items():
        old = before.get(side, Assets())
        credits = _price(new, variant.house_rules) - _price(old, baseline.house_rules)
        unpriced = _unpriced(old.ships, new.ships)
        if old.network_equipment != new.network_equipment:
            unpriced += ("network equipment",)
        if credits or unpriced:
            yield Cost(side, credits, unpriced)


def _price(own: Assets, rules: HouseRules) -> int:
    return sum(price(design, rules) for design in own.ships) + judge(own.rig, rules.rigs).cost


def _unpriced(before: Iterable[Design], after: Iterable[Design]) -> tuple[str, ...]:
    old, new = _by_class(before), _by_class(after)
    changes = []
    for name in old | new:
        if len(old[name]) != len(new[name]):
            changes.append("hulls and drives")
        for pair in zip(old[name], new[name], strict=False):
            changes += unpriced_changes(*pair)
    return tuple(dict.fromkeys(changes))


def _by_class(designs: Iterable[Design]) -> defaultdict[str, list[Design]]:
    classes = defaultdict(list)
    for design in designs:
        classes[stem(design.name)].append(design)
    return classes
