"""All that a battle asks of the hacking system in a ship's network."""

from fractions import Fraction
from typing import Protocol

from ewar.model.decisions import Order
from ewar.model.record.events import Json


class Route(Protocol):
    """An intruder's way through a ship's network, under one of the hacking systems."""

    def steps(self) -> list[Order]:
        """The steps that the intruder knows it could take."""

    def find(self, name: str) -> Order | None:
        """The step of that name at a part that has been found, even if `steps` leaves it out."""

    def objection(self, order: Order) -> str:
        """Why the network bars a step, an override or a virus just now, or ""."""

    def take(self, order: Order) -> None:
        """Take a step."""

    def chance(self, order: Order, believed: bool) -> Fraction | None:
        """The chance of a legal step: in truth, or as far as the intruder knows."""

    def toward(self, wanted: Order) -> tuple[Order, str] | None:
        """A good order for an intruder who wants an override or a virus, by what it has learned.

        That is the wanted order itself once the way is open, and None if it can see no way on.
        """

    def has_time(self) -> bool:
        """Whether the last step left the intruder time for more this turn."""

    def mimics(self, order: Order) -> bool:
        """Whether a fake shell stands in for what an override or a virus is aimed at."""

    def abandon(self) -> None:
        """Drop any attempt that is still under way."""

    def fall_due(self) -> None:
        """Called for each `Due.NETWORK` entry that names the intruder's ship and datacaster."""

    def save(self) -> Json:
        """The route as data: `known` is what the intruder believes, and `hidden` is the GM's."""
