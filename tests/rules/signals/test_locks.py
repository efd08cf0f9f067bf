import pytest

from support.fights import duel
from support.gambits import LASER, LOCK_ON, member, outnumbered, shelling, shoot


@pytest.mark.parametrize(("roll", "locked"), [(4, False), (5, True)])
def test_a_lock_is_sensors_and_edu_against_8(roll, locked):
    fight = duel(member("sensors operator", "edu: 9, int: 15, skills: {sensors: 2}"))
    assert fight.play("Red: lock Blue", f"Red rolls {roll} for lock").worked("lock") == locked


def test_a_stealth_hull_is_minus_4():
    assert duel(blue="stealth: true").play(*LOCK_ON).dms("lock") == {"stealth hull": -4}


@pytest.mark.parametrize(("switch", "dms"), [(False, {}), (True, {"electronics": 4})])
def test_the_suite_dm_applies_only_by_a_switch(switch, dms):
    fight = duel("electronics: Countermeasures", house_rules={"suite_dm_on_locks": switch})
    assert fight.play(*LOCK_ON).dms("lock") == dms


def test_any_ship_may_lock_whatever_its_suite():
    assert duel("electronics: Standard").play(*LOCK_ON).worked("lock")


def test_a_lock_lasts_and_a_ship_holds_one_on_each_target():
    fight = outnumbered()
    fight.play(*LOCK_ON)
    fight.play("Red: lock Cyan", "Red rolls 8 for lock")
    fight.wait(3)
    assert [ship.name for ship in fight.red.locks] == ["Blue", "Cyan"]
    fight.refuses("Red: lock Blue", because="already holds a lock")


def test_a_lock_is_for_one_ship_and_one_target():
    fight = outnumbered(LASER, cyan=LASER)
    fight.play(*LOCK_ON, "Blue: lock Red", "Blue rolls 8 for lock")
    turn = fight.play("Red: fire at Cyan", "Cyan: fire at Red")
    assert (turn.dms("attack", "Red"), turn.dms("attack", "Cyan")) == ({}, {})


def test_a_lock_survives_one_sensor_hit_but_not_two():
    fight = shelling(1)
    fight.play(*shoot(3), "Blue: lock Red", "Blue rolls 10 for lock")
    assert fight.blue.locks
    fight.play(*shoot(3))
    assert not fight.blue.locks


def test_switching_the_sensors_off_loses_locks_for_good():
    fight = duel()
    fight.play(*LOCK_ON)
    fight.play("Red: switch sensors off")
    fight.play("Red: switch sensors on")
    assert not fight.red.locks
