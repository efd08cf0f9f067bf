"""What came of each course in battles like this one: a small network, fitted by self-play.

`tests/benchmarks/drills.py` fights the battles, and `learn.py` beside it writes the weights.
"""

import json
from importlib.resources import files
from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

_WEIGHTS: Final = json.loads(files("ewar.doctrine").joinpath("experience.json").read_bytes())


@final
class _Layer:
    """Each input has a row of weights, by which it adds to every unit."""

    def __init__(self, name: str) -> None:
        rows = vec[vec[float]]([vec[float](row) for row in _WEIGHTS[name]])
        self.biases, self.rows = rows[0], rows[1:]

    def stir(self, units: vec[float], inputs: vec[float]) -> vec[float]:
        """Add some inputs to a copy of the units."""
        units, rows = units[:], self.rows
        assert len(inputs) == len(rows), "the notes have changed since the last fit"
        for place in range(len(inputs)):
            if each := inputs[place]:
                weights = rows[place]
                assert len(weights) == len(units)  # This spares a check for each unit.
                for unit in range(len(units)):
                    units[unit] += each * weights[unit]
        return units

    def after(self, units: vec[float]) -> vec[float]:
        """Its own units, from those of the layer before. One below 0 counts for nothing."""
        return self.stir(self.biases, vec[float]([max(0.0, each) for each in units]))


_SITUATION: Final = _Layer("situation")
_COURSE: Final = _Layer("course")
_DEEPER: Final = _Layer("deeper")
_OUTCOMES: Final = _Layer("outcomes")
SITUATION_NOTES: Final[i64] = len(_SITUATION.rows)
COURSE_NOTES: Final[i64] = len(_COURSE.rows)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Forecast:
    def __init__(self, log_odds: vec[float]) -> None:
        self.wins = _chance(log_odds[0])
        """The chance that the side meets its goal."""
        self.destroyed = _chance(log_odds[1])
        """The share of its ships that it can expect to lose."""
        self.away = _chance(log_odds[2])
        """The chance that the judge escapes or jumps."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Experience:
    """What a situation calls to mind, before any course is chosen."""

    def __init__(self, situation: vec[float]) -> None:
        self._units = _SITUATION.stir(_SITUATION.biases, situation)

    def of(self, course: vec[float]) -> Forecast:
        units = _COURSE.stir(self._units, course)
        return Forecast(_OUTCOMES.after(_DEEPER.after(units)))


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(min(50.0, -log_odds)))
