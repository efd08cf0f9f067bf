"""What can become true of the parts of a network during a hack.

A saved state lists every mark, whichever system is played, so a new one changes the replay format.
A new system can keep what only it needs in `NetworkState.tallies`.
"""

from enum import Enum, StrEnum
from typing import Final

from ewar.model.definitions.hack import Aim


class Mark(StrEnum):
    # What the hacker has learned of a part
    SEEN = "seen"
    """Its name."""
    KNOWN = "known"
    """Its type, and what it holds and works."""
    STUDIED = "studied"
    """Its level."""
    MAPPED = "mapped"
    """Its links."""
    # What the hacker holds
    PASSWORD = "password"
    KEY = "key"
    LOADED = "loaded"
    # Where the hacker has got to
    VISITED = "visited"
    ACTIVE = "active"
    ENTERED = "entered"
    PASSED = "passed"
    ADMITTED = "admitted"
    """A guard that has taken its password, from the present terminal."""
    UNBLOCKED = "unblocked"
    ROOT = "root"
    EVADED = "evaded"
    SPENT = "spent"
    """A step that allows no further try."""
    # What the hacker has done
    COPIED = "copied"
    ERASED = "erased"
    CONTROLLED = "controlled"
    ALTERED = "altered"
    DISABLED = "disabled"
    REMOVED = "removed"
    DESTROYED = "destroyed"
    ADDED = "added"
    GRANTED = "granted"
    REVOKED = "revoked"
    # What the network has done
    LOCKED = "locked"
    WIPED = "wiped"
    INFECTED = "infected"
    HUNTING = "hunting"
    ALERTED = "alerted"
    # What only the defender knows
    SHELL = "shell"
    ALARM = "alarm"
    RECORDED = "recorded"


SECRET: Final = (Mark.SHELL, Mark.ALARM, Mark.RECORDED)
LEARNED: Final = (Mark.SEEN, Mark.KNOWN, Mark.STUDIED, Mark.MAPPED)
ACHIEVED: Final[dict[Enum, tuple[Mark, ...]]] = {
    Aim.COPY: (Mark.COPIED,),
    Aim.ERASE: (Mark.ERASED, Mark.WIPED),
    Aim.CONTROL: (Mark.CONTROLLED,),
    Aim.DISABLE: (Mark.DISABLED, Mark.REMOVED),
}
"""The marks that meet each aim on a program or its data. Work on the program leaves the first."""


class Level(StrEnum):
    """How far into a computer a hacker is."""

    NONE = "none"
    FAKE_SHELL = "fake shell"
    USER = "user"
    ROOT = "root"


class Out(StrEnum):
    """Why a hacker can do no more."""

    GAVE_UP = "gave up"
    EJECTED = "ejected"
    CAUGHT = "caught"
    OUT_OF_TIME = "out of time"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"
