"""The game on the table, with the seats that the app keeps in it for its guests."""

import secrets
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, Final, TypeVar

from attrs import evolve
from msgspec.structs import replace

from ewar.errors import InputError
from ewar.games import Encounter
from ewar.model.record.events import Json
from ewar.play.seats import Seat
from ewar.play.shared_screen import SharedScreen
from ewar.play.table import Table
from ewar.replay.format.replay import Replay, scenario_of
from ewar.report.story.voice import fighting
from ewar.web.guards import key_of
from ewar.web.table.guest_list import SHARED_SCREEN, Guest
from ewar.web.table.scenes import Scene

GM_SEAT: Final = "gm"
Drawn = TypeVar("Drawn")


class LiveGame:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.drawn: dict[Hashable, Any] = {}
        """All that has been drawn since anything last changed."""
        self._lasting: dict[str, tuple[object, str]] = {}
        self.looking: dict[str, str] = {}
        """The ship that a seat with several has chosen to see."""
        self._scenes: dict[str | None, Scene] = {}
        self._scenarios: dict[Hashable, Encounter] = {}
        self._stamped = (table.replay, secrets.token_hex(6))
        if self.seated(GM_SEAT) is None:
            table.seat(Seat(GM_SEAT, "the GM", role="gm"))

    @property
    def file(self) -> str:
        assert self.table.path is not None
        return self.table.path.as_posix()

    @property
    def stamp(self) -> str:
        """Names the game as it stands, so that the GM's late or double tap can be told."""
        if self._stamped[0] is not self.table.replay:
            self._stamped = (self.table.replay, secrets.token_hex(6))
        return self._stamped[1]

    def once(self, key: Hashable, draw: Callable[[], Drawn]) -> Drawn:
        """What several screens share is drawn for the first of them."""
        if key not in self.drawn:
            self.drawn[key] = draw()
        found: Drawn = self.drawn[key]
        return found

    def while_alike(self, panel: str, inputs: object, draw: Callable[[], str]) -> str:
        """A panel is not drawn again until what it is drawn from has changed."""
        if panel not in self._lasting or self._lasting[panel][0] != inputs:
            self._lasting[panel] = inputs, draw()
        return self._lasting[panel][1]

    def read(self, header: Json, file: str) -> Encounter:
        key = header.get("from_turn"), len(header["ships"])
        if key not in self._scenarios:
            self._scenarios[key] = scenario_of(header, file)
        return self._scenarios[key]

    # Seats

    def places(self, side: str | None = None) -> dict[str, Seat]:
        """By a key that is the same in any game that has the place."""
        every = self.once("places", lambda: {place_key(it): it for it in self.table.places()})
        return every if side is None else {key: it for key, it in every.items() if it.side == side}

    @property
    def sides(self) -> list[str]:
        """Those that can be played."""
        return self.once("sides", lambda: list({it.side: None for it in self.places().values()}))

    def posts(self, place: Seat) -> list[str]:
        """Those that a character's ship gives them. One with no name is called by their post."""
        design = next(it for it in self.table.replay.header["ships"] if it["name"] == place.ship)
        named = {member["name"]: member["post"] for member in design["crew"]["members"]}
        posts: list[str] = named.get(place.character, [place.character])
        return posts

    def seated(self, seat: str) -> Seat | None:
        return next((each for each in self.table.seats if each.id == seat), None)

    @property
    def manned(self) -> bool:
        """With nobody to ask, a game that went on would run to its end."""
        return bool(self._playing())

    def amend(self, seat: str, **changes: Any) -> None:
        if (found := self.seated(seat)) is None:
            raise InputError("that guest has no seat")
        if changes.get("away") and self._playing() == [found]:
            raise InputError("nobody else is playing, so the game will simply wait")
        self.table.seat(evolve(found, **changes))

    def _playing(self) -> list[Seat]:
        return [seat for seat in self.table.seats if seat.plays and not seat.away]

    def seat(self, guests: Iterable[Guest]) -> tuple[Guest, ...]:
        """Seat these guests and no others. Gives them back, less any place that is not here."""
        held = {place_key(it): it for it in self.table.seats if it.role == "player"}
        places = held | self.places()
        known = (*places, SHARED_SCREEN)
        guests = tuple(it if it.place in known else replace(it, place="") for it in guests)
        wanted = {it.place: it.seat for it in guests if it.place in places}
        for place, seat in held.items():
            if wanted.get(place) != seat.id:
                self.table.unseat(seat.id)
        for place, name in wanted.items():
            if self.seated(name) is None:
                self.table.seat(evolve(places[place], id=name))
        return guests

    # What each screen is shown

    def scene(self, seat: Seat) -> Scene:
        return self.scene_of(self.table.view(seat=seat.id))

    def scene_of(self, view: Replay) -> Scene:
        scene = self._scenes.setdefault(view.side, Scene(self.read))
        return self.once(("scene", view.side), lambda: scene.follow(view, self.table.replay))

    def shared_screen(self, sides: tuple[str, ...]) -> SharedScreen:
        return self.once(("screen", sides), lambda: self.table.shared_screen(sides))

    def ships_of(self, seat: Seat) -> list[str]:
        """Those that are still fighting, if any are."""
        ships = self.scene(seat).state["ships"]
        own = [it for it in ships if ships[it]["side"] == seat.side and seat.ship in ("", it)]
        return [name for name in own if seat.ship or fighting(ships[name])] or own[:1]

    def ship_in_hand(self, seat: Seat) -> str:
        """That which the seat has chosen, or else that which is being asked, or else its first."""
        own, due = self.ships_of(seat), self.table.pending if not seat.ship else None
        wanted = (self.looking.get(seat.id, ""), due.ship if due else "", *own)
        return next((name for name in wanted if name in own), "")


def place_key(seat: Seat) -> str:
    return _key(seat.side, seat.ship, seat.character, *seat.posts)


@lru_cache(4096)
def _key(*names: str) -> str:
    return key_of(repr(names))[:12]
