"""What a command prints, as text or JSON, and the code that it exits with."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from ewar.report.text import plain

OK = 0
RULE_BROKEN = 1
UNUSABLE = 2
PIPE_CLOSED = 141


def say(text: str) -> None:
    """Print text in one write, with any escape codes in it disarmed."""
    _write(sys.stdout, text)


def report(as_json: bool, data: Callable[[], object], text: Callable[[], str]) -> None:
    """Print a result in the form asked for. The other form is never built."""
    say(json.dumps(data(), indent=2) if as_json else text())


def warn(*messages: object) -> None:
    """Print each message on a line of the error stream, if that is still open."""
    with suppress(OSError):
        _write(sys.stderr, "\n".join(map(str, messages)))


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    printable = plain(text, lines=True).encode(encoding, "backslashreplace").decode(encoding)
    stream.write(printable.rstrip("\n") + "\n")
    stream.flush()
