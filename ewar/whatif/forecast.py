"""Each side's chance of winning from the start of each turn, within a fixed amount of work."""

from collections.abc import Iterator, Sequence
from time import process_time
from typing import Final, NamedTuple

from ewar.model.events import Json
from ewar.model.game import Engine
from ewar.whatif import tally
from ewar.whatif.outlooks import Outlook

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
    """The start of a turn."""

    turn: int
    engine: Engine
    state: Json


def forecast(
    positions: Sequence[TurnStart], seed: int, battles: int | None = None
) -> list[Outlook]:
    """Play `battles` from every position, or else as many from as many as the work allows."""
    if battles is not None:
        played = [
            tally.play_battles(at.engine, seed, range(battles), at.state)[0] for at in positions
        ]
        winners = [[ending.winner for ending in endings] for endings in played]
        return [Outlook(at.turn, won) for at, won in zip(positions, winners, strict=True)]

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
            (ending,), counts = tally.play_battles(
                position.engine, self.seed, range(number, number + 1), position.state
            )
            ((_, last_turn),) = counts.lengths
            ship_turns = len(ships) + max(1, afloat) * (last_turn - position.turn + 1)
            self.left -= counts.sums[("attacks",)] + _A_SHIPS_TURN * ship_turns
            outlook.winners.append(ending.winner)
        return True


def _is_vague(outlook: Outlook) -> bool:
    sides = {winner for winner in outlook.winners if winner is not None} or {""}
    return any(outlook.chance([side]).margin > _MARGIN for side in sides)


def _coarse_to_fine(count: int) -> Iterator[int]:
    """0, then the middle, then the quarters, so that stopping early leaves an even spread."""
    yield from range(min(1, count))
    for power in reversed(range(count.bit_length())):
        yield from range(2**power, count, 2 ** (power + 1))
