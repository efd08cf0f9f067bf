"""Locks, jams, accesses and viruses: what holds between ships, and from when to when."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from ewar.model.record.events import Json
from ewar.report.story.voice import worked
from ewar.report.viewer.frames import Frame
from ewar.rules.signals.jamming import JAM_EVENT

KINDS: Final = ("access", "virus", "jam", "lock")


class Tie(NamedTuple):
    kind: str
    source: str
    """Empty where a side does not know who did it."""
    target: str
    name: str = ""


def spans_of(frames: Sequence[Frame]) -> dict[Tie, list[list[int]]]:
    """For each time that a tie held, the frame in which it began and that in which it ended.

    One that outlasts the replay ends in the frame after the last.
    """
    spans: dict[Tie, list[list[int]]] = {}
    jammers: dict[str, str] = {}
    held: dict[str, set[Tie]] = {}
    for number, frame in enumerate(frames):
        for event, name, ship in frame.touches:
            if JAM_EVENT.matches(event) and worked(event):
                jammers[event.target] = event.ship
            before, held[name] = held.get(name, set()), set(_ties(name, ship, frame.turn, jammers))
            for tie in before - held[name]:
                spans[tie][-1][1] = number
            for tie in held[name] - before:
                spans.setdefault(tie, []).append([number, len(frames)])
    return dict(sorted(spans.items(), key=lambda it: (KINDS.index(it[0].kind), it[1][0], it[0])))


def _ties(name: str, ship: Json, turn: int, jammers: dict[str, str]) -> Iterator[Tie]:
    """A hack's parties have none."""
    if ship.get("fate") != "fighting":
        return
    for target in ship["locks"]:
        yield Tie("lock", name, target)
    for access in ship["access"]:
        yield Tie("access", name, access["target"])
    if ship.get("jammed_until", 0) >= turn:
        yield Tie("jam", jammers.get(name, ""), name)
    for infection in ship.get("viruses", ()):
        yield Tie("virus", infection.get("source", ""), name, virus_name(infection))


def virus_name(infection: Json) -> str:
    """A crew knows a virus only by its number."""
    return infection["virus"]["name"] if "virus" in infection else f"virus {infection['number']}"
