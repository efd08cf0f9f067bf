"""What a variant would cost each side, as a refit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ewar.errors import InputError
from ewar.files.edit.fleets import stem
from ewar.games import Assets, Encounter, assets
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rules.design.prices import Bill, bill, refit_cost, rig_bill, unpriced_changes
from ewar.whatif.findings import Cost


def costs(baseline: Encounter, variant: Encounter) -> Iterator[Cost]:
    """What it would cost each side to go from the baseline to a variant."""
    before, rules = assets(baseline), variant.house_rules
    for side, new in assets(variant).items():
        old = before.get(side, Assets())
        try:
            owned = _bill(old, rules)
        except (KeyError, InputError):  # The variant's tables have lost the row of an old part.
            owned = _bill(old, baseline.house_rules)
        credits = refit_cost(owned, _bill(new, rules), rules)
        unpriced = _unpriced(old.ships, new.ships)
        if old.network_equipment != new.network_equipment:
            unpriced += ("network equipment",)
        if old.hackers != new.hackers:
            unpriced += ("hackers",)
        if credits or unpriced:
            yield Cost(side, credits, unpriced)


def _bill(own: Assets, rules: HouseRules) -> Bill:
    return sum((bill(design, rules) for design in own.ships), rig_bill(own.rig, rules))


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
