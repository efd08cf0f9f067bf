import pytest

from support.fights import duel
from support.gambits import GET_IN, HACKER, LASER, seize, shelling, shoot


def test_a_computer_stays_down_until_the_next_ship_action_phase():
    fight = duel(HACKER)
    fight.play("Blue: shut down computer")
    assert not fight.blue.computer_runs
    turn = fight.play()
    assert turn.event("restart").phase == "Ship Action"
    assert "hack Blue" in turn.options("Red", "datacaster")


def test_a_ship_fires_with_its_computer_down_but_spends_no_thrust():
    fight = duel(LASER, LASER, range="Adjacent")
    fight.play("Red: shut down computer")
    turn = fight.play("Red: fire at Blue", "Blue: fire at Red")
    assert turn.events("attack", "Red")
    assert turn.options("Red", "move") == {"hold", "surrender"}
    assert not turn.options("Red", "piloting") | turn.options("Red", "reaction")
    assert "close 2" in fight.play().options("Red", "move")


def test_the_computer_override_stops_thrust_even_for_whoever_has_the_helm():
    fight = duel(HACKER)
    fight.play(*seize("computer"))
    turn = fight.play("Red: override helm", "Red rolls 12 for override")
    assert turn.options("Blue", "move") == {"hold", "surrender"}
    fight.refuses("Red, Blue: close 1", because="spends no Thrust")


def test_datacasters_stop_with_the_computer_and_the_sensors_operator_resists():
    turn = duel(HACKER).play("Red: shut down computer", "Blue: jam Red")
    assert turn.options("Red", "datacaster") == {"pass"}
    assert turn.rolls("resist", "Red")


@pytest.mark.parametrize("order", ["shut down computer", "switch sensors off"])
def test_a_blackout_is_the_ship_action_and_is_not_offered_later(order):
    assert order not in duel().play().options("Red", "ship action")
    duel().refuses(f"Red: {order}", "Red: lock Blue", because="one ship action a turn")


def test_sensors_that_are_off_count_as_disabled_until_switched_on():
    fight = duel(HACKER, LASER)
    fight.play("Blue: switch sensors off")
    turn = fight.play("Blue: switch sensors on")
    assert "hack Blue" not in turn.options("Red", "datacaster")
    assert "fire at Red" not in turn.options("Blue", "gunnery")
    assert "fire at Red" in fight.play().options("Blue", "gunnery")


def test_sensors_that_are_off_can_still_be_hit():
    assert shelling(1, "condition.sensors_off: true").play(*shoot(3)).hits("Blue") == ["sensors"]


@pytest.mark.parametrize("initiative", [2, 12])
def test_an_override_holds_through_one_combat_phase_whoever_acts_first(initiative):
    fight = duel(HACKER, LASER)
    fight.play(f"Red rolls {initiative} for initiative", *seize("weapons"))
    turn = fight.play("Blue: shut down computer")
    assert "fire at Red" not in turn.options("Blue", "gunnery")
    assert fight.play("Blue: fire at Red").events("attack")


def test_a_ship_tries_its_kick_out_before_it_chooses_to_shut_down():
    fight = duel(HACKER)
    fight.play(*GET_IN)
    turn = fight.play(
        "Blue: kick out Red datacaster 1", "Blue rolls 2 for kick out", "Blue: shut down computer"
    )
    kinds = [each.event for each in turn.all]
    assert kinds.index("kick-out") < kinds.index("shutdown") < kinds.index("access-ended")
