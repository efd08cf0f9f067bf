"""What a game is waiting for: an order, or dice from the table."""

from fractions import Fraction
from typing import NamedTuple

from ewar.errors import IllegalOrderError, InputError
from ewar.intrusion.core.common_steps import WAIT
from ewar.intrusion.core.system import Step
from ewar.model.decisions import PASS, Decision, Order, Verb
from ewar.play.typed_input import matching, pick
from ewar.rules.actions.catalogue import BY_WORDING


class Option(NamedTuple):
    """A legal order."""

    number: int
    name: str
    chance: Fraction | None
    """That it works, as far as the side knows, or in truth for the GM. None if it has no roll."""
    group: str
    """Orders of one sort share this, and are numbered together."""
    seconds: int | None = None
    """How long a step of a hack takes."""


class Question(NamedTuple):
    turn: int
    phase: str
    side: str
    ship: str
    kind: str
    """The sort of decision, such as "move" or "gunnery"; or "dice"."""
    text: str
    options: tuple[Option, ...] = ()
    default: Option | None = None
    """The doctrine's choice."""
    reason: str = ""
    """Why the doctrine would choose it."""
    dice: tuple[int, int] | None = None
    """The count and the sides of the dice that are wanted."""


class Menu:
    """A decision's legal orders, numbered, with the doctrine's choice among them."""

    def __init__(self, decision: Decision, chosen: Order) -> None:
        self.decision = decision
        self.chosen = chosen
        self.reason = decision.reason
        legal = {order.name: order for order in decision.options()}
        idle = next(iter(legal))
        if WAIT in legal.values():  # A hacker who passes waits, so the two are listed as one.
            idle = WAIT.name
            del legal[PASS.name]
        self.default = idle if chosen is PASS else chosen.name
        legal[self.default] = chosen
        groups = list(dict.fromkeys(map(_group, legal.values())))
        self.orders = dict(sorted(legal.items(), key=lambda item: groups.index(_group(item[1]))))

    def has_choice(self) -> bool:
        """Whether there are several orders, not counting that of letting another go first."""
        return sum(order.verb is not Verb.WAIT for order in self.orders.values()) > 1

    def question(self, phase: str, for_gm: bool = False) -> Question:
        decision, actor = self.decision, self.decision.actor
        chance = decision.true_chance if for_gm else decision.chance
        seconds = decision.true_seconds if for_gm else decision.seconds
        options = {
            name: Option(n, name, chance(order), _group(order), seconds(order))
            for n, (name, order) in enumerate(self.orders.items(), 1)
        }
        return Question(
            decision.turn(),
            phase,
            actor.friends[0],
            actor.name,
            decision.kind(),
            decision.question(),
            tuple(options.values()),
            options[self.default],
            self.reason,
        )

    def meant(self, typed: str) -> str:
        """The order that a number, a name or part of one means. Raises InputError if none."""
        listed = list(self.orders)
        if not typed:
            return self.default
        if typed.isdecimal():
            if len(typed) > 9 or not 1 <= int(typed) <= len(listed):
                raise InputError(f"the orders are numbered 1 to {len(listed)}")
            return listed[int(typed) - 1]
        decision = self.decision
        order = decision.find(typed)
        if order is None and not matching(typed, listed):
            barred = {each.name: each for each in decision.candidates()}
            order = next((barred[name] for name in matching(typed, barred)), None)
        if order is None:
            return pick("order", typed, listed)
        if not decision.allows(order):
            raise IllegalOrderError(f"cannot {order.name}: {decision.objection(order)}")
        return order.name


def _group(order: Order) -> str:
    """An order's sort, in a word: that of its act in a network, its action, or else its verb."""
    if isinstance(order, Step):
        return order.act.name
    action = BY_WORDING.get(order.verb)
    return action.tactic.replace(" ", "_") if action else Verb(order.verb).name.lower()
