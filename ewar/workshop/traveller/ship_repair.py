"""A ship's repairs after a battle, and the state in which they leave it (Traveller SRD)."""

from attrs import evolve, frozen

from ewar.dice.sources import Dice
from ewar.errors import Fault, InputError, advised
from ewar.files.load import load_ship
from ewar.files.options import option, path
from ewar.files.read import scalars
from ewar.files.read.field_types import Leaf
from ewar.limits import MOST_NUMBER
from ewar.model.definitions.ship import Condition, Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.ship import Ship
from ewar.model.terms import Skill, System, Trait
from ewar.names import spelled
from ewar.workshop.jobs import CREDITS, Job, JobOutcome, Product, Span
from ewar.workshop.traveller.repairs import Ledger, Repairers, Survey, repaired, time_taken
from ewar.workshop.traveller.workers import TravellerRequest, best_worker, mustered

_MONEY = Leaf((int,), (0, MOST_NUMBER), frozenset({"cr", "kcr", "mcr"}))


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
            raise advised("a shipyard does not jury-rig", "give --jury-rig or --shipyard, not both")
        design = self._with_new_fuses(load_ship(self.ship, rules=rules))
        ship = mustered(design, rules)
        survey = self._with_prices(Survey.of(ship, rules))
        facts, infected = survey.facts(), bool(survey.viruses)
        fuses = "Overloaded sensors need only new fuses: no roll, and no cost."
        notes = [fuses] if self.overloads else []
        if not self.shipyard and (survey.destroyed or survey.structure):
            notes.append("Structure, armour and whatever is destroyed wait for a shipyard.")
            survey = survey._replace(destroyed={}, structure=0)
        if unpriced := [name for name, price in survey.destroyed.items() if price is None]:
            notes.append(f"The cost leaves out what has no price: {', '.join(unpriced)}.")
        if any(craft.condition != Condition() for craft in design.craft):
            notes.append("Its craft are left as they are; repair each from a file of its own.")
        if self.jury_rig:
            survey = survey._replace(hull=0)
        checks = 0 if self.jury_rig else len(survey.damaged) + survey.hull
        crew = self._repairers(ship, rules, infected) if checks or infected else None
        hours = Span.rolled(rules.workshop.repair_hours, checks, "hour")
        weeks = Span.rolled(rules.workshop.structure_weeks, survey.structure, "week")
        time = time_taken(hours._replace(most=hours.most * self.tries), weeks)

        def resolve(dice: Dice) -> JobOutcome:
            ledger = Ledger(dice, rules, self.tries)
            after, done = repaired(ship, survey, crew, ledger, self.jury_rig)
            return ledger.outcome(done, Product("ship", design.name, after))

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
            raise InputError(
                Fault(f"that is more than the hits on {design.name}'s sensors", "--overloads")
            )
        if self.overloads and left + self.overloads > 2:
            raise InputError("overloads never destroy sensors, so all three hits were weapons'")
        hits |= {System.SENSORS.value: left} if left else {}
        return evolve(design, condition=evolve(design.condition, hits=hits))

    def _with_prices(self, survey: Survey) -> Survey:
        destroyed = dict(survey.destroyed)
        for typed in self.price:
            name, _, amount = typed.partition("=")
            try:
                price = scalars.read(_MONEY, amount or "none")
            except ValueError:
                raise InputError(Fault(f"write '{typed}' like j-drive=MCr10", "--price")) from None
            destroyed[spelled("destroyed system", name, destroyed)] = price
        return survey._replace(destroyed=destroyed)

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
