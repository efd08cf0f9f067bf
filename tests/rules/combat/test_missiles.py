import pytest

from support.fights import dms, duel
from support.gambits import LOCK_ON, RACKS, SMART, STANDARD, outnumbered

FIRE = "Red: fire at Blue"


def turns_to_impact(fight):
    fight.play(FIRE)
    return next(turns for turns in range(1, 12) if fight.play().events("salvo"))


@pytest.mark.parametrize("band", ["Adjacent", "Close"])
def test_no_launch_at_adjacent_or_close(band):
    duel(STANDARD, range=band).refuses(FIRE, because="at this range")


@pytest.mark.parametrize(
    ("band", "core", "high_guard"),
    [("Short", 1, 1), ("Medium", 1, 1), ("Long", 2, 1), ("Very Long", 5, 3), ("Distant", 10, 5)],
)
def test_flight_times(band, core, high_guard):
    assert turns_to_impact(duel(STANDARD, range=band)) == core
    faster = duel(STANDARD, range=band, house_rules={"high_guard_missiles": True})
    assert turns_to_impact(faster) == high_guard


def test_flight_time_is_fixed_at_launch():
    fight = duel(f"{STANDARD}, thrust: 20", range="Long")
    fight.play(FIRE)
    assert not fight.play("Red: close 17").events("salvo")
    assert fight.play().events("salvo")


@pytest.mark.parametrize(
    ("effect", "to_hit"), [(-6, 11), (-5, 10), (-2, 10), (-1, 9), (0, 8), (1, 7), (5, 7), (6, 6)]
)
def test_one_launch_roll_sets_the_salvos_number_and_no_skill_helps_after(effect, to_hit):
    skill = 2 if effect > 0 else 0
    fight = duel(f"{STANDARD}, crew.skill: {skill}")
    assert len(fight.play(FIRE, f"Red rolls {8 + effect - skill} for launch").rolls("launch")) == 1
    rolls = fight.play().rolls("missile")
    assert [(roll.against, dms(roll)) for roll in rolls] == [(to_hit, {})] * 3


def test_a_lock_helps_only_the_launch():
    fight = duel(STANDARD)
    fight.play(*LOCK_ON)
    assert fight.play(FIRE).dms("launch") == {"lock": 1}
    assert not any(roll.modifiers for roll in fight.play().rolls("missile"))


def test_a_standard_missile_that_misses_is_gone():
    fight = duel(STANDARD)
    fight.play(FIRE)
    fight.play("Red rolls 2, 2, 2 for missile")
    assert not fight.blue.incoming


def test_a_smart_missile_needs_a_flat_8_and_tries_again_after_a_miss():
    fight = duel(f"{SMART}, crew.skill: 4")
    fight.play(*LOCK_ON)
    fight.play(FIRE)
    assert len(fight.play("Red rolls 7, 8, 7 for missile").events("damage")) == 1
    assert [roll.against for roll in fight.play().rolls("missile")] == [8, 8]


def test_a_smart_missile_lasts_10_turns_from_its_launch():
    fight = duel(SMART)
    fight.play(FIRE)
    assert fight.wait(10).events("salvo")
    assert not fight.blue.incoming


@pytest.mark.parametrize(
    ("kind", "dice", "radiation"),
    [("standard", 1, False), ("smart", 1, False), ("nuclear", 2, True)],
)
def test_warheads(kind, dice, radiation):
    fight = duel(f"{RACKS}, ammunition: {{{kind} missiles: 1}}")
    fight.play(FIRE)
    turn = fight.play("Red rolls 12 for missile")
    assert (turn.roll("damage").count, bool(turn.events("crew-hit"))) == (dice, radiation)


def test_a_house_rule_can_amend_a_warhead():
    fight = duel(STANDARD, house_rules={"missiles": {"standard": {"damage": "2d6"}}})
    fight.play(FIRE)
    assert fight.play("Red rolls 12, 2, 2 for missile").roll("damage").count == 2


def test_a_bank_launches_12_or_what_is_left():
    fight = duel("bays: [missile bank], ammunition: {smart missiles: 17}", range="Distant")
    assert [fight.play(FIRE).event("launch").facts["count"] for _ in range(2)] == [12, 5]
    fight.refuses(FIRE, because="no loaded weapon")


def test_a_gunner_chooses_the_kind_of_missile():
    fight = duel(f"{RACKS}, ammunition: {{smart missiles: 3, nuclear missiles: 3}}")
    fight.play("Red: fire at Blue with nuclear missiles")
    assert fight.red.ammunition == {"smart missiles": 3, "nuclear missiles": 0}


def test_missiles_fly_on_after_their_ship_has_left_the_fight():
    fight = duel(STANDARD, range="Long")
    fight.play(FIRE)
    fight.play("Red: surrender")
    assert fight.ending is None
    assert fight.play().events("salvo")


def test_missiles_aimed_at_a_ship_that_has_left_are_lost():
    fight = outnumbered(SMART)
    fight.play(FIRE)
    assert not fight.play("Blue: surrender").events("salvo")


@pytest.mark.parametrize(
    "order", ["launch smart missiles at Blue", "fire at Blue with smart missiles"]
)
def test_an_order_may_name_the_only_missiles_aboard(order):
    assert duel(SMART).play(f"Red: {order}").event("launch").facts["count"] == 3


@pytest.mark.parametrize(
    ("order", "attacks", "launches"),
    [("fire at Blue", 1, 1), ("fire guns at Blue", 1, 0), ("launch smart missiles at Blue", 0, 1)],
)
def test_a_mixed_turret_fires_any_or_all_of_its_weapons(order, attacks, launches):
    turn = duel(f"{SMART}, turrets: [[beam laser, missile rack]]").play(f"Red: {order}")
    assert (len(turn.events("attack")), len(turn.events("launch"))) == (attacks, launches)
