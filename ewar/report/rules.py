"""The table of house rules."""

from collections.abc import Sequence

from ewar.files.write.house_rule_list import Figure, written
from ewar.report.text import plain, wrap

_PATH, _VALUE = 52, 12


def as_text(figures: Sequence[Figure]) -> str:
    """A line for each figure. A meaning that several share is given once, after their first run."""
    widest = min(_PATH, max(len(figure.path) for figure in figures))
    lines = [f"{'Path':{widest}}  {'Default':{_VALUE}}  Source"]
    explained = {""}
    for figure, following in zip(figures, [*figures[1:], None], strict=True):
        default = written(figure.default)
        line = f"{figure.path:{widest}}  {default:{_VALUE}}  {figure.source}"
        amended = "" if figure.value == figure.default else f"  -> now {written(figure.value)}"
        lines.append(plain(line + amended))
        ends_run = following is None or following.meaning != figure.meaning
        if ends_run and figure.meaning not in explained:
            explained.add(figure.meaning)
            lines.append(wrap(figure.meaning, "    "))
    return "\n".join(lines)
