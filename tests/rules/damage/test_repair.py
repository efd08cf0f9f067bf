import pytest

from support.fights import duel
from support.gambits import member

WRECKED_DRIVE = "condition.hits: {m-drive: 3}"


@pytest.mark.parametrize(("effect", "mended"), [(-1, 0), (0, 1), (1, 2), (5, 2), (6, 3)])
def test_mechanic_and_edu_mend_hits_by_effect(effect, mended):
    fight = duel(f"{WRECKED_DRIVE}, {member('damage control', 'edu: 9, skills: {mechanic: 2}')}")
    turn = fight.play("Red: repair m-drive", f"Red rolls {5 + effect} for repair")
    assert turn.dms("repair") == {"Mechanic": 2, "Edu": 1}
    assert fight.red.m_drive.hits == 3 - mended


def test_only_damaged_systems_can_be_repaired_never_destroyed_ones_hull_or_armour():
    condition = "condition: {hull: 1, armour: 1, hits: {sensors: 3, bridge: 2, fuel: 1}}"
    options = duel(f"armour: 4, {condition}").play().options("Red", "ship action")
    assert {each for each in options if "repair" in each} == {"repair bridge", "repair fuel"}


def test_repair_needs_someone_on_damage_control():
    fight = duel(f"{WRECKED_DRIVE}, crew.only: true, {member('pilot')}")
    fight.refuses("Red: repair m-drive", because="nobody is on damage control")


def test_auto_repair_makes_its_own_checks_at_plus_1_and_leaves_the_ship_action():
    fight = duel(f"{WRECKED_DRIVE}, computer.software: [Auto-Repair/2]")
    turn = fight.play(*["Red, Auto-Repair: repair m-drive"] * 2, "Red: lock Blue")
    assert [roll.total for roll in turn.rolls("auto-repair")] == [8, 8]
    assert fight.red.m_drive.hits == 1


def test_auto_repair_may_assist_instead():
    fight = duel(f"{WRECKED_DRIVE}, computer.software: [Auto-Repair/1]")
    turn = fight.play("Red: assist 1", "Red: repair m-drive")
    assert (turn.dms("repair"), turn.rolls("auto-repair")) == ({"Auto-Repair": 1}, [])


def test_repairs_made_in_battle_fail_again_afterwards():
    fight = duel("condition.hits: {m-drive: 1}", turn_limit=1)
    fight.play("Red: repair m-drive", "Red rolls 8 for repair")
    red = fight.result.ships[0]
    assert (red.hits, red.patched) == ({}, {"m-drive": 1})
