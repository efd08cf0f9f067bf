import pytest

from support.fights import duel
from support.gambits import JAM, LOCK_ON, SMART, STANDARD, member, outnumbered

OPERATOR = member("sensors operator", "int: 9, edu: 15, skills: {sensors: 2}")
ATTACK = "Blue: attack smart missiles"


def test_jamming_is_opposed_sensors_and_int_and_suite():
    fight = duel(f"{OPERATOR}, electronics: Countermeasures", f"{OPERATOR}, electronics: Standard")
    turn = fight.play("Red: jam Blue")
    assert turn.dms("jam") == {"Sensors": 2, "Int": 1, "electronics": 4}
    assert turn.dms("resist") == {"Sensors": 2, "Int": 1, "electronics": -4}


@pytest.mark.parametrize(("red", "blue", "jammed"), [(9, 9, False), (10, 9, True), (3, 2, True)])
def test_the_higher_total_wins_even_below_8_and_the_defender_takes_ties(red, blue, jammed):
    turn = duel().play("Red: jam Blue", f"Red rolls {red} for jam", f"Blue rolls {blue} for resist")
    assert turn.worked("jam") == jammed


@pytest.mark.parametrize(
    ("suite", "dm"),
    [
        ("Standard", -4),
        ("Basic Civilian", -2),
        ("Basic Military", 0),
        ("Advanced", 1),
        ("Very Advanced", 2),
        ("Survey", 1),
        ("Countermeasures", 4),
        ("Military Countermeasures", 6),
    ],
)
def test_every_suite_resists_at_its_dm_and_only_those_with_jammers_can_start(suite, dm):
    turn = duel(blue=f"electronics: {suite}").play("Red: jam Blue")
    assert turn.roll("resist").total == 7 + dm
    assert ("jam Red" in turn.options("Blue", "ship action")) == (dm >= 0)


def test_resisting_is_free():
    turn = duel().play("Red: jam Blue", "Blue: lock Red")
    assert (len(turn.rolls("resist")), len(turn.rolls("lock"))) == (1, 1)


@pytest.mark.parametrize(
    "blue", [f"crew.only: true, {member('pilot')}", "crew.skill: 4, condition.hits: {bridge: 2}"]
)
def test_with_no_operator_or_no_bridge_a_ship_resists_at_minus_3(blue):
    assert duel(blue=blue).play("Red: jam Blue").roll("resist").total == 4


@pytest.mark.parametrize("condition", ["hits: {sensors: 2}", "sensors_off: true"])
def test_disabled_sensors_cannot_resist(condition):
    turn = duel(blue=f"condition.{condition}").play("Red: jam Blue")
    assert (turn.worked("jam"), turn.rolls("resist")) == (True, [])


def test_a_jammed_ship_gains_no_lock_until_the_end_of_next_turn():
    fight = duel()
    turns = [fight.play(*JAM), fight.play(), fight.play()]
    assert ["lock Red" in turn.options("Blue", "ship action") for turn in turns] == [
        *(False, False, True)
    ]


def test_a_jammed_ship_keeps_a_lock_that_it_holds():
    fight = duel()
    fight.play("Blue: lock Red", "Blue rolls 8 for lock")
    fight.play(*JAM)
    assert fight.blue.locks == [fight.red]


@pytest.mark.parametrize(("roll", "broken"), [(7, False), (8, True)])
def test_breaking_a_lock_is_the_same_contest_and_does_not_jam(roll, broken):
    fight = duel()
    fight.play(*LOCK_ON)
    fight.play("Blue: break lock of Red", f"Blue rolls {roll} for break lock")
    assert (not fight.red.locks, fight.red.jammed_until) == (broken, 0)


def test_a_ship_breaks_only_the_lock_on_itself():
    fight = outnumbered()
    fight.play(*LOCK_ON)
    fight.refuses("Cyan: break lock of Red", because="holds no lock on this one")


def test_breaking_a_lock_needs_jammers():
    duel(blue="electronics: Standard").refuses(
        *LOCK_ON, "Blue: break lock of Red", because="need jammers"
    )


def test_attacking_smart_missiles_is_sensors_int_and_suite_against_10_with_no_jammers():
    fight = duel(SMART, f"{OPERATOR}, electronics: Basic Civilian")
    turn = fight.play("Red: fire at Blue", ATTACK)
    assert turn.dms("attack missiles") == {"Sensors": 2, "Int": 1, "electronics": -2}
    assert turn.roll("attack missiles").against == 10


def test_it_stops_one_missile_a_success_at_a_further_minus_1_at_any_point_in_flight():
    fight = duel(SMART, range="Distant")
    turn = fight.play("Red: fire at Blue", ATTACK, "Blue rolls 10, 11, 11 for attack missiles")
    assert [roll.effect for roll in turn.rolls("attack missiles")] == [0, 0, -1]
    assert [salvo.count for salvo in fight.blue.incoming] == [1]


def test_the_missiles_that_will_arrive_soonest_are_stopped_first():
    red = "turrets: [[missile rack]], ammunition: {smart missiles: 2}, thrust: 35"
    fight = duel(red, range="Very Long")
    fight.play("Red: fire at Blue")
    fight.play("Red: close 35", "Red: fire at Blue", ATTACK, "Blue rolls 10 for attack missiles")
    assert [salvo.arrives for salvo in fight.blue.incoming] == [6]


def test_only_smart_missiles_aimed_at_this_ship_can_be_attacked():
    duel(STANDARD).refuses("Red: fire at Blue", ATTACK, because="no smart missile is aimed")
    outnumbered(SMART).refuses("Red: fire at Cyan", ATTACK, because="no smart missile is aimed")
