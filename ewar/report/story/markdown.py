"""The story as Markdown, for a campaign log."""

import re
from collections.abc import Iterable
from typing import Final

from ewar.replay.format.replay import Replay
from ewar.report.story import closing, opening
from ewar.report.story.passages import QUIET, Passage, chapters
from ewar.report.text import plain
from ewar.report.working import details

# Whatever is markup anywhere in a line, then what is markup only at its start or in an address.
_MARKUP: Final = re.compile(r"[\\`*_\[\]<>|&~$#@!{}]|^[-+=]|:(?=//)|(?<=www)\.")
_NUMBERED: Final = re.compile(r"^(\d+)([.)])")


def story(replay: Replay, told: list[Passage], *, verbose: bool = False, whole: bool = True) -> str:
    """As `terminal.story`."""
    blocks = [f"# {escaped(opening.title(replay))}"]
    if whole:
        blocks.append(escaped(opening.scene(replay)))
    if rules := opening.house_rules(replay):
        blocks += ["House rules:", _bullets(rules)]
    for heading, passages in chapters(told, verbose=verbose, quiet=whole):
        body = [_passage(passage, verbose) for passage in passages]
        blocks += [f"## {heading}", "\n".join(body) or QUIET]
    if whole or replay.outcome is None:
        blocks += ["## Outcome", escaped(closing.verdict(replay))]
    if whole and (rows := closing.ship_rows(replay)):
        rule = "|" + " --- |" * len(closing.COLUMNS)
        blocks.append("\n".join([_row(closing.COLUMNS), rule, *map(_row, rows)]))
    return "\n\n".join(blocks)


def escaped(text: str) -> str:
    """Text that Markdown shows as it is, whatever a ship is called."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", plain(text).strip()))


def _passage(passage: Passage, verbose: bool) -> str:
    workings = list(details(passage.events)) if verbose else []
    if not passage.text:
        return _bullets(workings)
    return "\n".join(filter(None, [_bullets([passage.text]), _bullets(workings, "  ")]))


def _bullets(items: Iterable[str], indent: str = "") -> str:
    return "\n".join(f"{indent}- {escaped(item)}" for item in items)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(escaped, cells))} |"
