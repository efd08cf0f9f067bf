"""A guest's routes: joining, picking a character, following the game and giving orders."""

from typing import Literal

from msgspec import Struct
from starlette.responses import HTMLResponse, Response

from ewar.api.replay_page import replay_page
from ewar.errors import InputError
from ewar.limits import MOST_NAME_LENGTH
from ewar.model.record.events import Json
from ewar.play.seats import Seat
from ewar.report.viewer.bundle import STYLES
from ewar.web.guards import GUEST, INVITED, key_of
from ewar.web.layout import address, fragment
from ewar.web.routes import GUESTS, Panels, Visit, call, feed, page
from ewar.web.table.guest_list import SHARED_SCREEN, Guest
from ewar.web.table.instruments import consoles
from ewar.web.table.live_game import LiveGame
from ewar.web.table.room import Room
from ewar.web.table.shared_panels import shared_panels
from ewar.web.table.station_screen import station_panels


class Nothing(Struct):
    pass


class Arrival(Struct):
    held: str = ""
    """A token that this browser was given before."""


class Admission(Struct):
    token: str
    """For every call under /api/seat."""
    held: str = ""
    """If the token is the older one, the seat that it still has."""


class PlaceWanted(Struct):
    place: str = ""
    """A key from /api/seat/station's `places`, or `screen`. Left out, none."""


class OrderGiven(Struct):
    question: str
    answer: str = ""
    """An order's name or number, or dice. Left out, the doctrine's order or ewar's dice."""
    always: bool = False
    alike: bool = False
    """Give it to the ship's other turrets or datacasters too."""
    withdraw: bool = False
    """Take back the order that was given, in place of giving one."""


class OrderTaken(Struct):
    taken: bool
    """False if the question is no longer open, or is not this seat's. Nothing has then changed."""


class ShipWanted(Struct):
    ship: str = ""
    """Left out, whichever is being asked."""


class Habits(Struct):
    rolls: Literal["own", "all", "none"] | None = None
    away: bool | None = None


def seat_page(visit: Visit) -> Response:
    template = "table/invited.html" if visit.holder.role == INVITED else "table/seat.html"
    response = HTMLResponse(fragment(template, styles=STYLES))
    token = visit.query.get("token", "")
    response.set_cookie(visit.room.door.guest_cookie, token, httponly=True, samesite="lax")
    return response


def join(visit: Visit, asked: Arrival) -> Admission:
    """With an invitation's token, become a guest on its side."""
    room = visit.room
    with room.changing():
        before = next((it for it in room.guest_list.guests if it.key == key_of(asked.held)), None)
        seat = before and room.game and room.game.seated(before.seat)
        if seat:
            return Admission(asked.held, seat.name)
        return Admission(room.welcome(visit.holder.name))


def take(visit: Visit, asked: PlaceWanted) -> Nothing:
    """Take a free place on your own side, leaving any other."""
    with visit.room.changing():
        visit.room.move(visit.room.guest(visit.holder), asked.place)
    return Nothing()


def station(visit: Visit, asked: Nothing) -> Json:
    """Your side's `places`, and your seat's questions, orders and results if you have one."""
    room = visit.room
    with room.lock:
        guest, game = room.guest(visit.holder), room.playing()
        places = {key: place.name for key, place in game.places(guest.side).items()}
        own = game.table.station(guest.seat).data() if game.seated(guest.seat) else {}
        return own | {"places": places, "begun": room.guest_list.begun}


def order(visit: Visit, asked: OrderGiven) -> OrderTaken:
    """Answer one of your seat's questions. To send the same answer twice does no harm."""
    with visit.room.changing():
        return give(visit.room, _own_seat(visit).id, asked)


def give(room: Room, seat: str, asked: OrderGiven) -> OrderTaken:
    if not room.guest_list.begun:
        raise InputError("the game has not begun")
    table = room.playing().table
    if asked.withdraw:
        return OrderTaken(table.withdraw(seat, asked.question))
    taken = table.order(seat, asked.question, asked.answer, asked.always, alike=asked.alike)
    return OrderTaken(taken)


def habits(visit: Visit, asked: Habits) -> Nothing:
    """Say which rolls you make yourself, or leave your posts to the crew for a while."""
    with visit.room.changing():
        seat = _own_seat(visit)
        away = seat.away if asked.away is None else asked.away
        visit.room.playing().amend(seat.id, rolls=asked.rolls or seat.rolls, away=away)
    return Nothing()


def look(visit: Visit, asked: ShipWanted) -> Nothing:
    """Choose which of your ships has its orders on your screen."""
    with visit.room.changing():
        visit.room.playing().looking[_own_seat(visit).id] = asked.ship[:MOST_NAME_LENGTH]
    return Nothing()


def follow(visit: Visit, asked: Nothing) -> Panels:
    """Your screen's panels, and again whenever they change."""
    room = visit.room
    with room.lock:
        guest, game = room.guest(visit.holder), room.game
        if game is None or guest.side not in game.sides:
            return {"mode": "lobby", "lobby": fragment("table/idle.html", game=game)}
        if guest.place == SHARED_SCREEN:
            return shared_panels(room)
        return game.once(guest, lambda: _panels(visit, game, guest))


def own_replay(visit: Visit) -> str:
    """The finished game, as the guest's side saw it."""
    with visit.room.lock:
        side, game = _own_seat(visit).side, visit.room.playing()
        if game.table.replay.outcome is None:
            raise InputError("the replay is ready once the game is over")
        return game.once(("replay", side), lambda: replay_page(game.table.replay, side=side))


def _panels(visit: Visit, game: LiveGame, guest: Guest) -> Panels:
    if (seat := game.seated(guest.seat)) is None:
        taken = {each.place for each in visit.room.guest_list.guests}
        values = {"places": game.places(guest.side), "posts": game.posts, "consoles": consoles}
        name = game.table.replay.name
        lobby = fragment("table/places.html", name=name, side=guest.side, taken=taken, **values)
        return {"mode": "lobby", "lobby": lobby}
    replay = address("/seat/replay", token=visit.query.get("token"))
    return station_panels(game, seat, visit.room.guest_list.begun) | {
        "mode": "station",
        "habits": fragment("table/habits.html", seat=seat),
        "ending": game.scene(seat).ending(
            [("replay", "Watch the replay", replay)], game.table.seats
        ),
    }


def _own_seat(visit: Visit) -> Seat:
    seat = visit.room.playing().seated(visit.room.guest(visit.holder).seat)
    if seat is None:
        raise InputError("you have no seat in this game; pick a character first")
    return seat


ROUTES = [
    page("/seat", seat_page, (INVITED, GUEST)),
    page("/seat/replay", own_replay, GUESTS),
    call("/api/seat/join", join, (INVITED,)),
    call("/api/seat/take", take, GUESTS),
    call("/api/seat/station", station, GUESTS),
    call("/api/seat/order", order, GUESTS),
    call("/api/seat/habits", habits, GUESTS),
    call("/api/seat/look", look, GUESTS),
    feed("/api/seat/follow", follow, GUESTS),
]
