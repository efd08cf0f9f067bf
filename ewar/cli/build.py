"""Whether the engine is compiled and, if not, what to tell someone who is about to wait on it."""

import sys
from functools import cache
from pathlib import Path

from ewar.cli.output import warn
from ewar.dice import sources

COMPILED = not sources.__file__.endswith(".py")
EXCUSE = Path(__file__).parents[1] / "not-compiled.txt"
"""Left by an install that could not compile. Its first line is the cause and the cure."""

_SLOW = "ewar: this will take about 20 times as long as it need, since"


@cache
def say_if_slow() -> None:
    """Speaks once. A script that runs the source, by its author's choice, is not told."""
    if EXCUSE.is_file():
        cause = EXCUSE.read_text("utf-8").partition("\n")[0]
        again = "then install ewar again, with pip's --no-cache-dir or uv's --refresh"
        warn(f"{_SLOW} the engine is not compiled: {cause}; {again}.", f"Details: {EXCUSE}")
    elif not COMPILED and sys.stderr.isatty():
        warn(f"{_SLOW} it is running from its source. 'pip install .' compiles it.")
