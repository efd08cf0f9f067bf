"""Rolling a job, with the table's dice or a seed's, and keeping the working."""

import re
from collections import deque
from typing import NamedTuple

from ewar.dice.sources import Seeded
from ewar.dice.wild import WILD_DIE
from ewar.errors import InputError
from ewar.model.choices import Chooser, Thrown
from ewar.model.events import Roll
from ewar.model.log import Log, TableDice
from ewar.workshop.jobs import Job, Outcome

_OWNER = "workshop"
_NUMBER = re.compile(r"(total=?|=)?(\d{1,6})", re.ASCII)


class Rolled(NamedTuple):
    outcome: Outcome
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
            faces = tuple(face for face, _ in taken)
            if count > 1 and any(is_total for _, is_total in taken):
                raise InputError(f"--dice, for {roll}: give {count} faces or one total, not both")
            given = Thrown(sum(faces), faces)
        if objection := given.objection(count, sides):
            hint = ", and it comes before the other dice" if roll == WILD_DIE else ""
            if len(given.faces) == 1 < count:
                hint = f"; if that is their total, write total={first}"
            raise InputError(f"--dice, for {roll}: {objection}{hint}")
        return given


def roll(job: Job, seed: int, table_dice: str = "") -> Rolled:
    """Resolve a job. The seed rolls whatever is left when the table's dice run out."""
    if isinstance(job.resolve, str):
        raise InputError(job.resolve)
    table, log = _Table(table_dice), Log()
    outcome = job.resolve(TableDice(Seeded(seed, _OWNER, "job"), _OWNER, int, table, log))
    if table.numbers:
        spare = ", ".join(str(number) for number, _ in table.numbers)
        raise InputError(f"--dice: the job was over before these were used: {spare}")
    return Rolled(outcome, tuple(log.rolls), seed)
