"""Who does a Traveller job: one of a ship's crew, or someone whose figures are given."""

from fractions import Fraction
from typing import NamedTuple

from attrs import frozen

from ewar.battle.engine import BattleEngine
from ewar.dice.checks import Check
from ewar.dice.exact import passing
from ewar.dice.throws import written_sum
from ewar.errors import advised
from ewar.files.options import modifier, option
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Ship
from ewar.model.terms import Post, Skill, Trait
from ewar.names import spelled
from ewar.rules.checks import characteristic_dm
from ewar.workshop.jobs import Request

_POSTS = {Skill.COMPUTERS: Post.COMPUTER, Skill.MECHANIC: Post.DAMAGE_CONTROL}


def at_rest(design: Design, rules: HouseRules) -> Battle:
    """A battle with only that ship and its craft in it."""
    alone = Scenario("workshop", {"workshop": SideDefinition(ships=(design,))}, house_rules=rules)
    return BattleEngine(alone, {}).start(0)


def mustered(design: Design, rules: HouseRules) -> Ship:
    """The ship as a battle would find it: its crew posted, and its damage and wounds applied."""
    return at_rest(design, rules).ship(design.name)


class Worker(NamedTuple):
    """Someone's modifiers for one kind of check."""

    name: str
    modifiers: tuple[tuple[str, int], ...]

    def plus(self, name: str, value: int) -> "Worker":
        return Worker(self.name, (*self.modifiers, (name, value))) if value else self

    def check(self, name: str, against: int) -> Check:
        check = Check(name, against, True)
        for label, value in self.modifiers:
            check.add(label, value)
        return check

    def chance(self, against: int) -> Fraction:
        return passing(self.check("", against).margin)

    def __str__(self) -> str:
        return written_sum("2d6", self.modifiers) + (f", by {self.name}" if self.name else "")


@frozen(kw_only=True)
class TravellerRequest(Request):
    by: str | None = option("Which of the ship's crew does it. Left out, the best.", None)
    skill: int | None = option("The skill level, in place of the crew's.", None, (-3, 30))
    edu: int | None = option("The Education score, in place of the crew's.", None, (0, 30))
    dm: int = modifier("Any other DM, such as +1 for good tools or help.")

    def worker(self, ship: Ship | None, *skills: Skill) -> Worker:
        """Whoever rolls Edu and the best of these skills."""
        if ship is None or (self.skill is not None and self.by is None):
            if self.by is not None or self.skill is None:
                raise advised(
                    "this needs a ship whose crew does it, or the worker's skill",
                    "give --ship or --skill",
                )
            found = Worker("", ((skills[0], self.skill), (Trait.EDU, 0)))
        else:
            found = best_worker(ship, self.by, Trait.EDU, *skills)
        (skill, level), (trait, trait_dm) = found.modifiers
        if self.skill is not None:
            skill, level = skills[0], self.skill
        trait_dm = trait_dm if self.edu is None else characteristic_dm(self.edu)
        return Worker(found.name, ((skill, level), (trait, trait_dm))).plus("DM", self.dm)


def best_worker(ship: Ship, name: str | None, trait: Trait, *skills: Skill) -> Worker:
    """The one who is named, or else the ablest of those who are on their feet."""

    def with_skill(member: CrewMember, skill: Skill) -> Worker:
        level = member.spec.skills[skill]
        label = skill if level >= 0 else "unskilled"
        return Worker(member.name, ((label, level), (trait, member.dms[trait])))

    crew = {member.name: member for member in ship.crew}
    chosen = [crew[spelled("crew member", name, crew)]] if name else list(crew.values())
    # Among equals, the job goes to whoever's post it is.
    chosen.sort(key=lambda member: _POSTS[skills[0]] not in member.spec.sheet.post)
    able = [with_skill(member, skill) for member in chosen if member.conscious for skill in skills]
    if not able:
        who = f"{chosen[0].name} is not" if name else f"nobody aboard {ship.name} is"
        raise advised(f"{who} fit to work, so it needs another's skill", "give --skill")
    return max(able, key=lambda worker: sum(value for _, value in worker.modifiers))
