from fractions import Fraction
from itertools import product

import icepool
import pytest

from ewar.dice import wild
from ewar.dice.codes import DieCode
from ewar.dice.wild import WildOne
from support.loaded_dice import Loaded


def oracle(code, one):
    """Every face of every die, with the wild one followed through 14 sixes."""
    if not code.dice:
        return icepool.Die([code.plus])
    again = icepool.d6.explode(depth=13)

    def total(first, rest):
        if first == 1 and one is WildOne.DISCARD:
            return sum(sorted(rest)[:-1])
        return first + sum(rest) + (again if first == 6 else 0)

    throws = product(range(1, 7), repeat=code.dice)
    return icepool.Die([total(first, rest) for first, *rest in throws]) + code.plus


def test_a_wild_six_counts_and_is_thrown_again():
    assert wild.roll(Loaded(6, 6, 1, 2, 3), "skill", DieCode.of(3, 2)) == (20, False)


@pytest.mark.parametrize(
    ("one", "result"),
    [("complication", (13, True)), ("keep", (13, False)), ("discard", (7, False))],
)
def test_a_wild_one_is_the_gms_choice(one, result):
    assert wild.roll(Loaded(1, 2, 5, 4), "skill", DieCode.of(4, 1), 10, WildOne(one)) == result


def test_no_dice_make_only_their_pips():
    assert wild.roll(Loaded(), "Strength", DieCode.of(0, 2)).total == 2


@pytest.mark.parametrize("one", [WildOne.KEEP, WildOne.DISCARD])
@pytest.mark.parametrize("pips", [0, 2, 3, 7, 11])
def test_the_chance_of_each_total_is_exact(pips, one):
    totals = oracle(DieCode(pips), one)
    for against in range(-1, 40):
        assert wild.chance(DieCode(pips), against, one) == totals.probability(">=", against)


@pytest.mark.parametrize("one", [WildOne.KEEP, WildOne.DISCARD])
@pytest.mark.parametrize(("mine", "theirs"), [(3, 3), (10, 5), (0, 6), (7, 0), (2, 2)])
def test_an_opposed_chance_agrees_with_following_the_sixes(mine, theirs, one):
    lead = oracle(DieCode(mine), one) - oracle(DieCode(theirs), one)
    for by in (-7, 0, 4, 16):
        exact = wild.opposed_chance(DieCode(mine), DieCode(theirs), by, one)
        assert abs(exact - lead.probability(">=", by)) < Fraction(1, 10**8)


def test_one_wild_die_ties_or_beats_another_four_times_in_seven():
    # A tie is t = 5/36 + t/36 = 1/7, and the rest is shared.
    assert wild.opposed_chance(DieCode.of(1), DieCode.of(1)) == Fraction(4, 7)
