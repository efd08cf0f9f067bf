"""Doctrines that are simple enough to measure others against."""

from ewar.model.choices import PASS, Chooser, Decision, Order, Verb
from ewar.model.terms import Post
from ewar.rules.gunnery import Assistance, Gunnery
from ewar.rules.lulls import STAND_OFF, Stalemate
from ewar.rules.posts import Duty, Work


class StandAndFire(Chooser):
    """Holds its range, fires everything at the first enemy still fighting, and no more."""

    def choose(self, decision: Decision) -> Order:
        if isinstance(decision, Gunnery):
            order = Order(Verb.FIRE, decision.ship.side.enemies[0])
            return order if decision.allows(order) else PASS
        if isinstance(decision, Assistance):
            return Order(Verb.ASSIST, amount=decision.ship.fire_control)
        if isinstance(decision, Duty):
            guns = [station for station in decision.stations if station.post is Post.GUNNER]
            return Work(guns or decision.stations[:1])
        return STAND_OFF if isinstance(decision, Stalemate) else PASS

    def only_fires(self) -> bool:
        return True


class AtRandom(Chooser):
    """Gives any legal order, short of giving up."""

    def choose(self, decision: Decision) -> Order:
        options = [order for order in decision.options() if order.verb is not Verb.SURRENDER]
        return options[decision.dice().roll(1, len(options)) - 1]
