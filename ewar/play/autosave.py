"""The file in which a game is kept. It is written whole after every input."""

from pathlib import Path

from ewar.files.disk import digest, digest_of, read_only, save, save_beside
from ewar.replay.format.jsonl import Transcript
from ewar.replay.format.replay import Replay


class Keeper:
    def __init__(self, path: Path, *, overwrite: bool = False, renamable: bool = False) -> None:
        """A `renamable` path is only a suggestion, and gives way to a file that is there."""
        self.path = path
        self._renamable = renamable
        self._left = digest_of(path) if overwrite else None
        """The digest of what the file held when it was last this game's."""
        self._transcript: Transcript | None = None

    def spare(self, path: Path) -> None:
        """Leave a file as it is, even if it is this game's."""
        if path.resolve() == self.path.resolve():
            self._left, self._renamable = None, True

    def keep(self, replay: Replay) -> None:
        """Save the game, under a new name if its file is read-only or has been written to."""
        data = self._transcript = Transcript(replay, self._transcript)
        if (
            self._left is not None
            and self._left == digest_of(self.path)
            and not read_only(self.path)
        ):
            save(self.path, data, overwrite=True)
        elif self._renamable or self._left is not None:
            self.path = save_beside(self.path, data)
        else:
            save(self.path, data)
        self._left = digest(data)
