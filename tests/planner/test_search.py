"""The search, on made-up candidates whose true chances are known."""

from collections import Counter
from random import Random

import pytest

from ewar.model.terms import Reason
from ewar.planner.race import RACE_DICE
from ewar.planner.search import Search
from ewar.planner.stakes import Stakes
from ewar.whatif.counts import Ending

WON, LOST = Ending("Us", Reason.VICTORY, ""), Ending("Them", Reason.VICTORY, "")
STAKES = Stakes("Us", ("Us",), 1, 1 / 3)


class Coins:
    """Each candidate is its own chance of winning."""

    def __init__(self, stop_after=None):
        self.played, self.stop_after = [], stop_after

    def __call__(self, candidates, battles):
        for number in battles:
            for chance in candidates:
                if len(self.played) == self.stop_after:
                    raise KeyboardInterrupt
                self.played.append((chance, number))
                yield chance, [WON if Random(f"{chance} {number}").random() < chance else LOST]


FIELD = [n / 40 for n in range(1, 25)] + [0.8]


def test_it_finds_the_best_and_rates_it_on_dice_that_the_race_never_saw():
    coins = Coins()
    best, usual = Search(coins, 0.5, STAKES, 3000).run(FIELD)
    assert (best.candidate, usual.candidate) == (0.8, 0.5)
    assert best.chance.value == pytest.approx(0.8, abs=0.05)
    assert best.difference.value == pytest.approx(0.3, abs=0.08)
    assert best.fresh
    assert best.battles == sum(it == 0.8 and number < RACE_DICE for it, number in coins.played)


@pytest.mark.parametrize("budget", [2, 7, 30, 100, 1000])
def test_it_keeps_to_its_budget_and_plays_no_battle_twice(budget):
    coins = Coins()
    assert Search(coins, 0.5, STAKES, budget).run(FIELD)
    assert len(set(coins.played)) == len(coins.played) <= budget


def test_only_a_gain_on_fresh_dice_is_clear():
    search = Search(Coins(), 0.5, STAKES, 1000)
    (raced,) = search.roughly(search.race([0.3, 0.9], 400))
    assert (raced.edge.low > 0, raced.clear) == (True, False)
    search.final([0.9, 0.3])
    assert [each.clear for each in search.ratings()] == [True, False, False]


@pytest.mark.parametrize(("losses", "winner"), [(1, "sound"), (5, "lucky")])
def test_a_lead_in_the_race_settles_only_a_near_tie_in_the_final(losses, winner):
    def wins(candidate, number):
        if candidate == "sound":
            return number >= losses
        return candidate == "lucky" and (number < RACE_DICE or number % 2)

    def trials(candidates, battles):
        return [(it, [WON if wins(it, n) else LOST for n in battles]) for it in candidates]

    search = Search(trials, "usual", STAKES, 600)
    search.final(search.race(["lucky", "sound"], 300, keep=2))
    assert (search.ratings()[0].candidate, search.ratings()[0].battles) == (winner, 100)


def test_one_of_a_crowd_of_near_twins_runs_for_the_rest():
    """Each twin wins what the usual one does, and one battle more."""
    played = Counter()

    def wins(candidate, number):
        if candidate == "rival":
            return Random(f"rival {number}").random() < 0.5
        return number == RACE_DICE + 1 + 2 * candidate or number % 2 == 0

    def trials(candidates, battles):
        played.update(dict.fromkeys(candidates, len(battles)))
        return [(it, [WON if wins(it, n) else LOST for n in battles]) for it in candidates]

    twins = range(15)
    Search(trials, -1, STAKES, 20_000).race([*twins, "rival"], 20_000)
    assert sum(played[twin] > 20_000 / 17 for twin in twins) <= 2


def test_it_can_aim_at_a_chance():
    search = Search(Coins(), 0.99, STAKES, 3000, scores=lambda it: STAKES.nearness(0.7, it))
    assert search.run([0.1, 0.3, 0.5, 0.7, 0.9])[0].candidate == 0.7


def test_a_search_cut_short_rates_what_it_has_and_says_that_the_dice_are_not_fresh():
    search = Search(Coins(stop_after=400), 0.5, STAKES, 3000)
    with pytest.raises(KeyboardInterrupt):
        search.run(FIELD)
    assert {rating.fresh for rating in search.ratings()} == {False}


@pytest.mark.parametrize("stop_after", [30, 610, 1250, 1900, 2500])
def test_a_search_cut_short_compares_its_leaders_on_the_same_battles(stop_after):
    search = Search(Coins(stop_after), 0.5, STAKES, 3000)
    with pytest.raises(KeyboardInterrupt):
        search.run(FIELD, keep=2)
    assert len({rating.battles for rating in search.ratings(3)}) == 1
