"""Advice at a decision: its orders, and the plans that could start there, in one race."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from time import monotonic
from typing import Final, Generic, NamedTuple, TypeVar

from ewar.errors import InputError
from ewar.limits import MOST_BATTLES
from ewar.planner.imagined_games import trials_of
from ewar.planner.moment import Moment
from ewar.planner.race import Trials
from ewar.planner.rating import Rating
from ewar.planner.rollout import Intent, rollouts_from
from ewar.planner.search import Search
from ewar.planner.stakes import Stakes
from ewar.whatif.counts import Ending
from ewar.whatif.cut_short import keeping
from ewar.whatif.intervals import Interval
from ewar.whatif.study import Progress
from ewar.whatif.workers import Workers

Ranked = TypeVar("Ranked")
"""Whatever stands for an order."""
_Played = tuple[Intent, Sequence[Ending]]

USUAL_BATTLES: Final = 1_500
USUAL_SECONDS: Final = 15
"""Advice plays the usual battles, unless they would take longer than this."""
WORTH_HEEDING: Final = 0.03
"""A gain in score that is less is no reason to leave the doctrine, however sure it is."""
_A_BLUNDER: Final = -0.1
_FINALISTS: Final = 2
_FIRST_LOOK: Final = 12
"""The battles that every order has, which are enough to show a blunder."""
_TIMED: Final = 8
"""The enemies against whom the pace is timed. The first battle with each is the slowest."""
_WORTH_WORKERS: Final = 5
"""Seconds, under which a player would wait as long for workers to start."""


class Prospect(NamedTuple, Generic[Ranked]):
    option: Ranked
    battles: int
    chance: Interval
    """Of winning."""
    gain: Interval | None
    """In chance, over the doctrine on the same dice. None for the doctrine itself."""
    plan: str
    """The standing orders that follow the order. With none, the doctrine takes over."""
    edge: Interval
    """The gain, less any added risk to the side's ships and people as its morale values them."""
    death: Interval
    """The chance that a named character of the side dies."""
    losses: float
    """The mean share of the side's ships that are destroyed."""
    fresh: bool
    """Whether it was a leader, and so was tried again. If not, its figures are rough."""


class Advice(NamedTuple, Generic[Ranked]):
    prospects: tuple[Prospect[Ranked], ...]
    """The leaders and the doctrine, the best first; and then the other orders."""
    untried: tuple[Ranked, ...]
    """The orders for which there were too few battles."""
    leaders: int
    """How many of the prospects are those."""
    battles: int

    @property
    def usual(self) -> Prospect[Ranked]:
        return next(each for each in self.prospects if each.gain is None)

    @property
    def better(self) -> Prospect[Ranked] | None:
        """The best of those that clearly beat the doctrine."""
        clear = (each for each in self.prospects if each.fresh and each.edge.low > 0)
        return next((each for each in clear if each.edge.value >= WORTH_HEEDING), None)

    @property
    def blunders(self) -> list[Ranked]:
        """The orders that are clearly much worse than the doctrine's."""
        lone = [each for each in self.prospects if not each.plan]
        return [it.option for it in lone if it.edge.high < 0 and it.edge.value <= _A_BLUNDER]


def advise(
    moment: Moment,
    options: Mapping[str, Ranked],
    battles: int | None,
    seconds: float | None,
    workers: Workers,
    progress: Progress | None = None,
) -> Advice[Ranked]:
    """Weigh some legal orders, given by name, of which the first is the doctrine's.

    The budget is so many `battles` for each order, or else as many as fit in the `seconds`.
    """
    if not (battles is None or 1 <= battles <= MOST_BATTLES) or not (
        seconds is None or seconds > 0
    ):
        raise InputError("advice needs at least one battle, and some time")
    now = moment.juncture()
    rollouts, (usual, *lone) = rollouts_from(now), map(Intent, options)
    planned = [it for it in rollouts.planned() if it.plan.orders and it.order in options]
    trials = trials_of(rollouts.play)
    if battles is None:
        pace = _pace(partial(rollouts.play, usual), seconds or USUAL_SECONDS)
        if (seconds or pace * USUAL_BATTLES) >= _WORTH_WORKERS and workers.pool.size > 1:
            trials, pace = _shared_out(moment, workers), pace / workers.pool.size
        budget = min(
            int((seconds or USUAL_SECONDS) / pace), MOST_BATTLES if seconds else USUAL_BATTLES
        )
    else:
        budget = battles * (1 + len(lone) + len(planned))
        if (workers.cluster or budget > USUAL_BATTLES) and workers.pool.size > 1:
            trials = _shared_out(moment, workers)
    stakes = Stakes.of(moment.scenario, now.decision.actor.friends[0])
    search = Search(trials, usual, stakes, max(1, budget), progress=progress)

    def known() -> Advice[Ranked] | None:
        leading = search.ratings(_FINALISTS)
        return _advice(search, leading, options) if leading else None

    with keeping(known):
        field = [*lone, *planned]
        search.survey(field, min(search.left // 2, _FIRST_LOOK * (1 + len(field))))
        return _advice(search, search.run(search.distinct(field), _FINALISTS), options)


def _pace(play: Callable[[int], object], seconds: float) -> float:
    """The seconds that a battle takes, from those that fit in a small part of the time."""
    start, played, taken = monotonic(), 0, 0.0
    while not played or taken < seconds / 100:
        play(played % _TIMED)
        played, taken = played + 1, monotonic() - start
    return taken / played


def _shared_out(moment: Moment, workers: Workers) -> Trials[Intent, Ending]:
    """Each job is some battles of every candidate, so that an enemy is imagined only once."""

    def trials(intents: Sequence[Intent], battles: range) -> Iterator[_Played]:
        size = max(1, min(len(battles) // workers.pool.size, 100 // len(intents)))
        shares = [battles[start : start + size] for start in range(0, len(battles), size)]
        for played in workers.pool.results(partial(_play, moment, intents, it) for it in shares):
            yield from played

    return trials


def _play(moment: Moment, intents: Sequence[Intent], battles: range) -> list[_Played]:
    return list(trials_of(rollouts_from(moment.juncture()).play)(intents, battles))


def _advice(
    search: Search[Intent], leading: list[Rating[Intent]], options: Mapping[str, Ranked]
) -> Advice[Ranked]:
    leaders = [each.candidate for each in leading]
    rest = search.roughly(each for each in map(Intent, options) if each not in leaders)
    tried = {*leaders, *(each.candidate for each in rest)}
    return Advice(
        tuple(_prospect(each, options[each.candidate.order]) for each in (*leading, *rest)),
        tuple(option for name, option in options.items() if Intent(name) not in tried),
        len(leading),
        search.played,
    )


def _prospect(rating: Rating[Intent], option: Ranked) -> Prospect[Ranked]:
    return Prospect(
        option,
        rating.battles,
        rating.chance,
        None if rating.usual else rating.difference,
        rating.candidate.plan_label,
        rating.edge,
        rating.death,
        rating.losses,
        rating.fresh,
    )
