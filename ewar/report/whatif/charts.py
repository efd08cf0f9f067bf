"""The pictures of a what-if. Positions are shares of a chart's width or height."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final, NamedTuple

from ewar.report.chances import bounds, percent
from ewar.report.pages import Curve, Line, Point, Ticks, colour
from ewar.report.whatif import tables
from ewar.report.whatif.changes import in_words, value_words
from ewar.whatif.counts import Query, Topic
from ewar.whatif.findings import Comparison, Variant
from ewar.whatif.intervals import wilson
from ewar.whatif.variants import Axis

_MOST_COLUMNS: Final = 50
_ROOM: Final = 36
"""The characters that fit along the foot of a chart on a phone."""
_UNDECIDED: Final = "Nobody wins"


class Segment(NamedTuple):
    """A part of a strip, which shows all the ways in which a variant's battles ended."""

    label: str
    colour: str
    share: float
    figure: str


class Cell(NamedTuple):
    share: float
    figure: str
    hint: str


class HeatMap(NamedTuple):
    down: str
    across: str
    columns: list[str]
    rows: list[tuple[str, list[Cell | None]]]


class Column(NamedTuple):
    x: float
    width: float
    height: float
    hint: str


class Histogram(NamedTuple):
    columns: list[Column]
    ticks: Ticks
    top: str


def tone(variant: Variant, question: Query) -> str:
    """The colour of the side that a question is about."""
    sides = list(variant.scenario.sides)
    of_a_side = question.topic is not Topic.UNDECIDED and question.subjects[0] in sides
    return colour(sides.index(question.subjects[0])) if of_a_side else "grey"


def strip(variant: Variant) -> Iterator[Segment]:
    for answer, share in tables.shares(variant):
        if (question := answer.question).topic is Topic.WIN:
            yield Segment(question.subjects[0], tone(variant, question), answer.chance.value, share)
    if undecided := sum(variant.undecided.values()):
        yield Segment(_UNDECIDED, "grey", undecided / variant.battles, tables.undecided(variant))


def curve(comparison: Comparison) -> Curve | None:
    """Only for one path whose values are numbers: a line between other things would mislead."""
    if len(comparison.axes) != 1 or not (places := _places(comparison.axes[0].values)):
        return None
    placed = [(places[each.values[0]], each) for each in comparison.variants if each.values]
    placed.sort(key=lambda each: each[0])
    lines = [_line(comparison, question, placed) for question in tables.headlines(comparison)]
    if any(any(variant.undecided.values()) for _, variant in placed):
        lines.append(Line(_UNDECIDED, "grey", [_undecided(*each) for each in placed]))
    ticks = _thinned(sorted((x, value) for value, x in places.items()))
    drawn = Curve(in_words(comparison.axes[0].path), lines, ticks)
    if balance := comparison.balance:
        return drawn._replace(wanted=balance.wanted, answer=places.get(balance.value or ""))
    return drawn


def _line(comparison: Comparison, question: Query, placed: Sequence[tuple[float, Variant]]) -> Line:
    points = [
        Point(x, answer.chance, f"{variant.values[0]}: {percent(answer.chance.value)}")
        for x, variant in placed
        if (answer := variant.answer(question))
    ]
    shade = tone(comparison.baseline, question)
    return Line(tables.label(question), shade, points, dashed=question.topic is Topic.DEATH)


def _undecided(x: float, variant: Variant) -> Point:
    chance = wilson(sum(variant.undecided.values()), variant.battles)
    return Point(x, chance, f"{variant.values[0]}: {tables.undecided(variant)}")


def heat_map(comparison: Comparison, question: Query) -> HeatMap:
    """The path with more values runs down, where a phone has room for it."""
    down, across = sorted(comparison.axes, key=lambda axis: -len(axis.values))
    order = 1 if down is comparison.axes[0] else -1
    cells = {
        each.values[::order]: Cell(it.chance.value, percent(it.chance.value), bounds(it.chance))
        for each in comparison.variants
        if (it := each.answer(question))
    }
    rows = [[cells.get((row, column)) for column in across.values] for row in down.values]
    labelled = list(zip(_labels(down), rows, strict=True))
    return HeatMap(in_words(down.path), in_words(across.path), _labels(across), labelled)


def _labels(axis: Axis) -> list[str]:
    return [value_words(axis.path, value) for value in axis.values]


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


def _places(values: Sequence[str]) -> dict[str, float]:
    """Numbers stand to scale, with a margin at each end. Anything else has no place."""
    if not all(value.removeprefix("-").isdecimal() for value in values):
        return {}
    least, reach = min(map(int, values)), max(map(int, values)) - min(map(int, values))
    return {it: 0.06 + 0.88 * (int(it) - least) / reach if reach else 0.5 for it in values}


def _thinned(ticks: Ticks) -> Ticks:
    """As many of the numbers as fit side by side."""
    kept: Ticks = []
    for x, text in ticks:
        if not kept or (x - kept[-1][0]) * _ROOM >= (len(text) + len(kept[-1][1])) / 2 + 1.5:
            kept.append((x, text))
    return kept
