"""Making and detecting a forged document (Star Rangers)."""

from fractions import Fraction

from attrs import NOTHING, frozen

from ewar.dice.sources import Dice
from ewar.errors import InputError
from ewar.model.house_rules import HouseRules
from ewar.model.workshop_figures import Circumstance
from ewar.workshop.jobs import MOST_BONUS, Facts, Job, JobOutcome, Span, modifier, option
from ewar.workshop.rangers import D20, RangersRequest


@frozen(kw_only=True)
class _Forgery(RangersRequest):
    contradicts: bool = option("It contradicts the examiner's knowledge or orders.", False)
    well_known: bool = option("The examiner knows this type of document well.", False)
    unknown: bool = option("The examiner does not know this type of document.", False)
    casual: bool = option("The examiner only glances at it.", False)
    sample: bool = option("The forger had a sample of a similar document.", False)

    def circumstances(self, rules: HouseRules) -> tuple[int, Facts]:
        """What they add to the examiner's DC, and their list."""
        if self.well_known and self.unknown:
            raise InputError("a type of document cannot be both well known and unknown")
        table = rules.workshop.forgery
        applying = {each: table[each] for each in Circumstance if getattr(self, each.name.lower())}
        listed = ", ".join(f"{each} {value:+}" for each, value in applying.items())
        return sum(applying.values()), {"circumstances": listed} if applying else {}


@frozen(kw_only=True)
class MakeForgery(_Forgery):
    """Forge a document. The GM should roll this with --secret."""

    SECRET = True

    examiner: int | None = modifier("An examiner's bonus, for the chance of fooling them.", None)

    def plan(self, rules: HouseRules) -> Job:
        forger, minutes = self.computers(rules.networks.rangers), rules.workshop.forgery_minutes
        extra, facts = self.circumstances(rules)
        times = D20 if self.take == D20 else 1
        chance, notes = None, ["Its result, with the circumstances, is the DC to detect it."]
        if self.examiner is not None:
            # The examiner takes ties, so the forger needs one more than whatever they roll.
            needed = (face + self.examiner - extra + 1 for face in range(1, D20 + 1))
            chance = sum(map(forger.chance, needed), Fraction(0)) / D20
            notes.append(f"The chance is that it fools an examiner with {self.examiner:+}.")

        def resolve(dice: Dice) -> JobOutcome:
            result = forger.roll(dice, "forgery", None)
            time = Span.of(minutes.roll(dice, "minutes") * times, "minute")
            made: Facts = {"forgery": result, "DC to detect": result + extra}
            return JobOutcome(True, "The document is forged.", time, facts=made)

        return Job(
            "Forge a document",
            str(forger),
            time=Span.rolled(minutes, times, "minute"),
            chance=chance,
            facts=facts,
            notes=tuple(notes),
            resolve=resolve,
        )


@frozen(kw_only=True)
class DetectForgery(_Forgery):
    """Examine a forged document."""

    forgery: int = option("The forger's own result.", NOTHING, (-MOST_BONUS, 2 * MOST_BONUS))

    def plan(self, rules: HouseRules) -> Job:
        examiner = self.computers(rules.networks.rangers)
        if self.casual and self.take == D20:
            raise InputError("an examiner who only glances at a document cannot take 20")
        extra, facts = self.circumstances(rules)
        dc = self.forgery + extra

        def resolve(dice: Dice) -> JobOutcome:
            detected = examiner.roll(dice, "examination", dc) >= 0
            return JobOutcome(detected, "It is exposed." if detected else "It passes as genuine.")

        title = "Examine a forged document"
        return Job(
            title, str(examiner), dc, chance=examiner.chance(dc), facts=facts, resolve=resolve
        )
