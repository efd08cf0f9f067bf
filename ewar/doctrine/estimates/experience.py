"""What came of each course in battles like this one: a small network, fitted by self-play.

One pass over a situation gives what each note of a course counts for there, so that to weigh one
more course costs next to nothing. `tests/benchmarks/drills.py` fights the battles, and `learn.py`
beside it writes the weights.
"""

import json
from importlib.resources import files
from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

_WEIGHTS: Final = json.loads(files("ewar.doctrine").joinpath("experience.json").read_bytes())
UNITS: Final = 64
"""In each layer. As a constant, it lets the compiler work on several at once."""
COURSE_NOTES: Final = UNITS // 2


@final
class _Layer:
    """Each input has a row of weights, by which it adds to every unit."""

    def __init__(self, name: str) -> None:
        rows = vec[vec[float]]([vec[float](row) for row in _WEIGHTS[name]])
        self.biases, self.rows = rows[0], rows[1:]

    def of(self, inputs: vec[float]) -> vec[float]:
        units, rows = self.biases[:], self.rows
        assert len(inputs) == len(rows), "the notes have changed since the last fit"
        for place in range(len(inputs)):
            if each := inputs[place]:
                weights = rows[place]
                assert len(weights) == UNITS  # This spares a check for each unit.
                assert len(units) == UNITS
                for unit in range(i64(UNITS)):
                    units[unit] += each * weights[unit]
        return units


def _rectified(units: vec[float]) -> vec[float]:
    """A unit that is below 0 counts for nothing."""
    for unit in range(len(units)):
        units[unit] = max(0.0, units[unit])
    return units


_FIRST: Final = _Layer("first")
_SECOND: Final = _Layer("second")
_LESSONS: Final = _Layer("lessons")
_AWAY: Final = vec[float]([weight for (weight,) in _WEIGHTS["away"]])
"""A bias, and then a weight for each unit of the second layer."""
SITUATION_NOTES: Final[i64] = len(_FIRST.rows)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Forecast:
    def __init__(self, wins: float, destroyed: float) -> None:
        """Each is given as its log odds."""
        self.wins = _chance(wins)
        """The chance that the side meets its goal."""
        self.destroyed = _chance(destroyed)
        """The share of its ships that it can expect to lose."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Experience:
    """What a situation calls to mind: how each note of a course bears on wins and on losses."""

    def __init__(self, situation: vec[float]) -> None:
        self._units = _rectified(_SECOND.of(_rectified(_FIRST.of(situation))))
        self._lessons = _LESSONS.of(self._units)

    def of(self, course: vec[float]) -> Forecast:
        assert len(course) == COURSE_NOTES, "the notes have changed since the last fit"
        lessons, wins, destroyed = self._lessons, 0.0, 0.0
        for place in range(i64(COURSE_NOTES)):
            wins += course[place] * lessons[place]
            destroyed += course[place] * lessons[COURSE_NOTES + place]
        return Forecast(wins, destroyed)

    def away(self) -> float:
        """The chance that the judge escapes or jumps, if it runs."""
        log_odds = _AWAY[0]
        for place, unit in enumerate(self._units):
            log_odds += unit * _AWAY[1 + place]
        return _chance(log_odds)


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(min(50.0, -log_odds)))
