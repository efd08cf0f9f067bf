"""Designing a program, and loading it into a rig (Computers Compendium)."""

from attrs import evolve, frozen

from ewar import names
from ewar.dice import wild
from ewar.dice.codes import PIPS_A_DIE, DieCode
from ewar.dice.sources import Dice
from ewar.errors import InputError, advised
from ewar.files.load import load_ship
from ewar.files.options import option, path
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs import tasks, totals
from ewar.rigs.figures import PROGRAMMING, AdvancedSkill
from ewar.rigs.legality import Rule, judge
from ewar.rigs.machines import Rig, RigProgram
from ewar.rigs.parts import Parts
from ewar.workshop.compendium import arguments, engineers
from ewar.workshop.jobs import Job, JobOutcome, Product, Request, Span


@frozen(kw_only=True)
class DesignSoftware(engineers.Engineering):
    """Design a program with Software Engineering."""

    WRITES = "program"
    SECRET = True

    program: str = path(f"The program: {arguments.HELP}.", subject=True)

    def plan(self, rules: HouseRules) -> Job:
        figures, program = rules.rigs.skills, arguments.named(self.program, rules)
        pips = program.dice.pips
        difficulty = -(-totals.percent_up(pips, figures.design_percent) // PIPS_A_DIE)
        power = figures.design_exponent
        job = Job(
            f"Design {program.name} ({program.dice}, {program.kind})",
            difficulty=difficulty,
            time=Span.of(-(-(pips**power) // PIPS_A_DIE**power), "day"),
            facts={"memory": totals.in_dice(totals.storage([program], rules.rigs))},
            resolve=engineers.NO_SKILL,
        )
        if (effort := self.effort(AdvancedSkill.SOFTWARE_ENGINEERING, difficulty, figures)) is None:
            return job
        product = Product("program", program.name, program)
        works = "The program works, and is ready to be loaded."
        return engineers.worked(job, [effort], product, works, f"The program {engineers.FAULTY}")


@frozen(kw_only=True)
class LoadSoftware(Request):
    """Load a program into a rig, or a ship's program into its computer."""

    WRITES = "rig or ship"

    program: str = path(f"The program: {arguments.HELP}.", subject=True)
    rig: str | None = path("A rig's file or library name.", None)
    ship: str | None = path("A ship's file or library name, in place of --rig.", None)
    programming: DieCode = option("The loader's Computer Programming.")
    engineering: DieCode = option("Software Engineering, which adds to it.", DieCode())

    def plan(self, rules: HouseRules) -> Job:
        figures, program = rules.rigs.skills, arguments.named(self.program, rules)
        if self.engineering.pips:
            held = {PROGRAMMING: self.programming}
            engineers.require_base(AdvancedSkill.SOFTWARE_ENGINEERING, held, figures)
        product, warnings = self._loaded(program, rules)
        skill = engineers.usable(self.programming + self.engineering)

        def resolve(dice: Dice) -> JobOutcome:
            size = tasks.roll(dice, "program's size", program.dice, None, figures).total
            attempt = tasks.attempt(dice, PROGRAMMING, tasks.D6Skill(skill), size, figures)
            notes = engineers.complication_notes(attempt.complication)
            if attempt.margin >= 0:
                return JobOutcome(True, "The program is loaded.", notes=notes, product=product)
            wait = Span.of(dice.throw("days to wait", 1), "day")
            result = "The program will not load. This programmer must wait before trying again."
            return JobOutcome(False, result, wait, notes=notes)

        return Job(
            f"Load {program.name} ({program.dice}) into {product.name}",
            f"{PROGRAMMING} {skill}, opposed by the program's {program.dice}",
            chance=wild.opposed_chance(skill, program.dice, one=figures.wild_one),
            notes=(*warnings, "After a failure, the programmer waits 1D days."),
            resolve=resolve,
        )

    def _loaded(self, program: RigProgram, rules: HouseRules) -> tuple[Product, list[str]]:
        """The rig or ship as it would be with the program, and any warnings."""
        if self.rig and not self.ship:
            name, machines = arguments.working_rig(self.rig, rules)
            loaded, warnings = _with_program(machines, program, rules.rigs)
            return Product("rig", name, loaded), warnings
        if self.rig or not self.ship:
            raise advised("choose one thing to load it into", "give either --rig or --ship")
        if (software := arguments.ship_software(program.name, rules)) is None:
            raise InputError(f"{program.name} is not a ship's program; load it into a rig")
        change = {f"computer.software.{software.name}": software.level}
        design = load_ship(self.ship, change, rules=rules)
        held = load_ship(self.ship, rules=rules).computer.software
        replaced = [f"It replaces {each}." for each in held if each.name == software.name]
        return Product("ship", design.name, design), replaced


def _with_program(
    machines: tuple[Rig, ...], program: RigProgram, parts: Parts
) -> tuple[tuple[Rig, ...], list[str]]:
    """The rig with the program in its best machine with room, in place of any namesake."""
    old = [it for rig in machines for it in rig.programs if names.match(it.name, [program.name])]
    machines = tuple(
        evolve(rig, programs=tuple(it for it in rig.programs if it not in old)) for rig in machines
    )
    filled = [evolve(machine, programs=(*machine.programs, program)) for machine in machines]
    verdicts = [judge(machine, parts) for machine in filled]
    best = max(range(len(filled)), key=lambda n: (verdicts[n].ok, verdicts[n].largest_program))
    if not verdicts[best].ok:
        raise InputError(*map(str, verdicts[best].problems))
    warnings = [str(each) for each in verdicts[best].warnings if each.rule is Rule.OUTGROWN]
    warnings += [f"It replaces {each.name} ({each.dice})." for each in old]
    return (*machines[:best], filled[best], *machines[best + 1 :]), warnings
