"""Rolling a job, with the table's dice or a seed's, and keeping the working."""

import re
from collections import deque
from typing import NamedTuple

from ewar.dice import wild
from ewar.dice.checks import Check
from ewar.dice.codes import DieCode
from ewar.dice.sources import Seeded
from ewar.errors import InputError
from ewar.model.decisions import Chooser, Thrown
from ewar.model.record.events import Roll
from ewar.model.record.log import Log, TableDice
from ewar.rigs.tasks import CallsTotals
from ewar.workshop.jobs import Job, JobOutcome

_OWNER = "workshop"
_NUMBER = re.compile(r"(total=?|=)?(\d{1,4})", re.ASCII)


class Rolled(NamedTuple):
    outcome: JobOutcome
    rolls: tuple[Roll, ...]
    seed: int


class _Table(Chooser):
    """Hands out the table's faces in order. A total stands for all the dice of one roll."""

    def __init__(self, typed: str) -> None:
        self.numbers: deque[tuple[int, bool]] = deque()
        for word in re.findall(r"[^\s,+]+", re.sub(r"(total|=)\s+", r"\1", typed.lower())):
            if not (found := _NUMBER.fullmatch(word)):
                raise InputError(f"--dice: '{word}' is not a die; write them like 4,5 or total=9")
            self.numbers.append((int(found[2]), bool(found[1])))

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        if not self.numbers or not count:
            return None
        first, is_total = self.numbers[0]
        if count > 1 and (is_total or first > sides):
            given = Thrown(self.numbers.popleft()[0])
        else:
            taken = [self.numbers.popleft() for _ in range(min(count, len(self.numbers)))]
            # A ten-sided die shows its 10 as 0, and a pair of them their 100 as 00.
            faces = tuple(face or (sides if sides in (10, 100) else 0) for face, _ in taken)
            if count > 1 and any(is_total for _, is_total in taken):
                raise InputError(f"--dice, for {roll}: give {count} faces or one total, not both")
            given = Thrown(sum(faces), faces)
        if objection := given.objection(count, sides):
            lone = len(given.faces) == 1 < count
            hint = f"; if that is their total, write total={first}" if lone else ""
            raise InputError(f"--dice, for {roll}: {objection}{hint}")
        return given


class _JobDice(CallsTotals):
    """The table's dice, then the seed's. A total in the wild die's place is the whole roll's."""

    def __init__(self, seed: int, table: _Table, log: Log) -> None:
        self.table = table
        self.dice = TableDice(Seeded(seed, _OWNER, "job"), _OWNER, int, table, log)

    def throw(self, name: str, count: int, sides: int = 6) -> int:
        return self.dice.throw(name, count, sides)

    def check(self, check: Check, effect: int = 0) -> int:
        return self.dice.check(check, effect)

    def called(self, name: str, code: DieCode, one: wild.WildOne) -> int | None:
        total, is_total = self.table.numbers[0] if self.table.numbers else (0, False)
        if not code.dice or not (is_total or total > 6):
            return None
        if wild.chance(code, total, one) == wild.chance(code, total + 1, one):
            raise InputError(f"--dice, for {name}: {code} cannot come to {total}")
        self.table.numbers.popleft()
        return total


def roll(job: Job, seed: int, table_dice: str = "") -> Rolled:
    """Resolve a job. The seed rolls whatever is left when the table's dice run out."""
    if isinstance(job.resolve, str):
        raise InputError(job.resolve)
    table, log = _Table(table_dice), Log()
    outcome = job.resolve(_JobDice(seed, table, log))
    if table.numbers:
        spare = ", ".join(str(number) for number, _ in table.numbers)
        raise InputError(f"--dice: the job was over before these were used: {spare}")
    return Rolled(outcome, tuple(log.rolls), seed)
