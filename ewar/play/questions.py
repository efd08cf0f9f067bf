"""What a game is waiting for: an order, or dice from the table."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from ewar.errors import IllegalOrderError, InputError
from ewar.intrusion.core.common_steps import WAIT
from ewar.intrusion.core.system import Step
from ewar.model.decisions import PASS, Decision, Order, Verb
from ewar.model.record.events import Json
from ewar.play.explanations import explanation
from ewar.play.typed_input import matching, pick
from ewar.play.wanted_rolls import WantedRoll, first_roll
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
    target: str = ""
    explanation: str = ""
    throw: WantedRoll | None = None
    """The first roll that it leads to."""
    asked_by: tuple[str, ...] = ()
    """Those who have asked for it as the ship action."""

    def data(self) -> Json:
        chance = None if self.chance is None else "{}/{}".format(*self.chance.as_integer_ratio())
        return self._asdict() | {"chance": chance, "throw": self.throw and self.throw.data()}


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
    throw: WantedRoll | None = None
    """Who rolls them, with what, and needing what."""
    who: str = ""
    """The crew member or mount that it is about, if not the whole ship."""
    # The rest is for a table with seats.
    id: str = ""
    seat: str = ""
    """The name of whoever is to answer."""
    due: bool = True
    """Whether the game is waiting for it. If not, it may be answered ahead of its moment."""
    why: str = ""
    """Why it is asked again, in spite of an earlier order."""
    given: str = ""
    """The order that has been given, or that stands from an earlier turn."""
    always: bool = False

    def data(self) -> Json:
        return self._asdict() | {
            "options": [option.data() for option in self.options],
            "default": self.default and self.default.number,
            "throw": self.throw and self.throw.data(),
        }


class Menu:
    """A decision's legal orders, numbered, with the doctrine's choice among them."""

    def __init__(
        self, decision: Decision, chosen: Order, only: Callable[[Order], bool] | None = None
    ) -> None:
        """`only` keeps it to one person's share of the orders. Anyone may pass."""
        self.decision = decision
        self.text = decision.question()
        self.advises = True
        """Whether the doctrine was asked, so that the default is its advice."""
        self._only = only
        self.reason = decision.reason if self._offers(chosen) else ""
        self.chosen = chosen = chosen if self._offers(chosen) else PASS
        legal = {order.name: order for order in decision.options() if self._offers(order)}
        idle = next(iter(legal))
        if WAIT in legal.values():  # A hacker who passes waits, so the two are listed as one.
            idle = WAIT.name
            del legal[PASS.name]
        self.default = idle if chosen is PASS else chosen.name
        legal[self.default] = chosen
        groups = list(dict.fromkeys(map(_group, legal.values())))
        self.orders = dict(sorted(legal.items(), key=lambda item: groups.index(_group(item[1]))))

    def _offers(self, order: Order) -> bool:
        return self._only is None or order is PASS or self._only(order)

    def has_choice(self) -> bool:
        """Whether there are several orders, not counting that of letting another go first."""
        return sum(order.verb is not Verb.WAIT for order in self.orders.values()) > 1

    def is_formality(self) -> bool:
        """Whether its only other order is to surrender, which the crew would not."""
        others = [it for name, it in self.orders.items() if name != self.default]
        return bool(others) and all(order.verb is Verb.SURRENDER for order in others)

    def sorts(self) -> dict[str, str]:
        """Each sort of order that there is to choose from, with the name of one."""
        real = [(name, it) for name, it in self.orders.items() if it.verb is not Verb.WAIT]
        return {_group(order): name for name, order in reversed(real)}

    def named(self, name: str) -> Order | None:
        """The legal order of that name. Some can be given that are too many to list."""
        if name in self.orders:
            return self.orders[name]
        order = self.decision.find(name)
        return order if order and self._offers(order) and self.decision.allows(order) else None

    def question(self, phase: str, for_gm: bool = False) -> Question:
        decision, actor = self.decision, self.decision.actor
        chance = decision.true_chance if for_gm else decision.chance
        seconds = decision.true_seconds if for_gm else decision.seconds
        options = {
            name: Option(
                n,
                name,
                chance(order),
                _group(order),
                seconds(order),
                order.target.name if order.target else "",
                explanation(decision, order),
                first_roll(decision, order, for_gm),
            )
            for n, (name, order) in enumerate(self.orders.items(), 1)
        }
        return Question(
            decision.turn(),
            phase,
            actor.friends[0],
            actor.name,
            decision.kind(),
            self.text,
            tuple(options.values()),
            options[self.default],
            self.reason,
            who=decision.who(),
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
        if order.name not in self.orders and self.named(order.name) is None:
            objection = decision.objection(order) or "that is not yours to order here"
            raise IllegalOrderError(f"cannot {order.name}: {objection}")
        return order.name


def _group(order: Order) -> str:
    """An order's sort, in a word: that of its act in a network, its action, or else its verb."""
    if isinstance(order, Step):
        return order.act.name
    action = BY_WORDING.get(order.verb)
    return action.tactic.replace(" ", "_") if action else Verb(order.verb).name.lower()
