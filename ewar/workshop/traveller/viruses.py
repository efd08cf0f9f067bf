"""Making a virus beforehand (Datacasters)."""

from attrs import NOTHING, frozen

from ewar.dice.exact import distribution
from ewar.dice.sources import Dice
from ewar.dice.throws import Throw
from ewar.errors import InputError, advised
from ewar.files.load import load_ship
from ewar.files.options import option, path
from ewar.model.definitions.ship import MOST_STRENGTH, MOST_TL, Task, Virus
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.ship import Ship
from ewar.model.terms import Skill
from ewar.rules.computers.uploads import difficulty, maker_objection
from ewar.workshop.jobs import Job, JobOutcome, Product, Span, in_minutes
from ewar.workshop.traveller.workers import TravellerRequest, mustered

_TIME = Throw(1)


@frozen(kw_only=True)
class MakeVirus(TravellerRequest):
    """Make a virus with Computers and Education. Its Strength is the Effect."""

    WRITES = "virus"

    name: str = option("What to call it.", "Virus", subject=True)
    task: tuple[Task, ...] = option("Like 'damage m-drive', 'shutdown turret' or 'steal Orders'.")
    tl: int = option("The TL of the computers that it is to run on.", NOTHING, (0, MOST_TL))
    computer_tl: int | None = option("The TL of the maker's computer.", None, (0, MOST_TL))
    ship: str | None = path("A ship whose computer and crew make it.", None)
    faster: int = option("Time frames faster, at -1 each.", 0, (0, 10))
    slower: int = option("Time frames slower, at +1 each.", 0, (0, 10))

    def plan(self, rules: HouseRules) -> Job:
        if not self.task or len(set(self.task)) < len(self.task):
            raise InputError("a virus needs at least one task, and has each task once")
        ship = None if self.ship is None else mustered(load_ship(self.ship, rules=rules), rules)
        computer_tl, hindrance = self._computer(ship, rules)
        if objection := maker_objection(computer_tl, self.tl):
            raise InputError(f"{objection}: the virus is TL {self.tl}, the computer {computer_tl}")
        each, unit = in_minutes(self._increment(rules))
        maker = self.worker(ship, Skill.COMPUTERS).plus("damaged computer", hindrance)
        maker = maker.plus("time frame", self.slower - self.faster)
        against = difficulty(rules.viruses, len(self.task), in_battle=False)

        def strength(dice: Dice) -> int:
            return min(dice.check(maker.check("virus", against)), MOST_STRENGTH)

        def resolve(dice: Dice) -> JobOutcome:
            effect = strength(dice)
            time = Span.of(_TIME.roll(dice, "time") * each, unit)
            if effect < 0:
                return JobOutcome(False, "The virus does not work.", time)
            product = Product("virus", self.name, Virus(self.name, self.tl, effect, self.task))
            result = f"{self.name} is made."
            return JobOutcome(True, result, time, facts={"strength": effect}, product=product)

        return Job(
            f"Make {self.name}, for TL {self.tl}",
            str(maker),
            against,
            Span.rolled(_TIME, each, unit),
            chance=maker.chance(against),
            facts={"tasks": ", ".join(map(str, self.task))},
            odds={f"Strength {n}": p for n, p in distribution(strength).items() if n >= 0},
            resolve=resolve,
        )

    def _computer(self, ship: Ship | None, rules: HouseRules) -> tuple[int, int]:
        """The TL of the maker's computer, and the DM for its damage."""
        if self.computer_tl is not None:
            return self.computer_tl, 0
        if ship is None:
            raise advised(
                "this needs a ship, or the TL of the maker's computer",
                "give --ship or --computer-tl",
            )
        if ship.computer.out:
            raise InputError(f"{ship.name}'s computer is down until it is repaired")
        return ship.spec.computer_tl, rules.damage.computer if ship.computer.hits else 0

    def _increment(self, rules: HouseRules) -> int:
        """The minutes that the die of time is multiplied by."""
        if self.faster and self.slower:
            raise advised(
                "the work cannot be both hurried and slow", "give --faster or --slower, not both"
            )
        figures = rules.workshop
        frames = figures.faster_minutes if self.faster else figures.slower_minutes
        if (shift := self.faster or self.slower) > len(frames):
            raise InputError(f"a task can be moved by at most {len(frames)} time frames")
        return frames[shift - 1] if shift else rules.viruses.hours * 60
