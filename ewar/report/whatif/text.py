"""A what-if, for the terminal."""

from collections.abc import Iterable, Iterator, Mapping

from ewar.report.text import plain, table, wrap
from ewar.report.whatif import tables
from ewar.report.whatif.forces import changed_forces, forces
from ewar.whatif.counts import victory
from ewar.whatif.findings import Comparison, Variant, WhatIf


def as_text(found: WhatIf, *, verbose: bool = False) -> str:
    """The baseline in full, and how each variant differs. `verbose` gives those in full too."""
    parts = (part for each in found.comparisons for part in _comparison(found, each, verbose))
    return "\n\n".join(filter(None, parts))


def _comparison(found: WhatIf, comparison: Comparison, verbose: bool) -> Iterator[str]:
    baseline, *others = comparison.variants
    yield _heading(baseline.scenario.name, "=") + "\n" + wrap(tables.extent(found, comparison))
    if balance := comparison.balance:
        yield wrap(tables.verdict(balance))
        yield _table(tables.compared(comparison, victory(baseline.scenario, balance.side)))
        yield _heading("Baseline", "-")
    yield from _variant(baseline)
    for variant in others if verbose else ():
        yield _heading(variant.label, "-")
        yield from _variant(variant)
    if others:
        yield _heading("Variants", "-")
        named = {each.label: changed_forces(baseline, each) for each in others if not each.values}
        varied = {f"{axis.path} = {', '.join(axis.values)}": () for axis in comparison.axes}
        yield _outline({label: lines for label, lines in named.items() if lines} | varied)
        for question in tables.headlines(comparison, undecided=verbose):
            yield _table(tables.compared(comparison, question))
        yield _table(tables.summary(comparison))


def _variant(variant: Variant) -> Iterator[str]:
    yield _outline(forces(variant))
    yield _table(tables.outcomes(variant))
    yield "\n".join(wrap(each, hang="  ") for each in tables.sentences(variant))
    yield from map(_table, tables.details(variant))
    # A command is never wrapped, so that it can be pasted.
    yield "\n".join(f"{wrap(words)}\n  {plain(line)}" for words, line in tables.typical(variant))


def _heading(text: str, rule: str) -> str:
    return f"{plain(text)}\n{rule * min(len(text), 40)}"


def _outline(entries: Mapping[str, Iterable[str]]) -> str:
    return "\n".join(
        "\n".join([wrap(heading, hang="    "), *(wrap(line, "  ", "    ") for line in lines)])
        for heading, lines in entries.items()
    )


def _table(made: tables.Tabulation) -> str:
    return table(made.rows, made.header, right=made.numbers)
