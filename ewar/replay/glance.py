"""What a replay seems to be, for a list of many. Only its first and last lines are read."""

import json
import os
from pathlib import Path
from typing import Final

from ewar.files.bounds import require_within
from ewar.files.glance import Glance
from ewar.limits import MOST_FILE_BYTES, MOST_NAME_LENGTH
from ewar.model.record.kinds import PAUSED_EVENT
from ewar.names import counted

REPLAY: Final = "replay"
GAME: Final = "game"
"""A replay that has not ended."""


def glance_at_replay(path: Path) -> Glance:
    """One that cannot be made out goes by its file's name, and opening it will say why."""
    try:
        require_within(path)
        with path.open("rb") as file:
            first = file.readline(MOST_FILE_BYTES)
            file.seek(max(0, file.seek(0, os.SEEK_END) - MOST_FILE_BYTES // 10))
            last = file.read().rstrip().rpartition(b"\n")[2]
        title, end = str(json.loads(first)["scenario"]["name"]), json.loads(last)
        if end["event"] == PAUSED_EVENT.name:
            return Glance(GAME, title[:MOST_NAME_LENGTH], f"Paused in turn {end['turn']:d}")
        result = f"Victory for {end['winner']}" if end["winner"] else "No winner"
        about = f"{result} after {counted(end['turns'], 'turn')}"
        return Glance(REPLAY, title[:MOST_NAME_LENGTH], about[:MOST_NAME_LENGTH])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return Glance(REPLAY, path.stem, "")
