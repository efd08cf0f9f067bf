"""A ship's repairs after a battle, and the state in which they leave it (Traveller SRD)."""

from typing import NamedTuple

from attrs import define, evolve, field, frozen

from ewar.dice.sources import Dice
from ewar.errors import InputError
from ewar.files.load import load_ship
from ewar.files.read import scalars
from ewar.files.read.field_types import Leaf
from ewar.limits import MOST_NUMBER
from ewar.model.definitions.ship import Condition, Design, Virus
from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.tables import Steps
from ewar.model.state.ship import Mount, Ship, Track
from ewar.model.terms import Skill, System, Trait
from ewar.names import spelled
from ewar.rules.damage.repair import mendable
from ewar.rules.design import prices
from ewar.workshop.jobs import CREDITS, Facts, Job, JobOutcome, Product, Span, option, path
from ewar.workshop.traveller.workers import TravellerRequest, Worker, best_worker, mustered

MOST_REPAIRS = 10_000
"""Points of Hull and Structure, and systems, in one job."""

_HOURS_A_WEEK = 7 * 24
_MONEY = Leaf((int,), (0, MOST_NUMBER), frozenset({"cr", "kcr", "mcr"}))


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

    def outcome(self, done: bool, product: Product) -> JobOutcome:
        result = "Every repair that was tried is done." if done else "Some repairs failed."
        spares = self.spares_percent * self.rules.workshop.spares_a_ton // 100
        time = _time(Span.of(self.hours, "hour"), Span.of(self.weeks, "week"))
        cost = Span.of(self.paid + spares, CREDITS)
        used: Facts = {"spares": f"{self.spares_percent / 100:g} t"} if self.spares_percent else {}
        used |= {"shipyard weeks": self.weeks} if self.weeks else {}
        return JobOutcome(done, result, time, cost, used, tuple(self.lines), product)

    def mend(self, system: str, worker: Worker) -> bool:
        """Try to repair a system. A success takes away every hit, and only then uses spares."""
        effect = self._attempt(system, worker)
        if effect >= 0:
            self.spares_percent += Steps(self.rules.workshop.spares_percent).at(effect)
        self.lines.append(f"{system}: {'repaired' if effect >= 0 else 'still damaged'}")
        return effect >= 0

    def jury_rig(self, system: str) -> None:
        hours = self.rules.workshop.jury_rig_hours.roll(self.dice, f"{system} jury-rig")
        self.lines.append(f"{system}: jury-rigged, and fails again after {hours} h")

    def patch_hull(self, points: int, worker: Worker) -> int:
        """Each point is a check of its own. Returns how many were mended."""
        mended = sum(self._attempt("hull", worker) >= 0 for _ in range(points))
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
        """Try to remove a virus. As in battle, the total must beat its Strength."""
        check = worker.check(f"remove {virus.name}", virus.strength + 1)
        purged = any(self.dice.check(check) >= 0 for _ in range(self.tries))
        self.lines.append(f"{virus.name}: {'removed' if purged else 'still in the computer'}")
        return purged

    def _attempt(self, name: str, worker: Worker) -> int:
        """Try until it works or the tries run out. Returns the last Effect."""
        effect = -1
        for _ in range(self.tries):
            effect = self.dice.check(worker.check(name, self.rules.repair.against))
            self.hours += self.rules.workshop.repair_hours.roll(self.dice, "hours")
            if effect >= 0:
                break
        return effect


class Survey(NamedTuple):
    """What is wrong with a ship."""

    damaged: list[str]
    destroyed: dict[str, int | None]
    """With each one's price, if that is known. Lost armour is among them."""
    hull: int
    structure: int
    viruses: tuple[Virus, ...]

    def facts(self) -> Facts:
        found: Facts = {
            "damaged": ", ".join(self.damaged),
            "to replace": ", ".join(self.destroyed),
            "hull lost": self.hull,
            "structure lost": self.structure,
            "viruses": ", ".join(virus.name for virus in self.viruses),
        }
        return {label: value for label, value in found.items() if value}


class Repairers(NamedTuple):
    """Who does each kind of repair."""

    systems: Worker
    hull: Worker
    computer: Worker | None


@frozen(kw_only=True)
class RepairShip(TravellerRequest):
    """A ship's repairs after a battle (Traveller)."""

    WRITES = "repaired ship"

    ship: str = path("The damaged ship's file, such as 'ewar replay ships' writes.", subject=True)
    overloads: int = option("How many of its sensor hits were overloads.", 0, (0, 2))
    shipyard: bool = option("It is at a shipyard, which mends what spares cannot.", False)
    price: tuple[str, ...] = option("A destroyed system's price, like j-drive=MCr10.", ())
    jury_rig: bool = option("Only make damaged systems work for a few hours.", False)
    tries: int = option("How often a failed repair is tried in all.", 1, (1, 10))

    def plan(self, rules: HouseRules) -> Job:
        if self.jury_rig and self.shipyard:
            raise InputError("give --jury-rig or --shipyard, not both")
        design = self._with_new_fuses(load_ship(self.ship, rules=rules))
        ship = mustered(design, rules)
        survey = self._survey(ship, rules)
        facts, infected = survey.facts(), bool(survey.viruses)
        fuses = "Overloaded sensors need only new fuses: no roll, and no cost."
        notes = [fuses] if self.overloads else []
        if not self.shipyard and (survey.destroyed or survey.structure):
            notes.append("Structure, armour and whatever is destroyed wait for a --shipyard.")
            survey = survey._replace(destroyed={}, structure=0)
        if unpriced := [name for name, price in survey.destroyed.items() if price is None]:
            notes.append(f"The cost leaves out what has no --price: {', '.join(unpriced)}.")
        if any(craft.condition != Condition() for craft in design.craft):
            notes.append("Its craft are left as they are; repair each from a file of its own.")
        if self.jury_rig:
            survey = survey._replace(hull=0)
        checks = 0 if self.jury_rig else len(survey.damaged) + survey.hull
        crew = self._repairers(ship, rules, infected) if checks or infected else None
        hours = Span.rolled(rules.workshop.repair_hours, checks, "hour")
        weeks = Span.rolled(rules.workshop.structure_weeks, survey.structure, "week")
        time = _time(hours._replace(most=hours.most * self.tries), weeks)

        def resolve(dice: Dice) -> JobOutcome:
            ledger = Ledger(dice, rules, self.tries)
            repaired, done = self._repair(ship, survey, crew, ledger)
            return ledger.outcome(done, Product("ship", design.name, repaired))

        job = Job(
            f"Repair {design.name}",
            time=time if time.most else None,
            cost=self._cost(survey, rules),
            facts=facts or {"damage": "none"},
            notes=tuple(notes),
            product=None if facts else Product("ship", design.name, design),
            resolve=resolve,
        )
        return self._with_checks(job, survey, crew, rules) if crew and checks else job

    def _with_checks(self, job: Job, survey: Survey, crew: Repairers, rules: HouseRules) -> Job:
        against = rules.repair.against
        wanted = {"each system": crew.systems} if survey.damaged else {}
        wanted |= {"each point of hull": crew.hull} if survey.hull else {}
        odds = {what: 1 - (1 - by.chance(against)) ** self.tries for what, by in wanted.items()}
        first, *others = dict.fromkeys(wanted.values())
        return evolve(
            job,
            check=f"{first}; for the hull, {crew.hull}" if others else str(first),
            difficulty=against,
            chance=next(iter(odds.values())),
            odds=odds if others else {},
            notes=("The chance is that of each repair.", *job.notes),
        )

    def _with_new_fuses(self, design: Design) -> Design:
        hits = dict(design.condition.hits)
        left = hits.pop(System.SENSORS, 0) - self.overloads
        if left < 0:
            raise InputError(f"--overloads is more than the hits on {design.name}'s sensors")
        if self.overloads and left + self.overloads > 2:
            raise InputError("overloads never destroy sensors, so all three hits were weapons'")
        hits |= {System.SENSORS.value: left} if left else {}
        return evolve(design, condition=evolve(design.condition, hits=hits))

    def _survey(self, ship: Ship, rules: HouseRules) -> Survey:
        design, hit = ship.spec.design, [track for track in ship.tracks if track.hits]
        destroyed = {t.name: _price(design, t, rules) for t in hit if not mendable(ship, t)}
        if ship.armour < design.armour:
            destroyed[System.ARMOUR.value] = None
        for typed in self.price:
            name, _, amount = typed.partition("=")
            try:
                price = scalars.read(_MONEY, amount or "none")
            except ValueError:
                raise InputError(f"--price: write '{typed}' like j-drive=MCr10") from None
            destroyed[spelled("destroyed system", name, destroyed)] = price
        damaged = [track.name for track in hit if mendable(ship, track)]
        hull, structure = design.hull - ship.hull, design.structure - ship.structure
        if len(hit) + hull + structure > MOST_REPAIRS:
            raise InputError(f"this is past the limit of {MOST_REPAIRS:,} repairs in one job")
        return Survey(damaged, destroyed, hull, structure, design.condition.viruses)

    def _repairers(self, ship: Ship, rules: HouseRules, infected: bool) -> Repairers:
        officer = None
        if infected and any(member.conscious for member in ship.crew):
            officer = best_worker(ship, None, Trait.INT, Skill.COMPUTERS)
            officer = officer.plus("restart", rules.viruses.restart)
        systems = self.worker(ship, Skill.MECHANIC, Skill.ENGINEER)
        return Repairers(systems, self.worker(ship, Skill.MECHANIC), officer)

    def _cost(self, survey: Survey, rules: HouseRules) -> Span:
        figures = rules.workshop
        percent = max(figures.spares_percent.values()) * len(survey.damaged) * (not self.jury_rig)
        spares = (percent + figures.hull_spares_percent * survey.hull) * figures.spares_a_ton // 100
        worth = sum(price or 0 for price in survey.destroyed.values())
        tenths = Span.rolled(figures.replacement_tenths, worth, CREDITS)
        fixed = survey.structure * figures.structure_cost
        return Span(fixed + tenths.least // 10, fixed + tenths.most // 10 + spares, CREDITS)

    def _repair(
        self, ship: Ship, survey: Survey, crew: Repairers | None, ledger: Ledger
    ) -> tuple[Design, bool]:
        """The ship afterwards, and whether everything that was tried worked."""
        design = ship.spec.design
        condition, mended, note = design.condition, [], design.note
        for system in survey.damaged:
            if self.jury_rig:
                ledger.jury_rig(system)
            if self.jury_rig or (crew and ledger.mend(system, crew.systems)):
                mended.append(system)
        if self.jury_rig and mended:
            undone = ", ".join(f"{system}: {condition.hits[system]}" for system in mended)
            note = f"{note} Jury-rigged; in a few hours its hits return: {{{undone}}}.".strip()
        patched = ledger.patch_hull(survey.hull, crew.hull) if crew and survey.hull else 0
        for system, price in survey.destroyed.items():
            ledger.replace(system, price)
        if survey.structure:
            ledger.rebuild(survey.structure)
        officer = crew and crew.computer
        viruses = () if System.COMPUTER in survey.destroyed else survey.viruses
        viruses = tuple(it for it in viruses if not (officer and ledger.purge(it, officer)))
        sound = {*mended, *survey.destroyed}
        condition = evolve(
            condition,
            hits={system: hits for system, hits in condition.hits.items() if system not in sound},
            hull=ship.hull + patched if ship.hull + patched < design.hull else None,
            structure=None if survey.structure else condition.structure,
            armour=None if System.ARMOUR in sound else condition.armour,
            # A new tank is as empty as the one that was destroyed.
            fuel=0 if System.FUEL in survey.destroyed else condition.fuel,
            viruses=viruses,
        )
        done = len(mended) == len(survey.damaged) and patched == survey.hull and not viruses
        return evolve(design, condition=condition, note=note), done


def _price(design: Design, track: Track, rules: HouseRules) -> int | None:
    """A system's price, if it is a mount, the electronics or the computer."""
    if isinstance(track, Mount) and track.spec.bay:
        return rules.bays[design.bays[track.spec.number - 1]].cost
    if isinstance(track, Mount):
        return prices.price(prices.turret_bill(design.turrets[track.spec.number - 1], rules))
    if track.system is System.SENSORS:
        return prices.price(prices.electronics_bill(design.electronics, rules)) or None
    if track.system is System.COMPUTER:
        return prices.price(prices.computer_bill(design.computer, rules)) or None
    return None


def _time(hours: Span, weeks: Span) -> Span:
    """The other repairs go on while the Structure is rebuilt."""
    if not weeks.most:
        return hours
    least, most = (-(-each // _HOURS_A_WEEK) for each in (hours.least, hours.most))
    return Span(max(weeks.least, least), max(weeks.most, most), weeks.unit)
