import pytest

from ewar.model.terms import band_name
from support.fights import Fight, duel, ship, side
from support.gambits import LASER, outnumbered

FAST = "thrust: 50"


def band(fight, first="Red", second="Blue"):
    return band_name(fight[first].band(fight[second]))


@pytest.mark.parametrize(
    ("start", "cost", "inward", "outward"),
    [
        ("Close", 1, "Adjacent", "Short"),
        ("Short", 2, "Close", "Medium"),
        ("Medium", 5, "Short", "Long"),
        ("Long", 10, "Medium", "Very Long"),
        ("Very Long", 25, "Long", "Distant"),
    ],
)
def test_thrust_to_leave_a_band_either_way(start, cost, inward, outward):
    for verb, end in (("close", inward), ("open", outward)):
        fight = duel(FAST, range=start)
        if cost > 1:
            fight.play(f"Red: {verb} {cost - 1}")
        assert band(fight) == start
        fight.play(f"Red: {verb} 1")
        assert band(fight) == end


@pytest.mark.parametrize(
    ("red", "blue", "end"),
    [
        ("close 3", "close 2", "Short"),
        ("open 3", "open 2", "Long"),
        ("close 6", "open 2", "Medium"),
        ("close 7", "open 2", "Short"),
        ("close 2", "open 7", "Long"),
    ],
)
def test_a_pairs_net_thrust_moves_the_range(red, blue, end):
    fight = duel(FAST, FAST)
    fight.play(f"Red: {red}", f"Blue: {blue}")
    assert band(fight) == end


def test_spare_thrust_carries_over_into_the_next_band():
    fight = duel(FAST)
    fight.play("Red: close 6")
    assert band(fight) == "Short"
    fight.play("Red: close 1")
    assert band(fight) == "Close"


def test_reversing_first_undoes_what_was_built_up():
    fight = duel(FAST)
    fight.play("Red: close 4")
    fight.play("Red: open 8")
    assert band(fight) == "Medium"
    fight.play("Red: open 1")
    assert band(fight) == "Long"


def test_thrust_does_not_build_up_past_adjacent():
    fight = duel(FAST, range="Close")
    fight.play("Red: close 9")
    fight.play("Red: open 1")
    assert band(fight) == "Close"


def test_range_is_kept_for_each_pair_of_enemies():
    fight = outnumbered(FAST, FAST)
    fight.play("Red: close 5", "Blue: open 5")
    assert (band(fight), band(fight, "Red", "Cyan")) == ("Medium", "Short")


def test_opening_past_distant_is_an_escape():
    fight = duel(blue=FAST, range="Distant")
    fight.play("Blue: open 49")
    assert fight.blue.fate == "fighting"
    fight.play("Blue: open 1")
    assert (fight.red.fate, fight.blue.fate) == ("fighting", "escaped")


def test_an_escape_must_be_from_every_enemy_and_nothing_reaches_beyond_distant():
    sides = {
        "Reds": side(ship("Red", LASER)),
        "Blues": side(ship("Blue", FAST), range={"Reds": "Distant"}),
        "Greens": side(ship("Green", FAST)),
    }
    fight = Fight(sides)
    turn = fight.play("Blue: open 50", "Green: close 50")
    assert (fight.blue.fate, band(fight)) == ("fighting", "beyond Distant")
    assert "fire at Blue" not in turn.options("Red", "gunnery")
    assert "lock Blue" not in turn.options("Red", "ship action")


def test_sides_may_open_at_different_ranges():
    sides = {
        "Reds": side(ship("Red"), range={"Greens": "Short"}),
        "Blues": side(ship("Blue")),
        "Greens": side(ship("Green")),
    }
    fight = Fight(sides, range="Long")
    assert [band(fight, "Green", "Red"), band(fight, "Green", "Blue")] == ["Short", "Long"]


def test_a_ship_cannot_spend_more_thrust_than_it_has():
    fight = duel("thrust: 3, condition.hits: {m-drive: 1}")
    fight.refuses("Red: close 3", because="more Thrust than it has")


def test_thrust_spent_on_movement_is_not_left_for_manoeuvres():
    assert "line up" in duel(LASER).play("Red: close 1").options("Red", "piloting")
    assert not duel(LASER).play("Red: close 2").options("Red", "piloting")


def test_a_ship_cannot_surrender_to_an_enemy_that_already_has():
    duel().refuses("Red: surrender", "Blue: surrender", because="no enemy is left")


def test_no_ship_moves_until_every_ship_has_chosen():
    turn = duel().play("Red: close 2", "Blue: open 1")
    kinds = [each.event for each in turn.all if each.event in ("choice", "move")]
    assert kinds[:4] == ["choice", "choice", "move", "move"]
