"""A what-if for other programs: JSON, and CSV with a row for each variant."""

import csv
import io
import re

from attrs import asdict

from ewar.model.record.events import Json
from ewar.report.chances import difference_data
from ewar.report.text import plain
from ewar.report.whatif.forces import forces
from ewar.report.whatif.tables import label
from ewar.whatif.findings import Answer, Balance, Comparison, ShipFindings, Variant, WhatIf
from ewar.whatif.intervals import Interval

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"\s*(?:\d+|{_MONTH})(?:(?:[-/:. e]|, )(?:\d+|{_MONTH}))+\s*", re.IGNORECASE)
"""Such as `3/4`, `1-2` or `March 3`; or a time, or `1e5`."""
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def as_data(found: WhatIf) -> Json:
    return {
        "seed": found.seed,
        "interrupted": found.interrupted,
        "variants": [_variant(each, it) for each in found.comparisons for it in each.variants],
        "balance": [
            {"scenario": each.baseline.scenario.name} | _with_intervals(each.balance)
            for each in found.comparisons
            if each.balance
        ],
    }


def _variant(comparison: Comparison, variant: Variant) -> Json:
    return {
        "label": variant.label,
        "scenario": variant.scenario.name,
        "values": _values(comparison, variant),
        "battles": variant.battles,
        "mean_turns": variant.mean_turns,
        "attacks": variant.attacks,
        "wins": variant.wins,
        "undecided": variant.undecided,
        "chances": [_answer(answer) for answer in variant.answers],
        "endings": variant.endings,
        "lengths": {str(turns): battles for turns, battles in variant.lengths.items()},
        "ships": [_with_intervals(ship) for ship in variant.ships],
        "warfare": [asdict(each) for each in variant.warfare],
        "costs": [asdict(each) for each in variant.costs],
        "lapses": [asdict(each) for each in variant.lapses],
        "forces": forces(variant),
    }


def _values(comparison: Comparison, variant: Variant) -> dict[str, str]:
    return dict(zip((axis.path for axis in comparison.axes), variant.values, strict=False))


def _answer(answer: Answer) -> Json:
    moved = answer.difference
    return {
        "topic": answer.question.topic.value,
        "of": list(answer.question.subjects),
        "battles": answer.battles,
        "chance": answer.chance._asdict(),
        "difference": moved and difference_data(moved),
        "typical": answer.typical and asdict(answer.typical),
    }


def _with_intervals(findings: Balance | ShipFindings) -> Json:
    """Its fields by name, and those of each interval in it."""

    def named(owner: object, field: object, value: object) -> object:
        return value._asdict() if isinstance(value, Interval) else value

    return asdict(findings, value_serializer=named)


def as_csv(found: WhatIf) -> str:
    rows = [_row(found, each, variant) for each in found.comparisons for variant in each.variants]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    text = io.StringIO()
    lines = [columns, *([row.get(column, "") for column in columns] for row in rows)]
    csv.writer(text).writerows(map(_cell, line) for line in lines)
    # Without a byte-order mark, Excel garbles whatever is not ASCII.
    return ("" if text.getvalue().isascii() else "\ufeff") + text.getvalue()


def _row(found: WhatIf, comparison: Comparison, variant: Variant) -> Json:
    row: Json = {"scenario": variant.scenario.name, "variant": variant.label}
    row |= dict.fromkeys((axis.path for axis in comparison.axes), "") | _values(comparison, variant)
    row |= {"seed": found.seed, "battles": variant.battles, "mean turns": variant.mean_turns}
    for answer in variant.answers:
        name, moved = label(answer.question), answer.difference
        row[f"{name}: battles"] = answer.battles
        row |= _interval(f"{name}: chance", answer.chance) | _interval(f"{name}: difference", moved)
        row[f"{name}: within noise"] = ("yes" if moved.within_noise else "no") if moved else ""
    costs = {cost.side: cost for cost in variant.costs}
    for side in variant.scenario.sides:
        row[f"Cost for {side}"] = costs[side].credits if side in costs else 0
        row[f"Not priced for {side}"] = ", ".join(costs[side].unpriced) if side in costs else ""
    for ship in variant.ships:
        for each in ship.crew:
            row |= _interval(f"{each.name} ({ship.name}): injured", each.injured)
            row |= _interval(f"{each.name} ({ship.name}): killed", each.dead)
    return row


def _interval(name: str, interval: Interval | None) -> Json:
    return dict(zip((name, f"{name} low", f"{name} high"), interval or ("",) * 3, strict=True))


def _cell(value: object) -> object:
    """Text that a spreadsheet would take for a formula or a date is marked as text."""
    if isinstance(value, float):
        return f"{value:z.6f}"
    if not isinstance(value, str):
        return value
    text = plain(value)
    misread = _FORMULA.match(text) or _DATE.fullmatch(text)
    return f"'{text}" if misread and not _NUMBER.fullmatch(text) else text
