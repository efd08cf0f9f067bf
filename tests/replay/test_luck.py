"""Luck, against sums done by hand."""

import pytest

from ewar.model.record.events import UNKNOWN, Event, Modifier, Roll
from ewar.replay.luck import luck_by_side


def luck_of(*rolls, facts=None):
    opening = Event(1, "turn", state={"ships": {"Red": {"side": "Reds"}}})
    return luck_by_side([opening, Event(1, "attack", facts=facts or {}, rolls=rolls)])["Reds"]


def roll(name, rolled, against=None, modifiers=(), count=2, sides=6):
    total = rolled + sum(each.value for each in modifiers)
    return Roll(name, "Red", count, sides, (), rolled, total, against, modifiers=modifiers)


def test_checks_passed_are_set_against_their_chances():
    checks = luck_of(roll("attack", 7, 8), roll("lock", 6, 8, (Modifier("Sensors", 2),))).checks
    assert (checks.got, checks.rolls) == (1, 2)
    assert checks.usual == pytest.approx(15 / 36 + 26 / 36)


def test_two_standard_deviations_beat_all_but_one_run_in_forty_four():
    evens = [roll("hack", 20, 11, count=1, sides=20)] * 4
    assert luck_of(*evens).checks.rank == pytest.approx(0.9772, abs=1e-4)


def test_damage_counts_by_its_pips_and_a_location_not_at_all():
    pips = luck_of(roll("damage", 11, count=3), roll("location", 12)).pips
    assert (pips.rolls, pips.got, pips.usual) == (1, 11, 10.5)


def test_a_check_of_unknown_chance_and_a_virus_s_roll_are_left_out():
    assert luck_of(roll("hack", 9, 12, (UNKNOWN,)), roll("virus", 12, 8)).checks.rolls == 0


def test_a_roll_under_a_target_is_kept_apart():
    dice = roll("time", 9, count=1, sides=10), roll("defeat", 35, count=1, sides=100)
    under = luck_of(*dice, facts={"target": 70, "rolled": 35, "working": []}).under
    assert (under.rolls, under.got, under.usual) == (1, 35, 50.5)
