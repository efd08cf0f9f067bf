import pytest

from support.fights import dms, duel
from support.gambits import LASER, STANDARD, member

THREE_TURRETS = "turrets: [[beam laser], [beam laser], [beam laser]]"
NO_GUNNERS = f"crew.only: true, {member('pilot')}"


def test_fire_control_points_each_add_1_to_an_attack():
    fight = duel(f"{THREE_TURRETS}, computer.software: [Fire Control/3]")
    turn = fight.play(*["Red: fire at Blue"] * 3, "Red: assist 2", "Red: assist 1")
    assert [dms(roll) for roll in turn.rolls("attack")] == [
        *({"Fire Control": 2}, {"Fire Control": 1}, {})
    ]


def test_a_point_of_fire_control_fires_one_weapon_at_skill_0():
    red = "turrets: [[beam laser, beam laser, beam laser]], computer.software: [Fire Control/2]"
    turn = duel(f"{red}, {NO_GUNNERS}").play("Red: fire at Blue")
    assert (turn.event("attack").facts["weapons"], turn.dms("attack")) == (["beam laser"] * 2, {})


def test_evade_gives_minus_1_to_as_many_attacks_a_turn_as_its_level():
    fight = duel(THREE_TURRETS, "computer.software: [Evade/2]")
    for _ in range(2):
        turn = fight.play(*["Red: fire at Blue"] * 3)
        assert [dms(roll) for roll in turn.rolls("attack")] == [{"Evade": -1}, {"Evade": -1}, {}]


def test_evade_is_kept_for_a_much_heavier_mount_that_has_yet_to_fire():
    fight = duel("turrets: [[pulse laser], [particle beam]]", "computer.software: [Evade/1]")
    turn = fight.play(*["Red: fire at Blue"] * 2)
    assert ["Evade" in dms(roll) for roll in turn.rolls("attack")] == [False, True]


def test_evade_is_free_and_stacks_with_a_dodge():
    fight = duel(LASER, "thrust: 1, computer.software: [Evade/1]")
    turn = fight.play(
        "Red: fire at Blue", "Blue rolls 2 for initiative", "Blue: dodge", "Blue rolls 8 for dodge"
    )
    assert turn.dms("attack") == {"dodge": -2, "Evade": -1}


def test_one_use_of_evade_covers_a_salvo():
    fight = duel(STANDARD, "computer.software: [Evade/1]")
    fight.play("Red: fire at Blue")
    assert [dms(roll) for roll in fight.play().rolls("missile")] == [{"Evade": -1}] * 3


@pytest.mark.parametrize(
    ("computer", "loadouts"),
    [
        ("model: 4, software: [Fire Control/2, Evade/1]", []),
        (
            "model: 3, software: [Fire Control/2, Evade/1]",
            ["Fire Control/2", "Fire Control/1, Evade/1"],
        ),
        ("model: 2, bis: true, software: [Fire Control/2, Jump Control/1]", []),
        (
            "model: 2, software: [Fire Control/2, Jump Control/1]",
            ["Fire Control/2", "Fire Control/1, Jump Control/1"],
        ),
    ],
)
def test_running_programs_must_fit_the_rating_and_may_run_at_a_lower_level(computer, loadouts):
    fields = ", ".join(f"computer.{each}" for each in computer.split(", ", computer.count(":") - 1))
    options = duel(fields).play().options("Red", "software")
    assert options - {"pass"} == {f"run {each}" for each in loadouts}


def test_programs_are_swapped_between_turns():
    fight = duel(LASER, "computer.model: 2, computer.software: [Fire Control/2, Evade/1]")
    assert fight.play("Red: fire at Blue").dms("attack") == {}
    assert fight.play("Blue: run Evade/1", "Red: fire at Blue").dms("attack") == {"Evade": -1}


def test_security_intrusion_and_ice_do_not_count_toward_the_rating():
    software = "[Fire Control/1, Security/3, Intrusion/3, ICE/3]"
    fight = duel(f"{LASER}, computer.model: 1, computer.software: {software}")
    turn = fight.play("Red: fire at Blue", "Red: assist 1")
    assert (turn.dms("attack"), fight.red.security) == ({"Fire Control": 1}, 3)


def test_a_computer_that_is_down_runs_no_software():
    fight = duel(LASER, f"{LASER}, computer.software: [Fire Control/1, Evade/1]")
    fight.play("Blue: shut down computer")
    turn = fight.play("Red: fire at Blue", "Blue: fire at Red")
    assert (turn.dms("attack", "Red"), turn.options("Blue", "fire control")) == ({}, set())
