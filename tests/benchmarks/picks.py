"""How often the search picks a plan within 2 points of the best, and how true its intervals are.

python tests/benchmarks/picks.py [SEARCHES] [FOLDER]

Every plan of one order is played in full, once. That table is then the truth, and each search draws
its battles from it at random: a fifth as many or, for the last lines, half as many, and the usual
budget of `ewar tactics`. A second trial in full is drawn likewise, to show how often even that
picks well. With a FOLDER, the tables are kept there for the next run.
"""

import sys
from itertools import count, islice
from random import Random
from statistics import fmean

from encounters import HELD_OUT, Author, is_open, scenario_of
from joblib import Memory, Parallel, delayed

from ewar.api.search import USUAL_BATTLES
from ewar.files.load import load_scenario
from ewar.games import engine_for
from ewar.planner.plans import Plan, plans_for
from ewar.planner.search import Search
from ewar.planner.stakes import Stakes
from ewar.whatif.tally import play_battles

IN_FULL = 1000
LIBRARY = (("border-incident", "Zhodani"), ("heave-to", "Customs"), ("gun-duel", "Red"))
GENERATED = 60
FIRST = HELD_OUT + 20_000
"""The search's own settings were chosen on earlier duels."""


def cases():
    yield from ((name, load_scenario(name), side) for name, side in LIBRARY)
    drafts = ((number, Author(number).encounter()) for number in count(FIRST))
    small = (
        (number, scenario_of(data))
        for number, data in drafts
        if all(len(side["ships"]) == 1 for side in data["sides"].values())
    )
    for number, scenario in islice((each for each in small if is_open(each[1])), GENERATED):
        yield str(number), scenario, list(scenario.sides)[number % 2]


def tables():
    """For each case, its name, the side's stakes, and each plan's endings, the usual one first."""
    return Parallel(-1)(delayed(in_full)(*case) for case in cases())


def in_full(name, scenario, side):
    plans = [Plan(), *plans_for(scenario, side)]
    engines = [engine_for(plan.given(scenario, side)) for plan in plans]
    table = [play_battles(engine, 1, range(IN_FULL))[0] for engine in engines]
    return f"{name}, {side}", Stakes.of(scenario, side), table


def resampled(table, random):
    rows = {}

    def trials(candidates, battles):
        drawn = [rows.setdefault(number, random.randrange(IN_FULL)) for number in battles]
        return [(each, [table[each][row] for row in drawn]) for each in candidates]

    return trials


def judged(stakes, table, searches, budget):
    """For each search: the points that its pick gave away, and whether each interval held."""
    scores = [fmean(stakes.scores(endings)) for endings in table]
    chances = [fmean(map(stakes.won, endings)) for endings in table]
    for number in range(searches):
        search = Search(resampled(table, Random(number)), 0, stakes, budget)
        best = search.run(range(len(table)), keep=3)[0]
        chance, gain = chances[best.candidate], chances[best.candidate] - chances[0]
        yield (
            100 * (max(scores) - scores[best.candidate]),
            best.chance.low <= chance <= best.chance.high,
            best.difference.low <= gain <= best.difference.high,
        )


def tried_in_full(stakes, table, trials):
    """For each trial of every plan alike, whether its winner is within 2 points of the best."""
    scores = [stakes.scores(endings) for endings in table]
    for number in range(trials):
        rows = Random(number).choices(range(IN_FULL), k=IN_FULL)
        best = max(scores, key=lambda each: sum(each[row] for row in rows))
        yield max(map(fmean, scores)) - fmean(best) <= 0.02


def report(name, results):
    regrets, chances, gains = zip(*results, strict=True)
    near = fmean(regret <= 2 for regret in regrets)
    covered = f"chance covered {fmean(chances):4.0%}, gain covered {fmean(gains):4.0%}"
    print(f"{name:28}within 2 points {near:6.1%}, mean loss {fmean(regrets):.2f}; {covered}")


if __name__ == "__main__":
    searches, folder = int(sys.argv[1]) if sys.argv[1:] else 100, (sys.argv[2:] or [None])[0]
    on_a_fifth, on_half, as_usual, in_all = [], [], [], []
    for name, stakes, table in Memory(folder, verbose=0).cache(tables)():
        results = list(judged(stakes, table, searches, IN_FULL * len(table) // 5))
        report(name, results)
        on_a_fifth += results
        on_half += judged(stakes, table, searches, IN_FULL * len(table) // 2)
        in_all += tried_in_full(stakes, table, searches)
        as_usual += judged(stakes, table, searches, USUAL_BATTLES)
    report("All", on_a_fifth)
    report("All, on half", on_half)
    report(f"All, in {USUAL_BATTLES:,} battles", as_usual)
    print(f"{'A trial in full':28}within 2 points {fmean(in_all):6.1%}")
