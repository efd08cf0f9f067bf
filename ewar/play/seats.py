"""Who sits where: each person's seat, and whose is each decision and each roll."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, Literal

from attrs import evolve, frozen

from ewar import names
from ewar.errors import InputError
from ewar.limits import MOST_NAME_LENGTH
from ewar.model.decisions import Actor, Decision, Order, Verb
from ewar.model.definitions.hack import INTRUDER
from ewar.model.game import Game
from ewar.model.state.crew import Station
from ewar.model.state.ship import Ship
from ewar.model.terms import Override, Post
from ewar.play.typed_input import matching, pick
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.combat.gunnery import Assistance, Gunnery
from ewar.rules.computers.kick_outs import ComputerDefence
from ewar.rules.computers.overrides import Plunder
from ewar.rules.damage.repair import Drones
from ewar.rules.turn.movement import Move
from ewar.rules.turn.piloting import Piloting
from ewar.rules.turn.posts import Duty, Posting

THE_GM: Final = "the GM"
ROLES: Final = ("player", "screen", "gm")
ROLLS: Final = ("own", "all", "none")
MOST_SEATS: Final = 100
_BUSY: Final = (Post.PILOT, Post.GUNNER, Post.DATACASTER)
"""The posts that have an order to give every turn."""


@frozen
class Seat:
    """A person at the table, or a shared screen.

    It has a `character`, some `posts`, a `ship` or a `side`, and whatever in that no narrower
    seat has.
    """

    id: str
    name: str = ""
    side: str = ""
    ship: str = ""
    character: str = ""
    posts: tuple[str, ...] = ()
    role: Literal["player", "screen", "gm"] = "player"
    """A screen only watches. The GM sees everything, and may answer for anyone."""
    commands: bool = False
    """Whether it has its ship's ship action, in place of the captain."""
    rolls: Literal["own", "all", "none"] = "own"
    """Those that its characters make; the ship's routine ones too; or none."""
    away: bool = False
    """Whether its posts are left to the doctrine for now."""

    @property
    def plays(self) -> bool:
        return self.role != "screen" and bool(self.side)

    @property
    def crews(self) -> bool:
        """Whether it is one of a crew, and not a whole ship or side."""
        return bool(self.character or self.posts)

    def works(self, station: Station) -> bool:
        holder = station.member.name if station.member else None
        return holder == self.character or not {station.name, station.post}.isdisjoint(self.posts)


class Seating:
    """Each of its answers is a seat, or None for what is left to the doctrine."""

    def __init__(self, seats: Iterable[Seat], idle: Callable[[Seat], int] = lambda _: 0) -> None:
        """`idle` gives the turns for which a seat has had nothing to do."""
        self.seats, self._idle = tuple(seats), idle
        playing = [seat for seat in self.seats if seat.plays]
        self._narrowest_first = sorted(playing, key=_breadth)

    def aboard(self, actor: Actor) -> list[Seat]:
        side, ships = actor.friends[0], ("", actor.name)
        return [seat for seat in self._narrowest_first if seat.side == side and seat.ship in ships]

    def at(self, actor: Actor, station: Station | None) -> Seat | None:
        for seat in self.aboard(actor):
            if not seat.crews or (station is not None and seat.works(station)):
                return None if seat.away else seat
        return None

    def playing(self, actor: Actor, character: str) -> Seat | None:
        stations = actor.stations if isinstance(actor, Ship) else []
        held = [each for each in stations if each.member and each.member.name == character]
        for seat in self.aboard(actor):
            if not seat.crews or seat.character == character or any(map(seat.works, held)):
                return None if seat.away else seat
        return None

    def commander(self, actor: Actor) -> Seat | None:
        """Whoever the GM has named, or the captain, or else the player who has least to do."""
        stations = actor.stations if isinstance(actor, Ship) else []

        def claim(seat: Seat) -> tuple[int, ...]:
            posts = [station.post for station in stations if seat.works(station)]
            rank = (seat.commands, Post.CAPTAIN in posts, seat.role == "player", not seat.crews)
            idle, busy = self._idle(seat), any(post in _BUSY for post in posts)
            # Of two who are idle, the one at a weapon decides, as the other may get to roll.
            return *rank, idle, busy if idle else not busy, Post.SENSORS in posts

        return max((seat for seat in self.aboard(actor) if not seat.away), key=claim, default=None)

    def deciding(self, decision: Decision) -> Seat | None:
        """Whose decision it is. A reaction is nobody's, since each of its orders is someone's."""
        actor = decision.actor
        match decision:
            case Move(intruder=None, ship=ship) | Piloting(ship=ship):
                return self.at(actor, ship.pilot)
            case Move(ship=ship):
                hijacker = ship.overrider(Override.HELM)
                return self.at(actor, hijacker.operator if hijacker else None)
            case Gunnery(mount=mount) | Assistance(mount=mount):
                return self.at(actor, mount.gunner)
            case ActDecision(operator=it) | Plunder(operator=it) if it.datacaster is not None:
                return self.at(actor, it.datacaster.operator)
            case ComputerDefence(ship=ship, officer=officer):
                return self.at(actor, ship.computer_officer if officer else None)
            case Drones(ship=ship):
                return self.at(actor, ship.damage_control)
            case Duty(member=member):
                return self.playing(actor, member.name)
        return self.commander(actor)

    def unsettled_by(self, ship: Ship, posting: Posting) -> Seat | None:
        """The player whose character would leave their post, or lose it."""
        holder = posting.station.member
        moved = [posting.member, *([holder] if holder and holder.conscious else [])]
        seats = (self.playing(ship, member.name) for member in moved)
        return next((seat for seat in seats if seat and seat.crews), None)

    def reacting(self, ship: Ship, order: Order) -> Seat | None:
        if order.verb is Verb.DODGE:
            return self.at(ship, ship.pilot)
        if order.verb is Verb.SCREENS:
            return self.at(ship, ship.screens_operator or ship.captain)
        return self.at(ship, ship.mounts[order.amount - 1].gunner)


def _breadth(seat: Seat) -> tuple[bool, ...]:
    return not seat.character, not seat.posts, not seat.ship, seat.role == "gm"


def playable(game: Game) -> list[Actor]:
    """The ships that have come on the field, or a hack's hacker."""
    if game.ships:
        return [ship for ship in game.ships if ship.joined]
    return [actor for actor in game.actors() if actor.friends[0] == INTRUDER]


def places(game: Game) -> Iterator[Seat]:
    """Each side, ship and character that could be played. None has an id."""
    actors = playable(game)
    for side in dict.fromkeys(actor.friends[0] for actor in actors) if game.ships else ():
        yield Seat("", side, side)
    for actor in actors:
        side = actor.friends[0]
        yield Seat("", actor.name, side, actor.name)
        if isinstance(actor, Ship):
            posted = [station.member for station in actor.stations]
            for member in actor.crew:
                if member.spec.named or member in posted:
                    yield Seat("", member.name, side, actor.name, member.name)


def crew_places(game: Game, side: str | None) -> list[Seat]:
    """Each character with a name of their own, and each ship that has none."""
    named = {(ship.name, it.name) for ship in game.ships for it in ship.crew if it.spec.named}
    crewed = {ship for ship, _ in named}
    aboard = [it for it in places(game) if it.ship and side in (None, it.side)]
    whole = [it for it in aboard if not it.character and it.ship not in crewed]
    return [it for it in aboard if (it.ship, it.character) in named] + whole


def character_named(game: Game, typed: str, ship: str | None = None) -> tuple[str, str]:
    """A character's ship and whole name. One with a name of their own is looked for first."""
    actors = playable(game)
    if ship is not None:
        ship = pick("ship", ship, [actor.name for actor in actors])
    aboard = [actor for actor in actors if ship in (None, actor.name)]
    crew = [(it.name, each) for it in aboard if isinstance(it, Ship) for each in it.crew]
    everyone = [(at, it.name) for at, it in crew] or [(it.name, it.name) for it in aboard]
    named = [(at, it.name) for at, it in crew if it.spec.named]
    among = named if matching(typed, [name for _, name in named]) else everyone
    if len(aboard) == 1 and not matching(typed, [name for _, name in among]):
        stations = aboard[0].stations if isinstance(aboard[0], Ship) else []
        holders = {each.name: each.member.name for each in stations if each.member}
        typed = holders.get(names.match(typed, holders) or "", typed)
    who = pick("character", typed, dict.fromkeys(name for _, name in among))
    if len(ships := [at for at, name in among if name == who]) > 1:
        raise InputError(f"name the ship too: {names.listed(ships, 'or')}")
    return ships[0], who


def with_seat(seats: tuple[Seat, ...], seat: Seat, game: Game) -> tuple[Seat, ...]:
    """The seats once one is added or changed. Raises InputError if it cannot be."""
    seat = _spelled_out(seat, game)
    for other in seats:
        if other.id != seat.id and other.role == seat.role == "player" and _clash(other, seat):
            raise InputError(f"{other.name} has that seat already")
    if seat.commands:
        seats = tuple(evolve(it, commands=it.commands and it.ship != seat.ship) for it in seats)
    by_id = {each.id: each for each in (*seats, seat)}
    if len(by_id) > MOST_SEATS:
        raise InputError(f"a table has at most {MOST_SEATS} seats")
    return tuple(by_id.values())


def _clash(one: Seat, other: Seat) -> bool:
    alike = (one.side, one.ship, one.character) == (other.side, other.ship, other.character)
    shared = one.posts == other.posts or not set(one.posts).isdisjoint(other.posts)
    return alike and (shared or bool(one.character))


def _spelled_out(seat: Seat, game: Game) -> Seat:
    """With whole names, and with the ship and the side that go with its character."""
    names.spelled("role", seat.role, ROLES)
    names.spelled("choice of rolls", seat.rolls, ROLLS)
    if not seat.id or max(len(seat.id), len(seat.name)) > MOST_NAME_LENGTH:
        raise InputError(f"a seat needs an id, and a name of at most {MOST_NAME_LENGTH} characters")
    actors, side, ship, character = playable(game), seat.side, seat.ship, seat.character
    if side:
        side = pick("side", side, dict.fromkeys(actor.friends[0] for actor in actors))
    sides = {it.name: it.friends[0] for it in actors if side in ("", it.friends[0])}
    if character:
        ship, character = character_named(game, character, ship or None)
    elif seat.posts and not ship:
        if len(sides) > 1:
            raise InputError(f"name the ship too: {names.listed(sides, 'or')}")
        ship = next(iter(sides))
    if ship:
        ship = pick("ship", ship, sides)
        side = sides[ship]
    if not side and seat.role != "gm":
        raise InputError("a seat needs a character, a ship or a side")
    stations = [each for it in game.ships if it.name == ship for each in it.stations]
    known = dict.fromkeys(name for each in stations for name in (each.name, each.post.value))
    posts = tuple(pick("post", typed, known) for typed in seat.posts)
    usual = THE_GM if seat.role == "gm" else character or names.listed(posts) or ship or side
    character = character if game.ships else ""  # A hacker is a whole party to the hack.
    name = seat.name.strip() or usual
    return evolve(seat, name=name, side=side, ship=ship, character=character, posts=posts)
