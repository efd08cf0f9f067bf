from fractions import Fraction

import pytest
from attrs import evolve

from ewar.errors import InputError
from ewar.rigs import tasks
from ewar.rigs.figures import SkillFigures
from support.loaded_dice import Loaded
from support.rigs import code

RULES = SkillFigures()


@pytest.mark.parametrize(
    ("program", "rounds", "processors", "bonus"),
    [
        pytest.param("4D", 4, [4], "2D", id="Blanca finishes"),
        pytest.param("4D", 2, [4], "1D", id="Blanca is interrupted"),
        pytest.param("4D", 2, [4, 4], "2D", id="Blanca has two Quarks"),
        pytest.param("4D", 9, [4], "2D", id="a finished program gives no more"),
        pytest.param("3D", 3, [3], "1D+1", id="halved in pips"),
        pytest.param("4D", 2, [4, 3], "1D", id="a small processor is no help"),
        pytest.param("6D", 6, [3, 3], "0D", id="too large to run"),
    ],
)
def test_a_program_adds_half_of_what_it_has_worked_out(program, rounds, processors, bonus):
    assert tasks.assistance(code(program), rounds, processors, RULES) == code(bonus)


@pytest.mark.parametrize(("days", "dice"), [(1, "1D+2"), (4, "4D+2"), (5, "4D+2"), (8, "6D+2")])
def test_a_day_saved_costs_a_die_and_two_more_earn_one(days, dice):
    assert tasks.paced(code("4D+2"), 4, days, RULES, "day") == code(dice)


@pytest.mark.parametrize(
    ("skill", "days", "rule"), [("2D", 2, "fewer than 3"), ("9D", 0, "than 1"), ("2D", 9, "double")]
)
def test_haste_leaves_a_die_and_a_day_and_care_stops_at_double(skill, days, rule):
    with pytest.raises(InputError, match=rule):
        tasks.paced(code(skill), 4, days, RULES, "day")


def test_the_dice_for_taking_longer_can_be_capped():
    assert tasks.paced(code("4D"), 25, 50, RULES, "minute") == code("16D")
    assert tasks.paced(code("4D"), 25, 50, evolve(RULES, most_extra_dice=3), "minute") == code("7D")


def test_six_dice_untrained_count_as_two_and_roll_a_third_less_ten():
    skill = tasks.untrained(code("7D"), code("5D"))
    assert skill.on_table == code("2D")
    thirty_five = Loaded(5, 6, 6, 6, 6, 6)
    assert tasks.attempt(thirty_five, "build", skill, 1, RULES).margin == 0
    assert tasks.to_throw(skill, 1, RULES) == 33


@pytest.mark.parametrize(
    ("skill", "security", "row"),
    [
        ("4D", "5D", (15, "difficult", 20)),
        ("6D+2", "3D+2", (6, "moderate", 15)),
        ("0D+2", "0D", (2, "moderate", 15)),
        ("12D", "20D", (1500, "heroic", 40)),
    ],
)
def test_the_combined_table_is_read_by_bonus_without_pips(skill, security, row):
    found = tasks.row_for_bonus(code(security), code(skill), RULES)
    people, level, difficulty = row
    assert found.people == people
    assert found.difficulty == RULES.difficulties[level] == difficulty


@pytest.mark.parametrize(
    ("faces", "bonus"), [((5, 5, 5), "3D"), ((5, 4, 1), "2D"), ((2, 2, 2), "0D")]
)
def test_a_leader_commands_the_largest_group_that_the_roll_reaches(faces, bonus):
    # At 5D, two or four people are Easy and six are Moderate. Seven count as six.
    team = tasks.Team(7, code("5D"), code("4D"), leader_works=True)
    assert tasks.combine(Loaded(*faces), team, RULES) == code(bonus)


def test_the_chances_of_each_bonus():
    # At 7D, two or four are Very Easy (5) and six are Easy (10).
    chances = tasks.combined_bonuses(tasks.Team(6, code("7D"), code("1D")), RULES)
    assert chances == {
        code("3D"): Fraction(1, 12),
        code("2D"): Fraction(1, 4),
        code("0D"): Fraction(2, 3),
    }
