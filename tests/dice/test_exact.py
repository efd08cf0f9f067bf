"""Exact odds, against icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6

from ewar.dice.attempts import Chain, Contest, Streak, Strike
from ewar.dice.checks import bare
from ewar.dice.exact import distribution, passing, reaching, ways
from ewar.files.load import load_house_rules
from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.tables import Tables
from ewar.rules.signals.overload import Flood

MISS = -99


def odds(die):
    return {None if each == MISS else each: die.probability(each) for each in die.outcomes()}


@pytest.mark.parametrize(("count", "sides"), [(1, 6), (2, 6), (8, 6), (3, 20)])
def test_ways(count, sides):
    assert ways(count, sides) == dict((count @ icepool.d(sides)).items())


@pytest.mark.parametrize("margin", range(-14, 1))
def test_passing(margin):
    assert passing(margin) == (2 @ d6 + margin >= 0).probability(True)


def test_a_roll_may_depend_on_an_earlier_one():
    assert distribution(lambda dice: dice.roll(dice.roll(1, 3), 6)) == odds(icepool.d(3) @ d6)


def test_no_dice_is_certainty():
    assert distribution(lambda dice: "sure") == {"sure": Fraction(1)}


@pytest.mark.parametrize("skill", [-5, 0, 3, 9])
def test_a_run_of_successes(skill):
    def run(done):
        if done == 6:
            return icepool.Die([done])
        return (2 @ d6 + skill - done >= 8).if_else(run(done + 1), done)

    streak = Streak(bare(skill - 8), -1, 6)
    assert streak.results() == odds(run(0))
    assert streak.chance() == (run(0) > 0).probability(True)


@pytest.mark.parametrize("lead", [-11, -3, 0, 4, 11])
def test_jamming(lead):
    assert Contest(bare(lead), bare(0)).chance() == (2 @ d6 + lead > 2 @ d6).probability(True)


@pytest.mark.parametrize("adds_effect", [True, False])
@pytest.mark.parametrize(("dms", "balance"), [(0, 0), (5, -5), (-1, 3)])
def test_a_breach(dms, balance, adds_effect):
    def breach(total):
        return d6 + balance + adds_effect * (total - 12) if total >= 12 else MISS

    found = Strike(bare(dms - 12), bare(balance, 1), adds_effect).results()
    assert found == odds((2 @ d6 + dms).map(breach))


@pytest.mark.parametrize(("dms", "suite_less_tl"), [(4, -9), (0, -4), (6, -2)])
def test_an_overload(dms, suite_less_tl):
    def hits(damage):
        return sum(damage >= least for least in (1, 5, 13))

    def overload(total):
        return (d6 + suite_less_tl + total - 8).map(hits) if total >= 8 else MISS

    for needed in (1, 2):
        flood = Flood(bare(dms - 8), bare(suite_less_tl, 1), Tables(HouseRules()), 2, needed)
        assert flood.chance() == ((2 @ d6 + dms).map(overload) >= needed).probability(True)


@pytest.mark.parametrize("dms", [-4, 0, 2])
def test_a_jump(dms):
    total = 2 @ d6 + (2 @ d6 + dms - 8)
    assert Chain(bare(dms - 8), bare(0), 1).chance() == (total > 0).probability(True)


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (1, 1), (1, 6), (4, 6), (3, 20)])
def test_the_ways_of_reaching_a_total(count, sides):
    sums = (count @ icepool.d(sides)).items()
    for least in range(-2, count * sides + 3):
        enough = [(total, number) for total, number in sums if total >= least]
        expected = sum(n for _, n in enough), sum(total * n for total, n in enough)
        assert reaching(count, sides, least) == expected


@pytest.mark.parametrize("room", [0, 1, 2])
@pytest.mark.parametrize("needed", [1, 2])
def test_an_overload_under_a_damage_table_that_falls_and_rises(room, needed):
    tables = Tables(
        load_house_rules(changes=["damage.hits.9={singles: 0, doubles: 0, triples: 0}"])
    )
    flood = Flood(bare(-6), bare(-8, 3, 20), tables, room, needed)

    def counted(total):
        damage = 3 @ icepool.d(20) - 8 + total - 6
        enough = damage.map(lambda it: it if min(room, sum(tables.hits(it))) >= needed else 0)
        return enough if total >= 6 else 0

    results = (2 @ d6).map(counted)
    assert flood.chance() == (results > 0).probability(True)
    assert flood.expected() == results.mean()


def test_the_largest_second_roll_is_not_worked_through():
    breach = Strike(bare(-12), bare(0, 100, 1000))
    assert (breach.chance(), breach.expected()) == (Fraction(1, 36), Fraction(50_050, 36))
