"""Going dark: shutting the computer down and restarting it, and switching the sensors."""

from typing import Final, Literal, TypedDict

from mypy_extensions import mypyc_attr

from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.rules.actions.action import PlainAction
from ewar.rules.actions.operators import Operator, names_of
from ewar.rules.damage.dependencies import lapse

SHUT_DOWN: Final = Order(Verb.SHUT_DOWN)
GO_DARK: Final = Order(Verb.GO_DARK)

Cause = Literal["order", "heat"]
ShutdownSecrets = TypedDict("ShutdownSecrets", {"cause": Cause}, total=False)
RestartFacts = TypedDict("RestartFacts", {"runs": bool})
SHUTDOWN_EVENT: Final = EventKind("shutdown", Nothing, Family.INTRUSION, secrets=ShutdownSecrets)
RESTART_EVENT: Final = EventKind("restart", RestartFacts, Family.INTRUSION)
SENSORS_EVENT: Final = EventKind("sensors", Nothing, Family.EW)


@mypyc_attr(free_list_len=1)
class Blackout(ShipDecision):
    """Whether to spend the ship action, in the Defend step, on the computer or the sensors."""

    KIND = "blackout"

    def answers_to(self) -> list[str]:
        return names_of(Operator(self.battle, self.ship, None))

    def question(self) -> str:
        return "Spend the ship action now, on shutting down or going dark?"

    def pressing(self) -> bool:
        return bool(self.ship.intruders) or self.ship.infected

    def candidates(self) -> list[Order]:
        return [PASS, SHUT_DOWN, GO_DARK]

    def objection(self, order: Order) -> str:
        return blackout_objection(self.ship, order)


def blackout_objection(ship: Ship, order: Order) -> str:
    if order.verb is Verb.SHUT_DOWN:
        return "" if ship.computer_runs else "the computer is already down"
    if order.verb is Verb.GO_DARK:
        return "the sensors are already off" if ship.sensors_off else ""
    return NOT_NOW


def black_out(battle: Battle, ship: Ship) -> bool:
    """End a ship's Defend step. Returns whether it has spent its ship action."""
    order = Blackout(battle, ship).decide()
    if order.verb is Verb.SHUT_DOWN:
        shut_down(battle, ship)
    elif order.verb is Verb.GO_DARK:
        _switch_sensors(battle, ship, off=True)
    return order is not PASS


class SensorsOn(PlainAction):
    def objection(self, operator: Operator, order: Order) -> str:
        return "" if operator.ship.sensors_off else "the sensors are already on"

    def carry_out(self, operator: Operator, order: Order) -> None:
        _switch_sensors(operator.battle, operator.ship, off=False)


SENSORS_ON: Final = SensorsOn("switch sensors on", "switch sensors on")


def _switch_sensors(battle: Battle, ship: Ship, off: bool) -> None:
    ship.sensors_off = off
    if battle.log:
        battle.log.tell(SENSORS_EVENT, Audience.EVERYONE, ship, result="off" if off else "on")
    lapse(battle, ship)


def shut_down(battle: Battle, ship: Ship, cause: Cause = "order") -> None:
    """Stop a ship's computer until the start of the next Ship Action phase."""
    ship.computer_off = True
    battle.book(Due.RESTART, battle.turn + 1, ship.spec.index)
    if battle.log:
        secrets = ShutdownSecrets(cause=cause)
        battle.log.tell(SHUTDOWN_EVENT, Audience.EVERYONE, ship, secrets=secrets)
    lapse(battle, ship)


def restart(battle: Battle, ship: Ship) -> None:
    """Start a ship's computer again, which shows up any virus that has not yet rolled."""
    ship.computer_off = False
    ship.restarted = True
    for infection in ship.infections:
        infection.noticed = True
    if battle.log:
        facts = RestartFacts(runs=ship.computer_runs)
        battle.log.tell(RESTART_EVENT, Audience.EVERYONE, ship, facts=facts)
