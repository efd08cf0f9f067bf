"""Reading, saving and deleting a campaign's files, so that nothing is lost unseen."""

import hashlib
import os
import threading
import time
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple

from ewar.errors import Fault, InputError
from ewar.files import disk
from ewar.files.bounds import require_within
from ewar.limits import MOST_FILE_BYTES, too_many
from ewar.names import slug
from ewar.web.campaign.contents import REPLAY_SUFFIX, TEXT_SUFFIXES, Contents

TRASH: Final = Path(".trash")
"""Each deleted file is kept here, under its own name in a folder named for the moment."""
_MOMENT: Final = "%Y%m%d-%H%M%S"
ABSENT: Final = ""
"""The version of a file that is not there."""
_CHANGED: Final = "it has changed since you opened it"


class ChangedError(InputError):
    """A file is no longer the version that an edit started from."""


class Stored(NamedTuple):
    text: str
    """With its lines ending in \\n, as a browser has them."""
    version: str


class Deleted(NamedTuple):
    receipt: str
    file: str

    @property
    def when(self) -> str:
        """`3 January at 14:05`, unless its folder has been renamed."""
        with suppress(ValueError):
            moment = time.strptime("-".join(self.receipt.split("-")[:2]), _MOMENT)
            return f"{moment.tm_mday} {time.strftime('%B at %H:%M', moment)}"
        return ""


class CampaignFolder:
    """A file's name is its path from the folder, to which the process is confined."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.title = folder.name or str(folder)
        self.key = digest(os.fsencode(folder))
        """Tells this campaign's unsaved edits from another's in a browser."""
        self.contents = Contents()
        self._writing = threading.RLock()

    @staticmethod
    def checked(file: str) -> str:
        """The name, if it is one that a file of this campaign could have."""
        path = PurePosixPath(file)
        require_within(file, writing=True)
        hidden = any(part.startswith(".") for part in path.parts)
        known = file.lower().endswith((*TEXT_SUFFIXES, REPLAY_SUFFIX))
        if hidden or not known or path.is_absolute() or "\\" in file:
            raise InputError(f"'{file}' is not the name of one of the campaign's files")
        return path.as_posix()

    def read(self, file: str) -> Stored:
        path = self._text_file(file)
        with self._writing:
            if not path.exists():
                return Stored("", ABSENT)
            text = disk.read_text(path)
        return Stored(text.replace("\r\n", "\n"), digest(text.encode(errors="replace")))

    def save(self, file: str, text: str, version: str) -> Stored:
        """Replace that version of a file. Raises ChangedError if another is there."""
        path = self._text_file(file)
        with self._writing:
            if self.read(file).version != version:
                raise ChangedError(Fault(_CHANGED, file))
            if version != ABSENT and "\r\n" in disk.read_text(path):
                text = text.replace("\r\n", "\n").replace("\n", "\r\n")
            disk.save(path, _within_limit(file, text), overwrite=True)
            return self.read(file)

    def bytes_of(self, file: str) -> bytes:
        """For a file whose text cannot be read."""
        with self._text_file(file).open("rb") as opened:
            return opened.read(MOST_FILE_BYTES + 1)

    def supersede(self, file: str, text: str, version: str) -> None:
        """Replace those bytes of a file, which are kept in the trash."""
        with self._writing:
            if digest(self.bytes_of(file)) != version:
                raise ChangedError(Fault(_CHANGED, file))
            _within_limit(file, text)
            self.delete(file)
            disk.save(file, text)

    def create(self, title: str, text: str) -> str:
        return self.save_beside(file_for(title), text)

    @classmethod
    def save_beside(cls, file: str, text: str) -> str:
        """Save under that name or, if a different file has it, the next like it. Gives the name."""
        return disk.save_beside(cls._text_file(file), _within_limit(file, text)).as_posix()

    def delete(self, file: str) -> Deleted:
        path = Path(self.checked(file))
        with self._writing:
            if not path.is_file():
                raise InputError(Fault("it is not in the folder any more", file))
            kept = _free(TRASH / time.strftime(_MOMENT)) / path
            _move(path, kept)
        return Deleted(kept.parts[1], path.as_posix())

    def deleted(self) -> list[Deleted]:
        """What can be brought back, the latest first."""
        kept = sorted(TRASH.glob("*/**/*") if not TRASH.is_symlink() else (), reverse=True)
        return [Deleted(it.parts[1], "/".join(it.parts[2:])) for it in kept if it.is_file()]

    def restore(self, receipt: str) -> str:
        """Bring a file back, beside any that has since taken its name."""
        with self._writing:
            file = next((each.file for each in self.deleted() if each.receipt == receipt), None)
            if file is None:
                raise InputError("that file is no longer in the trash")
            kept, path = TRASH / receipt / file, _free(Path(self.checked(file)))
            _move(kept, path)
            with suppress(OSError):
                os.removedirs(kept.parent)
        return path.as_posix()

    @classmethod
    def _text_file(cls, file: str) -> Path:
        if not cls.checked(file).lower().endswith(TEXT_SUFFIXES):
            raise InputError(Fault("a replay is a record, and cannot be edited", file))
        return Path(file)


def file_for(title: str) -> str:
    return f"{slug(title, 'untitled')}.yaml"


def _within_limit(file: str, text: str) -> str:
    if len(text.encode(errors="replace")) > MOST_FILE_BYTES:
        raise InputError(Fault(too_many(MOST_FILE_BYTES, "bytes"), file))
    return text


def digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def _free(first: Path) -> Path:
    return next(name for name in disk.names_like(first) if not os.path.lexists(name))


def _move(path: Path, to: Path) -> None:
    for end in (path.parent, to):
        require_within(end, writing=True)
    to.parent.mkdir(parents=True, exist_ok=True)
    path.rename(to)
