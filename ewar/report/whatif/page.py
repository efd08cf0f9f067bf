"""A what-if as one offline page. Positions are shares of a chart's width or height."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ewar.report.chances import likely, percent
from ewar.report.pages import Curve, Line, Point, Ticks, colour, render
from ewar.report.whatif import tables
from ewar.report.whatif.forces import forces
from ewar.whatif.counts import Query, Topic
from ewar.whatif.findings import Comparison, Variant, WhatIf
from ewar.whatif.intervals import Interval

_MOST_COLUMNS = 50
_ROOM = 42
"""The characters that fit along the foot of a chart on a phone."""


class Column(NamedTuple):
    x: float
    width: float
    height: float
    hint: str


class Histogram(NamedTuple):
    columns: list[Column]
    ticks: Ticks
    top: str


def as_html(found: WhatIf) -> str:
    charts = {"curve": _curve, "histogram": _histogram, "grid": _grid, "colour": _colour}
    return render("whatif.html", found=found, charts=charts, tables=tables, forces=forces)


def _curve(comparison: Comparison) -> Curve:
    (axis,) = comparison.axes
    places = dict(zip(axis.values, _places(axis.values), strict=True))
    lines = []
    for question in tables.headlines(comparison):
        chances = _grid(comparison, question).items()
        points = [Point(places[value], it, f"{value}: {likely(it)}") for (value,), it in chances]
        shade = _colour(comparison.baseline, question)
        lines.append(Line(tables.label(question), shade, sorted(points)))
    ticks = _thinned(sorted((x, value) for value, x in places.items()))
    return Curve(axis.path, lines, ticks, comparison.balance.wanted if comparison.balance else None)


def _histogram(variant: Variant) -> Histogram:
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


def _grid(comparison: Comparison, question: Query) -> dict[tuple[str, ...], Interval]:
    """The chance at each place in the grid, by its value on each axis."""
    answers = ((each.values, each.answer(question)) for each in comparison.variants)
    return {values: answer.chance for values, answer in answers if values and answer}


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
