"""The Datacasters article's worked examples, played with its dice."""

import pytest

import ewar


def events(kind, seed=1, variant=None):
    run = ewar.run("article-examples", seed=seed, variant=variant)
    return [event for event in run.events if event.event == kind]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_karr_does_no_damage_and_the_zhodani_scores_one_sensor_hit(seed):
    karr, zhodani = events("overload", seed)
    assert (karr.by, karr.rolls[0].total, karr.rolls[0].effect) == ("Karr Tsonka", 9, 1)
    assert (karr.rolls[1].total, karr.facts["hits"]) == (10 - 13, 0)
    assert (zhodani.rolls[0].total, zhodani.rolls[0].effect) == (12, 4)
    assert (zhodani.rolls[1].total, zhodani.facts["hits"]) == (14 - 13, 1)


@pytest.mark.parametrize(
    ("variant", "breach"), [(None, 4), ("as printed", 1), ("literal formula", 7)]
)
def test_doc_cj_breaches_by_four_or_by_one_or_seven_under_the_switches(variant, breach):
    (hack,) = events("hack", variant=variant)
    assert (hack.by, hack.rolls[0].total, hack.facts["breach"]) == ("Doc CJ", 15, breach)


def test_the_worst_roll_ejects_a_breach_of_one_next_turn():
    (hack,), (kick,) = (events(kind, variant="as printed") for kind in ("hack", "kick-out"))
    assert (kick.turn - hack.turn, kick.rolls[0].faces, kick.result) == (1, (1, 1), "success")


def test_the_worst_roll_does_not_eject_a_breach_of_four():
    assert [kick.result for kick in events("kick-out")] == ["failure"]
