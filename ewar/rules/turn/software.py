"""Which ship software runs at once, within the computer's rating."""

from itertools import product
from operator import ge
from typing import Final, TypedDict

from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.definitions.ship import Computer
from ewar.model.figures.house_rules import HouseRules
from ewar.model.record.kinds import EventKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.state.specs import Loadout
from ewar.model.terms import AUTO_REPAIR, EVADE, FIRE_CONTROL, JUMP_CONTROL

_SHIP_SOFTWARE: Final = (FIRE_CONTROL, EVADE, AUTO_REPAIR, JUMP_CONTROL)

SoftwareFacts = TypedDict("SoftwareFacts", {"running": str})
SOFTWARE_EVENT: Final = EventKind("software", SoftwareFacts)


def level_of(computer: Computer, name: str) -> int:
    return max([each.level for each in computer.software if each.name == name], default=0)


def loadouts(computer: Computer, rules: HouseRules) -> list[Loadout]:
    """Each way to fill the computer that leaves no room for more, gunnery first.

    A program may run below its level. A ship that lists no Jump Control has it built in.
    """
    choices = [
        [n for n in range(level_of(computer, name), -1, -1) if not n or n in rules.software[name]]
        for name in _SHIP_SOFTWARE
    ]
    fitting = [list(levels) for levels in product(*choices) if _fits(list(levels), computer, rules)]
    built_in = 0 if level_of(computer, JUMP_CONTROL) else 1
    return [
        Loadout(_name(levels), levels[0], levels[1], levels[2], levels[3] + built_in)
        for levels in fitting
        if not any(other != levels and all(map(ge, other, levels)) for other in fitting)
    ]


def _fits(levels: list[int], computer: Computer, rules: HouseRules) -> bool:
    ratings = [
        rules.software[name][level].rating if level else 0
        for name, level in zip(_SHIP_SOFTWARE, levels, strict=True)
    ]
    spared = min(ratings[-1], rules.prices.bis_rating) if computer.bis else 0
    return sum(ratings) - spared <= rules.computers[computer.model].rating


def _name(levels: list[int]) -> str:
    running = zip(_SHIP_SOFTWARE, levels, strict=True)
    return ", ".join([f"{name}/{level}" for name, level in running if level])


class Swap(ShipDecision):
    """Which programs to run this turn. To pass is to keep those now running."""

    KIND = "software"

    def question(self) -> str:
        return f"The computer is running {self.ship.loadout.name}. Swap?"

    def candidates(self) -> list[Order]:
        return [PASS, *[Order(Verb.RUN, detail=each.name) for each in self.ship.spec.loadouts]]

    def objection(self, order: Order) -> str:
        if order.verb is not Verb.RUN:
            return NOT_NOW
        if loadout_named(self.ship, order.detail) is None:
            return "the programs that run at once must fit the computer's rating"
        return ""


def loadout_named(ship: Ship, name: str) -> Loadout | None:
    for loadout in ship.spec.loadouts:
        if loadout.name == name:
            return loadout
    return None


def swap_software(battle: Battle, ship: Ship) -> None:
    loadout = loadout_named(ship, Swap(battle, ship).decide().detail)
    if loadout is not None and loadout is not ship.loadout:
        ship.loadout = loadout
        if battle.log:
            facts = SoftwareFacts(running=loadout.name)
            battle.log.tell(SOFTWARE_EVENT, Audience.OWN_SIDE, ship, facts=facts)
