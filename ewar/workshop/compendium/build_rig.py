"""Choosing a rig's parts, and building it with Computer Engineering (Computers Compendium)."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from attrs import evolve, frozen

from ewar.dice.codes import WholeDice
from ewar.errors import Fault, InputError, advised
from ewar.files import kinds
from ewar.files.load import load_ship, open_file
from ewar.files.options import option, path
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs import totals
from ewar.rigs.cheapest import NO_CASE, Limits, fit
from ewar.rigs.figures import AdvancedSkill
from ewar.rigs.legality import Rule, Verdict, judge
from ewar.rigs.machines import Rig, RigProgram, part
from ewar.rigs.parts import Archetype, Case, Parts
from ewar.rules.design import legality
from ewar.workshop.compendium import arguments, engineers
from ewar.workshop.jobs import CREDITS, Facts, Job, Product, Span

_SHORTED = "It is put together and powered. It shorts, and every part is lost."

Choice = tuple[str, tuple[Rig, ...], Verdict]
"""A rig's name and machines, and the verdict on them."""


class _Load(NamedTuple):
    """The programs to be held. A ship lists its own, so only `own` go into the rig's file."""

    run: list[RigProgram]
    stored: list[RigProgram]
    own: list[RigProgram]

    def cheapest(self, parts: Parts, limits: Limits) -> tuple[Rig, ...]:
        """One computer if one will do. Only a ship's programs can be spread over several."""
        try:
            return fit(parts, run=self.run, stored=self.stored, limits=limits)
        except InputError:
            if limits.miniature or len(self.own) == len(self.run) + len(self.stored):
                raise
            spread = limits._replace(one_case=False)
            several = fit(parts, run=self.run, stored=self.stored, limits=spread)
            if totals.storage(self.own, parts) > several[0].memory:
                raise
            return several


@frozen(kw_only=True, slots=False)
class RigWishes:
    """What is wanted of a rig."""

    rig: str | None = path(
        "A rig's file or library name, in place of its parts.", None, subject=True
    )
    name: str | None = option("What to call it.", None)
    program: tuple[str, ...] = option(f"A program to run: {arguments.HELP}.", ())
    store: tuple[str, ...] = option("A program that is only kept, or a virus's file.", ())
    ship: str | None = path("A ship whose software and viruses it must take, in a cool case.", None)
    archetype: str | None = option(f"One of: {', '.join(Parts().archetypes)}.", None)
    case: str | None = option("The case. Left out, the cheapest that will do.", None)
    processor: tuple[str, ...] = option("A processor. Left out, the cheapest that will do.", ())
    power: WholeDice | None = option("The largest program that it must run, like 10D.", None)
    memory: WholeDice | None = option("The memory, like 11D. Left out, just enough.", None)
    peripheral: tuple[str, ...] = option("A peripheral.", ())
    miniature: bool = option("It must be miniature.", False)
    full_size: bool = option("It must not be miniature.", False)
    waterproof: bool = option("It must be waterproof.", False)
    armoured: bool = option("It must be armoured.", False)
    stealthy: bool = option("It must hide from infrared.", False)
    cool: bool = option("Its case must not run hot.", False)
    availability: int | None = option("The rarest parts on sale, from 1 to 4.", None, (1, 4))
    no_licence: bool = option("Restricted parts cannot be bought.", False)

    def choose(self, rules: HouseRules) -> Choice:
        """The rig that is wanted. It may break the rules, if its parts were named."""
        parts = rules.rigs
        if self.rig is not None:
            return self._from_file(self.rig, rules)
        load = self._load(rules)
        kind = self.archetype and part("archetype", self.archetype, parts.archetypes)
        usual = parts.archetypes[kind] if kind else Archetype()
        needed = ceil(totals.storage(load.run + load.stored, parts))
        memory = max(needed, usual.least_memory) if self.memory is None else self.memory
        if memory < 1:
            raise InputError("a computer needs at least 1D of memory")
        limits = self._limits(kind, usual)
        if self.case is not None:
            case = part("case", self.case, parts.cases)
            parts = evolve(parts, cases={case: parts.cases[case]})
        extras = tuple(part("peripheral", name, parts.peripherals) for name in self.peripheral)
        if self.processor and self.power is not None:
            raise advised(
                "named processors set the largest program", "give --processor or --power, not both"
            )
        limits = limits._replace(power=int(self.power or 0), peripherals=extras)
        if self.processor or memory != needed:
            limits = limits._replace(memory=int(memory))
        found = [self._around(parts, limits)] if self.processor else load.cheapest(parts, limits)
        machines = tuple(evolve(machine, archetype=kind) for machine in found)
        verdict = judge(machines, parts, run=load.run, stored=load.stored)
        first = evolve(machines[0], programs=tuple(load.own))
        return self.name or (kind or "custom rig").capitalize(), (first, *machines[1:]), verdict

    def _from_file(self, source: str, rules: HouseRules) -> Choice:
        asked = RigWishes(rig=source, name=self.name, ship=self.ship)
        if any(getattr(self, key) != getattr(asked, key) for key in RigWishes.__annotations__):
            raise InputError("a rig's file names its parts and programs, so no option may as well")
        file = open_file(source, kinds.RIG)
        machines, load = file.inspect(rules=rules).value, self._load(rules)
        verdict = judge(machines, rules.rigs, run=load.run, stored=load.stored)
        return self.name or file.title, machines, verdict

    def _load(self, rules: HouseRules) -> _Load:
        load = _Load([], [], [])
        if self.ship is not None:
            computer = load_ship(self.ship, {"computer.rig": ()}, rules=rules).computer
            load.run.extend(legality.running_programs(computer))
            load.stored.extend(legality.stored_programs(computer))
        wanted = {"--program": (self.program, load.run), "--store": (self.store, load.stored)}
        for given_as, (asked, held) in wanted.items():
            for typed in asked:
                virus = arguments.carried_virus(typed)
                held.append(virus or arguments.named(typed, rules, given_as))
                if not virus and not arguments.ship_software(held[-1].name, rules):
                    load.own.append(held[-1])
        return load

    def _limits(self, kind: str | None, usual: Archetype) -> Limits:
        small = self.miniature or usual.miniature
        if small and self.full_size:
            what = "it" if self.miniature else f"a {kind}"
            raise InputError(Fault(f"{what} has to be miniature", "--full-size"))
        # Parts that are named are taken as they are sold, unless miniature is asked for.
        named = self.full_size or self.case or self.processor or kind
        return Limits(
            miniature=True if small else False if named else None,
            waterproof=self.waterproof,
            armoured=self.armoured,
            stealthy=self.stealthy,
            availability=self.availability,
            restricted=not self.no_licence,
            hot=not self.cool and (self.ship is None or self.case is not None),
            one_case=True,
        )

    def _around(self, parts: Parts, limits: Limits) -> Rig:
        """The processors that were named, in the case that suits them best."""
        chips = tuple(part("processor", name, parts.processors) for name in self.processor)
        for name in chips:
            if not limits.stocks(parts.processors[name]):
                raise InputError(f"the {name} processor is not on sale under those limits")
        for name in limits.peripherals:
            if not limits.sells(parts.peripherals[name].availability):
                raise InputError(f"the {name} is not on sale under those limits")
        cases = [name for name, case in parts.cases.items() if limits.allows(case)]
        if not cases:
            raise InputError(NO_CASE)
        memory, small = WholeDice(limits.memory), bool(limits.miniature)
        rigs = [Rig(case, chips, memory, small, peripherals=limits.peripherals) for case in cases]
        verdicts = [judge(rig, parts) for rig in rigs]
        ranks = [(len(verdict.problems), verdict.cost) for verdict in verdicts]
        return rigs[ranks.index(min(ranks))]


@frozen(kw_only=True, slots=False)
class BuildRig(engineers.Engineering, RigWishes):
    """Find the cheapest rig for some programs, or take one's parts, and build it."""

    WRITES = "rig"
    SECRET = True

    days: int | None = option("The days taken, if hurrying or taking longer.", None, (0, 10_000))

    def plan(self, rules: HouseRules) -> Job:
        parts, figures = rules.rigs, rules.rigs.skills
        name, machines, verdict = self.choose(rules)
        if forbidden := [each for each in verdict.problems if each.rule is not Rule.OVERDRAWN]:
            raise InputError(*map(str, forbidden))
        hours = [totals.powers(machine, parts)[0] + machine.memory for machine in machines]
        days = [ceil(each / figures.hours_a_day) for each in hours]
        difficulties = [totals.percent_up(each, figures.build_percent) for each in hours]
        shorts = [f"{it}. If powered, it shorts and every part is lost." for it in verdict.problems]
        job = Job(
            f"Build {name}",
            difficulty=max(difficulties),
            time=Span.of(sum(self.days or usual for usual in days), "day"),
            cost=Span.of(verdict.cost, CREDITS),
            facts=_facts(machines, verdict, sum(hours), parts),
            bill=_bill(machines, parts),
            notes=(*shorts, *map(str, verdict.warnings)),
            product=Product("rig", name, machines) if verdict.ok else None,
            resolve=engineers.NO_SKILL,
        )
        efforts = []  # Each machine is a roll of its own.
        for usual, difficulty in zip(days, difficulties, strict=True):
            if effort := self.effort(AdvancedSkill.COMPUTER_ENGINEERING, difficulty, figures):
                efforts.append(effort if self.days is None else effort.paced(usual, self.days))
        if efforts:
            bad = f"The build {engineers.FAULTY}" if verdict.ok else _SHORTED
            return engineers.worked(job, efforts, job.product, "The computer is built.", bad)
        if self.days is not None:
            raise advised(
                "the days taken change a builder's dice, so they need a builder", "give --skill"
            )
        return job


def _facts(machines: tuple[Rig, ...], verdict: Verdict, hours: int, parts: Parts) -> Facts:
    several: Facts = {"machines": len(machines)} if len(machines) > 1 else {}
    small = sum(machine.miniature for machine in machines)
    return several | {
        "hours of work": hours,
        "size": "full" if not small else "miniature" if small == len(machines) else "mixed",
        "power": f"{verdict.power_draw}D drawn of {verdict.power_output}D",
        "memory": f"{totals.in_dice(verdict.memory_used)} used of {verdict.memory}D",
        "largest program": f"{verdict.largest_program}D",
        "case": "; ".join(dict.fromkeys(_virtues(parts.cases[m.case]) for m in machines)),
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
