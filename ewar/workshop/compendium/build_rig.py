"""Building a rig with Computer Engineering (Computers Compendium)."""

from collections import Counter
from fractions import Fraction
from math import prod
from typing import NamedTuple

from attrs import evolve, frozen

from ewar.dice.sources import Dice
from ewar.errors import InputError
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs import tasks, totals
from ewar.rigs.figures import AdvancedSkill
from ewar.rigs.legality import Rule
from ewar.rigs.machines import Rig
from ewar.rigs.parts import Case, Parts
from ewar.workshop.compendium import engineers
from ewar.workshop.compendium.engineers import Effort, Engineering
from ewar.workshop.compendium.parts import Choice, RigWishes
from ewar.workshop.jobs import CREDITS, Facts, Job, JobOutcome, Product, Span, option


class Build(NamedTuple):
    """The work of putting one machine together."""

    difficulty: int
    hours: int
    days: int

    @classmethod
    def of(cls, machine: Rig, parts: Parts) -> "Build":
        size = totals.powers(machine, parts)[0] + machine.memory
        days = -(-size // parts.skills.hours_a_day)
        return cls(totals.percent_up(size, parts.skills.build_percent), size, days)


@frozen(kw_only=True, slots=False)
class BuildRig(Engineering, RigWishes):
    """Find the cheapest rig for some programs, or take one's parts, and build it."""

    WRITES = "rig"
    SECRET = True

    days: int | None = option("The days taken, if hurrying or taking longer.", None, (0, 10_000))

    def plan(self, rules: HouseRules) -> Job:
        parts, choice = rules.rigs, self.choose(rules)
        verdict = choice.verdict
        if forbidden := [each for each in verdict.problems if each.rule is not Rule.OVERDRAWN]:
            raise InputError(*map(str, forbidden))
        builds = [Build.of(machine, parts) for machine in choice.machines]
        shorts = [
            f"{each}. If powered, it shorts and every part is lost." for each in verdict.problems
        ]
        job = Job(
            f"Build {choice.name}",
            difficulty=max(build.difficulty for build in builds),
            time=Span.of(sum(self.days or build.days for build in builds), "day"),
            cost=Span.of(verdict.cost, CREDITS),
            facts=_facts(choice, builds, parts),
            bill=_bill(choice.machines, parts),
            notes=(*shorts, *map(str, verdict.warnings)),
            product=Product("rig", choice.name, choice.machines) if verdict.ok else None,
            resolve=engineers.NO_SKILL,
        )
        if effort := self.effort(AdvancedSkill.COMPUTER_ENGINEERING, parts.skills):
            return _worked(job, [(self._paced(effort, build), build) for build in builds])
        if self.days is not None:
            raise InputError("--days changes a builder's dice, so it needs --skill")
        return job

    def _paced(self, effort: Effort, build: Build) -> Effort:
        days = build.days if self.days is None else self.days
        dice = tasks.paced(effort.skill.dice, build.days, days, effort.rules, "day")
        return effort._replace(skill=effort.skill._replace(dice=dice))


def _worked(job: Job, stages: list[tuple[Effort, Build]]) -> Job:
    """The job with someone to do it. Each machine is a roll of its own."""

    def resolve(dice: Dice) -> JobOutcome:
        attempts = [effort.roll(dice, build.difficulty) for effort, build in stages]
        built = all(attempt.success for attempt in attempts)
        if job.product is None:
            result = "It is put together and powered. It shorts, and every part is lost."
        elif built:
            result = "The computer is built."
        else:
            result = "The build is faulty. What goes wrong, and when, is the GM's choice."
        return JobOutcome(
            built and job.product is not None,
            result,
            job.time,
            job.cost,
            notes=(engineers.COMPLICATION,) * any(attempt.complication for attempt in attempts),
            product=job.product,
            flawed=not built,
        )

    chance = prod((effort.chance(build.difficulty) for effort, build in stages), start=Fraction(1))
    check = " or ".join(dict.fromkeys(effort.words(build.difficulty) for effort, build in stages))
    return evolve(
        job,
        check=check + (", for each machine" if len(stages) > 1 else ""),
        chance=chance if job.product else Fraction(0),
        resolve=resolve,
    )


def _facts(choice: Choice, builds: list[Build], parts: Parts) -> Facts:
    verdict = choice.verdict
    several: Facts = {"machines": len(builds)} if len(builds) > 1 else {}
    small = sum(machine.miniature for machine in choice.machines)
    return several | {
        "hours of work": sum(build.hours for build in builds),
        "size": "full" if not small else "miniature" if small == len(builds) else "mixed",
        "power": f"{verdict.power_draw}D drawn of {verdict.power_output}D",
        "memory": f"{totals.in_dice(verdict.memory_used)} used of {verdict.memory}D",
        "largest program": f"{verdict.largest_program}D",
        "case": "; ".join(dict.fromkeys(_virtues(parts.cases[m.case]) for m in choice.machines)),
    }


def _virtues(case: Case) -> str:
    armour = f"armour +{case.physical_armour} physical and +{case.energy_armour} energy"
    virtues = {
        f"Strength {case.strength}": True,
        armour: case.armoured,
        f"-{case.infrared} to infrared searches": case.stealthy,
        "works under water, but takes no voice commands": case.waterproof,
    }
    return ", ".join(virtue for virtue, held in virtues.items() if held)


def _bill(machines: tuple[Rig, ...], parts: Parts) -> tuple[totals.Item, ...]:
    quantities: Counter[totals.Item] = Counter()
    for machine in machines:
        for item in totals.bill(machine, parts):
            quantities[item._replace(quantity=1)] += item.quantity
    return tuple(item._replace(quantity=quantity) for item, quantity in quantities.items())
