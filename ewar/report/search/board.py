"""A search's answer, laid out once for both the terminal and the page."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from ewar.model.record.events import Json
from ewar.names import capital
from ewar.planner.rating import Candidate, Rating
from ewar.report.chances import change, difference_data, likely, percent
from ewar.report.text import heading, wrap
from ewar.report.whatif.tables import Tabulation
from ewar.report.whatif.text import tabulated
from ewar.whatif.intervals import Interval

RANKING: Final = (
    "The ranking allows for risk. A near tie goes to the simpler or cheaper, "
    "or to the one that led during the search."
)
_FEW: Final = 200
"""Battles of each leader. The usual search gives about twice as many."""


class Placing(NamedTuple):
    label: str
    chance: Interval
    difference: Interval | None
    """None for the usual candidate."""
    notes: Sequence[str]

    @property
    def gain(self) -> str:
        return change(self.difference) if self.difference else ""


class Panel(NamedTuple):
    heading: str
    rows: Sequence[Placing] = ()
    table: Tabulation | None = None
    remarks: Sequence[str] = ()


class Board(NamedTuple):
    title: str
    extent: str
    verdict: str
    panels: Sequence[Panel]


def as_text(board: Board) -> str:
    top = f"{heading(board.title, '=')}\n{wrap(board.extent)}"
    panels = (part for panel in board.panels for part in _panel(panel))
    return "\n\n".join([top, wrap(board.verdict), *panels])


def _panel(panel: Panel) -> Iterator[str]:
    parts = ["\n".join(_row(*each) for each in enumerate(panel.rows, 1))]
    parts += [tabulated(panel.table) if panel.table else "", *map(wrap, panel.remarks)]
    first, *rest = filter(None, parts)
    yield f"{heading(panel.heading, '-')}\n{first}"
    yield from rest


def _row(place: int, row: Placing) -> str:
    worse = row.difference is not None and row.difference.high < 0
    moved = f"; {'does worse,' if worse else 'gains'} {row.gain}" if row.gain else ""
    figures = f"Wins {likely(row.chance)}{moved}"
    lines = [wrap(each, "   ", "     ") for each in (figures, *row.notes)]
    return "\n".join([wrap(row.label, f"{place}. ", "   "), *lines])


def row(rating: Rating[Candidate], *notes: str) -> Placing:
    moved = None if rating.usual else rating.difference
    return Placing(capital(rating.label), rating.chance, moved, [each for each in notes if each])


def risks(rating: Rating[Candidate], *, named: bool, alone: bool) -> str:
    """Of a side that has `named` characters or none, and one ship `alone` or more."""
    share = percent(rating.losses)
    lost = f"Its ship is destroyed in {share}" if alone else f"{share} of its ships are destroyed"
    return f"{lost}; a named character dies in {likely(rating.death)}" if named else lost


def extent(
    tried: str, played: str, seed: int, ratings: Sequence[Rating[Candidate]], interrupted: bool
) -> str:
    """How much was played, and where the figures come from."""
    words = f"Tried {tried} in {played}, from seed {seed}."
    words += " Interrupted: this is what was known by then." if interrupted else ""
    if not ratings[0].fresh:
        return f"{words} The figures come from the search itself, and so flatter the leaders."
    each = f"{ratings[0].battles:,} each"
    small = " So small a search may well have missed the best." * (ratings[0].battles < _FEW)
    return f"{words} The leaders then had {each} on fresh dice, which give the figures.{small}"


def verdict(noun: str, ratings: Sequence[Rating[Candidate]], price: str = "") -> str:
    best, usual = ratings[0], next(each for each in ratings if each.usual)
    stays = f"With {usual.label}, it wins {likely(usual.chance)}."
    if best is usual:
        return f"No {noun} that was tried does better. {stays}"
    chances = f"{percent(best.chance.value)}, against {percent(usual.chance.value)}"
    words = f"The best {noun}{price}: {best.label}. It wins {chances} with {usual.label}."
    if best.difference.value <= 0 and best.edge.low <= 0:
        return f"No {noun} that was tried is clearly better. {stays}"
    if best.difference.value <= 0:
        return f"{words} It is ahead only for being safer."
    return f"{words} That gain is within noise." if best.difference.within_noise else words


def rating_data(rating: Rating[Candidate]) -> Json:
    return {
        "label": rating.label,
        "usual": rating.usual,
        "battles": rating.battles,
        "chance": rating.chance._asdict(),
        "difference": difference_data(rating.difference),
        "death": rating.death._asdict(),
        "losses": rating.losses,
        "score": rating.score,
    }
