"""Sensor locks: +1 on a ship's attacks on one target, until broken or its sensors stop."""

from typing import Final

from ewar.dice.attempts import Attempt
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.record.kinds import EventKind, Family
from ewar.model.state.contact import Contact, reveal
from ewar.model.state.ship import Ship
from ewar.model.terms import Override, Secret, Skill, Trait
from ewar.rules.actions.action import AimedAction
from ewar.rules.actions.operators import Operator, OperatorFacts

LOCK_EVENT: Final = EventKind("lock", OperatorFacts, Family.EW)


class Lock(AimedAction):
    def bar(self, operator: Operator, target: Ship) -> str:
        ship = operator.ship
        if target in ship.locks:
            return "it already holds a lock on that ship"
        if ship.jammed(operator.battle.turn):
            return "a jammed ship gains no lock"
        if ship.overridden(Override.SENSORS):
            return "a ship gains no lock while an intruder holds its sensors"
        return ""

    def rolls(self, operator: Operator, foe: Contact) -> Attempt:
        rules = operator.battle.rules
        check = operator.check("lock", rules.lock.against, Skill.SENSORS, Trait.EDU)
        if rules.suite_dm_on_locks:
            check.add("electronics", operator.ship.spec.suite_dm)
        if foe.stealth:
            check.add("stealth hull", rules.lock.stealth)
        return Attempt(check)

    def apply(self, operator: Operator, target: Ship, worked: bool, result: int | None) -> None:
        if target.spec.stealth:
            reveal(operator.ship, target, Secret.STEALTH)
        if worked:
            operator.ship.locks.append(target)
        operator.report(LOCK_EVENT, target, worked, OperatorFacts(datacaster=operator.number))


LOCK: Final = Lock("lock {target}", Tactic.LOCK)
