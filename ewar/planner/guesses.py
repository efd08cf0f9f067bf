"""What a side has not seen of an enemy, guessed afresh for each game that advice plays.

One fixed guess would be an enemy with no surprises, whom nearly any order beats.
"""

from collections.abc import Sequence
from typing import Final, TypeVar

from ewar.dice.sources import Seeded

GUESSES: Final = 32
"""How many enemies advice imagines. Later games meet the same ones again, with new dice."""

T = TypeVar("T")


class Guess:
    """Each answer depends on this guess's number and the question alone, so on no secret."""

    def __init__(self, number: int) -> None:
        self.number = number

    def among(self, candidates: Sequence[T], subject: str, question: str) -> T:
        """Over all the guesses, each candidate comes up as evenly as it can."""
        dice = Seeded(0, subject, question)
        shuffled = sorted(range(GUESSES), key=lambda _: dice.roll(1, 10_000))
        return candidates[shuffled[self.number] * len(candidates) // GUESSES]

    def between(self, least: int, most: int, subject: str, question: str) -> int:
        return self.among(range(least, max(least, most) + 1), subject, question)

    def whether(self, subject: str, question: str) -> bool:
        return self.among((False, True), subject, question)


class Mildest(Guess):
    """For a computer too small to hold more. Candidates are listed with the mildest first."""

    def among(self, candidates: Sequence[T], subject: str, question: str) -> T:
        return candidates[0]
