"""What a program, or an advanced skill, adds to a skill (Computers Compendium)."""

from math import ceil

from attrs import evolve, frozen

from ewar import names
from ewar.dice import wild
from ewar.dice.codes import PIPS_A_DIE, DieCode
from ewar.dice.sources import Dice
from ewar.errors import Fault, InputError, advised
from ewar.files.options import option, path
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs import tasks, totals
from ewar.rigs.figures import Difficulty, SkillFigures
from ewar.rigs.machines import RigProgram, part
from ewar.workshop.compendium import arguments
from ewar.workshop.compendium.engineers import complication_notes, usable
from ewar.workshop.jobs import Facts, Job, JobOutcome, Request, Span

MOST_DIFFICULTY = 1_000


@frozen(kw_only=True)
class Assist(Request):
    """The bonus that a program, or an advanced skill, gives to a skill."""

    skill: DieCode = option("The user's own skill, like 3D.")
    program: str | None = option("The program, like 4D, or the name of one in --rig.", None)
    rounds: int | None = option("Rounds spent reading it. Left out, all it needs.", None, (0, 9999))
    processor: tuple[str, ...] = option("A processor that runs it.", ())
    rig: str | None = path("A rig's file or library name, in place of --processor.", None)
    advanced: DieCode = option("The advanced skill that adds to this one.", DieCode())
    against: str | None = option("The task's difficulty, like 15 or moderate.", None)

    def plan(self, rules: HouseRules) -> Job:
        figures = rules.rigs.skills
        if self.advanced.pips and self.skill < figures.prerequisite:
            raise InputError(
                f"an advanced skill requires {figures.prerequisite} in its base, not {self.skill}"
            )
        job, bonus = self._reading(rules)
        against = None if self.against is None else _difficulty(self.against, figures)
        skill = usable(self.skill + self.advanced + bonus)
        facts = job.facts | ({"advanced skill": f"+{self.advanced}"} if self.advanced.pips else {})

        def resolve(dice: Dice) -> JobOutcome:
            total, complication = tasks.roll(dice, "skill", skill, against, figures)
            success = total >= (against or 0)
            verdict = "" if against is None else " It succeeds." if success else " It fails."
            result, notes = f"The total is {total}.{verdict}", complication_notes(complication)
            return JobOutcome(success, result, job.time, facts={"total": total}, notes=notes)

        chance = wild.chance(skill, against, figures.wild_one) if against else None
        return evolve(
            job, check=str(skill), difficulty=against, chance=chance, facts=facts, resolve=resolve
        )

    def _reading(self, rules: HouseRules) -> tuple[Job, DieCode]:
        """The time spent with the program, and what it adds."""
        if self.program is None and self.rig is None:
            if self.rounds is not None or self.processor:
                raise advised("name the program that is being run", "give --program")
            return Job(f"Use a skill of {self.skill}"), DieCode()
        program, powers = self._running(rules)
        able = tasks.able_to_run(program.dice, powers)
        if not able:
            why = f"cannot run, as the best processor is {max(powers)}D"
            raise InputError(f"outgrown processor: {program.name} ({program.dice}) {why}")
        needed = tasks.rounds_to_finish(program.dice, powers)
        rounds = needed if self.rounds is None else self.rounds
        bonus = tasks.assistance(program.dice, rounds, powers, rules.rigs.skills)
        facts: Facts = {"processors": able, "rounds to finish": needed, "bonus": f"+{bonus}"}
        title = f"Help a skill of {self.skill} with {program.name} ({program.dice})"
        notes = ("The user can do nothing else while reading.",)
        return Job(title, time=Span.of(rounds, "round"), facts=facts, notes=notes), bonus

    def _running(self, rules: HouseRules) -> tuple[RigProgram, list[int]]:
        """The program, and the powers of its processors. With none named, one that can run it."""
        parts = rules.rigs
        if self.rig is None:
            program = arguments.named(self.program or "", rules)
            chips = [part("processor", name, parts.processors) for name in self.processor]
            powers = [int(parts.processors[name].power) for name in chips]
            return program, powers or [ceil(program.dice.pips / PIPS_A_DIE)]
        if self.processor:
            raise advised("a rig has its own processors", "give --rig or --processor, not both")
        _, machines = arguments.working_rig(self.rig, rules)
        held = [(each, totals.powers(rig, parts)) for rig in machines for each in rig.programs]
        if self.program is not None:
            known = [program.name for program, _ in held]
            held = [
                (it, powers)
                for it, powers in held
                if names.match(self.program, (it.name, str(it.dice), f"{it.name} {it.dice}"))
            ]
            if not held:
                raise InputError(names.unknown("program in that rig", self.program, known))
        if len({program.name for program, _ in held}) != 1:
            listed = ", ".join(program.name for program, _ in held) or "none"
            raise advised(f"name the program to run; that rig has {listed}", "give --program")
        return max(held, key=_worth)


def _worth(copy: tuple[RigProgram, list[int]]) -> tuple[bool, DieCode, int]:
    """The rank of one copy of a program: the largest that can run, and then the quickest."""
    able = tasks.able_to_run(copy[0].dice, copy[1])
    return able > 0, copy[0].dice, able


def _difficulty(typed: str, figures: SkillFigures) -> int:
    if level := names.match(typed, Difficulty):
        return figures.difficulties[level]
    number = typed.strip().removeprefix("+")
    if not (number.isdecimal() and 1 <= float(number) <= MOST_DIFFICULTY):
        levels = ", ".join(Difficulty)
        raise InputError(
            Fault(f"it is from 1 to {MOST_DIFFICULTY:,}, or one of: {levels}", "--against")
        )
    return int(number)
