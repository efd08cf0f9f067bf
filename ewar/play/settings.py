"""How a table likes to play, and where its game stands. A saved game keeps both."""

from typing import Final

from attrs import frozen

GM: Final = "all"
"""The side that is every side."""
DICE: Final = ("auto", "table")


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


@frozen
class Position:
    """A moment of a turn, as `ewar.replay.edits` counts them, and the settings that held."""

    settings: Settings
    turn: int
    moment: int = 0
    edits: int = 0
    """How many edits the GM had made in that turn."""
