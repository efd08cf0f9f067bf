"""How a virus is likely to fare, between its own rolls and the defenders'."""

from typing import Final, final

from ewar.doctrine.odds import TWO_DICE, RoughOdds, outlasts
from ewar.model.fittings import DESTROYED, DISABLED
from ewar.model.knowledge import Contact

_TURNS_FOLLOWED: Final = 4
_REPAIRED: Final = 0.4
"""The chance that a hit is mended before the virus next runs."""


@final
class Course:
    """A virus's chances of disabling a system and of destroying it, and its turns of running."""

    def __init__(self, disables: float, destroys: float, runs: float) -> None:
        self.disables = disables
        self.destroys = destroys
        self.runs = runs

    def plus(self, other: "Course", weight: float) -> "Course":
        return Course(
            self.disables + weight * other.disables,
            self.destroys + weight * other.destroys,
            self.runs + weight * other.runs,
        )


def follow(odds: RoughOdds, margin: int, contact: Contact) -> Course:
    """Each turn it runs, the defenders try to remove it, and damage control tries a repair."""
    officer, ice = contact.officer, contact.ice
    mended = 0.0 if officer is None else _REPAIRED
    alive = [1.0, 0.0, 0.0]
    disables = destroys = runs = 0.0
    for _ in range(_TURNS_FOLLOWED):
        after = [0.0] * DESTROYED
        for roll, share in TWO_DICE:
            effect = roll + margin
            scored, survives = odds.tally(effect), outlasts(effect + 1, officer, ice)
            for hits, present in enumerate(alive):
                now, weight = hits + scored, present * share
                runs += weight if effect >= 0 else 0.0
                disables += weight if hits < DISABLED <= now else 0.0
                if now >= DESTROYED:
                    destroys += weight
                else:
                    after[now] += weight * survives * (1 - mended)
                    after[max(0, now - 1)] += weight * survives * mended
        alive = after
    return Course(min(1.0, disables), destroys, runs)
