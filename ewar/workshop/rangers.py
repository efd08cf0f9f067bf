"""The jobs of Star Rangers: forging a document, detecting a forgery and repairing a module."""

from fractions import Fraction
from typing import NamedTuple

from attrs import NOTHING, frozen

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.errors import InputError
from ewar.intrusion.systems.rangers.dc import Aided, base_dc
from ewar.intrusion.systems.rangers.modules import REPAIR_TIME
from ewar.model.definitions.network_parts import Interface, Quality, Terminal, Timeline
from ewar.model.figures.hacking import RangersFigures
from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.workshop import Circumstance
from ewar.workshop.jobs import MOST_BONUS, Facts, Job, JobOutcome, Request, Span, modifier, option

D20 = 20
MOST_HELPERS = 20


class Computers(NamedTuple):
    """A Computers check, with its helpers."""

    bonus: int
    helpers: tuple[int, ...]
    taken: int
    """10 or 20 in place of the die, or 0 to roll it."""
    figures: RangersFigures

    def chance(self, dc: int) -> Fraction:
        return self._trial("", dc).chance()

    def roll(self, dice: Dice, name: str, dc: int | None) -> int:
        """The result less the DC, if there is one."""
        return self._trial(name, dc).roll(dice)

    def _trial(self, name: str, dc: int | None) -> Aided:
        check = Check(name, dc, True, 1, D20)
        check.add("Computers", self.bonus)
        helpers = [(f"helper {number}", bonus) for number, bonus in enumerate(self.helpers, 1)]
        return Aided(check, self.taken, helpers, self.figures)

    def __str__(self) -> str:
        die = f"taking {self.taken}, " if self.taken else "d20"
        aid = f", +{self.figures.aid} for each helper who makes DC {self.figures.aid_against}"
        return f"Computers: {die}{self.bonus:+}" + (aid if self.helpers else "")


@frozen(kw_only=True)
class RangersRequest(Request):
    bonus: int = modifier("The whole Computers bonus.", NOTHING)
    aid: tuple[int, ...] = modifier("A helper's Computers bonus.", ())
    take: int | None = option("Take 10 or 20 in place of the die, where that is allowed.", None)

    def computers(self, figures: RangersFigures) -> Computers:
        if self.take not in (None, 10, D20):
            raise InputError(f"one can take 10 or 20, not {self.take}")
        if len(self.aid) > MOST_HELPERS:
            raise InputError(f"this is past the limit of {MOST_HELPERS} helpers")
        return Computers(self.bonus, self.aid, self.take or 0, figures)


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

        title, chance = "Examine a forged document", examiner.chance(dc)
        return Job(title, str(examiner), dc, chance=chance, facts=facts, resolve=resolve)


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
            time = Span.of(REPAIR_TIME.roll(dice, "time") * figures.repair_minutes, "minute")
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
            Span.rolled(REPAIR_TIME, figures.repair_minutes, "minute"),
            chance=worker.chance(dc),
            facts={"made up of": ", ".join(f"{name} {n:+}" for name, n in working if n)},
            odds={} if self.destroy else {"destroyed by accident": ruin},
            resolve=resolve,
        )
