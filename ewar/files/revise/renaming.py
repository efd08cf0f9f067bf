"""Carrying a new name into the paths and orders that have the old one."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile

from ewar.files.revise.manuscript import Manuscript


def following(manuscript: Manuscript, renamed: Mapping[str, str]) -> Manuscript:
    """The text with each new name wherever the old is now a fault, if that mends those faults."""
    new = {old.lower(): name for old, name in renamed.items()}
    any_old = "|".join(map(re.escape, sorted(renamed, key=len, reverse=True)))
    name = re.compile(rf"(?<![\w-])(?:{any_old})(?![\w-]|\.(?:ya?ml|json)\b)", re.IGNORECASE)
    lines, done, mended = manuscript.text.split("\n"), set[int](), manuscript
    while blamed := {n for n in _faulty_lines(mended) if n not in done and name.search(lines[n])}:
        done |= blamed
        for number in blamed:
            lines[number] = name.sub(lambda old: new.get(old[0].lower(), old[0]), lines[number])
        mended = Manuscript(manuscript.file, "\n".join(lines))
    return mended if mended.source and done.isdisjoint(_faulty_lines(mended)) else manuscript


def _faulty_lines(manuscript: Manuscript) -> Iterator[int]:
    """From 0. A fault in an entry of a list is given for its first line, and stands for all."""
    lines, own = manuscript.text.split("\n"), manuscript.document.origin.label
    for fault in (each.fault for each in manuscript.marginals if each.serious):
        if fault.file == own and fault.line:
            first = fault.line - 1
            yield first
            if entry := re.match(r" *- ", lines[first]):
                yield from _indented(lines, first + 1, " " * entry.end())


def _indented(lines: list[str], first: int, indent: str) -> Iterator[int]:
    return takewhile(lambda n: lines[n].startswith(indent), range(first, len(lines)))
