"""Making every terminal alike: the words that it passes on, and its three streams."""

import errno
import glob
import io
import os
import re
import sys
from pathlib import Path

from ewar import windows

_HOME = re.compile(r"(--[\w-]+=)?(~(?:[/\\].*)?)")


def expanded(arguments: list[str]) -> list[str]:
    """With `~` and `*.yaml` filled in, which a Windows shell leaves to the program."""
    return [word for argument in arguments for word in _matches(_at_home(argument))]


def _at_home(word: str) -> str:
    found = _HOME.fullmatch(word)
    return (found[1] or "") + os.path.expanduser(found[2]) if found else word  # noqa: PTH111


def _matches(word: str) -> list[str]:
    if not windows.HERE or not re.search(r"[*?]", word) or "=" in word:
        return [word]
    return sorted(glob.glob(word.replace("[", "[[]"))) or [word]  # noqa: PTH207 (any anchor)


def prepare_streams() -> None:
    """A file or a pipe carries UTF-8, and not the machine's code page, unless Python is told so."""
    for name, encoding in (("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8")):
        stream = getattr(sys, name)
        if stream is None and name != "stdin":  # It was closed from the start.
            setattr(sys, name, Path(os.devnull).open("w", encoding=encoding))  # noqa: SIM115
        elif _is_redirected(stream) and not os.environ.get("PYTHONIOENCODING"):
            stream.reconfigure(encoding=encoding, errors=stream.errors)


def _is_redirected(stream: object) -> bool:
    return isinstance(stream, io.TextIOWrapper) and not stream.isatty()


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    unnamed = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (windows.HERE and unnamed)


def abandon_output() -> None:
    """Discard output that cannot be written, or Python would report it again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
