"""Format 2, in which ships that lie alike share one list of their ranges.

It differs from format 1 in nothing else. A replay in memory always lists every pair.
"""

from itertools import groupby
from operator import itemgetter
from typing import Annotated, Final

from ewar.limits import MOST_SHIPS, too_many
from ewar.model.record.events import Event, Json
from ewar.replay.format.forms import Forms

FLEET_FORMAT: Final = 2

FLEET_RANGES: Final = "fleet_ranges"

ShipPlace = Annotated[int, "ship's place"]
RangeBand = Annotated[int, "range band"]
_FORM: Final = list[tuple[list[ShipPlace], list[tuple[ShipPlace, RangeBand, int]]]]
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
            part[FLEET_RANGES] = _blocks(part.pop("ranges"))
            line = line | {key: part}
    return line


def unpacked(blocks: object, forms: Forms, what: str, key: str) -> list[list[int]]:
    """The `ranges` of the part of an event under `key`. Raises ValueError for bad ones."""
    read = forms.read(_FORM, blocks, what, f"{key}.{FLEET_RANGES}")
    if sum(len(ships) * len(gaps) for ships, gaps in read) > _MOST_PAIRS:
        raise ValueError(too_many(_MOST_PAIRS, "pairs of ships"))
    return [
        [ship, other, band, progress]
        for ships, gaps in read
        for ship in ships
        for other, band, progress in gaps
    ]


def _crowded(part: Json) -> bool:
    return len(part.get("ranges", ())) > _MOST_LISTED


def _blocks(ranges: list[list[int]]) -> list[object]:
    """Only neighbours are joined, since the order of the pairs is part of the state."""
    rows = [(ship, [it[1:] for it in pairs]) for ship, pairs in groupby(ranges, itemgetter(0))]
    return [[[ship for ship, _ in alike], gaps] for gaps, alike in groupby(rows, itemgetter(1))]
