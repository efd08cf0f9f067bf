"""Finding the value of a path that brings a side's chance nearest to the one wanted."""

import re
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from ewar import names
from ewar.errors import Fault, InputError
from ewar.games import assets
from ewar.model.terms import BANDS
from ewar.whatif.counts import Query, Topic, victory
from ewar.whatif.findings import Balance, Comparison
from ewar.whatif.intervals import Interval, wilson
from ewar.whatif.study import Sampling, Study
from ewar.whatif.summary import variants
from ewar.whatif.variants import Axis, Subject, Version
from ewar.whatif.workers import Workers

USUAL_VALUES: Final = range(-3, 31)
FEW: Final = 8
"""With no more values than this, every one is tried."""
SCOUTING_BATTLES: Final = 400
HOPELESS: Final = 0.01


class _Trial(NamedTuple):
    """The baseline, against the cases in some places."""

    study: Study
    places: Sequence[int]


class Balancer:
    """Scouts with short runs, then plays the best value and its neighbours in full."""

    def __init__(
        self, subject: Subject, asked: str, side: str | None, wanted: float, ceiling: float | None
    ) -> None:
        """The `ceiling` is on the chance that a named character of the side dies."""
        self.baseline = subject.baseline()
        sides = list(self.baseline.scenario.sides)
        self.side = names.spelled("side", side, sides) if side else sides[0]
        self.wanted, self.ceiling = wanted, ceiling
        self.death = Query(Topic.DEATH, (self.side,))
        if ceiling is not None and not assets(self.baseline.scenario)[self.side].named:
            message = f"this is about named characters, and {self.side} has none"
            raise InputError(
                Fault(message, "--deaths", advice="give a crew `members`, or name another --side")
            )
        self.path, self.cases, self.refusals = _candidates(subject, asked)
        self.values = [case.values[0] for case in self.cases]
        self.chances: dict[int, float] = {}
        """The side's chance in each case that has been tried, by its place."""
        self.deaths: dict[int, Interval] = {}
        """Likewise, the chance that it loses a named character."""
        self.trials: dict[int, _Trial] = {}
        """Likewise, where those figures come from."""
        self.latest = _Trial(Study([self.baseline]), ())
        self.idle = False
        """Whether scouting found that the path makes no difference."""

    def search(self, sampling: Sampling, workers: Workers) -> Comparison:
        scouting = sampling._replace(
            battles=min(sampling.battles or SCOUTING_BATTLES, SCOUTING_BATTLES)
        )

        def scout(place: int) -> float:
            if place not in self.chances:
                self._play([place], scouting, workers)
            return self.chances[place]

        def safety(place: int) -> float:
            scout(place)
            return 1 - self.deaths[place].value

        values = self.values
        if len(values) > FEW and _are_numbers(values):
            close_in(len(values), scout, self.wanted)
            if self.ceiling is not None and self._excess(min(self.chances, key=self._miss)):
                close_in(len(values), safety, 1 - self.ceiling)
        else:
            for place in range(len(values)):
                scout(place)
        self.idle = len(self.chances) > 1 and len(set(self.chances.values())) == 1
        places: list[int] = []
        while not set(around := self._around(self._nearest())) <= set(places):
            places = sorted({*places, *around})
            self._play(places, sampling, workers)
        return self._comparison()

    def so_far(self) -> Comparison | None:
        """The nearest of the values that have been tried, if the search is cut short."""
        self._take_note()
        return self._comparison() if self.chances else None

    def _comparison(self) -> Comparison:
        best, values = self._nearest(), self.values
        study, places = self.trials[best]
        battles = study.totals(self.cases[best]).counts.battles
        last = values[max(self.chances)]
        following = str(int(last) + 1) if last.removeprefix("-").isdecimal() else ""
        unmoved = self.idle and len({self.chances[it] for it in places}) == 1
        safe = [chance for place, chance in self.chances.items() if not self._excess(place)]
        balance = Balance(
            path=self.path,
            side=self.side,
            wanted=self.wanted,
            value=None if unmoved or self._excess(best) else values[best],
            chance=wilson(round(self.chances[best] * battles), battles),
            tried=tuple(values[place] for place in sorted(self.chances)),
            bracketed=bool(safe) and min(safe) <= self.wanted <= max(safe),
            barred=self.refusals.get(following, ""),
            ceiling=self.ceiling,
            death=None if self.ceiling is None else self.deaths[best],
            too_deadly=tuple(values[it] for it in sorted(self.chances) if self._excess(it)),
        )
        axis = Axis(self.path, tuple(values[place] for place in places))
        return Comparison(variants(study), (axis,), balance)

    def _play(self, places: Sequence[int], sampling: Sampling, workers: Workers) -> None:
        study = Study([self.baseline, *(self.cases[place] for place in places)])
        self.latest = _Trial(study, places)
        study.run(sampling, workers)
        self._take_note(whole=True)

    def _take_note(self, whole: bool = False) -> None:
        """Of the latest trial. One that is not `whole` counts once it has outgrown a scouting."""
        study, places = self.latest
        totals = {place: study.totals(self.cases[place]).counts for place in places}
        if whole or all(counts.battles > SCOUTING_BATTLES for counts in totals.values()):
            for place, counts in totals.items():
                case = self.cases[place]
                self.chances[place] = study.chance(case, victory(case.scenario, self.side))
                self.deaths[place] = wilson(self.death.count(counts), counts.battles)
                self.trials[place] = self.latest

    def _nearest(self) -> int:
        """Among the values under the ceiling or, if there are none, the least deadly.

        A tie goes to the one that is next to what would be best with no ceiling.
        """
        places = sorted(self.chances)
        ideal = min(places, key=self._miss)
        return min(places, key=lambda it: (self._excess(it), self._miss(it), abs(it - ideal)))

    def _miss(self, place: int) -> float:
        return abs(self.chances[place] - self.wanted)

    def _excess(self, place: int) -> float:
        return 0 if self.ceiling is None else max(0, self.deaths[place].value - self.ceiling)

    def _around(self, place: int) -> range:
        return range(max(0, place - 1), min(len(self.cases), place + 2))


def close_in(size: int, chance: Callable[[int], float], wanted: float) -> None:
    """Try places in doubling strides until the chance passes the one wanted, then halve the gap.

    Low values come first because they are the cheap ones, where a value is a count of ships.
    """
    low, first = 0, chance(0)
    above = first >= wanted
    while low < size - 1:
        high = min(size - 1, 2 * low + 1)
        found = chance(high)
        if (found >= wanted) != above:
            break
        beyond_hope = found > 1 - HOPELESS if above else found < HOPELESS
        if beyond_hope and abs(found - first) > HOPELESS:
            return
        low = high
    else:
        return
    while high - low > 1:
        middle = (low + high) // 2
        if (chance(middle) >= wanted) == above:
            low = middle
        else:
            high = middle


def _are_numbers(values: Sequence[str]) -> bool:
    return all(re.fullmatch(r"[+-]?\d{1,18}", value) for value in values)


def _candidates(subject: Subject, asked: str) -> tuple[str, list[Version], dict[str, str]]:
    """The path, a case for each value given or else each legal usual one, and why others fail."""
    if "=" in asked:
        axis = Axis.parse(asked)
        if _are_numbers(axis.values):
            axis = axis._replace(values=tuple(sorted(axis.values, key=int)))
        return axis.path, subject.grid([axis]), {}
    path = asked.strip()
    ranged = any(names.match(step, ["range"]) for step in path.split("."))
    cases, refusals = [], {}
    for value in map(str, BANDS if ranged else USUAL_VALUES):
        try:
            cases.append(subject.at([path], [value]))
        except InputError as error:
            refusals[value] = error.faults
    if not cases:
        advice = f"If the path is right, give the values to try, as in '{path}=A,B,C'."
        raise InputError(*refusals["Medium" if ranged else "1"], advice)
    return path, cases, {value: faults[0].message for value, faults in refusals.items()}
