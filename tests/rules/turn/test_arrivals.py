import pytest

from ewar.model.terms import band_name
from support.fights import duel, ship
from support.gambits import JAM, outnumbered

CALL = "Blue: send distress call"
FIGHTER = "name: Wasp, tons: 10, thrust: 6, turrets: [[beam laser]]"


def expecting(blue="", **wave):
    return duel(blue=blue, blues={"reinforcements": [{"ships": [ship("Cyan")], **wave}]})


def arrival(fight):
    while not fight["Cyan"].joined:
        turn = fight.play()
    return fight.battle.turn, turn.event("arrival").facts["range"]


def test_reinforcements_come_on_their_turn_at_their_range():
    assert arrival(expecting(turn=3, range="Long")) == (3, "Long")
    assert arrival(expecting(turn=1)) == (1, "Medium")


def test_they_act_in_the_turn_that_they_come():
    fight = expecting(turn=2)
    fight.play()
    assert fight.play("Cyan: close 2", "Cyan: lock Red").rolls("initiative", "Cyan")


@pytest.mark.parametrize(("delay", "turn"), [(0, 3), (1, 3), (4, 6)])
def test_they_come_some_turns_after_a_distress_call(delay, turn):
    fight = expecting(after_call=delay)
    fight.play()
    fight.play(CALL)
    assert arrival(fight)[0] == turn


def test_a_ship_that_is_jammed_or_blind_sends_no_call():
    expecting(after_call=1).refuses(*JAM, CALL, because="a jammed ship sends no distress call")
    expecting("condition.sensors_off: true", after_call=1).refuses(CALL, because="working sensors")


def test_a_call_is_the_ship_action():
    expecting(after_call=1).refuses("Blue: lock Red", CALL, because="cannot send")


def test_a_craft_launches_after_movement_and_fights_that_turn_at_its_carriers_range():
    fight = duel(f"thrust: 5, craft: [{{{FIGHTER}}}]")
    turn = fight.play("Red: close 5", "Red: launch Red Wasp", "Red Wasp: fire at Blue")
    assert turn.dms("attack")["range"] == -1


def test_a_craft_aboard_cannot_be_attacked():
    turn = duel(f"craft: [{{{FIGHTER}}}]").play()
    assert "lock Red Wasp" not in turn.options("Blue", "ship action")


def test_a_carrier_launches_four_craft_a_turn():
    fight = duel(f"craft: [{{{FIGHTER}, count: 5}}]")
    launches = [f"Red: launch Red Wasp {number}" for number in range(1, 6)]
    fight.refuses(*launches, because="cannot launch Red Wasp 5")


def test_craft_still_aboard_share_their_carriers_fate():
    fight = outnumbered(blue=f"craft: [{{{FIGHTER}, count: 2}}]")
    fight.play("Blue: launch Blue Wasp 1")
    fight.play("Blue: surrender")
    assert (fight["Blue Wasp 1"].fate, fight["Blue Wasp 2"].fate) == ("fighting", "surrendered")


def test_a_craft_with_a_disabled_bridge_has_no_thrust_to_spare_as_it_launches():
    fight = duel(f"craft: [{{{FIGHTER}, condition: {{hits: {{bridge: 2}}}}}}]")
    assert not fight.play("Red: launch Red Wasp").options("Red Wasp", "piloting")


@pytest.mark.parametrize(("reds", "blues"), [("Short", "Long"), ("Long", "Short")])
def test_enemy_waves_that_come_together_meet_at_the_farther_range(reds, blues):
    fight = duel(
        reds={"reinforcements": [{"ships": [ship("Pink")], "turn": 1, "range": reds}]},
        blues={"reinforcements": [{"ships": [ship("Cyan")], "turn": 1, "range": blues}]},
    )
    fight.play()
    assert band_name(fight["Pink"].band(fight["Cyan"])) == "Long"
    assert band_name(fight["Pink"].band(fight.blue)) == reds
