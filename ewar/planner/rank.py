"""A decision's orders, ranked by the side's chance of winning after each."""

from itertools import count
from time import monotonic
from typing import NamedTuple

from ewar.errors import InputError
from ewar.model.game import Engine
from ewar.planner.rollout import trial_for
from ewar.play.progress import Progress
from ewar.play.questions import Menu, Option
from ewar.whatif.intervals import Interval, difference, wilson


class Prospect(NamedTuple):
    option: Option
    battles: int
    chance: Interval
    """Of winning, if the doctrine gives every order after this one."""
    gain: Interval | None
    """Over the doctrine's own order, on the same dice. None for that order itself."""


class Advice(NamedTuple):
    prospects: tuple[Prospect, ...]
    """The best first."""
    untried: tuple[Option, ...]
    """Those for which the time was too short."""


def advise(
    engine: Engine, now: Progress, menu: Menu, battles: int | None, seconds: float
) -> Advice:
    """Each round plays every order once, on the same dice, until battles or time run out."""
    if (battles is not None and battles < 1) or not seconds > 0:
        raise InputError("advice needs at least one battle, and some time")
    deadline = monotonic() + seconds
    question, friends = menu.question(""), menu.decision.actor.friends
    options = sorted(question.options, key=lambda option: option != question.default)
    trial = trial_for(engine, now, menu.decision)
    wins: dict[Option, list[bool]] = {option: [] for option in options}
    for played in count():
        number, place = divmod(played, len(options))
        # A round is finished once it is begun, unless it is the first, which may be very long.
        late = played and (not place or not number) and monotonic() > deadline
        if late if battles is None else number == battles:
            break
        wins[options[place]].append(trial(options[place].name, number) in friends)

    usual = wins[options[0]]
    prospects = [
        Prospect(
            option,
            len(won),
            wilson(sum(won), len(won)),
            None if won is usual else difference(usual, won),
        )
        for option, won in wins.items()
        if won
    ]
    prospects.sort(key=lambda prospect: -prospect.chance.value)
    return Advice(tuple(prospects), tuple(option for option, won in wins.items() if not won))
