"""Software, assistance and training."""

from fractions import Fraction

import pytest

from ewar.api.workshop import workshop_job
from ewar.errors import InputError


@pytest.mark.parametrize(
    ("size", "difficulty", "days"), [("4D", 10, 64), ("3D", 8, 27), ("1D+1", 4, 3)]
)
def test_designing_is_two_and_a_half_times_the_dice_in_their_cube_of_days(size, difficulty, days):
    job = workshop_job("software design", program=f"Languages {size}").job
    assert (job.difficulty, job.time) == (difficulty, (days, days, "day"))


def test_a_designed_program_keeps_its_kind():
    work = workshop_job("software design", program="Medicine 2d (advanced)", skill="1D", dice=[5])
    assert (work.job.chance, work.rolled.outcome.product.made.kind) == (Fraction(1, 3), "advanced")


def load(program="Maps 1D", **options):
    usual = {"rig": "harssk-pocket", "programming": "1D"}
    return workshop_job("software load", program=program, **usual | options)


def test_loading_is_opposed_by_the_programs_size_and_the_loader_takes_ties():
    work = load(dice=[3, 3])
    assert work.job.chance == Fraction(4, 7)
    assert work.rolled.outcome.product.made[0].programs[-1].name == "Maps"


def test_after_a_failed_load_the_programmer_waits_a_die_of_days():
    outcome = load(dice=[3, 2, 6]).rolled.outcome
    assert (outcome.success, outcome.time, outcome.product) == (False, (6, 6, "day"), None)


def test_software_engineering_adds_to_programming():
    assert "Programming 7D+1" in load(programming="5D+2", engineering="1D+2").job.check


def test_a_ships_program_goes_into_its_computer():
    work = load("security 1", rig=None, ship="zhodani-sdb", dice=[2, 5])
    assert "Security/1" in map(str, work.rolled.outcome.product.made.computer.software)


@pytest.mark.parametrize(
    ("reading", "dice"),
    [
        pytest.param({"rounds": 4}, "5D", id="Blanca finishes"),
        pytest.param({"rounds": 2}, "4D", id="Blanca is interrupted"),
        pytest.param({"rounds": 2, "processor": ["Quark", "Quark"]}, "5D", id="two Quarks"),
        pytest.param({"rounds": 0}, "3D", id="no time at all"),
        pytest.param({"rig": "blanca-portable", "program": "security"}, "5D", id="her rig"),
    ],
)
def test_blancas_security_program(reading, dice):
    assert workshop_job("assist", **{"skill": "3D", "program": "4D"} | reading).job.check == dice


def test_an_advanced_skill_adds_to_its_base():
    work = workshop_job("assist", skill="5D", advanced="1D", against=8, dice="2,1,1,1,1,1")
    assert (work.job.check, work.rolled.outcome.success) == ("6D", False)


def train(**options):
    job = workshop_job("train", skill="(A) Computer Engineering", **options).job
    return job.cost.most, job.time.most


def test_one_die_to_one_die_and_a_pip_costs_twelve_points():
    assert train(from_="1D") == (12, 12)


def test_the_first_die_costs_ten_points_a_pip():
    assert train(to="1D") == (30, 30)
    assert train(from_="1D+2", to="2D+1") == (12 + 14, 26)


def test_with_no_teacher_it_takes_twice_as_long():
    assert train(from_="1D", self_taught=True) == (12, 24)


@pytest.mark.parametrize(
    ("job", "options", "rule"),
    [
        ("train", {"skill": "computer intrusion", "security": "4D+2"}, "requires Security 5D"),
        ("train", {"skill": "software engineering", "repair": "4D"}, "Programming 5D"),
        ("train", {"skill": "software engineering", "from": "2D", "to": "1D"}, "not above"),
        ("assist", {"skill": "3D", "program": "4D", "processor": "NovaII"}, "cannot run"),
        ("assist", {"skill": "3D", "advanced": "1D"}, "requires 5D"),
        ("software design", {"program": "Maps 0D"}, "at least one pip"),
        ("software design", {"program": "Maps"}, "a program is 'Security 4D'"),
        ("software design", {"program": "ICE/9"}, "levels 1 to 5"),
        (
            "software load",
            {"program": "Maps 6D", "rig": "harssk-pocket", "programming": "5D"},
            "overfull memory",
        ),
    ],
)
def test_what_is_forbidden_is_refused_with_the_rule(job, options, rule):
    with pytest.raises(InputError, match=rule):
        workshop_job(job, **options)


def test_a_loaded_program_replaces_its_namesake():
    work = load("languages 1D", rig="datapad", dice=[3, 3])
    assert [str(each.dice) for each in work.rolled.outcome.product.made[0].programs] == ["1D"]
    assert "It replaces Languages (2D)." in work.job.notes


@pytest.mark.parametrize("program", [None, "security", "Security 4D", "4D"])
def test_blancas_program_is_found_in_her_rig(program):
    job = workshop_job("assist", skill="3D", rig="blanca-portable", program=program, rounds=2).job
    assert job.check == "5D"


def test_a_difficulty_may_be_given_as_its_level():
    assert workshop_job("assist", skill="3D", against="Very Difficult").job.difficulty == 30


@pytest.mark.parametrize("skill", ["CI", "(A) computer intrusion"])
def test_an_advanced_skill_is_named_as_the_text_names_it_and_needs_no_roll(skill):
    work = workshop_job("train", skill=skill, roll=True)
    assert (work.job.cost.most, work.rolled) == (10, None)
