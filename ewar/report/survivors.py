"""The ship files that a battle leaves, and the list of them."""

from collections.abc import Mapping
from pathlib import Path

from ewar.files.write.short_form import as_written, to_yaml
from ewar.model.record.events import Json
from ewar.names import counted, listed
from ewar.replay.format.replay import Replay
from ewar.replay.survivors import Survivor
from ewar.report.text import plain, table


def ship_file(survivor: Survivor, replay: Replay) -> str:
    after = f"As it stood after {replay.name}, {counted(replay.turns, 'turn')}: {survivor.fate}."
    notes = [after, *survivor.remarks]
    if survivor.dead:
        notes.append(f"Dead: {listed(survivor.dead)}. Their wounds keep their posts empty.")
    if replay.header.get("house_rules"):
        notes.append("It fought under house rules, which the next scenario may need too.")
    comments = "".join(f"# {plain(note)}\n" for note in notes)
    return comments + to_yaml(as_written(survivor.design, survivor.rules))


def as_text(written: Mapping[Path, Survivor]) -> str:
    rows = [(each.design.name, each.side, each.fate, path) for path, each in written.items()]
    return table(rows, ("Ship", "Side", "Fate", "File")) if rows else "No ship survived."


def as_data(written: Mapping[Path, Survivor]) -> list[Json]:
    return [
        {"name": each.design.name, "side": each.side, "fate": each.fate, "file": str(path)}
        for path, each in written.items()
    ]
