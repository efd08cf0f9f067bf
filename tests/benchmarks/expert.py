"""How `expert` fares against `standard` in open encounters, and how long it thinks.

python tests/benchmarks/expert.py held-out|tuning [ENCOUNTERS]

Each side is the expert in turn, for one battle. To count its wins would take thousands. So at each
turn that it plays its own way, the true battle is forked, with that turn and with `standard`'s, and
played out by `standard` on the same dice. On average, those differences add up to exactly what it
gains over a whole battle. The sides that did worst are tried again in more battles.
"""

import sys
from collections import defaultdict
from time import process_time
from typing import NamedTuple

import numpy as np
from encounters import HELD_OUT, TUNING, endings, open_encounter, scenario_of
from joblib import Parallel, delayed

from ewar.battle.engine import BattleEngine
from ewar.dice.sources import derived_seed
from ewar.model.decisions import Chooser
from ewar.planner.expert import Expert
from ewar.planner.imagined_games import play_out
from ewar.planner.missions import Mission
from ewar.whatif.intervals import Z

FIRST = HELD_OUT + 4000
"""Earlier encounters have been looked into, to mend it, and so are no longer held out."""
FORKS = 60
AS_STANDARD = 200
WORST, AGAIN = 3, 24


class Record(NamedTuple):
    """One side's battle as the expert."""

    number: int
    side: str
    goal: str
    ships: int
    usual: np.ndarray
    """Its chances under `standard`: of winning, and of losing to the enemy."""
    gain: np.ndarray
    """What it adds to each."""
    winner: str | None
    seconds: float
    turns: int


class OneTurn(Chooser):
    """One side takes a turn its own way, and then goes back to its doctrine."""

    def __init__(self, expert, mission, turn):
        self.expert, self.mission, self.turn = expert, mission, turn

    def for_side(self, side):
        ours = side == self.expert.stakes.side
        return self if ours else self.expert.engine.command.for_side(side)

    def choose(self, decision):
        now = decision.turn() == self.turn
        return self.expert.crews(self.mission if now else Mission()).choose(decision)


def chances(side, winners):
    return np.mean([(each == side, each not in (side, None)) for each in winners], axis=0)


def forked(expert, state, mission, seed):
    crews = OneTurn(expert, mission, state["turn"])
    seeds = (derived_seed(seed, FORKS * state["turn"] + n) for n in range(FORKS))
    games = (play_out(expert.engine.start(each, None, crews, state)) for each in seeds)
    return chances(expert.stakes.side, (game.outcome.winner for game in games))


def as_expert(number, scenario, side, battle=0):
    expert, engine = Expert(scenario, side), BattleEngine(scenario, {})
    seed, gain, seconds = derived_seed(number, battle), np.zeros(2), 0
    game = engine.start(seed)
    while game.outcome is None:
        state, start = game.save(), process_time()
        mission = expert.look_ahead(state).best()
        seconds += process_time() - start
        if mission != Mission():
            gain += forked(expert, state, mission, seed)
            gain -= forked(expert, state, Mission(), seed)
        game = engine.start(seed, None, OneTurn(expert, mission, state["turn"]), state)
        game.play(state["turn"])
    usual = chances(side, (each.winner for each in endings(scenario, range(AS_STANDARD))))
    what = number, side, scenario.sides[side].goal[0].value, len(engine.specs)
    return Record(*what, usual, gain, game.outcome.winner, seconds, game.turn)


def of_encounter(number):
    scenario = scenario_of(open_encounter(number))
    return [as_expert(number, scenario, side) for side in scenario.sides]


def again(record, battle):
    return as_expert(record.number, scenario_of(open_encounter(record.number)), record.side, battle)


def gained(records):
    gains = [100 * each.gain[0] for each in records]
    reach = Z * np.std(gains, ddof=1) / len(gains) ** 0.5
    return f"{np.mean(gains):+5.1f} points, give or take {reach:.1f}, in {len(gains)} battles"


def report(encounters):
    won, lost = np.array([sum(it.usual + it.gain for it in each) for each in encounters]).T
    share = won.sum() / (won + lost).sum()
    reach = Z * np.std(won - share * (won + lost)) / np.mean(won + lost) / len(won) ** 0.5
    print(f"It takes {share:.1%} of decided battles, give or take {100 * reach:.1f}.")
    records, groups = [it for each in encounters for it in each], defaultdict(list)
    decided = [each.winner == each.side for each in records if each.winner]
    print(f"Of those that it played, it won {sum(decided)} of {len(decided)}.")
    for each in records:
        groups[f"out to {each.goal}"].append(each)
        groups[f"with {each.ships} ships in all"].append(each)
    for name, group in sorted(groups.items()):
        if len(group) > 1:
            a_turn = sum(each.seconds for each in group) / sum(each.turns for each in group)
            print(f"{name:22}{gained(group)}; {a_turn:.2f} s a turn", flush=True)
    for worst in sorted(records, key=lambda each: each.gain[0])[:WORST]:
        fresh = Parallel(-1)(delayed(again)(worst, 1 + n) for n in range(AGAIN))
        print(f"{worst.number} {worst.side:14}{gained(fresh)}", flush=True)


if __name__ == "__main__":
    first = {"tuning": TUNING, "held-out": FIRST}[sys.argv[1]]
    count = int(sys.argv[2]) if sys.argv[2:] else 80
    report(Parallel(-1)(delayed(of_encounter)(first + n) for n in range(count)))
