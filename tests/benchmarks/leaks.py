"""The resident memory of one process over many games. The target is flat.

`python leaks.py 200` plays fewer than the usual 1,000 of each.
"""

import gc
import sys
import tempfile
from pathlib import Path

import psutil
from ticks import heading

import ewar

ENCOUNTERS = ("border-incident", "behind-the-firewall", "efate-bank")
"""A battle, a battle with networks, and a hack. They are taken in rotation."""
READINGS = 5


def encounter(number):
    return ENCOUNTERS[number % len(ENCOUNTERS)]


def run(number):
    ewar.run(encounter(number), seed=number)


def verify(number):
    assert ewar.verify_replay(Path(folder.name, encounter(number))).ok


def play(number):
    """Each input abandons the game of the one before, in the middle of a turn."""
    table = ewar.open_table(encounter(number), seed=number)
    for _ in range(3):
        if table.pending:
            table.answer()
    if table.pending:
        table.finish()


def megabytes():
    gc.collect()
    return psutil.Process().memory_info().rss / 1e6


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    marks = [games * reading // READINGS for reading in range(1, READINGS + 1)]
    heading(f"MB after {', '.join(map(str, marks))} games")
    folder = tempfile.TemporaryDirectory()
    for name in ENCOUNTERS:
        ewar.run(name, seed=1).save(Path(folder.name, name))
    for job in (run, verify, play):
        readings = []
        for number in range(1, games + 1):
            job(number)
            if number in marks:
                readings.append(megabytes())
        print(f"  {job.__name__:<6}", *[f"{each:6.0f}" for each in readings], flush=True)
    folder.cleanup()
