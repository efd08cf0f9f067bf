import pytest

from support.fights import duel


def after_an_hour(case, *dice, processors="NovaII"):
    rig = f"computer.rig: {{case: {case}, processors: [{processors}], memory: 5D}}"
    fight = duel(f"{rig}, computer.software: [Security/3, ICE/1]")
    assert not any(fight.play().rolls("hot case") for _ in range(9))
    return fight, fight.play(*dice)


def mishap(face):
    return ("Red rolls 1 for hot case", f"Red rolls {face} for mishap")


def test_a_hot_case_is_rolled_for_every_tenth_turn():
    fight, turn = after_an_hour("Poor", "Red rolls 2 for hot case")
    assert not turn.rolls("mishap")
    assert [bool(fight.play().rolls("hot case")) for _ in range(10)] == [False] * 9 + [True]


def test_a_standard_case_is_never_rolled_for():
    assert not after_an_hour("Standard")[1].rolls("hot case")


def test_a_lost_processor_is_the_largest_and_stops_what_no_longer_fits():
    fight, _ = after_an_hour("Poor", *mishap(1), processors="NovaII, Ion")
    assert (fight.red.computer_runs, fight.red.security) == (True, 1)


def test_a_shutdown_lasts_until_the_next_restart():
    fight, _ = after_an_hour("High Power", *mishap(4))
    assert not fight.red.computer_runs
    fight.play()
    assert fight.red.computer_runs


@pytest.mark.parametrize(("face", "result"), [(1, "circuit blown"), (2, "case ruined")])
def test_a_blown_circuit_or_ruined_case_takes_the_computer_down_until_repaired(face, result):
    fight, turn = after_an_hour("High Power", *mishap(face))
    fight.wait(2)
    assert (turn.event("heat").result, fight.red.computer_runs) == (result, False)
    fight.play("Red: repair computer", "Red rolls 8 for repair")
    assert fight.red.computer_runs
