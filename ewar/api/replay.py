"""Reviewing a replay: reading it, telling it, proving it, and carrying its ships on."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from ewar.files import disk
from ewar.model.record.events import Json
from ewar.model.record.kinds import CHOICE_EVENT
from ewar.names import slug
from ewar.replay.format.jsonl import event_data, read
from ewar.replay.format.replay import Replay
from ewar.replay.selection import Selection, selection
from ewar.replay.survivors import Survivor, survivors
from ewar.replay.verify.audit import Verification, require_sound, verify
from ewar.replay.views.side_view import side_view
from ewar.report.story.layout import as_markdown, as_text
from ewar.report.story.passages import passages
from ewar.report.survivors import ship_file

Ref = str | Path | Replay


def read_replay(replay: Ref, *, side: str | None = None) -> Replay:
    """A replay, or only what one `side` knew of it. Raises InputError if it cannot be read."""
    whole = replay if isinstance(replay, Replay) else read(replay)
    return whole if side is None else side_view(whole, side)


def verify_replay(replay: Ref) -> Verification:
    return verify(read_replay(replay))


class Review:
    """A replay, or the part of one that was asked for, ready to be told."""

    def __init__(self, replay: Replay, selected: Selection) -> None:
        self.replay = replay
        self.selected = selected
        self.whole = selected == Selection()
        told = passages(replay.header, replay.events)
        self.passages = [passage for passage in told if any(map(selected.has, passage.events))]

    def text(self, *, verbose: bool = False, markdown: bool = False) -> str:
        layout = as_markdown if markdown else as_text
        verbose = verbose or CHOICE_EVENT.name in self.selected.kinds
        told = layout(self.replay, self.passages, verbose=verbose, whole=self.whole)
        return told if self.passages or self.whole else f"{told}\n\nNothing of that sort happens."

    def as_data(self) -> Json:
        """What `ewar replay show --json` prints."""
        replay = self.replay
        return {
            "header": replay.header,
            "events": [event_data(event) for event in replay.events if self.selected.has(event)],
            "story": [{"turn": p.turn, "text": p.text} for p in self.passages if p.text],
            "outcome": replay.outcome,
            "cut_short": replay.outcome is None,
        }


def show_replay(
    replay: Ref,
    *,
    side: str | None = None,
    turns: str | int = "",
    ships: Iterable[str] = (),
    kinds: Iterable[str] = (),
) -> Review:
    """`turns` is written like `3`, `2-5` or `1,4-`. A kind may be a family, such as `ew`."""
    shown = read_replay(replay, side=side)
    return Review(shown, selection(shown, str(turns), _many(ships), _many(kinds)))


def _many(names: Iterable[str]) -> Iterable[str]:
    return [names] if isinstance(names, str) else names


def surviving_ships(
    replay: Ref, out: str | Path, *, side: str | None = None, force: bool = False
) -> dict[Path, Survivor]:
    """Write a ship file in the folder `out` for each ship that was not destroyed."""
    whole = read_replay(replay)
    require_sound(whole)
    written: dict[Path, Survivor] = {}
    for survivor in survivors(whole, side):
        stem = slug(survivor.design.name, "ship")
        paths = (Path(out, f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in count(1))
        written[next(path for path in paths if path not in written)] = survivor
    files = {path: ship_file(survivor, whole) for path, survivor in written.items()}
    # Nothing is written if one file is in the way, so a folder never holds half of each battle.
    for path, text in files.items():
        if not (path.is_file() and path.read_bytes() == text.encode(errors="backslashreplace")):
            disk.require_free(path, overwrite=force)
    for path, text in files.items():
        disk.save(path, text, overwrite=force)
    return written
