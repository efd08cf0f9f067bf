"""The GM as referee. Each of these is recorded in the game, and can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct, field

from ewar.errors import InputError
from ewar.model.record.events import Json
from ewar.play.table import Table
from ewar.web.routes import Visit, call
from ewar.web.table.live_game import GM_SEAT
from ewar.web.table.sitting import Nothing, OrderGiven, OrderTaken, give


class Stamped(Struct):
    stamp: str
    """From /api/table/station. If the game has moved on since, nothing is done."""


class Someone(Struct):
    ship: str
    character: str | None = None


class DMGiven(Struct):
    to: Someone
    value: int
    reason: str


class CheckCalled(Struct):
    of: Someone
    skill: str
    characteristic: str | None = None
    against: int = 8


class WordsSaid(Struct):
    text: str
    ship: str = ""
    """That whose captain says them. Left out, they are a note for the GM alone."""


class ShipAdded(Struct):
    side: str
    ship: str
    name: str | None = None
    band: str | None = None


class ValuesSet(Struct):
    subject: str
    """A ship or a side."""
    values: dict[str, str | int] = field(default_factory=dict)
    """By the rest of their paths, such as `hull` or `goal`."""
    morale: dict[str, str | int] = field(default_factory=dict)
    path: str = ""
    value: str = ""
    """One more, whose path may have dots."""


class FightEnded(Struct):
    ship: str
    fate: str


@contextmanager
def _table(visit: Visit, stamp: str | None = None) -> Iterator[Table]:
    with visit.room.changing():
        game = visit.room.playing()
        if stamp not in (None, game.stamp):
            raise InputError("the game had just moved on, so that was not done")
        if not visit.room.guest_list.begun:
            raise InputError("the game has not begun")
        yield game.table


def station(visit: Visit, asked: Nothing) -> Json:
    """The GM's questions and orders, the game's `stamp`, and its `guests` and `places`."""
    with visit.room.lock:
        game = visit.room.playing()
        guests = {it.number: it.place for it in visit.room.guest_list.guests}
        places = {key: place.name for key, place in game.places().items()}
        more = {"stamp": game.stamp, "guests": guests, "places": places}
        return game.table.station(GM_SEAT).data() | more


def order(visit: Visit, asked: OrderGiven) -> OrderTaken:
    """Answer a question, whether it is the GM's own or a player's."""
    with visit.room.changing():
        return give(visit.room, GM_SEAT, asked)


def undo(visit: Visit, asked: Stamped) -> Nothing:
    """Take back the last input, whoever gave it."""
    with _table(visit, asked.stamp) as table:
        table.undo()
    return Nothing()


def finish_turn(visit: Visit, asked: Stamped) -> Nothing:
    """Let the doctrine give the rest of this turn's orders, and ewar roll its dice."""
    with _table(visit, asked.stamp) as table:
        turn = table.replay.turns
        table.finish_turn()
        if table.pending and table.pending.turn == turn and table.pending.dice:
            table.finish_turn()
    return Nothing()


def finish(visit: Visit, asked: Stamped) -> Nothing:
    """Let the doctrine play to the end."""
    with _table(visit, asked.stamp) as table:
        table.finish()
    return Nothing()


def give_dm(visit: Visit, asked: DMGiven) -> Nothing:
    """Add to the next roll of a character, or of a ship."""
    with _table(visit) as table:
        table.give_dm(asked.value, asked.reason, asked.to.ship, asked.to.character)
    return Nothing()


def call_check(visit: Visit, asked: CheckCalled) -> Nothing:
    """Have a character's player roll any skill."""
    with _table(visit) as table:
        who = asked.of.character or ""
        table.call_check(who, asked.skill, asked.characteristic, asked.against, asked.of.ship)
    return Nothing()


def say(visit: Visit, asked: WordsSaid) -> Nothing:
    """Speak for a captain, or write a note."""
    with _table(visit) as table:
        if asked.ship:
            table.say(asked.ship, asked.text)
        else:
            table.note(asked.text)
    return Nothing()


def add_ship(visit: Visit, asked: ShipAdded) -> Nothing:
    """A ship of the campaign's or the library's arrives next turn."""
    with _table(visit) as table:
        table.add_ship(asked.side, asked.ship, asked.name, asked.band)
    return Nothing()


def set_values(visit: Visit, asked: ValuesSet) -> Nothing:
    """Change a ship or a side. If one value is refused, none is changed."""
    values = asked.values | {f"morale.{key}": value for key, value in asked.morale.items()}
    values |= {asked.path: asked.value} if asked.path else {}
    if not values:
        raise InputError("fill in what is to change")
    with _table(visit) as table:
        for done, (path, value) in enumerate(values.items()):
            try:
                table.set(f"{asked.subject}.{path}", value)
            except InputError:
                for _ in range(done):
                    table.undo()
                raise
    return Nothing()


def end_fight(visit: Visit, asked: FightEnded) -> Nothing:
    """Take a ship out of the battle, or the hacker out of a hack."""
    with _table(visit) as table:
        table.end_fight(asked.ship, asked.fate)
    return Nothing()


ROUTES = [
    call(f"/api/table/{each.__name__.replace('_', '-')}", each)
    for each in (
        *(station, order, undo, finish_turn, finish),
        *(give_dm, call_check, say, add_ship, set_values, end_fight),
    )
]
