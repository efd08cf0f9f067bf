"""Lists of goals, giving up, and the words of an ending."""

import pytest
from hypothesis import given

from ewar.errors import InputError
from ewar.files.write.to_data import to_data
from support.crews import GUNS, Fought, pair
from support.fights import duel, scenario_of
from support.fleets import encounters, seeds, unshrunk
from support.gambits import HACKER, LASER, outnumbered, seize

THIEF = f"{HACKER}, jump: 1, can_jump_from_turn: 1"
MARK = f"{LASER}, computer.data: [Ledger]"
HEIST = {"goal": ["steal", "escape"], "data": "Ledger"}
THEFT = (*seize("records"), "Red: copy Ledger")


def test_a_heist_needs_its_getaway():
    fight = duel(THIEF, MARK, HEIST)
    fight.play(*THEFT)
    assert fight.ending is None
    fight.play("Red: jump")
    assert fight.result.detail == "Reds has the data and has got away"


@pytest.mark.parametrize("turns", [[["Red: jump"]], [THEFT, ["Red: surrender"]]])
def test_half_a_heist_is_a_defeat(turns):
    fight = duel(THIEF, MARK, HEIST)
    for lines in turns:
        fight.play(*lines)
    assert fight.ending == ("victory", "Blues")


@pytest.mark.parametrize("goals", [["steal", "escape"], ["escape", "steal"], "steal, escape"])
def test_a_crew_steals_first_and_then_leaves(goals):
    thief = f"{THIEF}, crew.skill: 6"
    fought = Fought(pair(thief, MARK, {"goal": goals}, {"doctrine": "stand-and-fire"}))
    assert (fought.outcome.winner, fought.fate("Red")) == ("Reds", "jumped")


@pytest.mark.parametrize(("turn", "winner"), [(2, "Blues"), (3, "Reds")])
def test_a_rearguard_must_hold_out_before_it_leaves(turn, winner):
    fight = duel(THIEF, reds={"goal": ["survive", "escape"], "until_turn": 3})
    fight.wait(turn - 1)
    fight.play("Red: jump")
    assert fight.ending == ("victory", winner)


def test_a_raider_may_take_a_prize_and_leave_the_field():
    fight = outnumbered(THIEF, reds={"goal": ["capture", "escape"]})
    fight.play("Blue: surrender")
    fight.play("Red: jump")
    assert fight.ending == ("victory", "Reds")


def test_one_goal_is_written_as_a_word_and_none_is_refused():
    sides = to_data(pair(THIEF, MARK, HEIST))["sides"]
    assert (sides["Reds"]["goal"], sides["Blues"]["goal"]) == (["steal", "escape"], "defeat")
    with pytest.raises(InputError, match="needs a goal"):
        pair(reds={"goal": []})


@pytest.mark.parametrize(
    ("goal", "fate"),
    [
        *[(goal, "surrendered") for goal in ("defeat", "capture")],
        *[(goal, "escaped") for goal in ("escape", "survive")],
    ],
)
def test_a_crew_surrenders_only_to_an_enemy_that_is_out_to_beat_it(goal, fate):
    fight = duel(reds={"goal": goal})
    turn = fight.play("Blue: surrender")
    assert (fight.blue.fate, fight.ending) == (fate, ("victory", "Reds"))
    assert bool(turn.events("break-off", "Blue")) == (fate == "escaped")


def test_a_captor_may_let_a_beaten_ship_go():
    fight = duel()
    fight.play("Blue: surrender", "Red: let it go")
    assert fight.blue.fate == "escaped"


@pytest.mark.parametrize(("red", "fate"), [(GUNS, "surrendered"), ("", "escaped")])
def test_a_crew_takes_a_surrender_only_if_it_could_have_forced_one(red, fate):
    orders = [{"turn": 1, "ship": "Blue", "order": "surrender"}]
    assert Fought(pair(red, orders=orders)).fate("Blue") == fate


def test_a_pursuer_that_stands_off_has_broken_off_and_its_quarry_has_escaped():
    fight = duel()
    turn = fight.play("Red: close 2", "Blue: open 2", "Red: stand off", "Blue: stand off")
    assert turn.event("break-off").ship == "Red"
    assert (fight.red.fate, fight.blue.fate) == ("fighting", "escaped")


@unshrunk
@given(encounters("standard", "random", "pirate"), seeds)
def test_the_words_of_an_ending_agree_with_the_fates(data, seed):
    fought = Fought(scenario_of(data), seed)
    winner, words = fought.outcome.winner, fought.outcome.detail
    ships = [each for each in fought.battle.ships if each.joined]
    own = {each.fate for each in ships if each.side.name == winner}
    theirs = {each.fate for each in ships if winner not in each.friends}
    claims = {
        "got away": own & {"escaped", "jumped"} and "fighting" not in own,
        "holds the field": "fighting" in own and "fighting" not in theirs,
        "held out": "fighting" in own or "got away" in words,
        "a prize": theirs & {"disabled", "surrendered", "captured"},
    }
    assert [claim for claim, true in claims.items() if claim in words and not true] == []


@pytest.mark.parametrize("goals", [["survive", "capture"], ["capture", "survive"]])
def test_the_order_of_a_list_does_not_change_who_takes_a_surrender(goals):
    fight = duel(reds={"goal": goals, "until_turn": 3})
    fight.play("Blue: surrender")
    assert (fight.blue.fate, fight.ending) == ("surrendered", ("victory", "Reds"))


def test_a_further_goal_does_not_make_the_field_count_against_an_escape():
    fight = duel(THIEF, reds={"goal": "escape"}, blues={"goal": ["defeat", "escape"]})
    fight.play("Red: jump")
    assert fight.ending == ("victory", "Reds")
