from fractions import Fraction

import pytest

from ewar.api.workshop import workshop_job
from ewar.errors import InputError


def virus(**options):
    usual = {"task": "damage m-drive", "tl": 12, "computer_tl": 12, "skill": 2}
    return workshop_job("virus", **usual | options)


def test_a_virus_is_computers_and_edu_against_ten_in_four_hour_steps():
    job = virus(edu=9).job
    assert (job.difficulty, job.time, job.chance) == (10, (4, 24, "hour"), Fraction(21, 36))
    assert job.odds["Strength 5"] == Fraction(1, 36)
    assert sum(job.odds.values()) == job.chance


def test_each_further_task_adds_two():
    assert virus(task=["damage m-drive", "steal Orders", "shutdown sensors"]).job.difficulty == 14


def test_its_strength_is_the_effect():
    outcome = virus(dice=[5, 6, 3]).rolled.outcome
    assert (outcome.product.made.strength, outcome.time) == (3, (12, 12, "hour"))


def test_a_bare_success_has_strength_zero_and_a_miss_makes_nothing():
    assert virus(dice=[4, 4]).rolled.outcome.product.made.strength == 0
    assert virus(dice=[4, 3]).rolled.outcome.product is None


@pytest.mark.parametrize(
    ("pace", "time", "ways"),
    [({"faster": 2}, (10, 60, "minute"), 6), ({"slower": 1}, (10, 60, "hour"), 21)],
)
def test_each_time_frame_is_worth_one(pace, time, ways):
    job = virus(**pace).job
    assert (job.time, job.chance) == (time, Fraction(ways, 36))


def test_a_ship_lends_its_computer_and_its_best_hand(tmp_path):
    ship = tmp_path / "ship.yaml"
    text = """
        name: Lab
        tons: 100
        computer: {model: 4}
        crew: {skill: 1, members: [{name: Ada, edu: 12, skills: {computers: 3}}]}
    """
    ship.write_text(text)
    aboard = {"ship": ship, "computer_tl": None, "skill": None}
    assert virus(**aboard).job.check == "2d6 + Computers 3 + Edu 2, by Ada"
    assert virus(**aboard, by="pilot").job.chance == Fraction(10, 36)
    ship.write_text(text + "    condition: {wounds: {Ada: 40}, hits: {computer: 1}}")
    assert virus(**aboard).job.chance == Fraction(3, 36)


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"tl": 14}, "its own TL or higher"),
        ({"task": "shutdown power plant"}, "cannot hold"),
        ({"task": ["damage bridge", "Damage Bridge"]}, "each task once"),
        ({"faster": 3}, "at most 2"),
        ({"computer_tl": None}, "--ship or --computer-tl"),
        ({"skill": None}, "--skill"),
    ],
)
def test_what_is_forbidden_is_refused_with_the_rule(options, rule):
    with pytest.raises(InputError, match=rule):
        virus(**options)
