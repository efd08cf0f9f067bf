"""Where Windows differs: how a command is quoted, and what a file may be called."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import PureWindowsPath

HERE = sys.platform == "win32"
"""Whether this is Windows."""

_BARE = re.compile(r"\w[\w./\\:=+-]*|--\w[\w-]*")
"""What both cmd.exe and PowerShell pass on as it stands."""
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[1-9\xb9\xb2\xb3]) *(\..*)?", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*]')


def command_line(words: Iterable[str]) -> str:
    """A command as it must be typed in this machine's terminal."""
    return " ".join(map(_quoted, words)) if HERE else shlex.join(words)


def _quoted(word: str) -> str:
    if _BARE.fullmatch(word):
        return word
    # A backslash before a quote would escape it.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'


def is_device(name: str) -> bool:
    """Whether Windows would take a file of that name for a device, whatever its suffix."""
    return _DEVICE.fullmatch(name) is not None


def objection(path: str) -> str:
    """Why this machine would lose what is written to a path, or "". A bare `nul` means to."""
    if not HERE or path.lower() == "nul":
        return ""
    whole = PureWindowsPath(path)
    for name in whole.parts[bool(whole.anchor) :]:
        if is_device(name):
            return f"Windows keeps the name '{name}' for a device; give another"
        if odd := _FORBIDDEN.search(name):
            return f"Windows allows no {odd[0]} in a name"
    return ""
