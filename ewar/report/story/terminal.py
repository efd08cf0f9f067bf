"""The story as plain text."""

from collections.abc import Iterable, Iterator

from ewar.replay.format.replay import Replay
from ewar.report.story import closing, opening
from ewar.report.story.passages import QUIET, Passage, chapters
from ewar.report.text import columns, plain, table, width, wrap
from ewar.report.working import details


def story(replay: Replay, told: list[Passage], *, verbose: bool = False, whole: bool = True) -> str:
    """The passages under a title and, if they are the `whole` story, with its scene and ending."""
    blocks = [plain(opening.title(replay))]
    if whole:
        blocks[0] += f"\n{wrap(opening.scene(replay))}"
    if rules := opening.house_rules(replay):
        blocks.append("\n".join(["House rules:", *[wrap(rule, "  ", "    ") for rule in rules]]))
    for heading, passages in chapters(told, verbose=verbose, quiet=whole):
        body = list(lines(passages, verbose=verbose)) or [f"  {QUIET}"]
        blocks.append("\n".join([heading, *body]))
    if whole:
        blocks.append(ending(replay))
    elif replay.outcome is None:
        blocks.append(wrap(closing.verdict(replay)))
    return "\n\n".join(blocks)


def lines(passages: Iterable[Passage], *, verbose: bool = False) -> Iterator[str]:
    """Each passage as an indented paragraph; if `verbose`, with its rolls and choices below."""
    to = columns()
    for passage in passages:
        if passage.text:
            yield wrap(passage.text, "  ", "    ", to=to)
        if verbose:
            # A working is never wrapped, so that it can be searched for and read as one sum.
            yield from [f"      {plain(line)}" for line in details(passage.events)]


def ending(replay: Replay) -> str:
    """The verdict, and how each ship stands."""
    verdict = wrap(closing.verdict(replay))
    rows = closing.ship_rows(replay)
    return f"{verdict}\n\n{_ship_table(rows)}" if rows else verdict


def _ship_table(rows: list[list[str]]) -> str:
    """Where the terminal is too narrow for it all, each ship's hits and crew go beneath it."""
    figures = {3, 4, 5}
    whole = table(rows, closing.COLUMNS, right=figures)
    if max(map(width, whole.split("\n"))) <= columns():
        return whole
    head, *body = table([row[:-2] for row in rows], closing.COLUMNS[:-2], right=figures).split("\n")
    written = [head]
    for line, (*_, hits, crew) in zip(body, rows, strict=True):
        notes = [f"hits: {hits}"] * (hits not in ("none", "-"))
        notes += [f"crew: {crew}"] * (crew not in ("unhurt", "?") and hits != "-")
        written += [line, wrap("; ".join(notes), "    ")] if notes else [line]
    return "\n".join(written)
