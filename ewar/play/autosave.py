"""The file in which a game is kept. It is written whole after every input."""

from pathlib import Path

from ewar.files.disk import read_only, save, save_beside
from ewar.model.record.events import Event
from ewar.replay.format.jsonl import event_line, to_bytes
from ewar.replay.format.replay import Replay


class Keeper:
    def __init__(self, path: Path, *, overwrite: bool = False, renamable: bool = False) -> None:
        """A `renamable` path is only a suggestion, and gives way to a file that is there."""
        self.path = path
        self._renamable = renamable
        self._left = _held(path) if overwrite else None
        """What the file held when it was last this game's."""
        self._written: dict[int, tuple[Event, str]] = {}

    def spare(self, path: Path) -> None:
        """Leave a file as it is, even if it is this game's."""
        if path.resolve() == self.path.resolve():
            self._left, self._renamable = None, True

    def keep(self, replay: Replay) -> None:
        """Save the game, under a new name if its file is read-only or has been written to."""
        data = self._data(replay)
        if self._left is not None and self._left == _held(self.path) and not read_only(self.path):
            save(self.path, data, overwrite=True)
        elif self._renamable or self._left is not None:
            self.path = save_beside(self.path, data)
        else:
            save(self.path, data)
        self._left = data

    def _data(self, replay: Replay) -> bytes:
        """Past turns' events stay the same objects, and are written once."""
        self._written = {
            id(event): self._written.get(id(event)) or (event, event_line(event))
            for event in replay.events
        }
        return to_bytes(replay, lambda event: self._written[id(event)][1])


def _held(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
