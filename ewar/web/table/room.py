"""The one table of a campaign: its game, its guests and the ways by which they come in."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from ewar.api.play import open_table
from ewar.errors import InputError
from ewar.limits import MOST_GUESTS, too_many
from ewar.play.table import Table
from ewar.web.guards import GUEST, INVITED, NO_SEAT, Door, Holder, key_of, new_token
from ewar.web.table.entrances import LocalEntrance
from ewar.web.table.followers import Followers
from ewar.web.table.guest_list import SHARED_SCREEN, Guest, last_list
from ewar.web.table.live_game import LiveGame


class Room:
    """Whoever reads it holds its `lock`, and whoever changes it is `changing` it."""

    def __init__(self, campaign: str, door: Door, entrance: LocalEntrance) -> None:
        self.lock, self.followers = threading.RLock(), Followers()
        self.door, self.entrance = door, entrance
        self.guest_list = last_list(campaign)
        self.game: LiveGame | None = None
        self.invitations: dict[str, str] = {}
        """The token that lets a newcomer join each side. The last is the one on show."""

    def reopen(self) -> list[str]:
        """Take up the evening where a restart broke it off. Gives the ways in that are open."""
        guest_list = self.guest_list
        with suppress(InputError):  # The game has ended since, or its file has gone.
            if guest_list.game:
                self.game = LiveGame(open_table(guest_list.game))
                self._rearrange(guests=self.game.seat(guest_list.guests))
        with suppress(InputError):  # This machine has moved to another network.
            self.entrance.move_to(guest_list.address)
        self._admit()
        return list(self.door.entrances)

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self.lock:
            try:
                yield
            finally:
                if self.game:
                    self.game.drawn.clear()
                self.followers.wake()
            if self.game and self.game.file != self.guest_list.game:
                self._rearrange(game=self.game.file)

    # The game

    def playing(self) -> LiveGame:
        if self.game is None:
            raise InputError("there is no game on the table")
        return self.game

    def lay(self, table: Table) -> None:
        """Put a game on the table. Guests keep any seat that it has too."""
        game = LiveGame(table)
        guests = game.seat(self.guest_list.guests)
        self.invitations = {side: it for side, it in self.invitations.items() if side in game.sides}
        self.game = game
        self._rearrange(game=game.file, begun=False, guests=guests)

    def begin(self) -> None:
        self._rearrange(begun=True)
        self.carry_on()

    def carry_on(self) -> None:
        """Play on past a question that has become nobody's, while anybody is left to be asked."""
        if self.guest_list.begun and self.game and self.game.table.pending and self.game.manned:
            self.game.table.go_on()

    def clear(self) -> None:
        self.game = None
        self._rearrange(game="", begun=False, guests=())

    # Guests

    def guest(self, holder: Holder) -> Guest:
        found = next((each for each in self.guest_list.guests if each.key == holder.name), None)
        if found is None:
            raise InputError(NO_SEAT)
        return found

    def numbered(self, number: int) -> Guest:
        found = next((each for each in self.guest_list.guests if each.number == number), None)
        if found is None:
            raise InputError("that player has left the table")
        return found

    def sides_present(self) -> tuple[str, ...]:
        """Those whose players may be looking at the shared screen. Until that is known, all."""
        sides = self.playing().sides
        present = {each.side for each in self.guest_list.guests} | {self.side_invited}
        return tuple(side for side in sides if side in present) or tuple(sides)

    def welcome(self, side: str) -> str:
        """Gives a newcomer's token. Those who left without sitting down make room for them."""
        guests, present = self.guest_list.guests, self.followers.present()
        if len(guests) >= MOST_GUESTS:
            guests = tuple(each for each in guests if each.place or each.key in present)
        if len(guests) >= MOST_GUESTS:
            raise InputError(too_many(MOST_GUESTS, "players and screens at the table"))
        token, number = new_token(), self.guest_list.joined + 1
        self._rearrange(guests=(*guests, Guest(number, key_of(token), side)), joined=number)
        return token

    def move(self, guest: Guest, place: str, *, any_side: bool = False) -> None:
        """To a free place, to the shared screen, or with "" to none."""
        game, side = self.playing(), guest.side
        if place not in ("", SHARED_SCREEN):
            places = game.places(None if any_side else side)
            if place not in places:
                raise InputError("there is no such seat in this game")
            if any(each.place == place and each != guest for each in self.guest_list.guests):
                raise InputError(f"someone is already playing {places[place].name}")
            side = places[place].side
        moved = replace(guest, side=side, place=place)
        guests = tuple(moved if each == guest else each for each in self.guest_list.guests)
        self._rearrange(guests=game.seat(guests))

    def remove(self, guest: Guest) -> None:
        """The invitations are made anew, or the guest could come straight back."""
        guests = tuple(each for each in self.guest_list.guests if each != guest)
        self.invitations = {side: new_token() for side in self.invitations}
        self._rearrange(guests=self.game.seat(guests) if self.game else guests)

    # Ways in

    @property
    def side_invited(self) -> str:
        """That whose invitation is on show, if any."""
        return next(reversed(self.invitations), "")

    def invite(self, side: str) -> None:
        """Guests whose side is not in this game come with the first invitation to it."""
        self.invitations[side] = self.invitations.pop(side, "") or new_token()
        sides, guests = self.playing().sides, self.guest_list.guests
        guests = tuple(it if it.side in sides else replace(it, side=side) for it in guests)
        self._rearrange(guests=guests)

    def links(self, side: str) -> list[str]:
        """A side's invitation at each way in. With none open, it works on this machine alone."""
        origins = self.door.entrances or [f"http://{self.door.hosts[0]}"]
        return [f"{origin}/seat?token={self.invitations[side]}" for origin in origins]

    def open_ways(self, address: str, tunnel: str) -> None:
        """These and no others. The caller must not hold the lock, which those shut out may need."""
        with self.changing():
            self.door.entrances = [
                it for it in self.door.entrances if it in (tunnel, self._at(address))
            ]
        try:
            self.entrance.move_to(address)
        finally:
            with self.changing():
                if not (address or tunnel):
                    self.invitations = {}
                self._rearrange(address=self.entrance.address, tunnel=tunnel)

    def _at(self, address: str) -> str:
        return address and f"http://{address}:{self.door.port}"

    def _rearrange(self, **changes: Any) -> None:
        guest_list = replace(self.guest_list, **changes)
        guest_list.save()
        self.guest_list = guest_list
        self._admit()

    def _admit(self) -> None:
        guests = {each.key: Holder(GUEST, each.key) for each in self.guest_list.guests}
        invited = {key_of(it): Holder(INVITED, side) for side, it in self.invitations.items()}
        self.door.admitted = guests | invited
        ways = (self._at(self.entrance.address), self.guest_list.tunnel)
        self.door.entrances = list(filter(None, ways))
