"""What a coach has to tell a side: its costliest decisions, and whether they or the dice told."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from typing import Final, NamedTuple

from ewar.coach.branching import branch_command
from ewar.coach.decisions import Fork, forks
from ewar.coach.habits import with_habits
from ewar.coach.inquiry import Judgement
from ewar.coach.sifting import Sifting, costliest
from ewar.model.record.events import Event
from ewar.planner.advice import WORTH_HEEDING
from ewar.replay.format.replay import Replay
from ewar.replay.luck import fortune
from ewar.replay.views.side_view import side_view
from ewar.whatif.cut_short import keeping
from ewar.whatif.intervals import Interval, Z
from ewar.whatif.study import Progress
from ewar.whatif.workers import Workers

_LESSONS: Final = 3
_WORK: Final = 180_000
"""The usual budget, in turns of one ship."""
_A_FIGHT: Final = 10
"""The turns that imagined battles are taken to last, however soon the true one ended."""
_BAD_PLAY: Final = 0.1
_BAD_LUCK: Final = 0.2
_LONG_ODDS: Final = 0.35


class Blame(StrEnum):
    """What stood most in a side's way, whether or not it won in the end."""

    PLAY = "play"
    LUCK = "luck"
    BOTH = "both"
    ODDS = "odds"
    NOTHING = "nothing"


class Lesson(NamedTuple):
    choice: Event
    """The decision, as it is in the record."""
    judgement: Judgement
    command: str
    """`run` or `play`, to branch there."""
    options: list[str]
    """What follows the replay's name in that command."""


class Coaching(NamedTuple):
    """It holds nothing that the side did not know."""

    side: str
    friends: tuple[str, ...]
    view: Replay
    lessons: list[Lesson]
    """The clear ones first, and of those the costliest."""
    opening: Interval | None
    """The side's chance at its first decision, as far as it knew."""
    luck: float
    """The share of such runs of dice that would have been worse for it."""
    decisions: int
    examined: int
    battles: int
    interrupted: bool

    @property
    def won(self) -> bool | None:
        """None in a game that is not over."""
        outcome = self.view.outcome
        return None if outcome is None else outcome["winner"] in self.friends

    @property
    def blame(self) -> Blame:
        worths = [each.judgement.worth.value for each in self.lessons if each.judgement.clear]
        erred, unlucky = sum(worths) >= _BAD_PLAY, self.luck < _BAD_LUCK
        if erred:
            return Blame.BOTH if unlucky else Blame.PLAY
        if unlucky:
            return Blame.LUCK
        outmatched = self.opening is not None and self.opening.value < _LONG_ODDS
        return Blame.ODDS if outmatched else Blame.NOTHING


def coach(
    replay: Replay,
    friends: tuple[str, ...],
    battles: int | None,
    workers: Workers,
    progress: Progress | None,
) -> Coaching:
    """Go over the decisions of the first of those sides, in a replay that is sound."""
    side = friends[0]
    view, every = side_view(replay, side), list(forks(replay, side))
    weighed = with_habits(every)
    sifting = Sifting(weighed, battles or _usual_battles(view), workers, progress)

    def lesson(fork: Fork, judgement: Judgement) -> Lesson:
        command = branch_command(replay, side, fork, judgement.better.candidate, every)
        return Lesson(fork.choice, judgement, *command)

    def coaching(interrupted: bool) -> Coaching:
        worst = costliest(sifting.judged, len(sifting.judged))
        worst = [(fork, found) for fork, found in worst if _worth_telling(found.worth)]
        worst.sort(key=lambda each: not each[1].clear)
        lessons = [lesson(*each) for each in islice(_once_each(worst), _LESSONS)]
        luck = fortune(view.events, replay.events, friends)
        counts = len(weighed), sifting.examined, sifting.played
        return Coaching(side, friends, view, lessons, sifting.opening, luck, *counts, interrupted)

    with keeping(lambda: coaching(interrupted=True)):
        sifting.run()
    return coaching(interrupted=False)


def _worth_telling(worth: Interval) -> bool:
    """Whether a cost matters, and is over its standard error."""
    return worth.value >= max(WORTH_HEEDING, (worth.high - worth.value) / Z)


def _once_each(worst: list[tuple[Fork, Judgement]]) -> Iterator[tuple[Fork, Judgement]]:
    """That a ship should have given up is one lesson, at whichever turn and by whatever order."""
    told: set[str] = set()
    for fork, judgement in worst:
        gives_up = not judgement.better.chance.value
        if not (gives_up and fork.choice.ship in told):
            yield fork, judgement
        if gives_up:
            told.add(fork.choice.ship)


def _usual_battles(view: Replay) -> int:
    """Fewer for more ships and longer fights, so that every replay takes about as long."""
    ships = max(2, len(view.header["ships"]))
    return max(1_000, _WORK // (ships * max(_A_FIGHT, view.turns)))
