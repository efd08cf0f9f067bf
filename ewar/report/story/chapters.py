"""Passages under the heading of their turn."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final

from ewar.report.story.passages import Passage
from ewar.report.working import details

LULL: Final = "Nothing changes."


def chapters(
    told: Iterable[Passage], *, verbose: bool, lulls: bool
) -> Iterator[tuple[str, list[Passage]]]:
    """Each turn's heading, with those of its passages that have something to show.

    With `lulls`, a run of turns that have nothing shares one heading; without, it is left out.
    """

    def shows(passage: Passage) -> bool:
        return bool(passage.text) or (verbose and any(details(passage.events)))

    turns = [(n, list(filter(shows, each))) for n, each in groupby(told, lambda p: p.turn)]
    for eventful, run in groupby(turns, lambda turn: bool(turn[1])):
        if eventful:
            yield from [(f"Turn {turn}", passages) for turn, passages in run]
        elif lulls:
            first, *rest = [turn for turn, _ in run]
            yield f"Turns {first} to {rest[-1]}" if rest else f"Turn {first}", []
