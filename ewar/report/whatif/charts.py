"""What a what-if's charts show. Positions are shares of a chart's width or height."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ewar.report.chances import bounds, likely, percent
from ewar.report.pages import colour
from ewar.report.whatif import tables
from ewar.whatif.findings import Answer, Comparison, Variant
from ewar.whatif.intervals import Interval
from ewar.whatif.queries import Query, Topic
from ewar.whatif.variants import Axis

_MOST_COLUMNS = 50
_ROOM = 42
"""The characters that fit along the foot of a chart on a phone."""

Ticks = list[tuple[float, str]]


class Bar(NamedTuple):
    label: str
    colour: str
    chance: Interval
    figure: str
    note: str
    telling: bool = False
    """Whether the note is of a difference beyond noise."""

    @property
    def hint(self) -> str:
        return f"{self.label}: {likely(self.chance)}"


class Point(NamedTuple):
    x: float
    chance: Interval
    hint: str


class Line(NamedTuple):
    label: str
    colour: str
    points: list[Point]

    @property
    def course(self) -> str:
        return _path((point.x, point.chance.value) for point in self.points)

    @property
    def band(self) -> str:
        there = [(point.x, point.chance.high) for point in self.points]
        return _path(there + [(point.x, point.chance.low) for point in reversed(self.points)])


class Curve(NamedTuple):
    path: str
    lines: list[Line]
    ticks: Ticks
    wanted: float | None


class Cell(NamedTuple):
    share: float = 0
    figure: str = ""
    hint: str = ""


class HeatMap(NamedTuple):
    label: str
    colour: str
    down: Axis
    across: Axis
    rows: list[tuple[str, list[Cell]]]


class Column(NamedTuple):
    x: float
    width: float
    height: float
    hint: str


class Histogram(NamedTuple):
    columns: list[Column]
    ticks: Ticks
    top: str


def outcomes(variant: Variant) -> Iterator[Bar]:
    for each, share in tables.shares(variant):
        label, shade = tables.label(each.question), _colour(variant, each.question)
        yield Bar(label, shade, each.chance, share, bounds(each.chance))


def compared(comparison: Comparison, question: Query) -> Iterator[Bar]:
    for label, variant, answer, moved in tables.rivals(comparison, question):
        chance, shade = answer.chance, _colour(variant, question)
        telling = answer.difference is not None and not answer.difference.within_noise
        yield Bar(label, shade, chance, percent(chance.value), moved, telling)


def curve(comparison: Comparison) -> Curve:
    (axis,) = comparison.axes
    places = dict(zip(axis.values, _places(axis.values), strict=True))
    lines = []
    for question in tables.headlines(comparison):
        points = [
            Point(places[value], answer.chance, f"{value}: {likely(answer.chance)}")
            for (value,), answer in _grid(comparison, question).items()
        ]
        shade = _colour(comparison.baseline, question)
        lines.append(Line(tables.label(question), shade, sorted(points)))
    ticks = _thinned(sorted((x, value) for value, x in places.items()))
    return Curve(axis.path, lines, ticks, comparison.balance.wanted if comparison.balance else None)


def heat_maps(comparison: Comparison) -> Iterator[HeatMap]:
    down, across = comparison.axes
    for question in tables.headlines(comparison):
        cells = {
            place: Cell(each.chance.value, percent(each.chance.value), likely(each.chance))
            for place, each in _grid(comparison, question).items()
        }
        rows = [(y, [cells.get((y, x), Cell()) for x in across.values]) for y in down.values]
        shade = _colour(comparison.baseline, question)
        yield HeatMap(tables.label(question), shade, down, across, rows)


def histogram(variant: Variant) -> Histogram:
    span = ceil(max(variant.lengths) / _MOST_COLUMNS)
    bins: Counter[int] = Counter()
    for turns, battles in variant.lengths.items():
        bins[max(0, turns - 1) // span] += battles
    size, tallest = max(bins) + 1, max(bins.values())

    def column(place: int) -> Column:
        hint = f"{_turns(place, span)}: {percent(bins[place] / variant.battles)}"
        return Column((place + 0.1) / size, 0.8 / size, bins[place] / tallest, hint)

    ticks = _thinned([((place + 0.5) / size, _turns(place, span)) for place in range(size)])
    return Histogram(list(map(column, bins)), ticks, f"{tallest / variant.battles:.0%}")


def _turns(place: int, span: int) -> str:
    return str(place + 1) if span == 1 else f"{place * span + 1}\u2013{(place + 1) * span}"


def _grid(comparison: Comparison, question: Query) -> dict[tuple[str, ...], Answer]:
    answers = ((each.values, each.answer(question)) for each in comparison.variants)
    return {values: answer for values, answer in answers if values and answer}


def _colour(variant: Variant, question: Query) -> str:
    sides = list(variant.scenario.sides)
    if question.topic is Topic.DEATH:
        return "danger"
    won = question.topic is not Topic.UNDECIDED and question.subjects[0] in sides
    return colour(sides.index(question.subjects[0])) if won else "grey"


def _places(values: Sequence[str]) -> list[float]:
    """Numbers stand to scale, and anything else evenly, with a margin at each end."""
    numeric = all(value.removeprefix("-").isdecimal() for value in values)
    numbers = [int(value) for value in values] if numeric else range(len(values))
    least, reach = min(numbers), max(numbers) - min(numbers)
    return [0.06 + 0.88 * (number - least) / reach if reach else 0.5 for number in numbers]


def _thinned(ticks: Ticks) -> Ticks:
    """As many of the labels as fit side by side."""
    kept: Ticks = []
    for x, text in ticks:
        text = text if len(text) <= 14 else f"{text[:13]}\u2026"
        if not kept or (x - kept[-1][0]) * _ROOM >= (len(text) + len(kept[-1][1])) / 2 + 1.5:
            kept.append((x, text))
    return kept


def _path(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.4f},{1 - y:.4f}" for x, y in points)
