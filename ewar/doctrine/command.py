"""Handing each decision to the doctrine of the side that must take it."""

from collections.abc import Mapping

from ewar import names
from ewar.doctrine.priorities import Priorities
from ewar.doctrine.standard import ELECTRONIC_WARFARE, Standard
from ewar.doctrine.yardsticks import AtRandom, StandAndFire
from ewar.errors import InputError
from ewar.model.choices import Chooser, Decision, Order
from ewar.model.doctrines import Doctrine
from ewar.model.scenario import Scenario
from ewar.model.tactics import GUNS_ONLY, RANDOM, STAND_AND_FIRE


class Command(Chooser):
    def __init__(self, scenario: Scenario, own: Mapping[str, Chooser]) -> None:
        self.choosers = {name: chooser_for(side.doctrine) for name, side in scenario.sides.items()}
        for typed, chooser in own.items():
            side = names.match(typed, scenario.sides)
            if side is None:
                raise InputError(names.unknown("side", typed, scenario.sides))
            self.choosers[side] = chooser

    def choose(self, decision: Decision) -> Order:
        return self.choosers[decision.actor.friends[0]].choose(decision)

    def for_side(self, side: str) -> Chooser:
        return self.choosers[side]


def chooser_for(doctrine: Doctrine) -> Chooser:
    basis = _built_in(doctrine)
    return Priorities(doctrine.name, doctrine.priorities, basis) if doctrine.priorities else basis


def _built_in(doctrine: Doctrine) -> Chooser:
    if doctrine.basis == STAND_AND_FIRE:
        return StandAndFire()
    if doctrine.basis == RANDOM:
        return AtRandom()
    basic = ELECTRONIC_WARFARE if doctrine.basis == GUNS_ONLY else ()
    return Standard([*basic, *doctrine.never])
