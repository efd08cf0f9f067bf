"""The yardstick: one simpy timeout, timed between the pieces of work that it measures."""

import statistics
import time
from pathlib import Path

import simpy

from ewar.dice import sources

EXAMPLES = Path(__file__).parent.parent / "examples"
BUILD = "not compiled" if sources.__file__.endswith(".py") else "compiled"


def tick(timeouts=50_000):
    """The CPU seconds of the least that simpy can do: one timeout, in a bare loop."""
    env = simpy.Environment()

    def idle():
        for _ in range(timeouts):
            yield env.timeout(1)

    env.process(idle())
    start = time.process_time()
    env.run()
    return (time.process_time() - start) / timeouts


def ticks_each(work, rounds=9, seconds=0.2):
    """The ticks for each unit of work in each round, least first. `work()` returns its units.

    Each round is set against the ticks on either side of it, so a machine that changes pace
    changes both.
    """
    work()
    costs, before = [], tick()
    for _ in range(rounds):
        units, start = 0, time.process_time()
        while (spent := time.process_time() - start) < seconds:
            units += work()
        after = tick()
        costs.append(spent / units / statistics.mean([before, after]))
        before = after
    return sorted(costs)


def spread(figures):
    return f"{statistics.median(figures):.2f} ({min(figures):.2f} to {max(figures):.2f})"


def heading(what):
    print(f"{what}; {BUILD}; a tick is {tick() * 1e9:.0f} ns")
