"""A decision's orders, ranked by the side's chance of winning after each."""

from collections.abc import Mapping
from itertools import count
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from ewar.errors import InputError
from ewar.planner.rollout import ROLLOUTS, Situation
from ewar.whatif.intervals import Interval, difference, wilson

Ranked = TypeVar("Ranked")
"""Whatever stands for an order."""


class Prospect(NamedTuple, Generic[Ranked]):
    option: Ranked
    battles: int
    chance: Interval
    """Of winning, if the doctrine gives every order after this one."""
    gain: Interval | None
    """Over the doctrine's own order, on the same dice. None for that order itself."""


class Advice(NamedTuple, Generic[Ranked]):
    prospects: tuple[Prospect[Ranked], ...]
    """The best first."""
    untried: tuple[Ranked, ...]
    """Those for which the time was too short."""


def advise(
    situation: Situation, options: Mapping[str, Ranked], battles: int | None, seconds: float
) -> Advice[Ranked]:
    """Rank some legal orders, given by name, of which the first is the doctrine's.

    Each round plays every order once, on the same dice, until battles or time run out.
    """
    if (battles is not None and battles < 1) or not seconds > 0:
        raise InputError("advice needs at least one battle, and some time")
    deadline = monotonic() + seconds
    rollout, friends = ROLLOUTS[situation.game.kind](situation), situation.decision.actor.friends
    wins: dict[str, list[bool]] = {name: [] for name in options}
    names = list(options)
    for played in count():
        number, place = divmod(played, len(options))
        # A round is finished once it is begun, unless it is the first, which may be very long.
        late = played and (not place or not number) and monotonic() > deadline
        if late if battles is None else number == battles:
            break
        game = rollout(names[place], number)
        game.play()
        assert game.outcome is not None, "the game was played to its end"
        wins[names[place]].append(game.outcome.winner in friends)

    usual, prospects = wins[names[0]], []
    for name, won in wins.items():
        if won:
            gain = None if won is usual else difference(usual, won)
            prospects.append(Prospect(options[name], len(won), wilson(sum(won), len(won)), gain))
    prospects.sort(key=lambda prospect: -prospect.chance.value)
    return Advice(tuple(prospects), tuple(options[name] for name in names if not wins[name]))
