"""The dice for a job: those typed in from the table, and then a seed's."""

from collections import deque
from typing import NamedTuple

from ewar.dice import wild
from ewar.dice.checks import Check
from ewar.dice.codes import DieCode
from ewar.dice.sources import Seeded
from ewar.errors import Fault, InputError
from ewar.model.decisions import Chooser, Thrown
from ewar.model.record.events import Roll
from ewar.model.record.log import Log, TableDice
from ewar.play.typed_input import as_roll, dice_numbers
from ewar.rigs.tasks import CallsTotals
from ewar.workshop.jobs import Job, JobOutcome


class Rolled(NamedTuple):
    outcome: JobOutcome
    rolls: tuple[Roll, ...]
    seed: int


def _misthrown(message: str) -> InputError:
    return InputError(Fault(message, "--dice"))


class _Table(Chooser):
    """Hands out the table's faces in order. A total stands for all the dice of one roll."""

    def __init__(self, typed: str) -> None:
        try:
            self.numbers = deque(dice_numbers(typed))
        except InputError as error:
            raise _misthrown(str(error)) from None

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        if not self.numbers or not count:
            return None
        first, is_total = self.numbers[0]
        wanted = 1 if is_total or first > sides else count
        taken = [self.numbers.popleft() for _ in range(min(wanted, len(self.numbers)))]
        try:
            if len(taken) == 1 < wanted:
                objection = Thrown(first, (first,)).objection(count, sides)
                raise InputError(f"{objection}; if that is their total, write total={first}")
            return as_roll(taken, count, sides)
        except InputError as error:
            raise _misthrown(f"for {roll}, {error}") from None


class _JobDice(CallsTotals):
    """The table's dice, then the seed's. A total in the wild die's place is the whole roll's."""

    def __init__(self, seed: int, table: _Table, log: Log) -> None:
        self.table = table
        self.dice = TableDice(Seeded(seed, "workshop", "job"), int, table, log)

    def throw(self, name: str, count: int, sides: int = 6) -> int:
        return self.dice.throw(name, count, sides)

    def check(self, check: Check, effect: int = 0) -> int:
        return self.dice.check(check, effect)

    def called(self, name: str, code: DieCode, one: wild.WildOne) -> int | None:
        total, is_total = self.table.numbers[0] if self.table.numbers else (0, False)
        if not code.dice or not (is_total or total > 6):
            return None
        if wild.chance(code, total, one) == wild.chance(code, total + 1, one):
            raise _misthrown(f"for {name}, {code} cannot come to {total}")
        self.table.numbers.popleft()
        return total


def roll(job: Job, seed: int, table_dice: str = "") -> Rolled:
    """Resolve a job. The seed rolls whatever is left when the table's dice run out."""
    if isinstance(job.resolve, Fault):
        raise InputError(job.resolve)
    table, log = _Table(table_dice), Log()
    outcome = job.resolve(_JobDice(seed, table, log))
    if table.numbers:
        spare = ", ".join(str(number) for number, _ in table.numbers)
        raise _misthrown(f"the job was over before these were used: {spare}")
    return Rolled(outcome, tuple(log.rolls), seed)
