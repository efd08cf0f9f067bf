"""Jamming a ship, breaking its lock, and attacking smart missiles."""

from typing import Final, TypedDict

from ewar.dice.attempts import Contest, Streak
from ewar.dice.checks import Check, bare
from ewar.model.decisions import Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, reveal
from ewar.model.state.crew import worker
from ewar.model.state.ship import Salvo, Ship
from ewar.model.terms import Override, Secret, Skill, Trait
from ewar.rules.actions.action import AimedAction, PlainAction
from ewar.rules.actions.operators import Operator, OperatorFacts
from ewar.rules.checks import skill_check
from ewar.rules.combat.reactions import stop_missiles

DecoyFacts = TypedDict("DecoyFacts", {"datacaster": int, "stopped": int, "left": int})
BREAK_LOCK_EVENT: Final = EventKind("break-lock", OperatorFacts, Family.EW)
JAM_EVENT: Final = EventKind("jam", OperatorFacts, Family.EW)
ATTACK_MISSILES_EVENT: Final = EventKind("attack-missiles", DecoyFacts, Family.EW)
BREAK_LOCK_ROLL: Final = RollKind("break lock", high_is_good=True)
JAM_ROLL: Final = RollKind("jam", high_is_good=True)
RESIST_ROLL: Final = RollKind("resist", high_is_good=True)


class Jam(AimedAction):
    def bar(self, operator: Operator, target: Ship) -> str:
        return jammers_objection(operator)

    def rolls(self, operator: Operator, foe: Contact) -> Contest:
        return Contest(_jamming_check(operator, JAM_ROLL.name), _resistance(operator.battle, foe))

    def apply(self, operator: Operator, target: Ship, worked: bool, result: int | None) -> None:
        _meet_operator(operator, target)
        if worked:
            target.jammed_until = operator.battle.turn + operator.battle.rules.jamming.turns
        operator.report(JAM_EVENT, target, worked, OperatorFacts(datacaster=operator.number))


class BreakLock(AimedAction):
    def bar(self, operator: Operator, target: Ship) -> str:
        if operator.ship not in target.locks:
            return "that ship holds no lock on this one"
        return jammers_objection(operator)

    def rolls(self, operator: Operator, foe: Contact) -> Contest:
        check = _jamming_check(operator, BREAK_LOCK_ROLL.name)
        return Contest(check, _resistance(operator.battle, foe))

    def apply(self, operator: Operator, target: Ship, worked: bool, result: int | None) -> None:
        _meet_operator(operator, target)
        if worked:
            target.locks.remove(operator.ship)
        operator.report(BREAK_LOCK_EVENT, target, worked, OperatorFacts(datacaster=operator.number))


class AttackMissiles(PlainAction):
    warfare = True

    def objection(self, operator: Operator, order: Order) -> str:
        if not _smart_salvoes(operator.ship):
            return "no smart missile is aimed at this ship"
        mount = operator.datacaster.mount if operator.datacaster else None
        if mount is None or not mount.spec.armed:
            return ""
        if mount.engaging is not None:
            return "a datacaster attacks smart missiles only while its turret defends"
        if not mount.spec.laser and not mount.spec.sandcaster:
            return "a datacaster attacks smart missiles only beside a laser or a sandcaster"
        return ""

    def rolls(self, operator: Operator, missiles: int) -> Streak:
        rules = operator.battle.rules
        check = _jamming_check(operator, "attack missiles", rules.jamming.missiles_against)
        return Streak(check, rules.attack.further_target, missiles)

    def attempt(self, operator: Operator, order: Order) -> Streak:
        return self.rolls(operator, sum([salvo.count for salvo in _smart_salvoes(operator.ship)]))

    def carry_out(self, operator: Operator, order: Order) -> None:
        ship, streak = operator.ship, self.attempt(operator, order)
        stopped = streak.roll(ship.dice.warfare)
        stop_missiles(ship, _smart_salvoes(ship), stopped)
        facts = DecoyFacts(datacaster=operator.number, stopped=stopped, left=streak.most - stopped)
        operator.report(ATTACK_MISSILES_EVENT, None, streak.works(stopped), facts)


JAM: Final = Jam("jam {target}", Tactic.JAM)
BREAK_LOCK: Final = BreakLock("break lock of {target}", Tactic.BREAK_LOCK)
ATTACK_MISSILES: Final = AttackMissiles("attack smart missiles", Tactic.ATTACK_MISSILES)


def jammers_objection(operator: Operator) -> str:
    return "" if operator.ship.spec.jammers else "breaking a lock and jamming need jammers"


def _jamming_check(operator: Operator, name: str, against: int | None = None) -> Check:
    check = operator.check(name, against, Skill.SENSORS, Trait.INT)
    check.add("electronics", operator.ship.spec.suite_dm)
    return check


def _resistance(battle: Battle, foe: Contact) -> Check | None:
    """The free check by which the target's operator resists. None if its sensors are out."""
    if not foe.sensors_work:
        return None
    ship = foe.unveiled
    if ship is not None:
        member = None if ship.bridge.out else worker(ship.sensors_operator)
        check = skill_check(battle, ship, member, RESIST_ROLL.name, None, Skill.SENSORS, Trait.INT)
    else:
        check = bare(foe.sensors_operator)
        check.add("damaged sensors", battle.rules.damage.sensors if foe.sensor_hits else 0)
        if foe.knows(Secret.SENSORS_OPERATOR) and foe.overridden(Override.GRAVITY):
            check.add("gravity override", battle.rules.hack.gravity)
    check.add("electronics", foe.suite_dm)
    return check


def _meet_operator(operator: Operator, target: Ship) -> None:
    if target.sensors_work:
        reveal(operator.ship, target, Secret.SENSORS_OPERATOR)


def _smart_salvoes(ship: Ship) -> list[Salvo]:
    """The smart salvoes aimed at a ship, the soonest first."""
    return [salvo for salvo in ship.incoming if salvo.ordnance.smart]
