"""Who is at the table, kept in the campaign's folder so that a restart unseats nobody.

The file has only a digest of each guest's token, so it lets nobody in who reads it.
"""

import time
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from ewar.errors import InputError
from ewar.files import disk

FILE: Final = Path(".table.json")
AN_EVENING: Final = 16 * 3600
"""Seconds, for which a restart finds the table as it was left."""
SHARED_SCREEN: Final = "screen"
"""A place that any number of guests may take, and from which no order is given."""


class Guest(Struct, frozen=True):
    number: int
    key: str
    """The digest of their token."""
    side: str
    """That which they were invited to, or moved to. They are sent nothing that it does not know."""
    place: str = ""

    @property
    def seat(self) -> str:
        """Their seat's id, in a game."""
        return f"guest {self.number}"


class GuestList(Struct, frozen=True):
    campaign: str
    """The folder's key. A copy of the folder starts with an empty table."""
    game: str = ""
    """The file of the game on the table."""
    begun: bool = False
    """Until then the players are taking their seats, and no order is taken."""
    guests: tuple[Guest, ...] = ()
    joined: int = 0
    """How many ever have, so that no number is used twice."""
    address: str = ""
    tunnel: str = ""

    def save(self) -> None:
        disk.save(FILE, msgspec.json.encode(self), overwrite=True)


def last_list(campaign: str) -> GuestList:
    """That of this evening, or else an empty one."""
    try:
        kept = msgspec.json.decode(disk.read_text(FILE), type=GuestList)
    except (InputError, msgspec.DecodeError):
        return GuestList(campaign)
    recent = time.time() - FILE.stat().st_mtime < AN_EVENING
    return kept if recent and kept.campaign == campaign else GuestList(campaign)
