"""Whatever has its own timing. It is kept here, as state, and scheduled on simpy from here."""

from bisect import insort
from enum import StrEnum
from typing import Final

from ewar.model.terms import TURN


class Due(StrEnum):
    WAVE = "reinforcements"
    SALVOES = "salvoes"
    RESTART = "restart"
    NETWORK = "network"
    HEAT = "heat"
    SICKNESS = "sickness"


SECOND_OF_TURN: Final = {
    Due.WAVE: 5,
    Due.SALVOES: 150,
    Due.RESTART: 240,
    Due.NETWORK: 245,
    Due.HEAT: 345,
    Due.SICKNESS: 350,
}
"""Where each falls among the phases."""

Entry = tuple[int, Due, int, int]
"""A second, what falls due, the ship's or side's index, and which wave, hand or datacaster.

Entries fall due in this tuple's order.
"""


class Agenda:
    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def book(self, due: Due, turn: int, subject: int, number: int = 0) -> None:
        """Enter something for its usual moment in a turn, unless it is there already."""
        self.enter(((turn - 1) * TURN + SECOND_OF_TURN[due], due, subject, number))

    def enter(self, entry: Entry) -> None:
        if not self.entries or self.entries[-1][0] < entry[0]:
            self.entries.append(entry)
        elif entry not in self.entries:
            insort(self.entries, entry)

    def due_by(self, second: int) -> bool:
        return bool(self.entries) and self.entries[0][0] <= second

    def awaits(self, due: Due) -> list[Entry]:
        return [entry for entry in self.entries if entry[1] is due]
