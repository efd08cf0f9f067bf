"""Sensor locks: +1 on a ship's attacks on one target, until broken or its sensors stop."""

from typing import Final

from ewar.dice.checks import Check
from ewar.model.record.kinds import EventKind, Family
from ewar.model.state.ship import Ship
from ewar.model.terms import Override, Skill, Trait
from ewar.rules.actions.operators import Operator, OperatorFacts

LOCK_EVENT: Final = EventKind("lock", OperatorFacts, Family.EW)


def lock_objection(operator: Operator, target: Ship) -> str:
    ship = operator.ship
    if target in ship.locks:
        return "it already holds a lock on that ship"
    if ship.jammed(operator.battle.turn):
        return "a jammed ship gains no lock"
    if ship.overridden(Override.SENSORS):
        return "a ship gains no lock while an intruder holds its sensors"
    return ""


def lock_check(operator: Operator, target: Ship) -> Check:
    tables = operator.battle.tables
    check = operator.check("lock", tables.lock_against, Skill.SENSORS, Trait.EDU)
    if tables.suite_dm_on_locks:
        check.add("electronics", operator.ship.spec.suite_dm)
    if target.spec.stealth:
        check.add("stealth hull", tables.rules.lock.stealth)
    return check


def lock(operator: Operator, target: Ship) -> None:
    locked = operator.ship.dice.warfare.passes(lock_check(operator, target))
    if locked:
        operator.ship.locks.append(target)
    operator.report(LOCK_EVENT, target, locked, operator.facts())
