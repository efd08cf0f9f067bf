"""Locks, jams, access and viruses: when each began between two ships, and when it ended."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Final, NamedTuple

from ewar.model.record.events import Event, Json
from ewar.model.terms import Fate
from ewar.report import status
from ewar.report.story.words import worked
from ewar.report.viewer.frames import Frame
from ewar.rules.computers.kick_outs import REMOVE_VIRUS_EVENT
from ewar.rules.computers.uploads import UPLOAD_EVENT, WRITE_VIRUS_EVENT
from ewar.rules.signals.jamming import JAM_EVENT

_KINDS: Final = ("access", "virus", "jam", "lock")
TYING: Final = (JAM_EVENT, UPLOAD_EVENT, WRITE_VIRUS_EVENT, REMOVE_VIRUS_EVENT)
"""The kinds of event that say more of a tie than the state does."""


class Tie(NamedTuple):
    kind: str
    source: str
    """Empty where nobody was seen to do it, as for a virus that was aboard from the start."""
    target: str
    name: str = ""
    copy: int = 0
    """Tells apart viruses that go by one name."""


def spans_of(frames: Sequence[Frame]) -> dict[Tie, list[list[int]]]:
    """For each time that a tie held, the frame in which it began and that in which it ended.

    One that outlasts the replay ends in the frame after the last.
    """
    spans: dict[Tie, list[list[int]]] = {}
    ledger = _Ledger()
    held: dict[str, set[Tie]] = {}
    for number, frame in enumerate(frames):
        for event, name, ship in frame.touches:
            before, held[name] = held.get(name, set()), set(ledger.ties(event, name, ship))
            for tie in before - held[name]:
                spans[tie][-1][1] = number
            for tie in held[name] - before:
                spans.setdefault(tie, []).append([number, len(frames)])
    return dict(sorted(spans.items(), key=lambda it: (_KINDS.index(it[0].kind), it[1][0], it[0])))


def virus_name(infection: Json) -> str:
    """A crew knows a virus only by its number."""
    return infection["virus"]["name"] if "virus" in infection else f"virus {infection['number']}"


class _Ledger:
    """Who did what to whom, which events tell and a state does not."""

    def __init__(self) -> None:
        self.jammers: dict[str, str] = {}
        self.viruses: dict[str, list[Tie]] = defaultdict(list)
        self.copies = count(1)

    def ties(self, event: Event, name: str, ship: Json) -> Iterator[Tie]:
        """Those that a ship's entry holds after an event. A hack's parties have none."""
        if JAM_EVENT.matches(event) and worked(event):
            self.jammers[event.target] = event.ship
        if ship.get("fate") != Fate.FIGHTING:
            return
        for target in ship["locks"]:
            yield Tie("lock", name, target)
        for access in ship["access"]:
            yield Tie("access", name, access["target"])
        if status.jammed(ship, event.turn):
            yield Tie("jam", self.jammers.get(name, ""), name)
        self.viruses[name] = list(self._viruses(event, name, ship.get("viruses")))
        yield from self.viruses[name]

    def _viruses(self, event: Event, name: str, infections: list[Json] | None) -> Iterable[Tie]:
        """`infections` is None for an enemy, of whose viruses a side knows only its own."""
        known = self.viruses[name]
        named = {tie.name: tie for tie in (*_planted(event, name), *known)}
        if infections is None:
            return named.values()
        if all("virus" in each for each in infections):
            return [named.get(it, Tie("virus", "", name, it)) for it in map(virus_name, infections)]
        # The numbers close up when a virus is removed, so each is followed by its place.
        if REMOVE_VIRUS_EVENT.matches(event) and worked(event):
            removed = REMOVE_VIRUS_EVENT.facts(event)["number"]
            known = [tie for number, tie in enumerate(known, 1) if number != removed]
        known, new = known[: len(infections)], map(virus_name, infections[len(known) :])
        return known + [Tie("virus", "", name, it, next(self.copies)) for it in new]


def _planted(event: Event, target: str) -> Iterator[Tie]:
    for kind in (UPLOAD_EVENT, WRITE_VIRUS_EVENT):
        if kind.matches(event) and event.target == target and worked(event):
            yield Tie("virus", event.ship, target, kind.facts(event)["virus"])
