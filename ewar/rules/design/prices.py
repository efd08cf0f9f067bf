"""What a ship's fittings cost. The tables price no hull, armour or drive."""

from typing import Final

from ewar.model import terms
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rules.design.legality import judge_rig

UNPRICED: Final = ("tons", "hull", "structure", "armour", "reflec", "thrust", "jump")


def bill(design: Design, rules: HouseRules) -> dict[str, int]:
    """The credits in each kind of fitting of a legal design."""
    prices, computer = rules.prices, design.computer
    options = prices.computer_option_percent * (computer.bis + computer.fib)
    programs = computer.software + computer.stored
    return {
        "turrets": sum(_turret(turret, rules) for turret in design.turrets),
        "bays": sum(rules.bays[name].cost for name in design.bays),
        "screens": sum(prices.screens[screen] for screen in design.screens),
        "ammunition": sum(count * _round(name, rules) for name, count in design.ammunition.items()),
        "electronics": rules.electronics[design.electronics.suite].cost,
        "stealth": prices.stealth_a_ton * design.tons if design.stealth else 0,
        "computer": rules.computers[computer.model].cost * (100 + options) // 100,
        "software": sum(rules.software[each.name][each.level].cost for each in programs),
        "rig": judge_rig(computer, rules).cost,
    }


def price(design: Design, rules: HouseRules) -> int:
    """The credits in a ship's own fittings. Its craft are priced apart."""
    return sum(bill(design, rules).values())


def unpriced_changes(before: Design, after: Design) -> list[str]:
    """The keys that differ between two designs, but that their prices take no account of."""
    return [key for key in UNPRICED if getattr(before, key) != getattr(after, key)]


def _turret(weapons: tuple[str, ...], rules: HouseRules) -> int:
    """The smallest mount that holds these weapons, and the weapons."""
    mounts = rules.prices.turrets
    size = min((size for size in mounts if size >= len(weapons)), default=max(mounts))
    return mounts[size] + sum(rules.weapons[name].cost for name in weapons)


def _round(name: str, rules: HouseRules) -> int:
    if name == terms.SAND:
        return rules.prices.sand
    return rules.missiles[name.removesuffix(" missiles")].cost
