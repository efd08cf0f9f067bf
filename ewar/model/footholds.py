"""What an enemy has inside a ship's computer: access, a route through it, and viruses."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

import attr

from ewar.model.choices import Order
from ewar.model.design import Virus
from ewar.model.events import Json
from ewar.model.terms import Override

if TYPE_CHECKING:
    from ewar.model.fittings import Track
    from ewar.model.ship import Ship


class Route:
    """An intruder's way through a ship's network, under one of the hacking systems."""

    def steps(self) -> list[Order]:
        """The steps that the intruder knows it could take."""
        raise NotImplementedError

    def objection(self, order: Order) -> str:
        """Why the network bars a step, an override or a virus just now, or ""."""
        raise NotImplementedError

    def take(self, order: Order) -> None:
        """Take a step."""
        raise NotImplementedError

    def chance(self, order: Order) -> Fraction | None:
        """The chance of a legal step, as far as the intruder knows."""
        raise NotImplementedError

    def toward(self, wanted: Order) -> tuple[Order, str] | None:
        """A good order for an intruder who wants an override or a virus, by what it has learned.

        That is the wanted order itself once the way is open, and None if it can see no way on.
        """
        raise NotImplementedError

    def has_time(self) -> bool:
        """Whether the last step left the intruder time for more this turn."""
        raise NotImplementedError

    def mimics(self, order: Order) -> bool:
        """Whether a fake shell stands in for what an override or a virus is aimed at."""
        raise NotImplementedError

    def abandon(self) -> None:
        """Drop any attempt that is still under way."""
        raise NotImplementedError

    def fall_due(self) -> None:
        """Called for each `Due.NETWORK` entry that names the intruder's ship and datacaster."""
        raise NotImplementedError

    def save(self) -> Json:
        raise NotImplementedError


class Access:
    """A datacaster's hold on an enemy's computer."""

    def __init__(self, target: Ship, breach: int) -> None:
        self.target = target
        self.breach = breach
        self.overrides: list[Override] = []
        self.mimicked: list[Override] = []
        """Those of the overrides that a fake shell only seems to give."""
        self.credentials = 0
        """The task chain DM on the next override."""
        self.route: Route | None = None


@attr.s(auto_attribs=True, eq=False)
class Infection:
    virus: Virus
    source: Ship
    """Whose it is: stolen data goes to this ship's side."""
    effect: int
    """That of its latest roll; until it has rolled, its Strength."""
    noticed: bool = False
    held: list[Track] = attr.Factory(list)
