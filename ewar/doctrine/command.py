"""Handing each decision to the doctrine of the side that must take it."""

from collections.abc import Mapping

from ewar import names
from ewar.doctrine.yardsticks import AtRandom, StandAndFire
from ewar.errors import InputError
from ewar.model.choices import Chooser, Decision, Order
from ewar.model.scenario import Scenario, Side


class Command(Chooser):
    def __init__(self, scenario: Scenario, own: Mapping[str, Chooser]) -> None:
        self.choosers = {name: chooser_for(side) for name, side in scenario.sides.items()}
        for typed, chooser in own.items():
            side = names.match(typed, scenario.sides)
            if side is None:
                raise InputError(names.unknown("side", typed, scenario.sides))
            self.choosers[side] = chooser

    def choose(self, decision: Decision) -> Order:
        return self.choosers[decision.actor.friends[0]].choose(decision)


def chooser_for(side: Side) -> Chooser:
    return StandAndFire() if side.doctrine.name == "stand-and-fire" else AtRandom()
