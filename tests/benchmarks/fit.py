"""Fit the numbers of `Tuning` by self-play, with CMA-ES, and write them into its file.

python tests/benchmarks/fit.py [GENERATIONS [ENCOUNTERS]]

Each generation's candidates meet at random in the encounters of the tuning set. A candidate scores
its wins over those that its side of each encounter usually takes. Run it on a compiled build.
"""

import json
import re
import sys
from pathlib import Path
from random import Random

import attrs
import cma
import numpy as np
from encounters import TUNING, engine_of, open_encounters
from joblib import Parallel, delayed

from ewar.doctrine.tuning import Tuning

SOURCE = Path(__file__).parents[2] / "ewar" / "doctrine" / "tuning.py"
START = attrs.asdict(Tuning())
CANDIDATES = 60
STEP = 0.35
"""The first spread of each number, as a natural logarithm."""
BATTLES = 30
"""Of each encounter, in each generation."""
A_STRAY = 0.05
"""In points, the cost of a squared step from the start, so that idle numbers do not drift."""
A_LOST_SHIP = 0.1
"""What having all its ships destroyed costs a side, in wins."""


def numbers(logs):
    return {name: float(START[name] * np.exp(log)) for name, log in zip(START, logs, strict=True)}


def scores(text, candidates, seed):
    """Each candidate's score in one encounter. All have the same dice, so that luck cancels out."""
    random, totals = Random(seed), np.zeros(len(candidates))
    seats = random.sample(range(len(candidates)), 2 * BATTLES)
    results, dice = [], random.getrandbits(48)
    for pair in zip(seats[:BATTLES], seats[BATTLES:], strict=True):
        game = engine_of(text).start(dice)
        for side, seat in zip(game.sides, pair, strict=True):
            for ship in side.ships:
                game.estimates.profile(ship).tuning = Tuning(**candidates[seat])
        game.play()
        results.append([score(game, side) for side in game.sides])
    totals[seats] = (results - np.mean(results, axis=0)).T.flatten()
    return totals


def score(game, side):
    lost = np.mean([ship.fate == "destroyed" for ship in side.ships])
    return (game.outcome.winner == side.name) - A_LOST_SHIP * lost


def fit(generations, encounters):
    options = {"popsize": CANDIDATES, "CMA_diagonal": True, "seed": 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(len(START)), STEP, options)
    means, texts = [], [json.dumps(data) for data in encounters]
    with Parallel(-1) as parallel:
        for generation in range(generations):
            logs = search.ask()
            candidates = [numbers(each) for each in logs]
            jobs = (
                delayed(scores)(text, candidates, f"{generation} {n}")
                for n, text in enumerate(texts)
            )
            totals = 100 * np.mean(parallel(jobs), axis=0)
            search.tell(logs, list(A_STRAY * np.square(logs).sum(axis=1) - totals))
            means.append(search.mean.copy())
            print(f"{generation + 1}: candidates differ by {totals.std():.1f} points", flush=True)
    # The scores are noisy, so the last third of the path is steadier than its end.
    return numbers(np.mean(means[2 * generations // 3 :], axis=0))


def write(fitted):
    text = SOURCE.read_text("utf-8")
    for name, value in fitted.items():
        text = re.sub(rf"(?m)^(    {name}: float = ).*$", rf"\g<1>{float(f'{value:.2g}')}", text)
    SOURCE.write_text(text, "utf-8")


if __name__ == "__main__":
    generations, encounters = [*map(int, sys.argv[1:]), *(30, 300)[len(sys.argv) - 1 :]]
    write(fit(generations, open_encounters(TUNING, encounters)))
