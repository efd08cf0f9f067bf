"""What a program, or an advanced skill, adds to a skill (Computers Compendium)."""

from math import ceil

from attrs import evolve, frozen

from ewar import names
from ewar.dice import wild
from ewar.dice.codes import PIPS_A_DIE, DieCode
from ewar.dice.sources import Dice
from ewar.errors import InputError
from ewar.model.house_rules import HouseRules
from ewar.rigs import tasks, totals
from ewar.rigs.machines import Program, Rig, spelled
from ewar.workshop import programs
from ewar.workshop.engineers import COMPLICATION, usable
from ewar.workshop.jobs import Facts, Job, Outcome, Request, Span, option, path
from ewar.workshop.machines import working_rig


@frozen(kw_only=True)
class Assist(Request):
    """The bonus that a program, or an advanced skill, gives to a skill."""

    skill: DieCode = option("The user's own skill, like 3D.")
    program: str | None = option("The program, like 4D, or the name of one in --rig.", None)
    rounds: int | None = option("Rounds spent reading it. Left out, all it needs.", None, (0, 9999))
    processor: tuple[str, ...] = option("A processor that runs it.", ())
    rig: str | None = path("A rig's file or library name, in place of --processor.", None)
    advanced: DieCode = option("The advanced skill that adds to this one.", DieCode())
    against: int | None = option("The task's difficulty, for its chance.", None, (1, 1_000))

    def plan(self, rules: HouseRules) -> Job:
        figures = rules.rigs.skills
        if self.advanced.pips and self.skill < figures.prerequisite:
            raise InputError(
                f"an advanced skill requires {figures.prerequisite} in its base, not {self.skill}"
            )
        job, bonus = self._reading(rules)
        total = usable(tasks.with_advanced(self.skill, self.advanced) + bonus)
        facts = job.facts | ({"advanced skill": f"+{self.advanced}"} if self.advanced.pips else {})

        def resolve(dice: Dice) -> Outcome:
            rolled = wild.roll(dice, "skill", total, self.against, figures.wild_one)
            success = rolled.total >= (self.against or 0)
            verdict = "" if self.against is None else " It succeeds." if success else " It fails."
            return Outcome(
                success,
                f"The total is {rolled.total}.{verdict}",
                job.time,
                facts={"total": rolled.total},
                notes=(COMPLICATION,) * rolled.complication,
            )

        return evolve(
            job,
            check=str(total),
            difficulty=self.against,
            chance=wild.chance(total, self.against, figures.wild_one) if self.against else None,
            facts=facts,
            resolve=resolve,
        )

    def _reading(self, rules: HouseRules) -> tuple[Job, DieCode]:
        """The time spent with the program, and what it adds."""
        if self.program is None:
            if self.rounds is not None or self.processor or self.rig:
                raise InputError("give the --program that is being run")
            return Job(f"Use a skill of {self.skill}"), DieCode()
        program, powers = self._running(self.program, rules)
        able = sum(DieCode.of(power) >= program.dice for power in powers)
        if not able:
            raise InputError(
                f"outgrown processor: {program.name} ({program.dice}) cannot run, "
                f"as the best processor is {max(powers)}D"
            )
        needed = ceil(program.dice.pips / PIPS_A_DIE / able)
        rounds = needed if self.rounds is None else self.rounds
        bonus = tasks.assistance(program.dice, rounds, powers, rules.rigs.skills)
        facts: Facts = {"processors": able, "rounds to finish": needed, "bonus": f"+{bonus}"}
        job = Job(
            f"Help a skill of {self.skill} with {program.name} ({program.dice})",
            time=Span.of(rounds, "round"),
            facts=facts,
            notes=("The user can do nothing else while reading.",),
        )
        return job, bonus

    def _running(self, typed: str, rules: HouseRules) -> tuple[Program, list[int]]:
        """The program, and the powers of its processors. With none named, one that can run it."""
        parts = rules.rigs
        if self.rig is None:
            program = programs.named(typed, rules)
            chips = [spelled("processor", name, parts.processors) for name in self.processor]
            powers = [int(parts.processors[name].power) for name in chips]
            return program, powers or [ceil(program.dice.pips / PIPS_A_DIE)]
        if self.processor:
            raise InputError("give --rig or --processor, not both")
        _, machines = working_rig(self.rig, rules)
        held: dict[str, tuple[Program, Rig]] = {
            program.name: (program, machine) for machine in machines for program in machine.programs
        }
        if (name := names.match(typed, held)) is None:
            raise InputError(names.unknown("program in that rig", typed, held))
        return held[name][0], totals.powers(held[name][1], parts)
