"""Choosing among steps, by the chance that each leaves of doing the whole job in time."""

from math import inf
from typing import Final, NamedTuple

from ewar.intrusion.core.hurdles import Hurdle, Way, chances_by_first_way
from ewar.intrusion.core.system import Approach, Intrusion, Step
from ewar.model.terms import TURN

_NO_HOPE: Final = 0.001
_AS_GOOD: Final = 0.998
"""Within this share of the best chance, the quicker step is the better."""
_A_LAST_STEP: Final = 0.7
"""The chance that is supposed of the step that meets a goal, until the hacker comes to it."""
_TURNS_TO_HALVE: Final = 3
"""In a battle, a wait of this many turns halves what a success is worth."""
_LONGEST_CHAIN: Final = 10


class Ahead(NamedTuple):
    """What the time has to be shared with, once the step in hand has worked."""

    last_steps: int = 1
    """The goals that each need one more step."""
    known: tuple[Hurdle, ...] = ()
    guessed: tuple[float, ...] = ()
    """The chance of each further obstacle, which is taken to be like the one in hand."""
    remote: bool = False
    """Whether they may be on a computer that the hacker cannot lay hands on."""


class Choice(NamedTuple):
    step: Step
    """What to do now."""
    aim: Step
    """The step that was chosen, which this one is, or leads up to."""
    optional: bool
    """Whether it only makes the aim likelier."""


def legal(run: Intrusion, step: Step | None) -> Step | None:
    """A step if it is legal now, or else the legal step that has to come before it."""
    for _ in range(_LONGEST_CHAIN):
        if step is None or step.unreached(run) or step.hopeless(run):
            return None
        first = step.first(run)
        if first is None:
            return None if step.objection(run) else step
        step = first
    return None


def time_left(run: Intrusion) -> float:
    return inf if run.site.time_limit is None else float(run.site.time_limit - run.clock)


def hurdle(run: Intrusion, steps: list[Step]) -> Hurdle:
    """The hurdle that any one of some steps would clear, for a hacker in the right place."""
    approaches = [it for step in steps if not step.hopeless(run) for it in step.approaches(run)]
    return Hurdle(tuple([_way(run, each) for each in approaches]), run.system.retries)


def hopeful(run: Intrusion, steps: list[Step]) -> bool:
    """Whether a hacker in the right place would have a real chance with one of some steps."""
    return max(chances_by_first_way((hurdle(run, steps),), time_left(run)), default=0.0) > _NO_HOPE


def best(run: Intrusion, steps: list[Step]) -> Step | None:
    """What to do now toward the best of some steps. None if none has a real chance."""
    choice = choose(run, steps, Ahead())
    return None if choice is None else choice.step


def choose(run: Intrusion, steps: list[Step], ahead: Ahead) -> Choice | None:
    by_part: dict[str, list[tuple[Step, Approach]]] = {}
    for step in steps:
        now = legal(run, step)
        if now is step or (now is not None and hopeful(run, [now])):
            by_part.setdefault(step.at, []).extend([(step, it) for it in step.approaches(run)])
    weighed: list[tuple[float, float, Step, Step]] = []
    for approaches in by_part.values():
        here = Hurdle(tuple([_way(run, each) for _, each in approaches]), run.system.retries)
        alike = [it.way for step, it in approaches if not (step.act.by_hand and ahead.remote)]
        chances = chances_by_first_way((here, *_later(run, tuple(alike), ahead)), time_left(run))
        for (aim, approach), way, chance in zip(approaches, here.ways, chances, strict=True):
            seconds = sum([taken * share for taken, share in way.durations])
            weighed.append((chance, seconds, approach.opening, aim))
    most = max([each[0] for each in weighed], default=0.0)
    if most <= _NO_HOPE:
        return None
    as_good = [each for each in weighed if each[0] >= _AS_GOOD * most]
    _, _, opening, aim = min(as_good, key=lambda each: (each[1], -each[0]))
    now = legal(run, opening)
    return None if now is None else Choice(now, aim, opening is not aim)


def _later(run: Intrusion, alike: tuple[Way, ...], ahead: Ahead) -> list[Hurdle]:
    if run.site.time_limit is None:
        return []  # They would make every way less likely by the same share.
    last = Way(_A_LAST_STEP, ((run.system.action_seconds, 1.0),), 1.0, 1.0)
    guessed = [Hurdle(alike, run.system.retries, likelihood) for likelihood in ahead.guessed]
    return [*guessed, *ahead.known, *[Hurdle((last,), True)] * ahead.last_steps]


def _way(run: Intrusion, approach: Approach) -> Way:
    """In a battle there is no time limit, but each turn has its dangers, and a failure ends one."""
    way = approach.way
    if not run.site.in_battle:
        return way
    gone, durations = run.clock % TURN, way.durations
    if run.site.longest is not None:
        durations = tuple([(min(taken, TURN - gone), share) for taken, share in durations])
    turns = sum([(gone + taken) // TURN * share for taken, share in durations])
    chance, a_turn = way.chance * _delayed(turns), _delayed(1.0)
    return Way(chance, durations, way.after_failure * a_turn, way.after_another * a_turn)


def _delayed(turns: float) -> float:
    """The share of a success's worth that is left after some turns of a battle."""
    return 1 / (1 + turns / _TURNS_TO_HALVE)
