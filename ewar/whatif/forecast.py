"""Each side's chance from the start of each turn, and the turns in which it changed most."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot
from time import process_time
from typing import Final, NamedTuple

from ewar.model.game import Engine
from ewar.model.record.events import Json
from ewar.whatif import tally
from ewar.whatif.counts import Counts
from ewar.whatif.intervals import Interval, wilson

Camp = Sequence[str]
"""Sides that win together."""

_MOST_TURNING_POINTS: Final = 3
_LEAST_SWING: Final = 0.1
_MARGINS: Final = 1.5
"""Every turn is a chance for noise to look like a swing, so one 95% margin is not enough."""


class Outlook(NamedTuple):
    turn: int
    winners: list[str | None]
    """Of each battle that was played on from there."""
    settled: bool = False
    """Whether this is the outcome itself, of which there is no doubt."""

    def chance(self, camp: Camp) -> Interval:
        won = sum(map(self.winners.count, camp))
        return Interval(won, won, won) if self.settled else wilson(won, len(self.winners))


class Swing(NamedTuple):
    turn: int
    until: int
    """The turn at whose start the swing had been made."""
    camp: Camp
    """Those who gained by it."""
    before: Interval
    after: Interval

    @property
    def gain(self) -> float:
        return self.after.value - self.before.value

    @property
    def is_real(self) -> bool:
        """Whether it is large, and beyond the margin of a difference (Newcombe, 1998)."""
        margin = hypot(self.before.high - self.before.value, self.after.value - self.after.low)
        return self.gain >= max(_LEAST_SWING, _MARGINS * margin)


def turning_points(outlooks: Sequence[Outlook], camps: Sequence[Camp]) -> list[Swing]:
    """The few largest swings that are beyond noise, in the order of their turns."""
    swings = []
    for then, now in pairwise(outlooks):
        each = [Swing(then.turn, now.turn, it, then.chance(it), now.chance(it)) for it in camps]
        swings.append(max(each, key=lambda swing: swing.gain))
    real = sorted((swing for swing in swings if swing.is_real), key=lambda swing: -swing.gain)
    return sorted(real[:_MOST_TURNING_POINTS])


_WORK: Final = 70_000 if tally.__file__.endswith(".py") else 400_000
"""In attacks: a few seconds' worth. Unlike a time limit, it always gives the same chart."""
_A_SHIPS_TURN: Final = 3
"""Attacks that take about as long as all else that a ship does in a turn."""
_MOST_SECONDS: Final = 10
"""For the odd scenario whose cost lies in neither, such as a vast network."""

_FEWEST: Final = 20
_A_ROUND: Final = 10
_MARGIN: Final = 0.03


class TurnStart(NamedTuple):
    turn: int
    engine: Engine
    state: Json

    def play(self, seed: int, battles: range) -> tuple[list[str | None], Counts]:
        """The winner of each of those battles, played on from here, and their counts."""
        endings, counts = tally.play_battles(self.engine, seed, battles, self.state)
        return [ending.winner for ending in endings], counts


def forecast(
    positions: Sequence[TurnStart], seed: int, battles: int | None = None
) -> list[Outlook]:
    """Play `battles` from every position, or else as many from as many as the work allows."""
    if battles is not None:
        return [Outlook(at.turn, at.play(seed, range(battles))[0]) for at in positions]
    budget, begun = _Budget(seed), []
    for place in _coarse_to_fine(len(positions)):
        outlook = Outlook(positions[place].turn, [])
        if not budget.play(positions[place], outlook, _FEWEST):
            break
        begun.append((positions[place], outlook))
    while vague := [(position, outlook) for position, outlook in begun if _is_vague(outlook)]:
        if not all(budget.play(position, outlook, _A_ROUND) for position, outlook in vague):
            break
    return sorted(outlook for _, outlook in begun)


class _Budget:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.left = _WORK
        self.deadline = process_time() + _MOST_SECONDS

    def play(self, position: TurnStart, outlook: Outlook, more: int) -> bool:
        """Add battles to an outlook. False if the work ran out first, or plainly would."""
        ships = position.state["ships"].values()
        afloat = sum(ship.get("fate") == "fighting" for ship in ships)
        first, before = len(outlook.winners), self.left
        for done, number in enumerate(range(first, first + more)):
            hopeless = (before - self.left) * more > 2 * before * done
            if self.left <= 0 or hopeless or process_time() > self.deadline:
                return False
            winners, counts = position.play(self.seed, range(number, number + 1))
            ((_, last_turn),) = counts.lengths
            ship_turns = len(ships) + max(1, afloat) * (last_turn - position.turn + 1)
            self.left -= counts.sums[("attacks",)] + _A_SHIPS_TURN * ship_turns
            outlook.winners.extend(winners)
        return True


def _is_vague(outlook: Outlook) -> bool:
    sides = {winner for winner in outlook.winners if winner is not None} or {""}
    return any(outlook.chance([side]).margin > _MARGIN for side in sides)


def _coarse_to_fine(count: int) -> Iterator[int]:
    """Places in an order that is evenly spread wherever it stops: 0, the half, the quarters."""
    yield from range(min(1, count))
    for power in reversed(range(count.bit_length())):
        yield from range(2**power, count, 2 ** (power + 1))
