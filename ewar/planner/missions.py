"""Missions: what an expert may ask of its side in a turn, and the crews that would carry it out."""

from collections.abc import Iterator
from itertools import product
from typing import Final, NamedTuple

from ewar.doctrine.by_side import chooser_for
from ewar.doctrine.estimates.matchup import wants_prizes
from ewar.doctrine.priorities import Priorities
from ewar.doctrine.special_orders import SpecialOrder, SpecialOrders
from ewar.model.decisions import Chooser, Verb
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.battle import Battle
from ewar.model.state.contact import enemies
from ewar.model.state.ship import Ship
from ewar.planner.plans import Directive, Plan

_A_FLOTILLA: Final = 4
"""The most ships of which it will think of giving each its own orders."""


class Mission(NamedTuple):
    """Left empty, it is the side's doctrine as it stands."""

    plan: Plan = Plan()
    specials: tuple[SpecialOrder, ...] = ()
    """These are for one turn only, and come before the plan."""

    def words_for(self, ship: str) -> str:
        """Those of its orders that the ship is to follow."""
        specials: list[SpecialOrder] = []
        for each in self.specials:
            own = each._replace(ship=ship)
            if each.is_for(ship) and not any(it.overrules(own) for it in specials):
                specials.append(own)
        return "; ".join(
            [*map(SpecialOrder.words, specials), *(it.words for it in self.plan.orders)]
        )

    def joined(self, other: "Mission") -> "Mission | None":
        """Both at once, or None if they clash. The other may make an exception of one ship."""
        if any(it.overrules(each) for it, each in product(other.specials, self.specials)):
            return None
        plan = self.plan.joined(other.plan)
        return None if plan is None else Mission(plan, other.specials + self.specials)

    def crews(self, own: Doctrine) -> Chooser:
        """A side's own priorities come before it."""
        bans, crews = frozenset(own.never), chooser_for(self.plan.doctrine(own))
        if self.specials:
            crews = SpecialOrders(self.specials, crews, bans)
        if own.priorities and self != Mission():
            crews = Priorities(own.name, own.priorities, crews, bans)
        return crews


def missions_for(battle: Battle, viewer: Ship, plans: list[Plan]) -> Iterator[Mission]:
    """Each of one order that the viewer's side might try. Many will come to the same."""
    yield from (Mission(it) for it in plans if all(_would_try(viewer, each) for each in it.orders))
    fleet = [each for each in viewer.side.ships if each.active]
    foes = [each.name for each in enemies(battle, viewer)]
    specials = [*_burns(max(each.thrust for each in fleet)), *_aimed(Verb.FIRE, foes)]
    yield from (Mission(specials=(each,)) for each in specials)
    for ship in fleet if len(fleet) <= _A_FLOTILLA else ():
        specials = [*_burns(ship.thrust), *_aimed(Verb.FIRE, foes)] if fleet[1:] else []
        if Tactic.BOARD not in viewer.side.definition.doctrine.never:
            specials += [*_aimed(Verb.DOCK, foes), *_aimed(Verb.BOARD, foes)]
        yield from (Mission(specials=(each._replace(ship=ship.name),)) for each in specials)


def _would_try(viewer: Ship, order: Directive) -> bool:
    """A crew's nerve is the GM's to set. It holds all its fire only for a prize.

    A forecast overrates missiles in the racks, so to save them would look good every turn.
    """
    return not order.morale and (wants_prizes(viewer) or not order.rests_the_guns)


def _burns(thrust: int) -> Iterator[SpecialOrder]:
    yield SpecialOrder(Verb.HOLD)
    for amount, verb in product(range(1, thrust + 1), (Verb.CLOSE, Verb.OPEN)):
        yield SpecialOrder(verb, amount=amount)


def _aimed(verb: Verb, foes: list[str]) -> list[SpecialOrder]:
    return [SpecialOrder(verb, each) for each in foes]
