"""A moment of choice in a battle."""

from fractions import Fraction
from typing import ClassVar

from ewar.dice.attempts import Attempt
from ewar.dice.sources import Dice, Seeded
from ewar.model.decisions import Decision, Order
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship


class ShipDecision(Decision):
    """A decision about one ship. That ship decides, unless an intruder has its helm."""

    NEEDS_ENEMY: ClassVar[bool] = False
    """Whether it is moot once no enemy is left."""

    def __init__(self, battle: Battle, ship: Ship, decider: Ship | None = None) -> None:
        super().__init__(decider or ship, battle.explained)
        self.battle = battle
        self.ship = ship
        self.decider = decider or ship

    def decide(self) -> Order:
        """Put it to the side that must take it."""
        order = self.battle.ask(self, self.decider.side.chooser)
        self.decider.decisions += 1
        return order

    def turn(self) -> int:
        return self.battle.turn

    def attempt(self, order: Order) -> Attempt | None:
        """The rolls of a legal order, as far as its side knows. None if it has none."""
        return None

    def chance(self, order: Order) -> Fraction | None:
        attempt = self.attempt(order)
        return None if attempt is None else attempt.chance()

    def sees(self, other: Ship) -> Contact:
        return Contact(self.battle, self.decider, other)

    def moot(self) -> bool:
        return not self.ship.active or (self.NEEDS_ENEMY and not self.ship.side.enemies)

    def dice(self) -> Dice:
        battle, ship = self.battle, self.decider
        return Seeded(battle.seed, ship.name, f"choice {battle.turn} {ship.decisions}")

    def enemy(self, order: Order) -> Ship | None:
        """The order's target, if that is an enemy in the fight."""
        target = order.target
        return target if isinstance(target, Ship) and self.ship.faces(target) else None


def target_of(order: Order) -> Ship:
    """The ship that a legal order is aimed at."""
    target = order.target
    assert isinstance(target, Ship)
    return target
