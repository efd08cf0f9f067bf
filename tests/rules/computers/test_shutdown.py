from support.fights import duel
from support.gambits import HACKER, LASER, seize, shelling, shoot


def test_a_computer_stays_down_until_the_next_ship_action_phase():
    fight = duel(HACKER)
    fight.play("Blue: shut down computer")
    assert not fight.blue.computer_runs
    turn = fight.play()
    assert turn.event("restart").phase == "Ship Action"
    assert "hack Blue" in turn.options("Red", "datacaster")


def test_a_ship_flies_and_fires_with_its_computer_down():
    fight = duel(LASER)
    fight.play("Red: shut down computer")
    assert fight.play("Red: close 1", "Red: fire at Blue").dms("attack") == {}


def test_sensors_that_are_off_count_as_disabled_until_switched_on():
    fight = duel(HACKER, LASER)
    fight.play("Blue: switch sensors off")
    turn = fight.play("Blue: switch sensors on")
    assert "hack Blue" not in turn.options("Red", "datacaster")
    assert "fire at Red" not in turn.options("Blue", "gunnery")
    assert "fire at Red" in fight.play().options("Blue", "gunnery")


def test_sensors_that_are_off_can_still_be_hit():
    assert shelling(1, "condition.sensors_off: true").play(*shoot(3)).hits("Blue") == ["sensors"]


def test_a_shutdown_in_the_same_step_ends_an_override_before_any_combat():
    fight = duel(HACKER, LASER)
    fight.play(*seize("weapons"), "Blue: shut down computer")
    assert fight.play("Blue: fire at Red").events("attack")
