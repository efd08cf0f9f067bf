"""Who does one of the Compendium's engineering jobs, and how they learn its advanced skills."""

from fractions import Fraction
from math import prod
from typing import NamedTuple

from attrs import evolve, frozen

from ewar import names
from ewar.dice.codes import DieCode
from ewar.dice.sources import Dice
from ewar.errors import Fault, InputError, advised
from ewar.files.options import option
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs import tasks
from ewar.rigs.figures import (
    BASE_SKILLS,
    PROGRAMMING,
    REPAIR,
    SECURITY,
    AdvancedSkill,
    SkillFigures,
)
from ewar.rigs.tasks import D6Attempt, D6Skill, Team
from ewar.workshop.jobs import Job, JobOutcome, Product, Request, Span

NO_SKILL = Fault(
    "this cannot be rolled without the engineer's skill",
    advice="give --skill, or --programming and --repair for someone untrained",
)
FAULTY = "is faulty. What goes wrong, and when, is the GM's choice."


def base_skills(programming: DieCode | None, repair: DieCode | None) -> dict[str, DieCode]:
    """The base skills given. Programming and repair stand in for each other, as in D6."""
    either = programming or repair
    return {PROGRAMMING: either, REPAIR: repair or either} if either else {}


def require_base(advanced: AdvancedSkill, held: dict[str, DieCode], rules: SkillFigures) -> None:
    """Refuse an advanced skill to someone whose stated base skills fall short."""
    if lacking := tasks.lacking(advanced, held, rules):
        raise InputError(*lacking)


def complication_notes(arose: bool) -> tuple[str, ...]:
    return ("The wild die showed a 1: the GM adds a complication.",) if arose else ()


def usable(skill: DieCode) -> DieCode:
    if not skill.dice:
        raise InputError(f"a skill below 1D cannot be used, and this one is {skill}")
    return skill


class Effort(NamedTuple):
    """One roll of an advanced skill, after the leader's Command if there is a team."""

    name: str
    skill: D6Skill
    team: Team | None
    difficulty: int
    rules: SkillFigures

    def paced(self, usual_days: int, days: int) -> "Effort":
        dice = tasks.paced(self.skill.dice, usual_days, days, self.rules, "day")
        return self._replace(skill=self.skill._replace(dice=dice))

    def chance(self) -> Fraction:
        return tasks.team_chance(self.skill, self.team, self.difficulty, self.rules)

    def roll(self, dice: Dice) -> D6Attempt:
        bonus = tasks.combine(dice, self.team, self.rules) if self.team else DieCode()
        return tasks.attempt(dice, self.name, self.skill.plus(bonus), self.difficulty, self.rules)

    def __str__(self) -> str:
        words = f"{self.name} {self.skill.dice}"
        if self.team and (rows := self.team.rows(self.rules)):
            command = f"Command {self.team.command_dice(self.rules)} against {rows[-1].difficulty}"
            words += f", +{rows[-1].bonus} for {rows[-1].people} people on {command}"
        if not self.skill.trained:
            divisor, penalty = self.rules.untrained_divisor, self.rules.untrained_penalty
            needed = tasks.to_throw(self.skill, self.difficulty, self.rules)
            words += f"; untrained (divide by {divisor}, less {penalty}), so it must make {needed}"
        return words


def worked(job: Job, efforts: list[Effort], product: Product | None, good: str, bad: str) -> Job:
    """The job with someone to do it. Its result is `good` if every roll works, given a product."""

    def resolve(dice: Dice) -> JobOutcome:
        attempts = [effort.roll(dice) for effort in efforts]
        sound = all(attempt.margin >= 0 for attempt in attempts) and product is not None
        notes = complication_notes(any(attempt.complication for attempt in attempts))
        result = good if sound else bad
        return JobOutcome(sound, result, job.time, job.cost, {}, notes, product, flawed=not sound)

    check = " or ".join(dict.fromkeys(map(str, efforts)))
    check += ", for each machine" if len(efforts) > 1 else ""
    chance = prod(effort.chance() for effort in efforts) if product else 0
    return evolve(job, check=check, chance=Fraction(chance), resolve=resolve)


@frozen(kw_only=True)
class Engineering(Request):
    """The options that say who does an engineering job."""

    skill: DieCode | None = option("The advanced skill or its specialisation, like 4D+2.", None)
    programming: DieCode | None = option("Computer Programming, for someone untrained.", None)
    repair: DieCode | None = option("Computer Repair, if it differs from Programming.", None)
    people: int = option("How many combine on the job.", 1, (1, 1_000_000))
    command: DieCode | None = option("Their leader's Command.", None)
    average: DieCode | None = option("Their average skill, if below the best.", None)
    leader_works: bool = option("The leader also works, at -1D to Command.", False)

    def effort(self, advanced: AdvancedSkill, against: int, rules: SkillFigures) -> Effort | None:
        """The roll that these people make, or None if nobody's skill was given."""
        held = base_skills(self.programming, self.repair)
        if self.skill and self.skill.pips:
            require_base(advanced, held, rules)
            skill = D6Skill(self.skill)
        elif held:
            skill = tasks.untrained(*held.values())
        elif self.skill or self.people > 1:
            raise InputError(NO_SKILL)
        else:
            return None
        usable(skill.dice)
        return Effort(advanced, skill, self._team(skill), against, rules)

    def _team(self, best: D6Skill) -> Team | None:
        if self.people == 1:
            if self.command or self.average or self.leader_works:
                raise advised("combined actions need two or more people", "give --people")
            return None
        if self.command is None:
            raise advised("combined actions need the leader's Command", "give --command")
        if self.average and self.average > best.dice:
            raise InputError(
                Fault("it cannot be above the member who rolls, who is the best", "--average")
            )
        average = D6Skill(self.average or best.dice, best.trained).on_table
        return Team(self.people, average, self.command, self.leader_works)


@frozen(kw_only=True)
class Train(Request):
    """An advanced skill's prerequisites, cost and time."""

    ROLLED = False

    skill: str = option(
        "Computer Engineering, Software Engineering or Computer Intrusion.", subject=True
    )
    from_: DieCode = option("The dice held now.", DieCode())
    to: DieCode | None = option("The dice wanted. Left out, one pip more.", None)
    programming: DieCode | None = option("The learner's Computer Programming.", None)
    repair: DieCode | None = option("Computer Repair, if it differs from Programming.", None)
    security: DieCode | None = option("The learner's Security.", None)
    self_taught: bool = option("There is no teacher, which doubles the time.", False)

    def plan(self, rules: HouseRules) -> Job:
        figures = rules.rigs.skills
        skill = _advanced_skill(self.skill)
        held = base_skills(self.programming, self.repair)
        held |= {SECURITY: self.security} if self.security else {}
        require_base(skill, held, figures)
        goal = self.to or self.from_ + DieCode(1)
        if goal <= self.from_:
            raise InputError(f"training raises a skill, and {goal} is not above {self.from_}")

        points = sum(
            figures.training_multiple * (DieCode(pips).dice + figures.prerequisite.dice)
            for pips in range(self.from_.pips, goal.pips)
        )
        pace = figures.weeks_a_point * (figures.untaught_multiple if self.self_taught else 1)
        needs = " and ".join(f"{base} {figures.prerequisite}" for base in BASE_SKILLS[skill])
        return Job(
            f"Train (A) {skill} from {self.from_} to {goal}",
            time=Span.of(points * pace, "week"),
            cost=Span.of(points, "Character Point"),
            facts={"requires": needs, "teacher": "no" if self.self_taught else "yes"},
            notes=("It needs no roll. Half of the cost is for the base skill, and half for this.",),
        )


def _advanced_skill(typed: str) -> AdvancedSkill:
    """The skill that is written in full, perhaps after (A), or by its initials."""
    bare = names.key(typed).removeprefix("(a)")
    for skill in AdvancedSkill:
        if names.match(bare, (skill, "".join(word[0] for word in skill.split()))):
            return skill
    raise InputError(names.unknown("advanced skill", typed, AdvancedSkill))
