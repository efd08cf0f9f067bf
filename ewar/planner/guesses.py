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
    """One imagined enemy. Each answer depends only on its number and the question."""

    def __init__(self, number: int) -> None:
        self.number = number

    def among(self, candidates: Sequence[T], subject: str, question: str) -> T:
        """Pick a candidate. Over all the guesses, each comes up as evenly as it can."""
        dice = Seeded(0, subject, question)
        shuffled = sorted(range(GUESSES), key=lambda _: dice.roll(1, 10_000))
        return candidates[shuffled[self.number] * len(candidates) // GUESSES]

    def between(self, least: int, most: int, subject: str, question: str) -> int:
        return self.among(range(least, max(least, most) + 1), subject, question)

    def whether(self, subject: str, question: str) -> bool:
        return self.among((False, True), subject, question)


class Mildest(Guess):
    """A guess that always takes the first and mildest candidate, to fit a small computer."""

    def among(self, candidates: Sequence[T], subject: str, question: str) -> T:
        return candidates[0]
