import pytest

from support.fights import duel
from support.gambits import member

READY = "jump: 1, can_jump_from_turn: 1"


def test_a_ship_jumps_from_the_turn_that_the_scenario_gives_it():
    fight = duel("jump: 1, can_jump_from_turn: 2")
    assert "jump" not in fight.play().options("Red", "ship action")
    fight.play("Red: jump")
    assert fight.red.fate == "jumped"


@pytest.mark.parametrize(
    ("red", "why"),
    [
        ("jump: 1", "can_jump_from_turn"),
        (f"{READY}, condition.hits: {{j-drive: 2}}", "J-drive and the bridge"),
        (f"{READY}, condition.hits: {{bridge: 2}}", "J-drive and the bridge"),
        (f"{READY}, condition.hits: {{computer: 2}}", "Jump Control"),
        (f"{READY}, condition.fuel: 39.9", "fuel"),
        (f"{READY}, crew.only: true, {member('pilot')}", "needs an engineer"),
        (
            f"{READY}, computer.model: 1, computer.software: [Fire Control/1, Jump Control/1]",
            "Jump Control",
        ),
    ],
)
def test_what_stops_a_jump(red, why):
    duel(red).refuses("Red: jump", because=why)


def test_a_docked_ship_cannot_jump():
    fight = duel(READY, range="Adjacent")
    fight.refuses("Blue: dock with Red", "Blue rolls 12 for dock", "Red: jump", because="docked")


def test_jumping_is_the_ship_action():
    duel(READY).refuses("Red: lock Blue", "Red: jump", because="cannot jump")


@pytest.mark.parametrize(
    ("roll", "result"),
    [(3, "misjump"), (4, "inaccurate jump"), (10, "inaccurate jump"), (11, "accurate jump")],
)
def test_the_engineers_effect_and_2d6_decide_the_jump(roll, result):
    fight = duel(f"{READY}, {member('engineer', 'edu: 9, skills: {engineer: 2}')}")
    turn = fight.play("Red: jump", "Red rolls 2 for divert power", f"Red rolls {roll} for jump")
    assert turn.roll("divert power").effect == -3
    assert (fight.red.fate, fight.red.detail) == ("jumped", result)


def test_a_damaged_drive_is_minus_2_on_both_rolls_and_unrefined_fuel_on_the_jump():
    fight = duel(f"{READY}, unrefined_fuel: true, condition.hits: {{j-drive: 1}}")
    turn = fight.play("Red: jump", "Red rolls 10 for divert power")
    assert turn.dms("divert power") == {"damaged J-drive": -2}
    assert turn.dms("jump") == {"damaged J-drive": -2, "unrefined fuel": -2}
