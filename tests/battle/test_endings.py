import pytest

from ewar.games import engine_for
from support.fights import Fight, duel, scenario_of, ship, side
from support.gambits import HACKER, LASER, infected, outnumbered, seize, shelling, shoot

FRAIL = "condition: {hull: 0, structure: 1}"
JUMPER = "jump: 1, can_jump_from_turn: 1"
LEDGER = "computer.data: [Charts, Ledger]"
CARRIER = "craft: [{name: Boat, tons: 30, thrust: 50}]"
STAND_OFF = ("Red: stand off", "Blue: stand off")

REDS_WIN, BLUES_WIN, DRAW = ("victory", "Reds"), ("victory", "Blues"), ("draw", None)
FATES = {
    "destroyed": (FRAIL, shoot(2)),
    "disabled": ("condition: {hull: 0, hits: {power plant: 2}}", shoot(3)),
    "surrendered": ("armour: 0", ["Blue: surrender"]),
    "escaped": ("thrust: 50", ["Blue: open 50"]),
    "jumped": (JUMPER, ["Blue: jump"]),
}


def ending_when_blue_is(fate, blue="", **keys):
    fields, lines = FATES[fate]
    fight = shelling(1, f"{fields}, {blue}", range="Distant", **keys)
    fight.play(*lines)
    assert fight.blue.fate == fate
    return fight.ending


@pytest.mark.parametrize("fate", FATES)
def test_defeat_is_met_by_holding_the_field(fate):
    assert ending_when_blue_is(fate) == REDS_WIN


@pytest.mark.parametrize("fate", FATES)
def test_capture_needs_an_enemy_disabled_or_surrendered_not_destroyed(fate):
    taken = fate in ("disabled", "surrendered")
    assert ending_when_blue_is(fate, reds={"goal": "capture"}) == (REDS_WIN if taken else DRAW)


@pytest.mark.parametrize("goal", ["escape", "survive"])
@pytest.mark.parametrize("fate", FATES)
def test_getting_away_beats_an_enemy_that_only_holds_the_field(goal, fate):
    away = fate in ("escaped", "jumped")
    assert ending_when_blue_is(fate, blues={"goal": goal}) == (BLUES_WIN if away else REDS_WIN)


@pytest.mark.parametrize("goal", ["escape", "survive"])
def test_a_side_that_only_wanted_to_live_wins_if_its_enemies_are_gone(goal):
    assert ending_when_blue_is("destroyed", reds={"goal": goal}) == REDS_WIN


def test_a_ship_taken_by_boarders_is_a_capture():
    fight = duel("crew.marines: 1", range="Adjacent", reds={"goal": "capture"})
    fight.play("Red: board Blue", "Red rolls 12 for boarding", "Blue rolls 2 for repel boarders")
    fight.play()
    assert (fight.blue.fate, fight.ending) == ("captured", REDS_WIN)


def test_a_prize_is_not_won_while_its_consorts_fight_on_and_time_remains():
    fight = outnumbered(reds={"goal": "capture"}, turn_limit=2)
    fight.play("Blue: surrender")
    assert fight.ending is None
    fight.play()
    assert fight.ending == REDS_WIN


def test_a_carried_craft_is_no_prize():
    fight = duel(blue=CARRIER, reds={"goal": "capture"}, turn_limit=2)
    fight.play("Blue: launch Blue Boat")
    fight.play("Blue Boat: surrender")
    assert fight.ending == ("turn-limit", None)


def test_a_carried_craft_getting_away_is_not_its_sides_escape():
    fight = duel(blue=CARRIER, blues={"goal": "escape"}, range="Distant")
    fight.play("Blue: launch Blue Boat")
    fight.play("Blue Boat: open 50", "Blue: surrender")
    assert (fight["Blue Boat"].fate, fight.ending) == ("escaped", REDS_WIN)


def test_survive_is_met_at_the_end_of_its_turn():
    fight = duel(blues={"goal": "survive", "until_turn": 3})
    assert [fight.play() and fight.ending for _ in range(3)] == [None, None, BLUES_WIN]


@pytest.mark.parametrize(
    ("wanted", "copied", "ending"),
    [
        ({"data": "Ledger"}, "Ledger", REDS_WIN),
        ({"data": "Ledger"}, "Charts", None),
        ({}, "Charts", REDS_WIN),
    ],
)
def test_steal_is_met_as_soon_as_the_data_is_home(wanted, copied, ending):
    fight = duel(HACKER, LEDGER, reds={"goal": "steal", **wanted})
    fight.play(*seize("records"), f"Red: copy {copied}")
    assert fight.ending == ending


def test_erase_is_met_by_a_virus():
    fight = duel(blue=f"{LEDGER}, {infected('erase Ledger')}", reds={"goal": "erase"})
    fight.play()
    assert fight.ending == REDS_WIN


@pytest.mark.parametrize(
    ("goal", "fate", "ending"),
    [
        ("steal", "surrendered", REDS_WIN),
        ("steal", "destroyed", DRAW),
        ("steal", "jumped", DRAW),
        ("erase", "surrendered", REDS_WIN),
        ("erase", "destroyed", REDS_WIN),
        ("erase", "jumped", DRAW),
    ],
)
def test_data_shares_the_fate_of_its_ship(goal, fate, ending):
    assert ending_when_blue_is(fate, LEDGER, reds={"goal": goal, "data": "Ledger"}) == ending


def test_ships_that_destroy_each_other_draw():
    fight = duel(f"{LASER}, {FRAIL}", f"{LASER}, {FRAIL}")
    fight.play(
        *shoot(2), "Blue: fire at Red", "Blue rolls 8 for attack", "Red rolls 2 for location"
    )
    assert fight.ending == DRAW


def test_enemies_that_both_meet_their_goals_draw():
    fight = outnumbered(cyan=JUMPER, reds={"goal": "capture"}, blues={"goal": "escape"})
    fight.play("Blue: surrender", "Cyan: jump")
    assert fight.ending == DRAW


def test_the_turn_limit_ends_an_undecided_battle():
    fight = duel(turn_limit=2)
    fight.wait(2)
    assert (fight.ending, fight.result.turns) == (("turn-limit", None), 2)


def test_a_stalemate_needs_every_ship_to_stand_off():
    fight = duel()
    fight.play("Red: stand off")
    assert fight.ending is None
    fight.play(*STAND_OFF)
    assert fight.ending == ("stalemate", None)


@pytest.mark.parametrize(("armour", "reason"), [(11, "victory"), (12, "stalemate")])
def test_guns_that_cannot_get_through_are_a_stalemate(armour, reason):
    sides = {
        "Reds": side(ship("Red", f"{LASER}, crew.skill: 6"), doctrine="stand-and-fire"),
        "Blues": side(ship("Blue", f"armour: {armour}, tons: 100"), doctrine="stand-and-fire"),
    }
    engine = engine_for(scenario_of({"sides": sides, "turn_limit": 1000}))
    battle = engine.start(1)
    battle.play()
    assert battle.outcome.reason == reason


@pytest.mark.parametrize("task", ["damage fuel", "steal Ledger"])
def test_there_is_no_stalemate_while_a_virus_has_work_to_do(task):
    blue = f"{LEDGER}, computer.software: [Security/4], {infected(task)}"
    assert not duel(blue=blue).play("Blue rolls 2 for virus").options("Red", "lull")


def test_in_a_stand_off_a_ship_that_is_drawing_away_has_escaped():
    fight = duel(blues={"goal": "escape"})
    fight.play("Red: close 1", "Blue: open 2", *STAND_OFF)
    assert (fight.blue.fate, fight.ending) == ("escaped", BLUES_WIN)


def test_a_side_that_survives_into_a_stalemate_wins():
    fight = duel(blues={"goal": "survive"})
    fight.play(*STAND_OFF)
    assert fight.ending == BLUES_WIN


def test_a_battle_waits_for_reinforcements_that_are_on_their_way_but_not_for_uncalled_ones():
    fight = duel(blues={"reinforcements": [{"ships": [ship("Cyan")], "turn": 3}]})
    fight.play("Blue: surrender")
    fight.wait(2)
    assert (fight.ending, fight["Cyan"].active) == (None, True)

    fight = duel(blues={"reinforcements": [{"ships": [ship("Cyan")], "after_call": 1}]})
    fight.play("Blue: surrender")
    assert (fight.ending, fight.result.ships[2].joined) == (REDS_WIN, False)


def test_a_battle_does_not_wait_for_reinforcements_due_after_its_last_turn():
    fight = duel(blues={"reinforcements": [{"ships": [ship("Cyan")], "turn": 9}]}, turn_limit=8)
    fight.play("Blue: surrender")
    assert fight.ending == REDS_WIN


def three_sides(**greens):
    sides = {"Reds": side(ship("Red")), "Blues": side(ship("Blue"))}
    return Fight(sides | {"Greens": side(ship("Green"), **greens)})


def test_with_three_sides_the_battle_goes_on_until_one_is_left():
    fight = three_sides()
    fight.play("Red: surrender")
    assert fight.ending is None
    fight.play("Blue: surrender")
    assert fight.ending == ("victory", "Greens")


def test_allies_cannot_attack_each_other_and_win_together():
    fight = three_sides(allies=["Reds"])
    assert "lock Green" not in fight.play().options("Red", "ship action")
    fight.play("Blue: surrender")
    assert fight.ending == REDS_WIN


def test_the_ally_that_is_still_fighting_is_named_the_winner():
    fight = three_sides(allies=["Reds"])
    fight.play("Red: surrender")
    fight.play("Blue: surrender")
    assert fight.ending == ("victory", "Greens")


def test_an_allys_ally_is_an_ally():
    sides = {
        "Reds": side(ship("Red"), allies=["Greens"]),
        "Greens": side(ship("Green")),
        "Golds": side(ship("Gold"), allies=["Greens"]),
        "Blues": side(ship("Blue")),
    }
    assert [enemy.name for enemy in Fight(sides).red.side.enemies] == ["Blue"]
