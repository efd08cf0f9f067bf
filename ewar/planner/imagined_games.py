"""Imagined games: their dice, and playing them out as trials for the search."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Final

from ewar.dice.sources import derived_seed
from ewar.model.game import Game
from ewar.planner.race import Trials
from ewar.planner.rating import Candidate
from ewar.whatif.counts import Ending
from ewar.whatif.tally import ending_of

_IN_STEP: Final = 8
"""The most battles by which one candidate gets ahead, so that Ctrl-C leaves them comparable."""
_A_TURNS_DICE: Final = 1 << 32
"""More of a stream than any turn uses."""


def imagined_seed(number: int) -> int:
    """Looking ahead has dice of its own, which tell nothing of the game's."""
    return derived_seed(0, number)


def play_out(game: Game, last_turn: float = inf) -> Game:
    """Play to the end. Each turn has its own dice, so games that have drifted apart stay paired."""
    game.play(game.turn + 1)
    while game.outcome is None and game.turn < last_turn:
        for stream in game.streams:
            stream.seek(game.turn * _A_TURNS_DICE)
        game.play(game.turn + 1)
    return game


def trials_of(play: Callable[[Candidate, int], Game]) -> Trials[Candidate, Ending]:
    def trials(
        candidates: Sequence[Candidate], battles: range
    ) -> Iterator[tuple[Candidate, list[Ending]]]:
        for start in range(0, len(battles), _IN_STEP):
            for each in candidates:
                yield each, [_ending(play(each, n)) for n in battles[start : start + _IN_STEP]]

    return trials


def _ending(game: Game) -> Ending:
    """Its detail is such that only the very same game is likely to have it."""
    dice = [stream.position for stream in game.streams]
    harm = [(ship.hull, ship.structure) for ship in game.ships]
    return ending_of(game)._replace(detail=f"{game.turn} {game.attacks} {dice} {harm}")
