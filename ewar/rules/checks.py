"""The task check: 2d6 + skill + characteristic, and whatever hinders the crew."""

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Ship
from ewar.model.terms import Override, Skill, Trait


def characteristic_dm(score: int) -> int:
    return score // 3 - 2


def skill_check(
    battle: Battle,
    ship: Ship,
    member: CrewMember | None,
    name: str,
    against: int | None,
    skill: Skill,
    trait: Trait,
    steady: bool = False,
) -> Check:
    """A check by one of the crew; with nobody there, it is unskilled.

    A `steady` check is one that a gravity override does not hinder.
    """
    check = battle.check(name, against)
    if member is None:
        check.add("empty post", battle.tables.unskilled)
    else:
        talent = member.talent_for(skill, trait)
        check.add(skill if talent.level >= 0 else "unskilled", talent.level)
        check.add(trait, talent.dm)
        if member.extra_posts:
            check.add("extra posts", member.extra_posts * battle.rules.tasks.extra_post)
    if skill is Skill.SENSORS and ship.sensor_hits:
        check.add("damaged sensors", battle.tables.damaged_sensors)
    if skill is Skill.COMPUTERS:
        add_computer_damage(battle, ship, check)
    if not steady and ship.overridden(Override.GRAVITY):
        check.add("gravity override", battle.rules.hack.gravity)
    return check


def add_computer_damage(battle: Battle, ship: Ship, check: Check) -> None:
    if ship.computer.hits:
        check.add("damaged computer", battle.rules.damage.computer)


def contest(dice: Dice, check: Check, rival_dice: Dice, rival: Check) -> int:
    """An opposed check. The challenger wins if the result is above 0; the rival takes ties."""
    return dice.check(check) - rival_dice.check(rival)


def run_of_successes(dice: Dice, check: Check, further: int, most: int) -> int:
    """Roll until the first failure, at a `further` DM each time. Returns how many succeeded."""
    successes = 0
    while successes < most and dice.passes(check.plus("further target", further * successes)):
        successes += 1
    return successes


def verdict(succeeded: bool) -> str:
    """The `result` of an event that simply works or does not."""
    return "success" if succeeded else "failure"
