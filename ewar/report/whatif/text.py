"""A what-if, for the terminal."""

from collections.abc import Iterable, Iterator, Mapping

from ewar.report.text import heading, plain, table, wrap
from ewar.report.whatif import tables
from ewar.report.whatif.forces import changed_forces, forces
from ewar.whatif.counts import Query, Topic, victory
from ewar.whatif.findings import Comparison, Variant, WhatIf


def as_text(found: WhatIf, *, verbose: bool = False) -> str:
    """The baseline in full, and how each variant differs. `verbose` gives those in full too."""
    parts = (part for each in found.comparisons for part in _comparison(found, each, verbose))
    return "\n\n".join(filter(None, parts))


def _comparison(found: WhatIf, comparison: Comparison, verbose: bool) -> Iterator[str]:
    baseline, *others = comparison.variants
    yield heading(baseline.scenario.name, "=") + "\n" + wrap(tables.extent(found, comparison))
    if balance := comparison.balance:
        yield wrap(tables.verdict(comparison, balance))
        yield tabulated(tables.compared(comparison, victory(baseline.scenario, balance.side)))
        if baseline.answer(death := Query(Topic.DEATH, (balance.side,))):
            yield tabulated(tables.compared(comparison, death))
        yield heading("Baseline", "-")
    yield from _variant(baseline)
    for variant in others if verbose else ():
        yield heading(variant.label, "-")
        yield from _variant(variant)
    if others:
        yield heading("Variants", "-")
        named = {each.label: changed_forces(baseline, each) for each in others if not each.values}
        varied = {f"{axis.path} = {', '.join(axis.values)}": () for axis in comparison.axes}
        yield _outline({label: lines for label, lines in named.items() if lines} | varied)
        for question in tables.headlines(comparison, undecided=verbose):
            yield tabulated(tables.compared(comparison, question))
        yield tabulated(tables.summary(comparison))


def _variant(variant: Variant) -> Iterator[str]:
    yield _outline(forces(variant))
    yield tabulated(tables.outcomes(variant))
    yield "\n".join(wrap(each, hang="  ") for each in tables.sentences(variant))
    yield from map(tabulated, tables.details(variant))
    # A command is never wrapped, so that it can be pasted.
    yield "\n".join(f"{wrap(words)}\n  {plain(line)}" for words, line in tables.typical(variant))


def _outline(entries: Mapping[str, Iterable[str]]) -> str:
    return "\n".join(
        "\n".join([wrap(title, hang="    "), *(wrap(line, "  ", "    ") for line in lines)])
        for title, lines in entries.items()
    )


def tabulated(made: tables.Tabulation) -> str:
    return table(made.rows, made.header, right=made.numbers)
