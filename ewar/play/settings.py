"""How a table likes to play: what it is asked for, and what is answered without asking."""

from collections.abc import Iterable
from typing import Final

from attrs import frozen

from ewar.model.decisions import PASS, Actor, Decision, Order, Verb
from ewar.model.game import Game
from ewar.model.record.kinds import ROLL_KINDS, roll_kind
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import Post
from ewar.play.questions import Menu
from ewar.play.typed_input import matching, pick
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.combat.reactions import Reaction

GM: Final = "all"
"""The side that is every side."""
DICE: Final = ("auto", "table")
REACTION: Final = "reaction"
REACTIONS: Final = {
    "dodge": Verb.DODGE,
    "sand": Verb.SAND,
    "point defence": Verb.POINT_DEFENCE,
    "screens": Verb.SCREENS,
}

ON_REQUEST: Final = (REACTION, "fire control", "software", "relief", "duty", "auto-repair")
"""These come up every turn and seldom matter, so each is asked only of a table that names it."""
_WHAT: Final = "ship, post or decision"


@frozen
class Handover:
    """A ship, a post, a kind of decision or a roll that was put on automatic, or taken off it."""

    name: str
    automatic: bool = True


@frozen
class StandingOrder:
    """An order that is given without asking, whenever it is legal."""

    ship: str
    kind: str
    order: str
    who: str | None = None
    """Left out, everyone aboard who has that kind of decision."""
    turn: int | None = None
    """Left out, every turn."""

    def is_for(self, name: str, game: Game) -> bool:
        """Whether it is for the ship, post or kind of decision of that name."""
        actor = next((each for each in game.actors() if each.name == self.ship), None)
        if actor is None:
            return False
        posts = [self.kind, self.who or ""]
        for station in actor.stations if isinstance(actor, Ship) else ():
            holder = station.member.name if station.member else ""
            known_as = [station.name, station.post.value, holder]
            if self.who in known_as or (self.kind, station.name) == ("move", "pilot"):
                posts += known_as
        return name in _names(actor, posts)


@frozen
class Settings:
    side: str
    dice: str = "auto"
    """One of `DICE`."""
    handovers: tuple[Handover, ...] = ()
    """Where several apply, the latest holds."""
    standing: tuple[StandingOrder, ...] = ()
    reactions: tuple[str, ...] | None = None
    """The reactions to make, the most wanted first. Left out, the doctrine's."""
    orders_until: int = 0
    """The last turn in which the doctrine gives every order."""
    dice_until: int = 0
    """The last turn in which ewar rolls every die."""

    def plays(self, actor: Actor) -> bool:
        return self.side in (GM, actor.friends[0])

    def asks(self, menu: Menu) -> bool:
        decision, kind = menu.decision, menu.decision.kind()
        routine = kind in ON_REQUEST or (menu.chosen is PASS and not decision.pressing())
        if routine and all(each.name != kind for each in self.handovers):
            return False
        return not self.leaves(decision)

    def leaves(self, decision: Decision) -> bool:
        """Whether it has been put on automatic."""
        return self._automatic(decision.actor, _posts(decision))

    def leaves_roll(self, actor: Actor, roll: str, cause: Decision | None) -> bool:
        return self._automatic(actor, [roll, *(_posts(cause) if cause else [])])

    def rolls(self, actor: Actor, turn: int, roll: str, cause: Decision | None) -> bool:
        """Whether a roll is made with the table's dice."""
        if self.dice != "table" or turn <= self.dice_until or roll_kind(roll).by_gm:
            return False
        return self.plays(actor) and not self.leaves_roll(actor, roll, cause)

    def standing_order(self, menu: Menu) -> Order | None:
        decision = menu.decision
        here = (decision.actor.name, decision.kind())
        for each in reversed(self.standing):
            due = each.who in (None, decision.who()) and each.turn in (None, decision.turn())
            if due and (each.ship, each.kind) == here and each.order in menu.orders:
                return menu.orders[each.order]
        if isinstance(decision, Reaction) and self.reactions is not None:
            wanted: list[str | None] = [REACTIONS.get(name) for name in self.reactions]
            legal = [order for order in menu.orders.values() if order.verb in wanted]
            return min(legal, key=lambda order: wanted.index(order.verb), default=PASS)
        return None

    def delegated(self, typed: str, game: Game) -> str:
        """The whole name of a side, a ship, a post, a kind of decision or a roll."""
        actors = [actor for actor in game.actors() if self.plays(actor)]
        named_rolls = [name for name, kind in ROLL_KINDS.items() if kind.delegable]
        plain = [*_kinds(), *named_rolls] if game.ships else []
        for actor in actors:
            plain += [actor.friends[0], actor.name, *_crew(actor)]
        for name in (typed, typed.removesuffix("s")):
            if matching(name, plain):
                return pick(_WHAT, name, plain)
        aboard = [name for actor in actors for name in _names(actor, _crew(actor))]
        return pick(_WHAT, typed, aboard if matching(typed, aboard) else plain)

    def _automatic(self, actor: Actor, posts: list[str]) -> bool:
        known_as = _names(actor, posts) if self.handovers else []
        applying = [each.automatic for each in self.handovers if each.name in known_as]
        return bool(applying) and applying[-1]


def _names(actor: Actor, posts: Iterable[str]) -> list[str]:
    """The names that cover an actor's posts: its side, itself, `POST` and `SHIP.POST`."""
    named = list(filter(None, posts))
    return [actor.friends[0], actor.name, *named, *[f"{actor.name}.{post}" for post in named]]


def _posts(decision: Decision) -> list[str]:
    """The posts that own a decision. A reaction belongs to none, since anyone may make it."""
    kind = decision.kind()
    if isinstance(decision, ActDecision) and decision.operator.datacaster is None:
        return [kind, "sensors operator", decision.operator.name]
    if isinstance(decision, ActDecision):
        return ["datacaster", *decision.answers_to()]
    return [kind] if isinstance(decision, Reaction) else [kind, *decision.answers_to()]


def _kinds() -> list[str]:
    """Every kind of decision that a ship has. A datacaster's are known by its post."""
    return sorted([Post.DATACASTER.value, *[each.KIND for each in ShipDecision.__subclasses__()]])


def _crew(actor: Actor) -> list[str]:
    if not isinstance(actor, Ship):
        return []
    posts = [name for each in actor.stations for name in (each.name, each.post.value)]
    return [*posts, *[member.name for member in actor.crew if member.spec.named], *_kinds()]
