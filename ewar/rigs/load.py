"""What programs take up in the two other games that count it: TNE and Star Frontiers."""

from collections.abc import Iterable
from typing import NamedTuple

from ewar.rigs.totals import percent_up


class Memory(NamedTuple):
    """A TNE computer's memory units: for the programs that run at once, and for all it holds."""

    cpu: int
    storage: int

    def problems(self, stored: Iterable[int], running: Iterable[int] = ()) -> list[str]:
        """The limits that programs of these sizes break. Those running are among those stored."""
        loads = [
            ("stored", sum(stored), "storage", self.storage),
            ("running", sum(running), "a CPU", self.cpu),
        ]
        return [
            f"its {which} programs take {taken} MU, but it has {part} of {limit} MU"
            for which, taken, part, limit in loads
            if taken > limit
        ]


def memory_units(level: int, percent: int = 100) -> int:
    """A TNE program's size. A standard one takes its level, and a hacking one a `percent` of it."""
    return percent_up(level, percent)


def function_points(base: int, level: int) -> int:
    """A Star Frontiers program's size, which doubles with each level."""
    return base << max(0, level - 1)


def level_problems(points: int, needed: int, stated: int | None) -> list[str]:
    """Whether a Star Frontiers computer of a stated level is too small for its programs."""
    if stated is None or needed <= stated:
        return []
    return [f"its programs take {points} function points, which need level {needed}, not {stated}"]
