from itertools import groupby

from support.fights import duel
from support.gambits import DATACASTER, GET_IN, LASER, carrying, infected, seize, shelling, shoot

TWO_DATACASTERS = "turrets: [[datacaster], [datacaster]]"


def story(turn, *kinds):
    return [(event.event, event.ship) for event in turn.all if event.event in kinds]


def test_a_turn_is_manoeuvre_then_combat_then_ship_action():
    turn = duel(LASER).play("Red: lock Blue", "Red: fire at Blue", "Red: close 1")
    phases = [phase for phase, _ in groupby(event.phase for event in turn.all[1:])]
    assert phases == ["Manoeuvre", "Combat", "Ship Action"]
    assert [kind for kind, _ in story(turn, "lock", "attack", "move")] == ["move", "attack", "lock"]


def test_damage_lands_at_the_end_of_combat_so_a_doomed_ship_fires_back():
    fight = shelling(1, f"{LASER}, condition: {{hull: 0, structure: 1}}")
    turn = fight.play(*shoot(2), "Blue: fire at Red")
    assert story(turn, "attack", "fate") == [
        ("attack", "Red"),
        ("attack", "Blue"),
        ("fate", "Blue"),
    ]


def test_ship_action_is_restart_then_defend_then_act_then_viruses():
    fight = duel(blue=infected("shutdown m-drive"))
    fight.play("Blue: shut down computer")
    turn = fight.play("Red: lock Blue", "Blue: remove virus 1", "Blue rolls 2 for remove virus")
    steps = ["restart", "remove-virus", "lock"]
    assert [kind for kind, _ in story(turn, *steps)] == steps

    turn = duel(infected("shutdown m-drive")).play("Blue: lock Red")
    assert story(turn, "lock", "virus") == [("lock", "Blue"), ("virus", "Red")]


def test_ships_act_in_initiative_order_and_results_apply_at_once():
    orders = ("Red: jam Blue", "Red rolls 12 for jam", "Blue: lock Red")
    duel().refuses(*orders, because="a jammed ship gains no lock")
    turn = duel().play(*orders, "Blue rolls 9 for initiative")
    assert story(turn, "jam", "lock") == [("lock", "Blue"), ("jam", "Red")]


def test_a_ship_has_one_ship_action_for_all_its_crew():
    fight = duel("condition.hits: {m-drive: 1}")
    fight.refuses("Red: lock Blue", "Red: repair m-drive", because="cannot repair m-drive")


def test_shutting_down_and_switching_the_sensors_are_ship_actions():
    duel().refuses("Red: shut down computer", "Red: switch sensors off", because="cannot switch")


def test_each_datacaster_operator_has_one_more_action():
    orders = ("Red: lock Blue", "Red: jam Blue", "Red: overload Blue")
    turn = duel(TWO_DATACASTERS).play(*orders)
    assert [turn.event(kind).facts["datacaster"] for kind in ("lock", "jam", "overload")] == [
        0,
        1,
        2,
    ]
    duel(DATACASTER).refuses(*orders, because="cannot overload Blue")


def test_the_ship_chooses_the_order_of_its_operators():
    turn = duel(TWO_DATACASTERS).play(
        "Red, datacaster 2: lock Blue", "Red rolls 8 for lock", "Red, datacaster 1: overload Blue"
    )
    assert turn.dms("overload") == {"lock": 1}


def test_a_virus_runs_in_the_turn_it_is_uploaded():
    fight = duel(carrying("shutdown m-drive"))
    assert fight.play(*GET_IN, "Red: upload Worm").worked("virus")


def test_an_override_holds_through_the_next_combat_before_any_kick_out():
    fight = duel(carrying("damage fuel"), LASER)
    assert not fight.play(*seize("weapons")).options("Blue", "countermeasure")
    turn = fight.play("Blue: kick out Red datacaster 1")
    assert "fire at Red" not in turn.options("Blue", "gunnery")
    assert "fire at Red" in fight.play().options("Blue", "gunnery")
