"""Learning and raising the Compendium's advanced skills."""

from attrs import frozen

from ewar import names
from ewar.dice.codes import DieCode
from ewar.errors import InputError
from ewar.model.house_rules import HouseRules
from ewar.rigs.figures import BASE_SKILLS, SECURITY, AdvancedSkill
from ewar.workshop.engineers import base_skills, require_base
from ewar.workshop.jobs import Facts, Job, Request, Span, option, subject


@frozen(kw_only=True)
class Train(Request):
    """An advanced skill's prerequisites, cost and time."""

    ROLLED = False

    skill: str = subject("Computer Engineering, Software Engineering or Computer Intrusion.")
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
        needs = (f"{base} {figures.prerequisite}" for base in BASE_SKILLS[skill])
        facts: Facts = {
            "requires": " and ".join(needs),
            "teacher": "no" if self.self_taught else "yes",
        }
        return Job(
            f"Train (A) {skill} from {self.from_} to {goal}",
            time=Span.of(points * pace, "week"),
            cost=Span.of(points, "Character Point"),
            facts=facts,
            notes=("It needs no roll. Half of the cost is for the base skill, and half for this.",),
        )


def _advanced_skill(typed: str) -> AdvancedSkill:
    """The text writes each in full, perhaps after (A), or by its initials."""
    bare = names.key(typed).removeprefix("(a)")
    for skill in AdvancedSkill:
        if names.match(bare, (skill, "".join(word[0] for word in skill.split()))):
            return skill
    raise InputError(names.unknown("advanced skill", typed, AdvancedSkill))
