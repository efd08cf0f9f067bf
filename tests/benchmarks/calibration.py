"""How often the positions that advice rates at each chance are won by following it.

python tests/benchmarks/calibration.py held-out|tuning [BATTLES [HACKS]]

There are so many battles as they come, as many open ones, and so many hacks under each system. A
position is the side's first decision in a turn: turn 1 for a third, or else any.
"""

import json
import sys
from functools import partial
from random import Random
from statistics import mean, stdev

from encounters import HELD_OUT, TUNING, Author, open_encounter, scenario_of
from hackers import MINUTES, generated
from joblib import Parallel, delayed

import ewar
from ewar.files import kinds
from ewar.files.load import open_text
from ewar.games import assets, engine_for
from ewar.model.decisions import Chooser
from ewar.planner.plans import Plan, plans_for
from ewar.replay.start.rerun import opening_of, state_of
from ewar.whatif.intervals import Z

EACH = 4
"""Advice's battles for each order and plan: far fewer than at a table, which only adds noise."""
TRUE_GAMES = 10
BANDS = 5


class Advised(Chooser):
    """Gives the side's first order as advised, and leaves the rest to the doctrines."""

    def __init__(self, doctrines, side, order):
        self.doctrines, self.side, self.order = doctrines, side, order

    def choose(self, decision):
        order = self.order and decision.actor.friends[0] == self.side and decision.find(self.order)
        if order and decision.allows(order):
            self.order = None
            return order
        return self.doctrines.choose(decision)


def position(scenario, side, seed):
    """The chance that advice gives, and the share of true games won from there. None if no turn."""
    whole, random = ewar.run(scenario, seed=seed).replay, Random(seed)
    turn = 1 if random.random() < 1 / 3 else random.randint(1, whole.turns)
    table = ewar.open_table(whole, side=side, from_turn=turn)
    if table.pending is None or table.pending.turn != turn:
        return None
    advice = table.advise(battles=EACH * (1 if assets(scenario)[side].ships else 10), jobs=1)
    taken = advice.better or advice.usual
    plans = plans_for(scenario, side) if taken.plan else []
    plan = next((each for each in plans if each.label == taken.plan), Plan())
    engine, won = engine_for(plan.given(scenario, side)), 0
    state = state_of(whole.events[opening_of(whole.events, turn)])
    for number in range(TRUE_GAMES):
        chooser = Advised(engine.doctrines(), side, advice.better and taken.option.name)
        game = engine.start(seed + 1 + number, None, chooser, state)
        game.play()
        won += game.outcome.winner == side
    return taken.chance.value, won / TRUE_GAMES


def of_battle(write, number):
    scenario = scenario_of(write(number))
    return [
        position(scenario, side, 100 * number + 50 * n) for n, side in enumerate(scenario.sides)
    ]


def of_hacks(number):
    texts = [json.dumps(generated(system, number)) for system in MINUTES]
    hacks = [open_text(text, kinds.HACK, "generated").build() for text in texts]
    return [position(hack, "intruder", 100 * number + 15 * n) for n, hack in enumerate(hacks)]


def report(what, job, numbers):
    rated = [it for some in Parallel(-1)(map(delayed(job), numbers)) for it in some if it]
    print(f"{what:8}  rated  won  give or take  positions")
    for band in range(BANDS):
        within = [it for it in rated if min(BANDS - 1, int(it[0] * BANDS)) == band]
        if len(within) > 1:
            said, won = zip(*within, strict=True)
            reach = 100 * Z * stdev(won) / len(won) ** 0.5
            print(f"{mean(said):15.0%} {mean(won):4.0%} {reach:13.0f} {len(won):10}", flush=True)


if __name__ == "__main__":
    first = {"tuning": TUNING, "held-out": HELD_OUT}[sys.argv[1]]
    battles, hacks = [*map(int, sys.argv[2:4]), *(200, 80)[len(sys.argv[2:4]) :]]
    numbers = range(first, first + battles)
    report("Battles", partial(of_battle, lambda number: Author(number).encounter()), numbers)
    report("Open", partial(of_battle, open_encounter), numbers)
    report("Hacks", of_hacks, range(first, first + hacks))
