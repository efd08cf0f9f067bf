"""Whole commands, timed by the wall clock and weighed, in a folder that is thrown away."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

EWAR = str(Path(sys.executable).with_name("ewar"))


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    """The most that any one of its processes held."""


def seconds(command, folder, answers=""):
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, input=answers, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return time.perf_counter() - start


def medians(commands, rounds):
    """The seconds that each takes. They are run in rotation, so that all meet the same noise."""
    with tempfile.TemporaryDirectory() as folder:
        times = [[seconds(command, folder) for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def usage(*arguments, answers=""):
    """Of an ewar command, with its workers."""
    most, start = 0, time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "text": True}
        run = psutil.Popen([EWAR, *map(str, arguments)], cwd=folder, **streams)
        with run.stdin:
            run.stdin.write(answers)
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                most = max(most, *(each.memory_info().rss for each in (run, *run.children())))
            time.sleep(0.02)
    assert run.returncode == 0
    return Usage(time.perf_counter() - start, most / 1e6)
