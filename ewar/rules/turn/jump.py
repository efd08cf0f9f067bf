"""Jumping out of the battle."""

from typing import Final

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.figures.combat import JumpFigures
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import Ship
from ewar.model.terms import Fate, Override, Skill, Trait
from ewar.rules.checks import skill_check
from ewar.rules.turn.fates import leave

MISJUMP: Final = "misjump"
INACCURATE: Final = "inaccurate jump"
JUMP_EVENT: Final = EventKind("jump", Nothing, Family.MOVEMENT)


def jump_fuel(battle: Battle, ship: Ship) -> int:
    """Tenths of a ton for one parsec."""
    return ship.spec.design.tons * battle.rules.jump.fuel_percent // 10


def jump_objection(battle: Battle, ship: Ship) -> str:
    design = ship.spec.design
    if not design.jump or design.can_jump_from_turn is None:
        return "a jump needs a jump drive, and a can_jump_from_turn in the scenario"
    if battle.turn < design.can_jump_from_turn:
        return "it is not yet clear to jump"
    if ship.j_drive.out or ship.bridge.out:
        return "a jump needs the J-drive and the bridge in working order"
    if ship.overridden(Override.JUMP_DRIVE):
        return "an intruder holds the jump drive override"
    if ship.tank.holds or ship.fuel < jump_fuel(battle, ship):
        return "it cannot draw the fuel for a jump"
    if not ship.running(ship.loadout.jump_control):
        return "a jump needs Jump Control to be running"
    if ship.docked:
        return "a docked ship cannot jump"
    return "" if worker(ship.engineer) else "a jump needs an engineer to divert power"


def jump_checks(battle: Battle, ship: Ship) -> tuple[Check, Check]:
    """The engineer's check, and the roll for accuracy to which its Effect is added."""
    figures, engineer = battle.rules.jump, worker(ship.engineer)
    against = battle.tables.task_against
    power = skill_check(battle, ship, engineer, "divert power", against, Skill.ENGINEER, Trait.EDU)
    accuracy = battle.check("jump", None)
    for check in (power, accuracy):
        check.add("damaged J-drive", figures.damaged_drive * ship.j_drive.hits)
    if ship.spec.design.unrefined_fuel:
        accuracy.add("unrefined fuel", figures.unrefined_fuel)
    return power, accuracy


def resolve_jump(dice: Dice, power: Check, accuracy: Check, figures: JumpFigures) -> str:
    total = dice.check(accuracy, dice.check(power))
    if total <= figures.misjump:
        return MISJUMP
    return "accurate jump" if total >= figures.accurate else INACCURATE


def jump(battle: Battle, ship: Ship, engineer: CrewMember) -> None:
    power, accuracy = jump_checks(battle, ship)
    result = resolve_jump(ship.dice.crew, power, accuracy, battle.rules.jump)
    ship.fuel -= jump_fuel(battle, ship)
    if battle.log:
        battle.log.tell(JUMP_EVENT, Audience.OWN_SIDE, ship, result=result, by=engineer.name)
    leave(battle, ship, Fate.JUMPED, result)
