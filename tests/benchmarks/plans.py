"""What the best simple plan adds to a side's chance under `standard`, less any added risk.

python tests/benchmarks/plans.py held-out [ENCOUNTERS]
python tests/benchmarks/plans.py tuning [ENCOUNTERS]
python tests/benchmarks/plans.py library [ENCOUNTER...]
"""

import sys
from statistics import mean
from typing import NamedTuple

from attrs import evolve
from encounters import HELD_OUT, TUNING, endings, open_encounter, scenario_of
from joblib import Parallel, delayed

from ewar.files.library import shelf
from ewar.files.load import from_data, load, load_scenario
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.scenario import Scenario
from ewar.model.terms import BANDS

ORDERS = (
    *[f"keep to {band}" for band in BANDS],
    *("hold position", "flee", "board", "fire", "defend", "line up", "go dark"),
    *("go dark if not armed", "shut down", "shut down if hacked", "lock", "jam", "break lock"),
    *("overload", "hack", "attack missiles", "repair"),
)
BANS = (["board"], ["hack"], ["overload"], ["shut down", "go dark"])
FEARLESS = dict.fromkeys(["flee", "jump", "surrender", "odds"], "never")
ROUNDS = ((24, 8), (80, 3), (200, 1))
"""The battles that each plan has fought by the end of a round, and how many plans go on."""
FRESH = 500


def doctrine(name, **keys):
    return from_data(Doctrine, {"name": name, **keys}, "plans", 1)


def plans():
    return [
        *[doctrine(order, priorities=[order]) for order in ORDERS],
        *[doctrine(f"never {' or '.join(bans)}", never=bans) for bans in BANS],
        doctrine("never give up", morale=FEARLESS),
        doctrine("guns-only"),
        *[load(Doctrine, name) for name in shelf("doctrine")],
    ]


class Trial:
    """One side's battles under one doctrine."""

    def __init__(self, scenario, side, doctrine, dice):
        sides = scenario.sides | {side: evolve(scenario.sides[side], doctrine=doctrine)}
        self.scenario, self.side, self.dice = evolve(scenario, sides=sides), side, dice
        self.doctrine, self.endings = doctrine, []

    def fight(self, battles):
        self.endings += endings(self.scenario, range(len(self.endings), battles), self.dice)
        return self

    @property
    def chance(self):
        return 100 * mean(each.winner == self.side for each in self.endings)

    @property
    def risk(self):
        return 100 * mean(each.lost[self.side] for each in self.endings)

    def gain(self, usual):
        return self.chance - usual.chance - max(0, self.risk - usual.risk)


class Finding(NamedTuple):
    encounter: str
    side: str
    goal: str
    plan: str
    usual: float
    chance: float
    gain: float

    def __str__(self):
        figures = f"{self.usual:3.0f}% {self.chance:3.0f}% {self.gain:+5.1f}"
        return f"{self.encounter:20}{self.side:12}{self.goal:14}{figures}  {self.plan}"


def best_plan(name, scenario, side, fresh=FRESH):
    """Race the plans on the same dice, and try the winner again on fresh ones."""
    usual = Trial(scenario, side, doctrine("standard"), dice=1)
    rivals = [Trial(scenario, side, plan, dice=1) for plan in plans()]
    for battles, kept in ROUNDS:
        usual.fight(battles)
        # A plan that has changed nothing would only keep a better one out of the next round.
        rivals = [each for each in rivals if each.fight(battles).endings != usual.endings] or rivals
        rivals = sorted(rivals, key=lambda each: -each.gain(usual))[:kept]
    usual, best = (
        Trial(scenario, side, each.doctrine, 2).fight(fresh) for each in (usual, *rivals)
    )
    goal = ", ".join(scenario.sides[side].goal)
    return Finding(
        name, side, goal, best.doctrine.name, usual.chance, best.chance, best.gain(usual)
    )


def of_generated(number):
    scenario = scenario_of(open_encounter(number))
    return [best_plan(str(number), scenario, side) for side in scenario.sides]


def of_library(name):
    scenario = load_scenario(name)
    return [best_plan(name, scenario, side, 1000) for side in scenario.sides]


def report(jobs):
    gains = []
    for findings in Parallel(-1, return_as="generator")(jobs):
        print(*findings, sep="\n", flush=True)
        gains += [max(0, each.gain) for each in findings]
    over = sum(gain > 10 for gain in gains)
    print(f"{len(gains)} sides: mean gain {mean(gains):.1f}, most {max(gains):.1f}, {over} over 10")


if __name__ == "__main__":
    which, *rest = sys.argv[1:]
    if which == "library":
        shelved = {name: load_scenario(name) for name in shelf("encounter")}
        battles = [k for k, it in shelved.items() if isinstance(it, Scenario) and not it.orders]
        report(delayed(of_library)(name) for name in rest or battles)
    else:
        first = {"tuning": TUNING, "held-out": HELD_OUT}[which]
        report(delayed(of_generated)(first + n) for n in range(int(rest[0]) if rest else 50))
