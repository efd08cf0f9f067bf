"""The task check: 2d6 + skill + characteristic, and whatever hinders the crew."""

from ewar.dice.checks import Check
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Ship
from ewar.model.terms import Override, Skill, Trait


def characteristic_dm(score: int) -> int:
    return score // 3 - 2 if score else -3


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
        check.add("empty post", battle.rules.tasks.unskilled)
    else:
        check.by, level = member.name, member.spec.skills[skill]
        check.add(skill if level >= 0 else "unskilled", level)
        check.add(trait, member.dms[trait])
        if member.extra_posts:
            check.add("extra posts", member.extra_posts * battle.rules.tasks.extra_post)
    if skill is Skill.SENSORS and ship.sensor_hits:
        check.add("damaged sensors", battle.rules.damage.sensors)
    if skill is Skill.COMPUTERS:
        add_computer_damage(battle, ship, check)
    if not steady and ship.overridden(Override.GRAVITY):
        check.add("gravity override", battle.rules.hack.gravity)
    return check


def add_computer_damage(battle: Battle, ship: Ship, check: Check) -> None:
    if ship.computer.hits:
        check.add("damaged computer", battle.rules.damage.computer)


def name_of(member: CrewMember | None) -> str:
    """The `by` of an event."""
    return "" if member is None else member.name


def verdict(succeeded: bool) -> str:
    """The `result` of an event that simply works or does not."""
    return "success" if succeeded else "failure"
