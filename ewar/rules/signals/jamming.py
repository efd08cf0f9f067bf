"""Jamming a ship, breaking its lock, and attacking smart missiles."""

from typing import Final, TypedDict

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.state.battle import Battle
from ewar.model.state.contact import reveal
from ewar.model.state.crew import worker
from ewar.model.state.ship import Salvo, Ship
from ewar.model.terms import Secret, Skill, Trait
from ewar.rules.actions.operators import Operator, OperatorFacts
from ewar.rules.checks import contest, run_of_successes, skill_check
from ewar.rules.combat.missiles import stop_missiles

DecoyFacts = TypedDict("DecoyFacts", {"datacaster": int, "stopped": int, "left": int})
BREAK_LOCK_EVENT: Final = EventKind("break-lock", OperatorFacts, Family.EW)
JAM_EVENT: Final = EventKind("jam", OperatorFacts, Family.EW)
ATTACK_MISSILES_EVENT: Final = EventKind("attack-missiles", DecoyFacts, Family.EW)
BREAK_LOCK_ROLL: Final = RollKind("break lock", high_is_good=True)
JAM_ROLL: Final = RollKind("jam", high_is_good=True)
RESIST_ROLL: Final = RollKind("resist", high_is_good=True)


def jamming_objection(operator: Operator) -> str:
    return "" if operator.ship.spec.jammers else "breaking a lock and jamming need jammers"


def break_objection(operator: Operator, target: Ship) -> str:
    if operator.ship not in target.locks:
        return "that ship holds no lock on this one"
    return jamming_objection(operator)


def jamming_check(operator: Operator, name: str, against: int | None = None) -> Check:
    check = operator.check(name, against, Skill.SENSORS, Trait.INT)
    check.add("electronics", operator.ship.spec.suite_dm)
    return check


def resist_check(battle: Battle, ship: Ship) -> Check | None:
    """The target's sensors operator resists for free. Disabled sensors cannot resist."""
    if not ship.sensors_work:
        return None
    member = None if ship.bridge.out else worker(ship.sensors_operator)
    check = skill_check(battle, ship, member, RESIST_ROLL.name, None, Skill.SENSORS, Trait.INT)
    check.add("electronics", ship.spec.suite_dm)
    return check


def outjams(dice: Dice, check: Check, rival_dice: Dice, resistance: Check | None) -> bool:
    return resistance is None or contest(dice, check, rival_dice, resistance) > 0


def break_lock(operator: Operator, target: Ship) -> None:
    broken = _prevails(operator, BREAK_LOCK_ROLL.name, target)
    if broken:
        target.locks.remove(operator.ship)
    operator.report(BREAK_LOCK_EVENT, target, broken, operator.facts())


def jam(operator: Operator, target: Ship) -> None:
    battle = operator.battle
    jammed = _prevails(operator, JAM_ROLL.name, target)
    if jammed:
        target.jammed_until = battle.turn + battle.tables.jamming_turns
    operator.report(JAM_EVENT, target, jammed, operator.facts())


def _prevails(operator: Operator, name: str, target: Ship) -> bool:
    ship, resistance = operator.ship, resist_check(operator.battle, target)
    if resistance is not None:
        reveal(ship, target, Secret.SENSORS_OPERATOR)
    return outjams(
        ship.dice.warfare, jamming_check(operator, name), target.dice.defence, resistance
    )


def smart_salvoes(ship: Ship) -> list[Salvo]:
    """Those aimed at a ship, the soonest first."""
    return [salvo for salvo in ship.incoming if salvo.ordnance.smart]


def missiles_objection(operator: Operator) -> str:
    if not any(salvo.ordnance.smart for salvo in operator.ship.incoming):
        return "no smart missile is aimed at this ship"
    mount = operator.datacaster.mount if operator.datacaster else None
    if mount is None or not mount.spec.armed:
        return ""
    if mount.engaging is not None:
        return "a datacaster attacks smart missiles only while its turret defends"
    if not mount.spec.laser and not mount.spec.sandcaster:
        return "a datacaster attacks smart missiles only beside a laser or a sandcaster"
    return ""


def missiles_check(operator: Operator) -> Check:
    return jamming_check(operator, "attack missiles", operator.battle.tables.missiles_against)


def attack_missiles(operator: Operator) -> None:
    ship, further = operator.ship, operator.battle.tables.further_target
    salvoes = smart_salvoes(ship)
    coming = sum(salvo.count for salvo in salvoes)
    stopped = run_of_successes(ship.dice.warfare, missiles_check(operator), further, coming)
    stop_missiles(ship, salvoes, stopped)
    facts = None
    if operator.battle.log:
        facts = DecoyFacts(datacaster=operator.number, stopped=stopped, left=coming - stopped)
    operator.report(ATTACK_MISSILES_EVENT, None, stopped > 0, facts)
