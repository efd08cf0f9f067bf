"""Picking events out of a replay by turn, ship and kind."""

import re
from collections.abc import Iterable, Set
from typing import Final, NamedTuple

from ewar import names
from ewar.errors import InputError
from ewar.model.record.events import Event
from ewar.model.record.kinds import EVENT_KINDS, Family
from ewar.replay.format.replay import Replay

_SPAN: Final = re.compile(r"\s*(\d{0,9})\s*(-|\u2013|\.\.|to)?\s*(\d{0,9})\s*")


class Selection(NamedTuple):
    """An empty part lets everything through."""

    turns: tuple[range, ...] = ()
    ships: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()

    def has(self, event: Event) -> bool:
        return (
            (not self.turns or any(event.turn in span for span in self.turns))
            and (not self.ships or event.ship in self.ships or event.target in self.ships)
            and (not self.kinds or event.event in self.kinds)
        )


def selection(replay: Replay, turns: str, ships: Iterable[str], kinds: Iterable[str]) -> Selection:
    """What was typed, matched to a replay."""
    spans = tuple(_span(text, replay.turns) for text in turns.split(",") if turns)
    present = [name for event in replay.events for name in event.state.get("ships", ())]
    present += [event.ship for event in replay.events if event.ship]
    named = frozenset(names.spelled("ship", name, dict.fromkeys(present)) for name in ships)
    every = [*Family, *EVENT_KINDS, *dict.fromkeys(event.event for event in replay.events)]
    asked = {names.spelled("kind of event", w, every) for each in kinds for w in each.split(",")}
    return Selection(spans, named, frozenset(asked | kinds_in(asked)))


def _span(text: str, last: int) -> range:
    found = _SPAN.fullmatch(text)
    if found is None or not (found[1] or found[3]) or (found[3] and not found[2]):
        raise InputError(f"--turns: write '{text.strip()}' as a turn or a span, such as 3 or 2-5")
    first = int(found[1] or 1)
    final = int(found[3] or max(first, last)) if found[2] else first
    if first > final:
        raise InputError(f"--turns: '{text.strip()}' runs backwards")
    if not 1 <= first <= last:
        raise InputError(f"there is no turn {first}; this replay has turns 1 to {last}")
    return range(first, final + 1)


def kinds_in(families: Set[str]) -> set[str]:
    return {name for name, kind in EVENT_KINDS.items() if kind.families & families}
