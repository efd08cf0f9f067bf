"""The parts of a sentence: numbers in words, and a choice of phrasings."""

from typing import Final
from zlib import crc32

from ewar import names
from ewar.model.record.events import Event

_NUMBERS: Final = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def pick(event: Event, *phrasings: str) -> str:
    """The same event is always told the same way, and the next turn's in another."""
    start = crc32(f"{event.ship} {event.event}".encode(errors="replace"))
    return phrasings[(start + event.turn) % len(phrasings)]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def some(count: int, noun: str) -> str:
    """`a beam laser`, `three beam lasers`."""
    return names.a(noun) if count == 1 else f"{number(count)} {noun}s"


def times(count: int) -> str:
    """Nothing for once, then ` twice`, ` three times`."""
    return "" if count == 1 else " twice" if count == 2 else f" {number(count)} times"


def owned(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def worked(event: Event) -> bool:
    return event.result == "success"
