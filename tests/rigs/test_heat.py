from fractions import Fraction

import pytest

from ewar.dice.exact import distribution
from ewar.rigs import heat
from ewar.rigs.parts import Parts
from support.loaded_dice import Loaded
from support.rigs import rig

PARTS = Parts()


@pytest.mark.parametrize(
    ("case", "table"),
    [
        ("Poor", "processor destroyed, case ruined, case ruined, peripheral fried, circuit blown"),
        ("High Power", "circuit blown, case ruined, case ruined, shutdown, shutdown"),
    ],
)
def test_a_one_is_followed_by_a_roll_on_the_cases_table(case, table):
    mishaps = [heat.hour_of_use(Loaded(1, face), rig(case), PARTS) for face in range(1, 7)]
    assert mishaps == [*table.split(", "), "nothing"]


def test_a_hot_case_comes_through_31_hours_in_36():
    chances = distribution(lambda dice: heat.hour_of_use(dice, rig("Poor"), PARTS))
    assert chances["nothing"] == Fraction(31, 36)


def test_a_cool_case_rolls_nothing():
    assert heat.hour_of_use(Loaded(), rig("Standard"), PARTS) == "nothing"


def test_a_machine_loses_its_largest_processor_first():
    machines = [rig("Poor", "x3200 Quark"), rig(processors="Ion")]
    losses = ([], [1], [2, 0], [3, 1])
    assert [heat.largest_program(machines, PARTS, lost) for lost in losses] == [4, 2, 1, 0]
