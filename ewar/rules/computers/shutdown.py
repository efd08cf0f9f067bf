"""Going dark: shutting the computer down and restarting it, and switching the sensors."""

from typing import Final, Literal, TypedDict

from ewar.model.decisions import Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import Ship
from ewar.rules.actions.action import PlainAction
from ewar.rules.actions.operators import Operator
from ewar.rules.damage.dependencies import lapse

Cause = Literal["order", "heat"]
ShutdownSecrets = TypedDict("ShutdownSecrets", {"cause": Cause}, total=False)
RestartFacts = TypedDict("RestartFacts", {"runs": bool})
SHUTDOWN_EVENT: Final = EventKind("shutdown", Nothing, Family.INTRUSION, secrets=ShutdownSecrets)
RESTART_EVENT: Final = EventKind("restart", RestartFacts, Family.INTRUSION)
SENSORS_EVENT: Final = EventKind("sensors", Nothing, Family.EW)


class ShutDown(PlainAction):
    def __init__(self) -> None:
        super().__init__("shut down computer", Tactic.SHUT_DOWN)
        self.electronic = True

    def objection(self, operator: Operator, order: Order) -> str:
        return "" if operator.ship.computer_runs else "the computer is already down"

    def carry_out(self, operator: Operator, order: Order) -> None:
        shut_down(operator.battle, operator.ship)


class SwitchSensors(PlainAction):
    def __init__(self, position: str, tactic: str) -> None:
        super().__init__(f"switch sensors {position}", tactic)
        self.position = position
        self.electronic = self.off = position == "off"

    def objection(self, operator: Operator, order: Order) -> str:
        return "the sensors are already so" if operator.ship.sensors_off == self.off else ""

    def carry_out(self, operator: Operator, order: Order) -> None:
        battle, ship = operator.battle, operator.ship
        ship.sensors_off = self.off
        if battle.log:
            battle.log.tell(SENSORS_EVENT, Audience.EVERYONE, ship, result=self.position)
        lapse(battle, ship)


SHUT_DOWN: Final = ShutDown()
SENSORS_OFF: Final = SwitchSensors("off", Tactic.GO_DARK)
SENSORS_ON: Final = SwitchSensors("on", "switch sensors on")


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
