"""Dice as they are called out at a table."""

import pytest

from ewar.api.workshop import workshop_job
from ewar.errors import InputError


def blair(dice):
    return workshop_job("rig", power="10D", memory="18D", skill="4D+2", dice=dice)


@pytest.mark.parametrize("dice", ["18", "total=18", "4,total=12", "4,3,4,5"])
def test_blair_gets_an_18(dice):
    work = blair(dice)
    last = work.rolled.rolls[-1]
    assert (last.total, last.against, work.rolled.outcome.success) == (18, 14, True)
    assert work.job.cost.most == 8_800


def test_a_total_that_the_dice_cannot_make_is_refused():
    assert not blair("total=6").rolled.outcome.success
    with pytest.raises(InputError, match=r"4D\+2 cannot come to 5"):
        blair("total=5")


def test_each_side_of_an_opposed_roll_may_be_a_total():
    work = workshop_job("damage hit", case="Armoured", damage="5D", dice="23,14")
    assert work.rolled.outcome.facts == {"excess": 9, "harm": "heavily damaged"}


def test_00_is_100_and_a_d10s_0_is_10():
    outcome = workshop_job("repair computer", skill=6, dice="00,0").rolled.outcome
    assert (outcome.success, outcome.time) == (False, (10, 10, "minute"))
