"""The built-in doctrines by name, and handing each decision to that of its side."""

from collections.abc import Mapping

from ewar import names
from ewar.doctrine.priorities import Priorities
from ewar.doctrine.standard.best_order import NO_BANS
from ewar.doctrine.standard.chooser import ELECTRONIC_WARFARE, Standard
from ewar.model.decisions import PASS, Chooser, Decision, Order, Verb
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.doctrine_terms import GUNS_ONLY, RANDOM, STAND_AND_FIRE
from ewar.model.definitions.scenario import Scenario
from ewar.model.state.contact import first_enemy
from ewar.model.terms import Post
from ewar.rules.combat.gunnery import Assistance, Gunnery
from ewar.rules.turn.posts import Duty, Work
from ewar.rules.turn.stalemate import STAND_OFF, Stalemate


class StandAndFire(Chooser):
    """Holds its range, fires everything at the first enemy still fighting, and no more."""

    def choose(self, decision: Decision) -> Order:
        if isinstance(decision, Gunnery):
            order = Order(Verb.FIRE, first_enemy(decision.ship))
            return order if decision.allows(order) else PASS
        if isinstance(decision, Assistance):
            return Order(Verb.ASSIST, amount=decision.ship.fire_control)
        if isinstance(decision, Duty):
            guns = [station for station in decision.stations if station.post is Post.GUNNER]
            return Work(guns or decision.stations[:1])
        return STAND_OFF if isinstance(decision, Stalemate) else PASS


class AtRandom(Chooser):
    """Gives any legal order, short of giving up."""

    def choose(self, decision: Decision) -> Order:
        options = [order for order in decision.options() if order.verb is not Verb.SURRENDER]
        return options[decision.dice().roll(1, len(options)) - 1]


class Command(Chooser):
    def __init__(self, scenario: Scenario, own: Mapping[str, Chooser]) -> None:
        self.choosers = {name: chooser_for(side.doctrine) for name, side in scenario.sides.items()}
        for typed, chooser in own.items():
            self.choosers[names.spelled("side", typed, scenario.sides)] = chooser

    def choose(self, decision: Decision) -> Order:
        return self.choosers[decision.actor.friends[0]].choose(decision)

    def for_side(self, side: str) -> Chooser:
        return self.choosers[side]


def chooser_for(doctrine: Doctrine) -> Chooser:
    basis = _built_in(doctrine)
    if not doctrine.priorities:
        return basis
    bans = basis.bans if isinstance(basis, Standard) else NO_BANS
    return Priorities(doctrine.name, doctrine.priorities, basis, bans)


def _built_in(doctrine: Doctrine) -> Chooser:
    if doctrine.basis == STAND_AND_FIRE:
        return StandAndFire()
    if doctrine.basis == RANDOM:
        return AtRandom()
    basic = ELECTRONIC_WARFARE if doctrine.basis == GUNS_ONLY else ()
    return Standard([*basic, *doctrine.never])
