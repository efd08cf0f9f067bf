"""Decisions, their legal orders, and who picks one. Every choice passes through here."""

from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from ewar import names
from ewar.dice.sources import Dice


class Verb(StrEnum):
    """The pattern of an order's stable name. Each action of the Act step declares its own."""

    PASS = "pass"
    # Before moving
    DECLINE_TACTICS = "decline tactics"
    WORK = "work {detail}"
    RUN = "run {detail}"
    # Manoeuvre
    HOLD = "hold"
    CLOSE = "close {amount}"
    OPEN = "open {amount}"
    SURRENDER = "surrender"
    LET_GO = "let it go"
    LAUNCH_CRAFT = "launch {target}"
    # Combat
    LINE_UP = "line up"
    DOCK = "dock with {target}"
    UNDOCK = "undock"
    BOARD = "board {target}"
    FIRE = "fire at {target}"
    FIRE_WITH = "fire at {target} with {detail}"
    FIRE_GUNS = "fire guns at {target}"
    LAUNCH = "launch {detail} at {target}"
    ENGAGE = "engage {target}"
    DEFEND = "defend"
    ASSIST = "assist {amount}"
    # Reactions
    DODGE = "dodge"
    SAND = "fire sand from turret {amount}"
    POINT_DEFENCE = "point defence from turret {amount}"
    SCREENS = "raise screens"
    # Ship Action
    KICK_OUT = "kick out {target} datacaster {amount}"
    REMOVE = "remove virus {amount}"
    SHUT_DOWN = "shut down computer"
    GO_DARK = "switch sensors off"
    WAIT = "wait"
    COPY = "copy {detail}"
    RELIEVE = "send {detail}"
    STAND_OFF = "stand off"
    # Inside a network, where the detail is the whole order
    STEP = "{detail}"


class Actor:
    """Whoever acts and is acted on: a ship, or one party to a hack."""

    def __init__(self, name: str, friends: tuple[str, ...]) -> None:
        self.name = name
        self.friends = friends
        """The sides that know what it knows: its own first, then its allies."""


@mypyc_attr(free_list_len=1)
class Order:
    """One thing that could be done. It never changes, so it may be used again."""

    def __init__(
        self, verb: str, target: Actor | None = None, detail: str = "", amount: int = 0
    ) -> None:
        self.verb = verb
        """A `Verb`, or the wording of an action."""
        self.target = target
        self.detail = detail
        self.amount = amount

    @property
    def name(self) -> str:
        """The stable name by which scripts, replays and players give it."""
        target = self.target.name if self.target else ""
        return str(self.verb).format(target=target, detail=self.detail, amount=self.amount)

    def __repr__(self) -> str:
        return f"<Order {self.name}>"


PASS: Final = Order(Verb.PASS)
"""Do nothing. It is legal at every decision."""

TOO_LATE: Final = "the encounter ended first"
NOT_NOW: Final = "that is not an order for this moment"
NO_SUCH_ENEMY: Final = "its target must be an enemy that is still fighting"


class Decision:
    """A moment of choice. Each rule that offers one says which orders it allows.

    Options are listed only when someone asks, so a chooser that knows its mind can build its
    order directly; the game checks it all the same.
    """

    KIND: ClassVar[str]

    def __init__(self, actor: Actor, explained: bool) -> None:
        self.actor = actor
        self.explained = explained
        """Whether anyone will read a `reason`."""
        self.reason = ""
        """Why the order was chosen, for the chooser to fill in."""
        self.allowed = PASS
        """The last order found legal, so that the game need not judge a chooser's twice."""

    def kind(self) -> str:
        """A stable word for this sort of decision, such as "move" or "reaction"."""
        return self.KIND

    def turn(self) -> int:
        raise NotImplementedError

    def who(self) -> str:
        """The crew member, mount or program that the order is for, if not the whole actor."""
        return ""

    def answers_to(self) -> list[str]:
        """Every name by which a script may address this decision."""
        return [self.who()]

    def question(self) -> str:
        """What is being asked, in words that give away nothing the side does not know."""
        raise NotImplementedError

    def candidates(self) -> list[Order]:
        """Every order that makes sense here, legal or not. The first does nothing."""
        raise NotImplementedError

    def objection(self, order: Order) -> str:
        """The rule that an order would break, or "" if it is legal."""
        raise NotImplementedError

    def chance(self, order: Order) -> Fraction | None:
        """That a legal order works, as far as its side knows. None if it has no roll."""
        return None

    def seconds(self, order: Order) -> int | None:
        """How long an order takes, where orders differ in that."""
        return None

    def pressing(self) -> bool:
        """Whether a player would want to be asked, even when their crew means to pass."""
        return True

    def true_chance(self, order: Order) -> Fraction | None:
        """The `chance` as the GM knows it."""
        return self.chance(order)

    def true_seconds(self, order: Order) -> int | None:
        return self.seconds(order)

    def moot(self) -> bool:
        """Whether a GM's edit has just taken away whoever decides, or all that they aim at."""
        return False

    def dice(self) -> Dice:
        """Dice for a chooser's own use. They depend on this decision alone."""
        raise NotImplementedError

    def allows(self, order: Order) -> bool:
        if order is PASS or order is self.allowed:
            return True
        if self.objection(order):
            return False
        self.allowed = order
        return True

    def options(self) -> list[Order]:
        """The legal orders."""
        return [order for order in self.candidates() if self.allows(order)]

    def find(self, name: str) -> Order | None:
        """The candidate of that name, legal or not."""
        return named_among(name, self.candidates())


def named_among(name: str, orders: list[Order]) -> Order | None:
    wanted = names.key(name)
    for order in [*orders, PASS]:
        if names.key(order.name) == wanted:
            return order
    return None


class Thrown:
    """Dice from the table: their faces, or only their sum."""

    def __init__(self, total: int, faces: tuple[int, ...] = ()) -> None:
        self.total = total
        self.faces = faces

    def objection(self, count: int, sides: int) -> str:
        """Why these cannot be a roll of those dice, or ""."""
        if self.faces and len(self.faces) != count:
            return f"{count}d{sides} shows {count} faces, not {len(self.faces)}"
        if any(not 1 <= face <= sides for face in self.faces):
            return f"a d{sides} shows 1 to {sides}"
        if not count <= self.total <= count * sides:
            return f"{count}d{sides} comes to between {count} and {count * sides}"
        return ""


@mypyc_attr(allow_interpreted_subclasses=True)
class Chooser:
    """A doctrine, a script, a replay or a person.

    A doctrine keeps no memory of its own: it chooses from the state alone, so that a battle
    saved at any turn plays on as it would have. A chooser with no answer yet raises.
    """

    def choose(self, decision: Decision) -> Order:
        raise NotImplementedError

    def for_side(self, side: str) -> "Chooser":
        """The chooser to which this one would hand all of a side's decisions."""
        return self

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        """Dice from the table for one roll, or None to leave it to the seed.

        Asked only in a game that is recorded, or whose scenario supplies dice.
        """
        return None

    def close_turn(self, turn: int, over: bool = False) -> None:
        """Called on the chooser of a whole game as each turn ends, and says if the game has."""

    def lapses(self) -> dict[str, str]:
        """Each scripted order that events have kept it from giving, and why."""
        return {}
