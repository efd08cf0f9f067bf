"""What lies between two ships: their range, and whatever is crossing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attr
from mypy_extensions import mypyc_attr

from ewar.model.specs import Ordnance, Warhead

if TYPE_CHECKING:
    from ewar.model.ship import Ship


class Gap:
    """The range between two enemies."""

    def __init__(self, first: Ship, second: Ship, band: int, progress: int = 0) -> None:
        self.first = first
        self.second = second
        self.band = band
        self.progress = progress
        """Thrust built up toward the next band in, or (below 0) the next band out."""


class Salvo:
    """Missiles from one launch."""

    def __init__(
        self, source: Ship, ordnance: Ordnance, count: int, to_hit: int, arrives: int, expires: int
    ) -> None:
        self.source = source
        self.ordnance = ordnance
        self.count = count
        self.to_hit = to_hit
        self.arrives = arrives
        self.expires = expires
        """The last turn on which a smart missile can try."""


@mypyc_attr(acyclic=True)
class Blow:
    """Damage rolled, which lands at the end of the Combat phase."""

    def __init__(self, source: Ship, warhead: Warhead | None, damage: int, radiation: bool) -> None:
        self.source = source
        self.warhead = warhead
        """None for fighting aboard, which is inside the armour."""
        self.damage = damage
        self.radiation = radiation


@attr.s(auto_attribs=True, eq=False)
class Boarding:
    target: Ship
    upper_hand: int = 0
    """1 if the boarders won the last check, -1 if the defenders did."""
    taken: bool = False
    """Whether the ship has fallen, and is theirs after one more turn."""
