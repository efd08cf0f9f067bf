"""A way to fight the rest of a battle, and the Thrust that it takes this turn."""

from enum import Enum, auto
from typing import Final

from ewar.doctrine.estimates.matchup import Matchup
from ewar.model.terms import ADJACENT, BEYOND
from ewar.rules.turn.movement import distance

COAST: Final = -1
"""In place of a band to make for: spend no Thrust, wherever that leaves it. BEYOND is flight."""


class Stance(Enum):
    """What a ship does without, for the rest of a fight."""

    USUAL = auto()
    HOLDING_FIRE = auto()
    DARK = auto()
    SHUT_DOWN = auto()


def burn_for(view: Matchup, band: int, thrust: int) -> int:
    """The Thrust to spend on a course: closing above 0, opening below.

    Nobody can overshoot Adjacent, so there it allows for an enemy that may yet run.
    """
    foe = view.foe
    if band == COAST:
        return 0
    if band == BEYOND:
        return -thrust
    burn = share_of_burn(view, band, foe.way, thrust)
    if band != ADJACENT or foe.docked:
        return burn
    return max(burn, share_of_burn(view, band, -foe.thrust, thrust - 1))


def share_of_burn(view: Matchup, band: int, other: int, thrust: int) -> int:
    """One ship's part in making or keeping a band, if the other goes on spending `other`."""
    tables = view.cache.tables
    needed = distance(tables, view.band, view.foe.progress, band) - other
    if thrust <= 0 or (band == ADJACENT and needed <= 0):
        return 0
    if band == view.band and other >= 0 and abs(needed) < tables.thrust_to_leave[band]:
        return 0
    return max(-thrust, min(thrust, needed))
