"""Repairing or destroying a disabled module (Star Rangers)."""

from attrs import NOTHING, frozen

from ewar.dice.sources import Dice
from ewar.dice.throws import Throw
from ewar.errors import InputError
from ewar.intrusion.rangers_dc import base_dc
from ewar.model.house_rules import HouseRules
from ewar.model.network import Interface, Quality, Terminal, Timeline
from ewar.workshop.jobs import Job, JobOutcome, Span, option
from ewar.workshop.rangers import RangersRequest

_TIME = Throw(1)


@frozen(kw_only=True)
class RepairModule(RangersRequest):
    """Repair a disabled module or system, or destroy one (Star Rangers)."""

    complexity: float = option("The computer's Complexity.", NOTHING, (0, 100))
    interface: Interface = option("Its interface, like 'mini keyboard'.", "keyboard and mouse")
    timeline: Timeline = option("Prototype, early, normal, late or ultimate.", "normal")
    quality: Quality = option("Poor, normal or good.", "normal")
    destroy: bool = option("Destroy a module that has been removed or disabled.", False)

    def plan(self, rules: HouseRules) -> Job:
        if self.take is not None:
            raise InputError("nobody can take 10 or 20 to repair or destroy a module")
        figures = rules.networks.rangers
        terminal = Terminal(
            "", interface=self.interface, timeline=self.timeline, quality=self.quality
        )
        working = base_dc(self.complexity, terminal, figures)
        dc, worker = sum(value for _, value in working), self.computers(figures)
        verb = "destroy" if self.destroy else "repair"

        def resolve(dice: Dice) -> JobOutcome:
            margin = worker.roll(dice, verb, dc)
            time = Span.of(_TIME.roll(dice, "time") * figures.repair_minutes, "minute")
            if margin >= 0:
                return JobOutcome(True, f"The module is {verb}ed.", time)
            ruined = not self.destroy and -margin >= figures.bad_miss
            state = "destroyed by accident" if ruined else "still disabled"
            return JobOutcome(False, f"The module is {state}.", time)

        ruin = 1 - worker.chance(dc - figures.bad_miss + 1)
        return Job(
            f"{verb.capitalize()} a module",
            str(worker),
            dc,
            Span.rolled(_TIME, figures.repair_minutes, "minute"),
            chance=worker.chance(dc),
            facts={"made up of": ", ".join(f"{name} {n:+}" for name, n in working if n)},
            odds={} if self.destroy else {"destroyed by accident": ruin},
            resolve=resolve,
        )
