"""The Act step: one ship action, and one more for each datacaster's operator."""

from fractions import Fraction
from typing import Final

from mypy_extensions import mypyc_attr

from ewar.dice.attempts import Attempt
from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.state.battle import Battle
from ewar.model.state.route import Route
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.rules.actions.action import InsideAction
from ewar.rules.actions.catalogue import ACTIONS, BY_WORDING
from ewar.rules.actions.operators import Operator, names_of
from ewar.rules.computers.shutdown import GO_DARK, SHUT_DOWN, blackout_objection

WAIT: Final = Order(Verb.WAIT)


@mypyc_attr(free_list_len=1)
class ActDecision(ShipDecision):
    """One operator's action, or the ship action. To `wait` is to go after the others."""

    KIND = "ship action"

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
        """The operators who have yet to act."""
        return self._queue[self._place + 1 :]

    def kind(self) -> str:
        if self.just_in:
            return "access"
        return "datacaster" if self.operator.datacaster else self.KIND

    def who(self) -> str:
        return self.operator.name if self.operator.datacaster else ""

    def answers_to(self) -> list[str]:
        return names_of(self.operator)

    def question(self) -> str:
        access = self.operator.access
        if access is not None:
            return f"{self.who()} is in {access.target.name}'s computer. What now?"
        return f"What does {self.who()} do?" if self.who() else "What is the ship action?"

    def candidates(self) -> list[Order]:
        offered = [order for action in ACTIONS for order in action.orders(self.operator)]
        return [PASS, *offered, WAIT, SHUT_DOWN, GO_DARK]

    def find(self, name: str) -> Order | None:
        route = self._route()
        unlisted = [each.read(name) for each in ACTIONS] + [route.find(name) if route else None]
        return super().find(name) or next(filter(None, unlisted), None)

    def objection(self, order: Order) -> str:
        if order.verb is Verb.WAIT:
            return "" if self.may_wait else "nobody else is left to go first"
        if order.verb is Verb.SHUT_DOWN or order.verb is Verb.GO_DARK:
            too_late = "that is ordered in the Defend step, before any ship acts"
            return blackout_objection(self.ship, order) or too_late
        operator, action = self.operator, BY_WORDING.get(order.verb)
        if action is None or not action.warfare:
            if operator.datacaster is not None:
                return "that is a ship action, and not one for a datacaster"
            return NOT_NOW if action is None else action.objection(operator, order)
        if self.just_in and not isinstance(action, InsideAction):
            return "on getting in, an intruder's act is an override or a virus"
        return operator.objection() or action.objection(operator, order)

    def attempt(self, order: Order) -> Attempt | None:
        action = BY_WORDING.get(order.verb)
        return None if action is None else action.attempt(self.operator, order)

    def chance(self, order: Order) -> Fraction | None:
        if order.verb is Verb.STEP and (route := self._route()):
            return route.chance(order, believed=True)
        return super().chance(order)

    def true_chance(self, order: Order) -> Fraction | None:
        if order.verb is Verb.STEP and (route := self._route()):
            return route.chance(order, believed=False)
        action = BY_WORDING.get(order.verb)
        attempt = None if action is None else action.true_attempt(self.operator, order)
        return None if attempt is None else attempt.chance()

    def _route(self) -> Route | None:
        access = self.operator.access
        return None if access is None else access.route


def is_warfare(order: Order) -> bool:
    return order.verb in BY_WORDING and BY_WORDING[order.verb].warfare


def act(battle: Battle, ship: Ship, ship_action: bool) -> None:
    """Play a ship's Act step: any ship action, then each datacaster, unless some choose to wait."""
    queue = [Operator(battle, ship, None)] if ship_action else []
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
        while order is not PASS and _carry_out(operator, order):
            order = ActDecision(queue, place, may_wait=False, just_in=True).decide()


def _carry_out(operator: Operator, order: Order) -> bool:
    """Returns whether the operator acts again: on getting in, or while a network leaves time."""
    action, access = BY_WORDING[order.verb], operator.access
    if operator.datacaster is None:
        operator.ship.acted = action.doer(operator)
    if access is not None and access.route is not None:
        access.route.abandon()
    action.carry_out(operator, order)
    access = operator.access if action.acts_again else None
    return access is not None and (access.route is None or access.route.has_time())
