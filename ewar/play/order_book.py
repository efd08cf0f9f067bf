"""The orders that seats have given, and whether one still stands when its moment comes."""

from collections.abc import Iterable
from typing import Final, NamedTuple
from zlib import crc32

from attrs import frozen

from ewar.model.decisions import PASS, Decision, Order, Verb
from ewar.model.state.ship_decision import ShipDecision
from ewar.play.questions import Menu
from ewar.play.settings import REACTION

ROLL: Final = "dice"
REQUEST: Final = "request"
SHIP_ACTION: Final = "ship action"

_ENEMIES: Final = "a ship has come or gone"
_RANGE: Final = "the range has changed"
_DAMAGE: Final = "the ship has been damaged"
_NEWS: Final = {
    "move": (_ENEMIES, _RANGE, _DAMAGE),
    "piloting": (),
    "gunnery": (_ENEMIES,),
    SHIP_ACTION: (_ENEMIES, _DAMAGE),
    "datacaster": (_ENEMIES,),
    "blackout": (),
    "relief": (),
    "countermeasure": (),
    REACTION: (_DAMAGE,),
}
"""The kinds of decision whose orders stand from turn to turn, and what reopens each."""
_ACTIONS: Final = (SHIP_ACTION, "datacaster", "countermeasure", "blackout", "relief")
"""An order of these kinds most often lapses because it has worked, which needs no remark."""
_ONE_OFF: Final = (Verb.STEP, Verb.WAIT)


class Matter(NamedTuple):
    """What an order is about: one ship's move, one turret's fire, one operator's action."""

    ship: str
    kind: str
    who: str = ""


def matter_of(decision: Decision) -> Matter:
    return Matter(decision.actor.name, decision.kind(), decision.who())


@frozen(cache_hash=True)
class Given:
    """One answer from a seat, and how things stood when it was given."""

    seat: str
    turn: int
    moment: int
    """It is for the first time that its matter comes up, from this moment of that turn."""
    ship: str = ""
    kind: str = ROLL
    who: str = ""
    order: str = ""
    """Left out, it withdraws whatever stood."""
    always: bool = False
    by_gm: bool = False
    advice: str = ""
    sorts: tuple[str, ...] = ()
    scene: tuple[int, ...] = ()


def scene_of(decision: Decision) -> dict[str, int]:
    """A checksum of each thing that could change and so reopen a decision. Its side sees all."""
    if not isinstance(decision, ShipDecision):
        return {}
    ship = decision.decider
    hits = [track.hits + track.patched for track in ship.tracks]
    things = {
        _ENEMIES: [enemy.name for enemy in ship.side.enemies],
        _RANGE: [ship.band(enemy) for enemy in ship.side.enemies],
        _DAMAGE: [ship.hull, ship.structure, *hits],
    }
    return {news: crc32(ascii(things[news]).encode()) for news in _NEWS.get(decision.kind(), ())}


class Standing(NamedTuple):
    """What an earlier answer is worth now: an order to carry out, or else why it is asked again."""

    order: Order | None = None
    why: str = ""
    given: Given | None = None
    carried_over: bool = False


class OrderBook:
    """Every answer so far, the oldest first. Undoing an input only makes it shorter."""

    def __init__(self, entries: Iterable[Given]) -> None:
        self.entries = list(entries)
        self.places = {Matter(it.ship, it.kind, it.who): n for n, it in enumerate(self.entries)}
        """Where each matter's latest answer is."""
        self._busy = {(each.seat, each.turn) for each in self.entries}

    def turns_idle(self, seat: str, until: int) -> int:
        """For how many in a row, up to and with that one, a seat has neither ordered nor rolled."""
        return next(n for n in range(until + 1) if n == until or (seat, until - n) in self._busy)

    def latest(self, matter: Matter) -> Given | None:
        given = self.entries[self.places[matter]] if matter in self.places else None
        return given if given and given.order else None

    def requests(self, ship: str, turn: int, since: int = -1) -> list[Given]:
        """What the crew has asked for as a turn's ship action, after some place in the book."""
        matters = [it for it, place in self.places.items() if place > since and it.kind == REQUEST]
        asked = [given for it in matters if it.ship == ship and (given := self.latest(it))]
        return [each for each in asked if each.turn == turn and each.order != PASS.name]

    def standing(self, matter: Matter, menu: Menu, seat: str, turn: int, raised: int) -> Standing:
        """`raised` is the moment at which the matter last came up in that turn, or -1."""
        given = self.latest(matter)
        if given is None:
            return Standing()
        order = menu.named(given.order)
        if matter.kind == REACTION:
            return _reaction(given, order, menu, turn)
        if given.turn > turn:  # The next turn's order is no guide to a second chance in this one.
            return Standing()
        old = given.turn < turn or given.moment <= raised
        lasts = matter.kind in _NEWS and raised < 0 and not (order and order.verb in _ONE_OFF)
        if old and not (lasts or given.always):
            return Standing()
        if order is None:
            done = old and not given.always and matter.kind in _ACTIONS
            return Standing() if done else Standing(None, _objection(menu, given.order), given)
        why = "" if given.always else self._news(matter, given, menu, turn)
        if old and not (why or given.always):
            why = _changed(given, menu) or self._idle(seat, menu.decision.turn())
        return Standing(None if why else order, why, given, old)

    def _news(self, matter: Matter, given: Given, menu: Menu, turn: int) -> str:
        """What would reopen even an order that was given for this very turn."""
        for sort, name in menu.sorts().items():
            if sort not in given.sorts:
                return f"'{name}' has become possible"
        if matter.kind == SHIP_ACTION:
            for request in self.requests(matter.ship, turn, self.places[matter]):
                if request.order != given.order and request.order in menu.orders:
                    return f"{request.who} asks to {request.order}"
        return ""

    def _idle(self, seat: str, turn: int) -> str:
        """Nobody is left to watch for long, and no game plays itself out on standing orders."""
        return "a turn has gone by without you" if self.turns_idle(seat, turn) > 1 else ""


def _reaction(given: Given, order: Order | None, menu: Menu, turn: int) -> Standing:
    """A yes holds for any of the seat's turrets. Only a no is ever asked about again."""
    if order is not PASS:
        ready = [each for each in (menu.chosen, *menu.orders.values()) if each is not PASS]
        return Standing(order or ready[0], "", given, True)
    why = "" if given.always or given.turn >= turn else _changed(given, menu)
    return Standing(None if why else PASS, why, given, True)


def _changed(given: Given, menu: Menu) -> str:
    for (news, now), then in zip(scene_of(menu.decision).items(), given.scene, strict=False):
        if now != then:
            return news
    advised = given.advice and menu.default not in (given.advice, given.order)
    return f"the crew now advises '{menu.default}'" if advised else ""


def _objection(menu: Menu, name: str) -> str:
    order = menu.decision.find(name)
    objection = menu.decision.objection(order) if order else ""
    return f"cannot {name}: {objection}" if objection else f"'{name}' is no longer possible"
