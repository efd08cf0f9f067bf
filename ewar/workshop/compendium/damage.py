"""A case against a damage roll, and a hot case over some hours (Computers Compendium)."""

from fractions import Fraction
from itertools import pairwise

from attrs import evolve, frozen

from ewar.dice import wild
from ewar.dice.codes import DieCode, WholeDice
from ewar.dice.exact import distribution
from ewar.dice.sources import Dice
from ewar.errors import Fault, InputError, advised
from ewar.files.options import option, path
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs import heat, tasks
from ewar.rigs.figures import Harm
from ewar.rigs.machines import Rig, part
from ewar.rigs.parts import Mishap, Parts
from ewar.workshop.compendium.arguments import working_rig
from ewar.workshop.jobs import Job, JobOutcome, Product, Request, Span

MOST_HOURS = 1_000
MOST_EXCESS = 600

_PENALTIES = {
    Harm.LIGHT: ": -1D to its use",
    Harm.HEAVY: ": -2D to its use, and +10 to the difficulty",
    Harm.SEVERE: ": it cannot be used until it is repaired",
}


@frozen(kw_only=True)
class _OnOneCase(Request):
    rig: str | None = path("A rig's file or library name.", None, subject=True)
    machine: int | None = option("Which machine, if the rig has several.", None, (1, 1_000))
    case: str | None = option("A kind of case, in place of a rig.", None)

    def target(self, rules: HouseRules) -> tuple[str, tuple[Rig, ...], int]:
        """A name, the machines, and the index of the one in question."""
        if self.case and not self.rig:
            case = part("case", self.case, rules.rigs.cases)
            return f"the {case} case", (Rig(case, (), WholeDice(0)),), 0
        if self.case or not self.rig:
            raise advised(
                "choose one thing to damage: a rig, or a kind of case", "give a rig or --case"
            )
        name, machines = working_rig(self.rig, rules)
        if (self.machine is None and len(machines) > 1) or (self.machine or 1) > len(machines):
            raise InputError(
                Fault(f"say which of {name}'s, from 1 to {len(machines)}", "--machine")
            )
        return name, machines, (self.machine or 1) - 1


@frozen(kw_only=True)
class Hit(_OnOneCase):
    """A case against a damage roll."""

    damage: DieCode = option("The damage, like 5D.")
    energy: bool = option("It is energy damage, such as a blaster's, and not physical.", False)

    def plan(self, rules: HouseRules) -> Job:
        name, machines, index = self.target(rules)
        case, figures = rules.rigs.cases[machines[index].case], rules.rigs.skills
        strength = case.strength + (case.energy_armour if self.energy else case.physical_armour)
        bands, one = sorted(figures.harm.items()), figures.wild_one
        if any(abs(least) > MOST_EXCESS for least, _ in bands):
            raise InputError(f"house_rules.rigs.skills.harm is past the limit of {MOST_EXCESS}")
        harms = [Harm.NONE, *(harm for _, harm in bands)]
        reached = [wild.opposed_chance(self.damage, strength, least, one) for least, _ in bands]
        odds: dict[str, Fraction] = dict.fromkeys(harms, Fraction(0))
        steps = pairwise([Fraction(1), *reached, Fraction(0)])
        for harm, (these, worse) in zip(harms, steps, strict=True):
            odds[harm] += these - worse
        unusable = (Harm.SEVERE, Harm.DESTROYED)

        def resolve(dice: Dice) -> JobOutcome:
            excess = tasks.roll(dice, "damage", self.damage, None, figures).total
            excess -= tasks.roll(dice, "Strength", strength, None, figures).total
            harm = harms[sum(excess >= least for least, _ in bands)]
            result = f"The computer is {harm}{_PENALTIES.get(harm, '')}."
            return JobOutcome(harm not in unusable, result, facts={"excess": excess, "harm": harm})

        return Job(
            f"Hit {name} for {self.damage} {'energy' if self.energy else 'physical'} damage",
            f"{self.damage} against Strength {strength}",
            chance=Fraction(1) - sum(odds.get(harm, 0) for harm in unusable),
            odds=odds,
            notes=("The chance is that the computer can still be used.",),
            resolve=resolve,
        )


@frozen(kw_only=True)
class Heat(_OnOneCase):
    """A hot case over some hours of use."""

    WRITES = "rig"

    hours: int = option("How long it is used.", 1, (1, MOST_HOURS))

    def plan(self, rules: HouseRules) -> Job:
        name, machines, index = self.target(rules)
        machine, parts = machines[index], rules.rigs
        hourly = distribution(lambda dice: self._hour(dice, machine, parts))
        calm = hourly.pop(Mishap.NOTHING, Fraction(0))
        untroubled = calm**self.hours
        firsts = {f"first, {what}": p * (1 - untroubled) / (1 - calm) for what, p in hourly.items()}

        def resolve(dice: Dice) -> JobOutcome:
            left, hours, mishaps = self._use(dice, machine, parts)
            rig = Product("rig", name, (*machines[:index], left, *machines[index + 1 :]))
            sound = "It still works." if mishaps else "Nothing goes wrong."
            return JobOutcome(
                not mishaps,
                sound if left else "It is out of action until it is repaired.",
                Span.of(hours, "hour"),
                notes=tuple(mishaps),
                product=rig if left and self.rig else None,
            )

        hot = heat.runs_hot(machine, parts)
        return Job(
            f"Run {name}",
            "1D each hour, and after a 1, 1D for the mishap" if hot else "",
            time=Span.of(self.hours, "hour"),
            chance=untroubled,
            odds=firsts,
            notes=("The chance is that nothing goes wrong." if hot else "It does not run hot.",),
            resolve=resolve,
        )

    def _hour(self, dice: Dice, machine: Rig, parts: Parts) -> Mishap:
        mishap = heat.hour_of_use(dice, machine, parts)
        nothing_to_fry = mishap is Mishap.PERIPHERAL_FRIED and self.rig and not machine.peripherals
        return Mishap.NOTHING if nothing_to_fry else mishap

    def _use(self, dice: Dice, machine: Rig, parts: Parts) -> tuple[Rig | None, int, list[str]]:
        """What is left of the machine if it still works, the hours it ran, and its mishaps."""
        mishaps = []
        for hour in range(1, self.hours + 1):
            mishap, lost = self._hour(dice, machine, parts), ""
            if mishap is Mishap.PROCESSOR_DESTROYED and machine.processors:
                lost = max(machine.processors, key=lambda name: parts.processors[name].power)
                machine = evolve(machine, processors=_without(machine.processors, lost))
            elif mishap is Mishap.PERIPHERAL_FRIED and machine.peripherals:
                lost = machine.peripherals[dice.pick("peripheral", len(machine.peripherals))]
                rest = _without(machine.peripherals, lost)
                prices = {name: paid for name, paid in machine.prices.items() if name in rest}
                machine = evolve(machine, peripherals=rest, prices=prices)
            if mishap is not Mishap.NOTHING:
                mishaps.append(f"Hour {hour}: {mishap}" + (f" ({lost})." if lost else "."))
            last_processor = mishap is Mishap.PROCESSOR_DESTROYED and not machine.processors
            if mishap is Mishap.CASE_RUINED or last_processor:
                return None, hour, mishaps
        return machine, self.hours, mishaps


def _without(parts: tuple[str, ...], lost: str) -> tuple[str, ...]:
    index = parts.index(lost)
    return parts[:index] + parts[index + 1 :]
