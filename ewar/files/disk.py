"""Files on disk: read within a limit, written whole or not at all, never replaced unasked."""

import json
import os
import stat
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path

from ewar import windows
from ewar.errors import Fault, InputError, os_fault
from ewar.files.bounds import require_within
from ewar.limits import MOST_FILE_BYTES, too_many

Content = str | bytes | Iterable[bytes]
"""Something large may come in pieces, if they can be gone through more than once."""

_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5)
"""Seconds to wait for a file that Windows will not replace. A virus scanner soon lets go."""

_unsaved: ContextVar[Mapping[str, str]] = ContextVar("unsaved")


class EncodingError(InputError):
    """A file's text is neither UTF-8 nor UTF-16."""


@contextmanager
def unsaved(texts: Mapping[str, str]) -> Iterator[None]:
    """Have these files read as though they held these texts, whichever file names them."""
    drafts = {os.path.realpath(file): text for file, text in texts.items()}
    token = _unsaved.set({**_unsaved.get({}), **drafts})
    try:
        yield
    finally:
        _unsaved.reset(token)


def unsaved_text(path: str | Path) -> str | None:
    drafts = _unsaved.get({})
    return drafts.get(os.path.realpath(path)) if drafts else None


def read_text(path: str | Path) -> str:
    """The text of a UTF-8 or UTF-16 file. Raises InputError if there is none to be had."""
    require_within(path)
    if (draft := unsaved_text(path)) is not None:
        data = draft.encode("utf-8", "backslashreplace")
    else:
        with _trying("read", path), Path(path).open("rb") as file:
            data = file.read(MOST_FILE_BYTES + 1)
    if len(data) > MOST_FILE_BYTES:
        raise InputError(Fault(too_many(MOST_FILE_BYTES, "bytes"), str(path)))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        message = "this text is in another encoding; save the file as UTF-8"
        line = data.count(b"\n", 0, error.start) + 1
        raise EncodingError(Fault(message, str(path), line)) from None


def save(path: str | Path, content: Content, *, overwrite: bool = False) -> Path:
    """Write a file, and its folder if need be. Raises InputError if it cannot."""
    path = Path(path)
    if not _place(path, content, overwrite):
        raise _taken(path)
    return path


def save_beside(path: str | Path, content: Content) -> Path:
    """Write to `path`, or to `name-2`, `name-3`, ... while a different file is in the way."""
    return next(name for name in names_like(Path(path)) if _place(name, content, overwrite=False))


def digest(content: Content) -> bytes:
    """What `digest_of` gives for a file that holds it."""
    running = sha256()
    for piece in _pieces(content):
        running.update(piece)
    return running.digest()


def digest_of(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return file_digest(file, sha256).digest()


def _pieces(content: Content) -> Iterable[bytes]:
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    return [data] if isinstance(data, bytes) else data


def names_like(first: Path) -> Iterator[Path]:
    """The path, and then `name-2`, `name-3` and so on."""
    return (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))


def same_name(first: str | Path, second: str | Path) -> bool:
    """Whether two paths would lead to one file where case is ignored, as on Windows or a Mac."""
    return os.path.realpath(first).casefold() == os.path.realpath(second).casefold()


def require_free(path: str | Path, *, overwrite: bool = False) -> None:
    """Refuse now, before a long job, a path that `save` would be likely to refuse after it."""
    _require_possible(path)
    with _trying("write", path):
        if Path(path).is_dir() or (Path(path).is_file() and not overwrite):
            raise _taken(Path(path))
        _require_writable(Path(path))
        folder = next(each for each in Path(path).absolute().parents if each.exists())
        if not Path(path).exists() and not os.access(folder, os.W_OK):
            raise PermissionError(f"the folder {folder} is read-only")


def read_only(path: Path) -> bool:
    """Whether a file is there and protected, even from a user who could override that."""
    return path.is_file() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def _require_possible(path: str | Path) -> None:
    if objection := windows.objection(str(path)):
        raise InputError(Fault(objection, str(path)))


def _require_writable(path: Path) -> None:
    if read_only(path):
        raise PermissionError("the file is read-only")


def _taken(path: Path) -> InputError:
    if path.is_dir():
        return InputError(Fault("this is a folder; give a file's name", str(path)))
    message = "a different file is already there; give another name, or --force to replace it"
    return InputError(Fault(message, str(path)))


@contextmanager
def _trying(verb: str, path: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(os_fault(error, f"cannot {verb} it", path)) from error


def _place(path: Path, content: Content, overwrite: bool) -> bool:
    """Whether the path now holds the content. False if something else is in the way."""
    data = _pieces(content)
    require_within(path, writing=True)
    _require_possible(path)
    with _trying("write", path):
        if path.is_dir():
            return False
        if path.is_file():
            if not overwrite:
                same_size = path.stat().st_size == sum(map(len, data))
                return same_size and digest_of(path) == digest(data)
        elif path.exists():  # A pipe or a device, such as /dev/null, must not be replaced.
            with path.open("wb") as device:
                device.writelines(data)
            return True
        _swap_in(Path(os.path.realpath(path)), data)
    return True


def _swap_in(path: Path, data: Iterable[bytes]) -> None:
    """A draft is named for its file, so that the next save clears any that a kill has left."""
    _require_writable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    stem = f".ewar-{zlib.crc32(os.fsencode(path.name)):08x}"
    for abandoned in path.parent.glob(f"{stem}-*.tmp"):
        abandoned.unlink(missing_ok=True)
    draft = path.with_name(f"{stem}-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        _replace(path, draft)
    finally:
        draft.unlink(missing_ok=True)


def _replace(path: Path, draft: Path) -> None:
    for pause in _PAUSES if windows.HERE else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    try:
        draft.replace(path)
    except PermissionError as error:
        if windows.HERE:
            raise PermissionError("another program has it open; close it there") from error
        raise
