"""What came of the players' orders: their dice, and the story's words for them."""

from collections.abc import Collection, Hashable, Iterable
from typing import Final, NamedTuple

from ewar.model.record.events import Event, Roll
from ewar.play.stations import SeatView
from ewar.report.story.passages import Passage

_MOST: Final = 8


class Outturn(NamedTuple):
    turn: int
    by: str
    rolls: tuple[Roll, ...]
    told: str = ""
    """Fire is told only once its damage has landed."""
    result: str = ""

    @property
    def deciding(self) -> Roll:
        """The last check, and not the damage that came of it."""
        return ([it for it in self.rolls if it.effect is not None] or self.rolls)[-1]

    @property
    def shown(self) -> Roll:
        """Until the story has words for it, the dice that were last thrown."""
        return self.deciding if self.told else self.rolls[-1]

    @property
    def success(self) -> bool | None:
        if (effect := self.deciding.effect) is not None:
            return effect >= 0
        return {"success": True, "failure": False}.get(self.result)


def outturns(station: SeatView, passages: Iterable[Passage]) -> list[Outturn]:
    """The latest first. Events that are told together make one."""
    telling = {_deed(it): passage for passage in passages for it in passage.events if it.rolls}
    found: dict[int, Outturn] = {}
    for event in station.results:
        passage = telling.get(_deed(event))
        earlier = found.pop(key := id(passage or event), None)
        rolls = (*(earlier.rolls if earlier else ()), *event.rolls)
        told = passage.text if passage else ""
        found[key] = Outturn(event.turn, event.by or event.ship, rolls, told, event.result)
    in_hand = [Outturn(station.turn, it, station.thrown) for it in station.waiting_for]
    return [it for it in (*in_hand, *reversed(found.values())) if it.rolls][:_MOST]


def _deed(event: Event) -> Hashable:
    return event.turn, event.event, event.ship, event.by, event.target, event.rolls


def effects(
    events: Iterable[Event], characters: Collection[tuple[str, str]]
) -> dict[str, list[int]]:
    """Of each check in a game by some characters, each of whom is given with their ship."""
    found: dict[str, list[int]] = {}
    for event in events:
        if (event.ship, event.by) in characters:
            own = [it.effect for it in event.rolls if it.ship == event.ship]
            found.setdefault(event.by, []).extend(it for it in own if it is not None)
    return {name: made for name, made in found.items() if made}
