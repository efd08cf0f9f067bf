"""Format 2, in which ships that lie alike share one list of their ranges.

It differs from format 1 in nothing else. A replay in memory always lists every pair.
"""

from itertools import groupby
from operator import itemgetter
from typing import Final

from ewar.limits import MOST_SHIPS, too_many
from ewar.model.record.events import Event, Json
from ewar.replay.format.forms import NO_REFERENCES

FLEET_FORMAT: Final = 2

_KEY: Final = "fleet_ranges"
_FORM: Final = list[tuple[list[int], list[tuple[int, int, int]]]]
_PARTS: Final = ("state", "changes")
_MOST_LISTED: Final = 400
"""Twenty ships a side. Up to here, a replay stays in format 1."""
_MOST_PAIRS: Final = MOST_SHIPS * (MOST_SHIPS - 1) // 2


def has_fleets(event: Event) -> bool:
    return _crowded(event.state) or _crowded(event.changes)


def packed(line: Json) -> Json:
    """An event's line, with any long list of `ranges` as `fleet_ranges`."""
    for key in _PARTS:
        if _crowded(line.get(key, {})):
            part = dict(line[key])
            part[_KEY] = _blocks(part.pop("ranges"))
            line = line | {key: part}
    return line


def unpack(event: Event) -> None:
    """Give an event that has just been read its `ranges`. Raises ValueError for bad ones."""
    for key, part in zip(_PARTS, (event.state, event.changes), strict=True):
        if _KEY in part:
            what = f"this {event.event} event"
            blocks = NO_REFERENCES.read(_FORM, part.pop(_KEY), what, f"{key}.{_KEY}")
            if sum(len(ships) * len(gaps) for ships, gaps in blocks) > _MOST_PAIRS:
                raise ValueError(too_many(_MOST_PAIRS, "pairs of ships"))
            part["ranges"] = [[n, *gap] for ships, gaps in blocks for n in ships for gap in gaps]


def _crowded(part: Json) -> bool:
    return len(part.get("ranges", ())) > _MOST_LISTED


def _blocks(ranges: list[list[int]]) -> list[object]:
    """Only neighbours are joined, since the order of the pairs is part of the state."""
    rows = [(ship, [it[1:] for it in pairs]) for ship, pairs in groupby(ranges, itemgetter(0))]
    return [[[ship for ship, _ in alike], gaps] for gaps, alike in groupby(rows, itemgetter(1))]
