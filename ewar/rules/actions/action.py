"""What an action of the Act step is. Each is one subclass, beside the rule that it belongs to."""

from ewar.dice.attempts import Attempt
from ewar.model.decisions import NO_SUCH_ENEMY, Actor, Order
from ewar.model.state.contact import Contact
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Access, Ship
from ewar.model.state.ship_decision import target_of
from ewar.rules.actions.operators import Operator


class Action:
    """One thing that a ship or an operator can do: its orders, legality, rolls and result."""

    warfare = False
    """Whether an operator wages it. Anything else can only be the ship action."""
    acts_again = False
    """Whether an operator who has access afterwards may go on to use it at once."""

    def __init__(self, wording: str, tactic: str) -> None:
        self.wording = wording
        """The pattern of its orders' names."""
        self.tactic = tactic
        """The word by which a doctrine asks for it, or bans it."""

    def of(self, detail: str) -> Order:
        return Order(self.wording, detail=detail)

    def orders(self, operator: Operator) -> list[Order]:
        """The orders that make sense here, legal or not."""
        raise NotImplementedError

    def read(self, name: str) -> Order | None:
        """An order that can be given by name, though it is not among those offered."""
        return None

    def objection(self, operator: Operator, order: Order) -> str:
        """The rule that an order would break, or ""."""
        raise NotImplementedError

    def attempt(self, operator: Operator, order: Order) -> Attempt | None:
        """The rolls of a legal order, against the enemy as its side believes that to be."""
        return None

    def true_attempt(self, operator: Operator, order: Order) -> Attempt | None:
        """The rolls of a legal order, against the enemy as it is."""
        return self.attempt(operator, order)

    def doer(self, operator: Operator) -> CrewMember | None:
        """Whom it keeps busy as the ship action, so that they cannot change posts this turn."""
        return operator.member if self.warfare else None

    def carry_out(self, operator: Operator, order: Order) -> None:
        raise NotImplementedError


class PlainAction(Action):
    """An action with only one order."""

    def __init__(self, wording: str, tactic: str) -> None:
        super().__init__(wording, tactic)
        self.order = Order(wording)

    def orders(self, operator: Operator) -> list[Order]:
        return [self.order]


class AimedAction(Action):
    """Electronic warfare on one enemy. A subclass gives `bar`, `rolls` and `apply`."""

    warfare = True

    def bar(self, operator: Operator, target: Ship) -> str:
        """The rule of its own that forbids it, or ""."""
        raise NotImplementedError

    def rolls(self, operator: Operator, foe: Contact) -> Attempt:
        """What is rolled against that enemy, be it the true one or an imagined one."""
        raise NotImplementedError

    def apply(self, operator: Operator, target: Ship, worked: bool, result: int | None) -> None:
        """Change the state by the result of its rolls, and report it."""
        raise NotImplementedError

    def at(self, target: Actor) -> Order:
        return Order(self.wording, target)

    def orders(self, operator: Operator) -> list[Order]:
        return [self.at(enemy) for enemy in operator.ship.side.enemies]

    def objection(self, operator: Operator, order: Order) -> str:
        target = order.target
        if not isinstance(target, Ship) or not operator.ship.faces(target):
            return NO_SUCH_ENEMY
        return operator.aim_objection(target) or self.bar(operator, target)

    def attempt(self, operator: Operator, order: Order) -> Attempt:
        return self.rolls(operator, operator.sees(target_of(order)))

    def true_attempt(self, operator: Operator, order: Order) -> Attempt:
        return self.rolls(operator, operator.sees(target_of(order), truly=True))

    def carry_out(self, operator: Operator, order: Order) -> None:
        target = target_of(order)
        operator.turn_to(target)
        attempt = self.true_attempt(operator, order)
        result = attempt.resolve(operator.ship.dice.warfare, target.dice.defence)
        self.apply(operator, target, attempt.works(result), result)


class InsideAction(Action):
    """What an intruder does with its access. A subclass gives `bar`, `apply` and any `rolls`."""

    warfare = True

    def bar(self, operator: Operator, access: Access, order: Order) -> str:
        """The rule of its own that forbids an order, or ""."""
        raise NotImplementedError

    def rolls(self, operator: Operator, order: Order, foe: Contact) -> Attempt | None:
        return None

    def apply(self, operator: Operator, access: Access, order: Order, effect: int) -> None:
        """Change the state by the Effect of its roll, which is 0 if it has none."""
        raise NotImplementedError

    def objection(self, operator: Operator, order: Order) -> str:
        access = operator.access
        if access is None:
            return "overrides and viruses need access, which a datacaster gains by Computer Warfare"
        barred = self.bar(operator, access, order)
        return barred or (access.route.objection(order) if access.route else "")

    def attempt(self, operator: Operator, order: Order) -> Attempt | None:
        access = operator.access
        return None if access is None else self.rolls(operator, order, operator.sees(access.target))

    def true_attempt(self, operator: Operator, order: Order) -> Attempt | None:
        access = operator.access
        assert access is not None, "the order is legal"
        return self.rolls(operator, order, operator.sees(access.target, truly=True))

    def carry_out(self, operator: Operator, order: Order) -> None:
        access, dice = operator.access, operator.ship.dice.warfare
        assert access is not None, "the order is legal"
        operator.turn_to(access.target)
        attempt = self.true_attempt(operator, order)
        self.apply(operator, access, order, 0 if attempt is None else dice.check(attempt.check))
