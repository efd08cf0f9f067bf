"""A replay cut into the steps that the page moves by, with its ships and the ties between them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from attrs import Factory, define

from ewar.model.record.events import Event, Json, patched
from ewar.model.terms import Fate
from ewar.report import status
from ewar.report.pages import colour
from ewar.report.story.words import worked
from ewar.rules.signals.jamming import JAM_EVENT

_TIES: Final = ("access", "virus", "jam", "lock")


class Touch(NamedTuple):
    """A ship's entry in the state, just after an event that changed it or opened a turn."""

    event: Event
    name: str
    ship: Json


@define
class Frame:
    """One phase of a battle, or one turn of a hack. The first frame is the start, and is empty."""

    turn: int
    phase: str
    opening: Json
    state: Json
    """As the frame ends."""
    events: list[Event] = Factory(list)
    touches: list[Touch] = Factory(list)

    def add(self, event: Event) -> None:
        changed = event.changes.get("ships", {})
        self.state = event.state or patched(self.state, event.changes)
        self.phase = self.phase or event.phase
        self.events.append(event)
        ships = self.state["ships"]
        self.touches += [Touch(event, n, ships[n]) for n in (ships if event.state else changed)]


def frames_of(events: Sequence[Event]) -> list[Frame]:
    """Events with no phase, such as the one that opens a turn, join a phase of their turn."""
    frames: list[Frame] = []
    for event in events:
        if not frames:
            start = next((each.state for each in events if each.state), event.state)
            frames.append(Frame(event.turn, "Start", start, start))
        last = frames[-1]
        same_phase = not last.phase or event.phase in ("", last.phase)
        if not (last.events and event.turn == last.turn and same_phase):
            frames.append(Frame(event.turn, event.phase, last.state, last.state))
        frames[-1].add(event)
    return frames


class Cast:
    """Who takes part. `named` are the sides in their order, and `own` the one that is looking."""

    def __init__(self, frames: Sequence[Frame], named: Iterable[str], own: str | None) -> None:
        self.side_of: dict[str, str] = {}
        """Of each ship that ever joins, or each party to a hack."""
        self._enemies: set[frozenset[str]] = set()
        for frame in frames:
            ships, ranges = frame.state["ships"], frame.state["ranges"]
            self.side_of |= {n: it["side"] for n, it in ships.items() if it.get("joined", True)}
            sides = [ship["side"] for ship in ships.values()]
            self._enemies |= {frozenset((sides[a], sides[b])) for a, b, *_ in ranges}
        self.places = {name: place for place, name in enumerate(self.side_of)}
        self.sides = list(dict.fromkeys([*named, *self.side_of.values()]))
        self.camps = self._camps(own)
        """Sides that fight together. The first is drawn on the left."""

    def place(self, name: str) -> int:
        """It is -1 for nobody, and for a ship that never joins."""
        return self.places.get(name, -1)

    def colour(self, side: str) -> str:
        return colour(self.sides.index(side))

    def as_data(self) -> list[Json]:
        camp_of = {side: place for place, camp in enumerate(self.camps) for side in camp}
        return [
            {"name": name, "side": side, "colour": self.colour(side), "camp": camp_of[side]}
            for name, side in self.side_of.items()
        ]

    def _camps(self, own: str | None) -> list[list[str]]:
        """A range is kept only between enemies, so allies are those with a foe in common alone."""
        camps: list[list[str]] = []
        for side in sorted(self.sides, key=lambda side: side != own):
            if allied := [camp for camp in camps if self._allied(side, camp[0])]:
                allied[0].append(side)
            else:
                camps.append([side])
        return camps

    def _allied(self, one: str, other: str) -> bool:
        return frozenset((one, other)) not in self._enemies and any(
            {frozenset((one, foe)), frozenset((other, foe))} <= self._enemies for foe in self.sides
        )


class Tie(NamedTuple):
    """A lock, a jam, an access or a virus: something that holds between two ships."""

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
    return dict(sorted(spans.items(), key=lambda it: (_TIES.index(it[0].kind), it[1][0], it[0])))


def _ties(name: str, ship: Json, turn: int, jammers: dict[str, str]) -> Iterator[Tie]:
    """A hack's parties have none."""
    if ship.get("fate") != Fate.FIGHTING:
        return
    for target in ship["locks"]:
        yield Tie("lock", name, target)
    for access in ship["access"]:
        yield Tie("access", name, access["target"])
    if status.jammed(ship, turn):
        yield Tie("jam", jammers.get(name, ""), name)
    for infection in ship.get("viruses", ()):
        yield Tie("virus", infection.get("source", ""), name, virus_name(infection))


def virus_name(infection: Json) -> str:
    """A crew knows a virus only by its number."""
    return infection["virus"]["name"] if "virus" in infection else f"virus {infection['number']}"
