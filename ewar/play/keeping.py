"""The file in which a game is kept. It is written whole after every input."""

from pathlib import Path

from ewar.files.saving import save, save_beside
from ewar.model.events import Event
from ewar.replay.record import Replay
from ewar.replay.writing import event_data, lines, to_line


class Keeper:
    def __init__(self, path: Path, *, overwrite: bool = False, renamable: bool = False) -> None:
        """A `renamable` path is only a suggestion, and gives way to a file that is there."""
        self.path = path
        self._renamable = renamable
        self._left = _stamp(path) if overwrite else None
        """How the file stood when it was last this game's."""
        self._written: dict[int, tuple[Event, str]] = {}

    def is_at(self, path: Path) -> bool:
        return self.path.resolve() == path.resolve()

    def keep(self, replay: Replay) -> None:
        """If something else has written to the file meanwhile, the game moves to a new name."""
        text = self._text(replay)
        if self._left is not None and self._left == _stamp(self.path):
            save(self.path, text, overwrite=True)
        elif self._renamable or self._left is not None:
            self.path = save_beside(self.path, text)
        else:
            save(self.path, text)
        self._left = _stamp(self.path)

    def _text(self, replay: Replay) -> str:
        """The events of past turns stay the same objects, so each is turned into text once."""
        self._written = {
            id(event): self._written.get(id(event)) or (event, to_line(event_data(event)))
            for event in replay.events
        }
        header, *outcome = map(to_line, lines(replay._replace(events=[])))
        return "".join([header, *[text for _, text in self._written.values()], *outcome])


def _stamp(path: Path) -> tuple[int, ...] | None:
    if not path.is_file():
        return None
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns
