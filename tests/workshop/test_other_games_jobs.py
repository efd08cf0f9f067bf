"""The jobs from Star Rangers and Star Frontiers."""

from fractions import Fraction
from itertools import product

import pytest

from ewar.api.workshop import workshop_job
from ewar.errors import InputError

ORGANIZER = {"complexity": 6, "interface": "mini keyboard", "bonus": 6}


@pytest.mark.parametrize(
    ("circumstance", "dc"),
    [("contradicts", 13), ("well_known", 13), ("unknown", 17), ("casual", 17), ("sample", 23)],
)
def test_the_dc_to_detect_a_forgery_is_its_result_and_the_circumstances(circumstance, dc):
    job = workshop_job("forgery detect", bonus=5, forgery=15, **{circumstance: True}).job
    assert (job.difficulty, job.chance) == (dc, Fraction(21 + 5 - dc, 20))


def test_a_forgery_takes_a_d4_of_minutes():
    outcome = workshop_job("forgery make", bonus=6, sample=True, dice=[11, 3]).rolled.outcome
    assert (outcome.facts, outcome.time.most) == ({"forgery": 17, "DC to detect": 25}, 3)


def test_the_chance_of_fooling_an_examiner_counts_every_pair_of_dice():
    fooled = sum(
        theirs + 4 < mine + 6 + 2 * (aid + 1 >= 10) + 2
        for mine, theirs, aid in product(range(1, 21), repeat=3)
    )
    job = workshop_job("forgery make", bonus=6, examiner=4, aid=[1], casual=True).job
    assert job.chance == Fraction(fooled, 20**3)


def test_taking_twenty_takes_twenty_times_as_long():
    outcome = workshop_job("forgery make", bonus=6, take=20, dice=[2]).rolled.outcome
    assert (outcome.facts["forgery"], outcome.time.most) == (26, 40)


@pytest.mark.parametrize(
    ("die", "state"), [(10, "repaired"), (6, "still disabled"), (5, "destroyed by accident")]
)
def test_missing_a_modules_repair_by_five_destroys_it(die, state):
    work = workshop_job("repair module", **ORGANIZER, dice=[die, 3])
    assert (work.job.difficulty, work.job.odds["destroyed by accident"]) == (16, Fraction(1, 4))
    assert (work.rolled.outcome.result, work.rolled.outcome.time.most) == (
        f"The module is {state}.",
        30,
    )


def test_a_botched_destruction_leaves_the_module_whole():
    outcome = workshop_job("repair module", **ORGANIZER, destroy=True, dice=[1]).rolled.outcome
    assert outcome.result == "The module is still disabled."


@pytest.mark.parametrize(
    ("options", "percent", "time"),
    [
        ({"skill": 3}, 70, (1, 10, "minute")),
        ({"skill": 3, "alien": True, "breakdown": "major"}, 50, (1, 10, "hour")),
        ({"skill": 6, "breakdown": "Total"}, 95, (10, 100, "hour")),
    ],
)
def test_repairing_a_star_frontiers_computer(options, percent, time):
    job = workshop_job("repair computer", **options).job
    assert (job.chance, job.time) == (Fraction(percent, 100), time)


def test_a_field_repair_grows_likelier_to_fail_every_twenty_hours():
    work = workshop_job("repair computer", skill=3, field_hours=21, dice=[70, 1, 11, 20])
    assert list(work.job.odds.values()) == [Fraction(9, 10) * Fraction(8, 10)]
    assert "hours 21 to 40" in work.rolled.outcome.result


def test_a_program_is_written_at_the_writers_level():
    facts = workshop_job("repair program", program="bureaucracy", skill=3, installed=32).job.facts
    assert (facts["function points"], facts["computer level"]) == (8, 3)


@pytest.mark.parametrize(
    ("job", "options", "rule"),
    [
        ("repair module", ORGANIZER | {"take": 10}, "take 10 or 20"),
        ("repair program", {"program": "alarm", "skill": 1, "learned": "drive"}, "one program"),
        ("forgery make", {"bonus": 1, "unknown": True, "well_known": True}, "cannot be both"),
        ("forgery detect", {"bonus": 1, "forgery": 9, "casual": True, "take": 20}, "take 20"),
    ],
)
def test_what_is_forbidden_is_refused_with_the_rule(job, options, rule):
    with pytest.raises(InputError, match=rule):
        workshop_job(job, **options)
