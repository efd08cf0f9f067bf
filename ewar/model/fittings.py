"""A ship's systems, mounts and datacasters, and the hits on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from ewar.model.crew import Station
from ewar.model.specs import MountSpec
from ewar.model.terms import System

if TYPE_CHECKING:
    from ewar.model.footholds import Access
    from ewar.model.ship import Ship

DISABLED: Final = 2
DESTROYED: Final = 3
"""The hits that disable and destroy a system."""


@mypyc_attr(acyclic=True)
class Track:
    """A system's hits."""

    def __init__(self, system: System, name: str) -> None:
        self.system = system
        self.name = name
        self.hits = 0
        self.patched = 0
        """Hits mended in battle, which come back afterwards."""
        self.holds = 0
        """How many viruses are holding it off."""

    @property
    def out(self) -> bool:
        return self.hits >= DISABLED or self.holds > 0


class Mount(Track):
    """A turret or a bay."""

    def __init__(self, spec: MountSpec) -> None:
        super().__init__(System.BAY if spec.bay else System.TURRET, spec.name)
        self.spec = spec
        self.gunner: Station | None = None
        self.engaging: Ship | None = None
        """This turn's target. An armed turret with none is defending."""
        self.defended = False
        """Whether it has fired point defence this turn."""


class Datacaster:
    def __init__(
        self, ship: Ship, number: int, mount: Mount, ranges: list[int | None], operator: Station
    ) -> None:
        self.ship = ship
        self.number = number
        self.mount = mount
        self.ranges = ranges
        self.operator = operator
        self.access: Access | None = None
