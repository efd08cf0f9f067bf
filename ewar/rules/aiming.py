"""The roll to hit that Sensor Overload and Computer Warfare begin with."""

from ewar.dice.checks import Check
from ewar.model.ship import Ship
from ewar.model.terms import Skill, Trait
from ewar.rules.attacks import add_lock
from ewar.rules.operators import Operator


def reach_objection(operator: Operator, target: Ship) -> str:
    if operator.datacaster is None:
        return "Sensor Overload and Computer Warfare need a datacaster"
    in_range = operator.datacaster.ranges[operator.ship.band(target)] is not None
    return "" if in_range else "the target is out of a datacaster's range"


def to_hit(operator: Operator, target: Ship, name: str, against: int, skill: Skill) -> Check:
    """It takes range and a lock, but no dodge, sand, Evade, Fire Control or lining up."""
    ship, datacaster = operator.ship, operator.datacaster
    check = operator.check(name, against, skill, Trait.INT)
    if datacaster is not None:
        check.add("range", datacaster.ranges[ship.band(target)] or 0)
    add_lock(operator.battle, ship, target, check)
    return check
