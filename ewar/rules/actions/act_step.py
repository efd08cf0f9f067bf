"""The Act step: one ship action, and one more for each datacaster's operator."""

from typing import Final

from mypy_extensions import mypyc_attr

from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.rules.actions.catalogue import (
    access_of,
    acts_again,
    is_warfare,
    wage,
    warfare_objection,
    warfare_orders,
)
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.shutdown import shut_down, switch_sensors
from ewar.rules.computers.uploads import writing_order
from ewar.rules.damage import repair
from ewar.rules.turn.arrivals import call_for_help, call_objection
from ewar.rules.turn.initiative import lead
from ewar.rules.turn.jump import jump, jump_objection

WAIT: Final = Order(Verb.WAIT)
LEAD: Final = Order(Verb.LEAD)
SHUT_DOWN: Final = Order(Verb.SHUT_DOWN)
SENSORS_OFF: Final = Order(Verb.SENSORS_OFF)
SENSORS_ON: Final = Order(Verb.SENSORS_ON)
CALL: Final = Order(Verb.CALL)
JUMP: Final = Order(Verb.JUMP)
_SHIP_ORDERS: Final = [LEAD, SHUT_DOWN, SENSORS_OFF, SENSORS_ON, CALL, JUMP]


@mypyc_attr(free_list_len=1)
class ActDecision(ShipDecision):
    """One operator's action, or the ship action. To `wait` is to go after the others."""

    def __init__(
        self, queue: list[Operator], place: int, may_wait: bool, just_in: bool = False
    ) -> None:
        operator = queue[place]
        super().__init__(operator.battle, operator.ship)
        self.operator = operator
        self._queue = queue
        self._place = place
        self.may_wait = may_wait
        self.just_in = just_in
        """Whether this is the act that an intruder gets on breaking in."""

    @property
    def later(self) -> list[Operator]:
        """Those who have yet to act."""
        return self._queue[self._place + 1 :]

    def kind(self) -> str:
        if self.just_in:
            return "access"
        return "datacaster" if self.operator.datacaster else "ship action"

    def who(self) -> str:
        return self.operator.name if self.operator.datacaster else ""

    def answers_to(self) -> list[str]:
        return names_of(self.operator)

    def question(self) -> str:
        access = access_of(self.operator)
        if access is not None:
            return f"{self.who()} is in {access.target.name}'s computer. What now?"
        return f"What does {self.who()} do?" if self.who() else "What is the ship action?"

    def candidates(self) -> list[Order]:
        ship_orders = [*repair.repair_orders(self.ship), *_SHIP_ORDERS]
        return [PASS, *warfare_orders(self.operator), *ship_orders, WAIT]

    def find(self, name: str) -> Order | None:
        return super().find(name) or writing_order(name)

    def objection(self, order: Order) -> str:
        if order.verb is Verb.WAIT:
            return "" if self.may_wait else "nobody else is left to go first"
        if not is_warfare(order):
            if self.operator.datacaster is not None:
                return "that is a ship action, and not one for a datacaster"
            return _ship_objection(self.battle, self.ship, order)
        if self.just_in and (order.target is not None or order.verb is Verb.ATTACK_MISSILES):
            return "on getting in, an intruder's act is an override or a virus"
        return warfare_objection(self.operator, order)


def names_of(operator: Operator) -> list[str]:
    """The names by which a script may address an operator, or the ship action."""
    if operator.datacaster is not None:
        return [operator.name, operator.datacaster.operator.name]
    names = ["ship", "ship action"]
    for station in operator.ship.stations:
        if station.spec.mount < 0:
            names += [station.name, station.member.name] if station.member else [station.name]
    return names


def _ship_objection(battle: Battle, ship: Ship, order: Order) -> str:
    verb = order.verb
    if verb is Verb.REPAIR:
        manned = worker(ship.damage_control) is not None
        return repair.repair_objection(ship, order) if manned else "nobody is on damage control"
    if verb is Verb.LEAD:
        return "" if worker(ship.captain) else "only a captain can increase Initiative"
    if verb is Verb.SHUT_DOWN:
        return "" if ship.computer_runs else "the computer is already down"
    if verb is Verb.SENSORS_OFF or verb is Verb.SENSORS_ON:
        return (
            "the sensors are already so" if ship.sensors_off == (verb is Verb.SENSORS_OFF) else ""
        )
    if verb is Verb.CALL:
        return call_objection(battle, ship)
    return jump_objection(battle, ship) if verb is Verb.JUMP else NOT_NOW


def act(battle: Battle, ship: Ship) -> None:
    """The ship action comes first and the datacasters in order, unless some choose to wait."""
    queue = [Operator(battle, ship, None)]
    for datacaster in ship.datacasters:
        if datacaster.operator.worker is not None:
            queue.append(Operator(battle, ship, datacaster))
    waited = 0
    place = -1
    while place + 1 < len(queue) and ship.active:
        place += 1
        operator = queue[place]
        order = ActDecision(queue, place, may_wait=waited < len(queue) - place - 1).decide()
        if order.verb is Verb.WAIT:
            queue.append(operator)
            waited += 1
            continue
        waited = 0
        if order is not PASS:
            _carry_out(operator, order)
        while acts_again(operator, order):
            order = ActDecision(queue, place, may_wait=False, just_in=True).decide()
            if order is not PASS:
                wage(operator, order)


def _carry_out(operator: Operator, order: Order) -> None:
    battle, ship, verb = operator.battle, operator.ship, order.verb
    if is_warfare(order):
        if operator.datacaster is None:
            ship.acted = operator.member
        wage(operator, order)
    elif verb is Verb.REPAIR:
        member = _busy(ship, worker(ship.damage_control))
        repair.repair(battle, ship, order, repair.repair_check(battle, ship), member.name)
    elif verb is Verb.LEAD:
        lead(battle, ship, _busy(ship, worker(ship.captain)))
    elif verb is Verb.JUMP:
        jump(battle, ship, _busy(ship, worker(ship.engineer)))
    elif verb is Verb.CALL:
        call_for_help(battle, ship)
    elif verb is Verb.SHUT_DOWN:
        shut_down(battle, ship)
    else:
        switch_sensors(battle, ship, off=verb is Verb.SENSORS_OFF)


def _busy(ship: Ship, member: CrewMember | None) -> CrewMember:
    """Whoever takes the ship action is not idle, and so cannot change posts this turn."""
    assert member is not None
    ship.acted = member
    return member
