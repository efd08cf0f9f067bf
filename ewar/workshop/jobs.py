"""What every job has in common: it is asked for, then planned, then perhaps rolled."""

from collections.abc import Callable
from fractions import Fraction
from typing import ClassVar, NamedTuple

from attrs import Factory, frozen

from ewar.dice.sources import Dice
from ewar.dice.throws import Throw
from ewar.errors import Fault
from ewar.files.write.short_form import as_written, to_yaml
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.totals import Item

CREDITS = "credit"

Facts = dict[str, int | str]


class Span(NamedTuple):
    """A time or a cost. Until it is rolled, it may be a range."""

    least: int
    most: int
    unit: str

    @classmethod
    def of(cls, amount: int, unit: str) -> "Span":
        return cls(amount, amount, unit)

    @classmethod
    def rolled(cls, dice: Throw, each: int, unit: str) -> "Span":
        return cls((dice.count + dice.plus) * each, dice.most * each, unit)


def in_minutes(minutes: int) -> tuple[int, str]:
    """Some minutes as a number of the largest unit that counts them whole."""
    return (minutes // 60, "hour") if minutes and not minutes % 60 else (minutes, "minute")


class Charge(NamedTuple):
    what: str
    cost: int


class Product(NamedTuple):
    """What a job makes, to be written as a file."""

    kind: str
    name: str
    made: object

    def as_file(self, rules: HouseRules) -> str:
        """The text of a file that ships and scenarios can use."""
        if isinstance(self.made, Design):
            return to_yaml(as_written(self.made, rules))
        data = to_data(self.made, brief=True)
        if isinstance(data, list):
            return to_yaml({"name": self.name, self.kind: data if len(data) > 1 else data[0]})
        return to_yaml({self.kind: data})


@frozen
class JobOutcome:
    """What came of rolling a job."""

    success: bool
    result: str
    time: Span | None = None
    cost: Span | None = None
    facts: Facts = Factory(dict)
    notes: tuple[str, ...] = ()
    product: Product | None = None
    """After a failure, what is left to the crew, or what they believe that they have made."""
    flawed: bool = False
    """Whether the product only seems sound, and so is written only if the failure is secret."""
    charges: tuple[Charge, ...] = ()
    """What its cost is made up of."""


@frozen
class Job:
    """A job that the rules allow, before any dice are rolled."""

    title: str
    check: str = ""
    """What is rolled."""
    difficulty: int | None = None
    time: Span | None = None
    cost: Span | None = None
    chance: Fraction | None = None
    facts: Facts = Factory(dict)
    odds: dict[str, Fraction] = Factory(dict)
    """The chance of each result, where there are more than two."""
    bill: tuple[Item, ...] = ()
    notes: tuple[str, ...] = ()
    product: Product | None = None
    """What can be written with no roll, such as a rig that is bought ready made."""
    resolve: Callable[[Dice], JobOutcome] | Fault = Fault("this job has nothing to roll")
    """Rolls it, or else says why it cannot be rolled."""


@frozen(kw_only=True)
class Request:
    """A job as it is asked for. Its fields are the options of its command."""

    ROLLED: ClassVar[bool] = True
    AT_ONCE: ClassVar[bool] = False
    """Whether it is resolved unasked, so that asking for the roll only shows the working."""
    WRITES: ClassVar[str] = ""
    """The kind of file that it can write, if any."""
    SECRET: ClassVar[bool] = False
    """Whether the GM may keep its result from the players."""

    def plan(self, rules: HouseRules) -> Job:
        """Raises InputError, naming the rule, if the job is forbidden."""
        raise NotImplementedError
