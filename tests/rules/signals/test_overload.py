import pytest

from support.fights import duel
from support.gambits import DATACASTER, member

DAZZLER = "turrets: [[datacaster], [beam laser]], electronics: Countermeasures"
TL_8 = "electronics: Standard"


def overload(to_hit, die):
    return (
        "Red: overload Blue",
        f"Red rolls {to_hit} for overload",
        f"Red rolls {die} for overload damage",
    )


def test_it_hits_on_comms_and_int_against_8_with_no_suite_dm():
    fight = duel(f"{DAZZLER}, {member('datacaster', 'int: 9, edu: 15, skills: {comms: 2}')}")
    turn = fight.play("Red: overload Blue", "Red rolls 4 for overload")
    assert (turn.dms("overload"), turn.roll("overload").effect) == ({"Comms": 2, "Int": 1}, -1)
    assert not turn.rolls("overload damage")


@pytest.mark.parametrize(("total", "die", "damage", "hits"), [(9, 5, -3, 0), (12, 6, 1, 1)])
def test_the_articles_two_examples(total, die, damage, hits):
    fight = duel(DAZZLER, "electronics: Countermeasures")
    turn = fight.play(*overload(total, die))
    assert (turn.roll("overload damage").total, fight.blue.sensor_hits) == (damage, hits)


@pytest.mark.parametrize(("to_hit", "die", "hits"), [(8, 4, 0), (8, 5, 1), (10, 6, 1), (11, 6, 2)])
def test_damage_is_read_on_the_damage_table_ignoring_armour(to_hit, die, hits):
    fight = duel(DAZZLER, f"{TL_8}, armour: 12")
    fight.play(*overload(to_hit, die))
    assert (fight.blue.sensor_hits, fight.blue.armour) == (hits, 12)


@pytest.mark.parametrize(
    ("blue", "tl"),
    [
        ("electronics: Basic Civilian, tl: 15", 9),
        ("electronics: Very Advanced", 12),
        ("electronics: Military Countermeasures", 15),
        ("electronics: {suite: Standard, tl: 14}", 14),
    ],
)
def test_the_tl_is_the_suites_own_unless_the_file_raises_it(blue, tl):
    assert duel(DATACASTER, blue).play(*overload(8, 6)).roll("overload damage").total == 6 - tl


@pytest.mark.parametrize(("weapon_hits", "overloads"), [(0, 2), (1, 1), (2, 0)])
def test_it_never_takes_sensors_past_the_second_hit(weapon_hits, overloads):
    fight = duel(f"{DAZZLER}, crew.skill: 9", f"{TL_8}, condition.hits: {{sensors: {weapon_hits}}}")
    fight.play(*overload(12, 6))
    fight.play(*overload(12, 6))
    assert (fight.blue.overloads, fight.blue.hull, fight.blue.sensors_work) == (overloads, 8, False)


def test_overloads_never_count_toward_destruction():
    fight = duel(DAZZLER, TL_8)
    fight.play(*overload(12, 6))
    turn = fight.play(
        "Red: fire at Blue",
        "Red rolls 8 for attack",
        "Red rolls 9 for damage",
        "Blue rolls 3 for location",
    )
    assert turn.hits("Blue") == ["sensors", "sensors"]
    assert "repair sensors" in turn.options("Blue", "ship action")


def test_damage_control_repairs_overloads_as_usual():
    fight = duel(DAZZLER, TL_8)
    fight.play(*overload(12, 6), "Blue: repair sensors", "Blue rolls 8 for repair")
    assert (fight.blue.overloads, fight.blue.sensors_work) == (1, True)


def test_overloads_are_not_among_the_hits_left_after_the_battle():
    fight = duel(DAZZLER, TL_8, turn_limit=1)
    fight.play(*overload(12, 6))
    assert fight.result.ships[1].hits == {}


def test_sensors_that_are_off_can_still_be_overloaded():
    fight = duel(DAZZLER, f"{TL_8}, condition.sensors_off: true")
    fight.play(*overload(12, 6), "Blue: switch sensors on")
    assert (fight.blue.overloads, fight.blue.sensors_work) == (2, False)
