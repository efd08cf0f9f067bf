"""A question at the table, in words."""

from collections.abc import Sequence
from itertools import groupby, takewhile, zip_longest
from typing import Final

from ewar.play.questions import Option, Question
from ewar.report.chances import percent
from ewar.report.text import columns, plain, table, width, wrap

_MOST_SHOWN: Final = 14
_GAP: Final = 3
_AS_BEFORE: Final = "  The orders and their chances are as before; 'list' shows them."


def question_text(question: Question, last: Question | None = None) -> str:
    """Orders that are just as they were in the `last` question are not listed again."""
    about = "" if question.ship in question.text else f"{question.ship}. "
    if question.seat:
        about = "" if question.seat in question.text else f"{question.seat}. "
    lines = [wrap(f"{about}{question.text}", hang="  ")]
    if question.why:
        lines.append(wrap(f"Asked again: {question.why}.", "  ", "    "))
    if question.throw and question.throw.text != "{}d{}".format(*question.throw.dice):
        lines.append(wrap(question.throw.text, "  ", "    "))
    if question.default is not None:
        same = last is not None and last.options == question.options and len(last.options) > 4
        lines.append(_AS_BEFORE if same else options_text(question.options, question.default))
        why = f": {question.reason}" if question.reason else ""
        lines.append(wrap(f"* {question.default.name}{why}", "  ", "    "))
    return "\n".join(lines)


def explained(options: Sequence[Option]) -> str:
    """What each order does, and the roll that it leads to."""
    lines = []
    for option in options:
        lines += [wrap(_cell(option, None).strip(), "  "), wrap(option.explanation, " " * 6)]
        lines += [wrap(option.throw.text, " " * 6)] if option.throw else []
    return "\n".join(lines)


def options_text(options: Sequence[Option], default: Option | None, *, fold: bool = True) -> str:
    """In columns. While there are too many, the largest groups are folded into one entry each."""
    groups = [list(alike) for _, alike in groupby(options, lambda option: option.group)]
    shown, folded = len(options), []
    for group in sorted(groups, key=len, reverse=True):
        if fold and shown > _MOST_SHOWN and len(group) > 2:
            shown -= len(group) - 1
            folded.append(group)
    cells = []
    for group in groups:
        cells += [_folded(group)] if group in folded else []
        cells += [_cell(each, default) for each in group if group not in folded or each == default]
    return _in_columns([plain(cell) for cell in cells])


def _cell(option: Option, default: Option | None) -> str:
    notes = [] if option.chance is None else [percent(option.chance)]
    notes += [_brief_span(option.seconds)] if option.seconds else []
    mark = "*" if option == default else ""
    cell = f"{mark + str(option.number):>3} {option.name}"
    return f"{cell} ({', '.join(notes)})" if notes else cell


def _folded(group: list[Option]) -> str:
    places = zip(*[option.name.split() for option in group], strict=False)
    opening = " ".join(words[0] for words in takewhile(lambda it: len(set(it)) == 1, places))
    return f"{group[0].number:>3}-{group[-1].number} {opening} ..."


def _brief_span(seconds: int) -> str:
    for unit, size in (("h", 3600), ("min", 60)):
        if seconds >= size:
            return f"{round(seconds / size, 1):g} {unit}"
    return f"{seconds} s"


def _in_columns(cells: list[str]) -> str:
    """Down and then across, in as few rows as fit."""
    for height in range(1, len(cells) + 1):
        stacks = [cells[start : start + height] for start in range(0, len(cells), height)]
        if sum(max(map(width, stack)) + _GAP for stack in stacks) <= columns():
            break
    return table(zip_longest(*stacks, fillvalue=""), indent=" ")
