"""The repairs of a ship after a battle, one by one (Traveller SRD)."""

from attrs import define, field

from ewar.dice.sources import Dice
from ewar.model.definitions.ship import Virus
from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.tables import Steps
from ewar.workshop.traveller.workers import Worker


@define
class Ledger:
    """Makes repairs, and keeps what they took."""

    dice: Dice
    rules: HouseRules
    tries: int
    hours: int = 0
    weeks: int = 0
    spares_percent: int = 0
    """Of a ton."""
    paid: int = 0
    """For all but spares."""
    lines: list[str] = field(factory=list)

    @property
    def cost(self) -> int:
        return self.paid + self.spares_percent * self.rules.workshop.spares_a_ton // 100

    def mend(self, system: str, worker: Worker) -> bool:
        """One success takes every hit from a damaged system. Only a success uses spares."""
        effect = self._attempt(system, worker, self.rules.repair.against)
        if effect >= 0:
            self.spares_percent += Steps(self.rules.workshop.spares_percent).at(effect)
        self.lines.append(f"{system}: {'repaired' if effect >= 0 else 'still damaged'}")
        return effect >= 0

    def jury_rig(self, system: str) -> None:
        hours = self.rules.workshop.jury_rig_hours.roll(self.dice, f"{system} jury-rig")
        self.lines.append(f"{system}: jury-rigged, and fails again after {hours} h")

    def patch_hull(self, points: int, worker: Worker) -> int:
        """Each point is a check of its own. Returns how many were mended."""
        against = self.rules.repair.against
        mended = sum(self._attempt("hull", worker, against) >= 0 for _ in range(points))
        self.spares_percent += mended * self.rules.workshop.hull_spares_percent
        self.lines.append(f"hull: {mended:,} of {points:,} points repaired")
        return mended

    def replace(self, system: str, price: int | None) -> None:
        tenths = self.rules.workshop.replacement_tenths.roll(self.dice, f"{system} cost")
        self.paid += (price or 0) * tenths // 10
        known = f"Cr{price:,}" if price is not None else "a price that is not in the total"
        self.lines.append(f"{system}: replaced, for {10 * tenths}% of {known}")

    def rebuild(self, points: int) -> None:
        figures = self.rules.workshop
        self.weeks += sum(figures.structure_weeks.roll(self.dice, "weeks") for _ in range(points))
        self.paid += points * figures.structure_cost
        self.lines.append("structure: rebuilt")

    def purge(self, virus: Virus, worker: Worker) -> bool:
        """As in battle: the total must beat the virus's Strength."""
        check = worker.check(f"remove {virus.name}", virus.strength + 1)
        purged = any(self.dice.check(check) >= 0 for _ in range(self.tries))
        self.lines.append(f"{virus.name}: {'removed' if purged else 'still in the computer'}")
        return purged

    def _attempt(self, name: str, worker: Worker, against: int) -> int:
        """Try until it works or the tries run out. Returns the last Effect."""
        effect = -1
        for _ in range(self.tries):
            effect = self.dice.check(worker.check(name, against))
            self.hours += self.rules.workshop.repair_hours.roll(self.dice, "hours")
            if effect >= 0:
                break
        return effect
