import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ewar
from ewar.replay.format.jsonl import parse, to_text
from support.fights import ship
from support.tables import finish_and_verify, reopened, rolls, skip_to, skirmish

ARMED = (
    "turrets: [[beam laser, missile rack], [sandcaster], [datacaster]], "
    "ammunition: {sand: 5, smart missiles: 6}, computer.software: [Fire Control/1, Intrusion/3]"
)


def referee(**keys):
    return ewar.open_table(skirmish(**keys), seed=1, side="all")


@pytest.mark.parametrize(
    ("path", "value", "key", "now"),
    [
        ("blue.hull", 3, "hull", 3),
        ("Blue.armor", "0", "armour", 0),
        ("Blue.hits.Manoeuvre Drive", "+2", "hits", {"m-drive": 2}),
        ("Blue.locks", "[red]", "locks", ["Red"]),
        ("Blue.structure", 0, "fate", "destroyed"),
        ("Blue.wounds.pilot", 4, "wounds", {"Pilot": 4}),
        ("Blue.ammunition.smart", 1, "ammunition", {"sand": 5, "smart missiles": 1}),
        ("Blue.fuel", 1.5, "fuel", 15),
    ],
)
def test_set_changes_the_live_state_and_is_played_again(path, value, key, now):
    table = referee(blue=ARMED, turn_limit=2)
    table.set(path, value)
    assert table.replay.last_state()["ships"]["Blue"][key] == now
    finish_and_verify(reopened(table) if table.pending else table)


def test_a_new_range_changes_the_pending_options():
    table = referee()
    assert "fire at" in skip_to(table, "gunnery").default.name
    before = table.pending.default.chance
    table.set("range", "very long")
    assert table.pending.kind == "gunnery"
    assert table.pending.default.chance < before


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("Blue.hull", 9, "limits are 0 and 8"),
        ("Blue.hul", 1, "did you mean 'hull'"),
        ("Bleu.hull", 1, "did you mean 'Blue'"),
        ("Blue.hits", 1, "name the system too"),
        ("Blue.locks", "Blue", "unknown enemy"),
        ("range", "near", "unknown band"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(path, value, message):
    table = referee()
    before = table.replay
    with pytest.raises(ewar.InputError, match=message):
        table.set(path, value)
    assert table.replay == before


def test_a_player_cannot_referee():
    with pytest.raises(ewar.InputError, match="only the GM"):
        ewar.open_table(skirmish(), seed=1).set("Blue.hull", 0)


def test_a_dm_waits_for_that_ships_next_check_even_in_a_later_turn():
    table = referee()
    table.automate("Blue")
    table.give_dm(3, "a good plan", "red")
    skip_to(table, "gunnery")
    table.answer("defend", alike=True)
    skip_to(table, "gunnery", turn=2)
    table = reopened(table)
    finish_and_verify(table)
    first, second = rolls(table, "attack")[:2]
    assert [(each.name, each.value) for each in first.modifiers] == [("a good plan", 3)]
    assert first.total == first.rolled + 3
    assert second.modifiers == rolls(table, "attack", "Blue")[0].modifiers == ()


def test_with_the_dice_in_hand_the_state_can_be_set_unless_that_would_undo_the_attack():
    table = ewar.open_table(skirmish(), seed=1, side="all", dice="table")
    table.automate("Blue")
    skip_to(table, "gunnery")
    table.answer("fire")
    with pytest.raises(ewar.InputError, match="under way"):
        table.end_fight("Blue", "escaped")
    with pytest.raises(ewar.InputError, match="unknown part"):
        table.set("Red.hul1", 1)
    table.set("Red.hull", 2)
    table.undo()
    table.set("Red.hull", 1)
    assert (table.pending.dice, table.replay.last_state()["ships"]["Red"]["hull"]) == ((2, 6), 1)
    table.give_dm(-1, "glare")
    table.answer(9)
    finish_and_verify(table)
    assert rolls(table, "attack")[0].total == 8


def test_a_chosen_fate_ends_the_fight_of_the_ship_being_asked():
    table = referee()
    asked = skip_to(table, "gunnery").ship
    table.note("The captain thinks again.")
    table.end_fight(asked, "surrender")
    assert table.pending is None
    assert {it["name"]: it["fate"] for it in table.replay.outcome["ships"]}[asked] == "surrendered"
    finish_and_verify(table)
    assert "thinks again" in ewar.show_replay(table.replay).text()
    assert "thinks again" not in ewar.show_replay(table.replay, side="Reds").text()


def test_the_gm_can_sway_a_hack_and_end_it():
    table = ewar.open_table("organizer-hack", seed=1, side="all")
    table.give_dm(-2, "someone is watching")
    table.answer()
    table.end_fight("voss", "caught")
    assert (table.pending, table.replay.outcome["winner"]) == (None, "defender")
    assert rolls(table, "hack", "Ranger Voss")[0].modifiers[-1].value == -2
    finish_and_verify(table)


def test_verify_notices_an_altered_edit():
    table = referee(turn_limit=2)
    table.set("Blue.hull", 3)
    table.finish()
    altered = to_text(table.replay).replace('"value":"3"', '"value":"4"')
    assert not ewar.verify_replay(parse(altered)).ok


SHIPS = st.sampled_from(["Red", "Blue"])
SETTINGS = st.sampled_from(
    [
        *[(f"hits.{it}", 2) for it in ("sensors", "turret 1", "turret 3", "bridge", "computer")],
        *[("range", "Adjacent"), ("range", "Distant"), ("structure", 0), ("wounds.Pilot", 40)],
        *[("ammunition.sand", 0), ("ammunition.smart", 0), ("hits.m-drive", 3)],
    ]
)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 8), SHIPS, SETTINGS), min_size=1, max_size=4))
def test_edits_at_any_decision_leave_a_game_that_verifies(edits):
    table = referee(red=ARMED, blue=ARMED, blues={"doctrine": "random"}, turn_limit=4)
    for answers, name, (part, value) in edits:
        for _ in range(answers):
            if table.pending:
                table.answer()
        if table.pending and table.replay.last_state()["ships"][name]["fate"] == "fighting":
            table.set(f"{name}.{part}", value)
    finish_and_verify(table)


def test_a_ship_with_no_enemy_left_has_no_range_to_set():
    coming = {"reinforcements": [{"turn": 3, "ships": [ship("Blue 2")]}]}
    table = referee(blues=coming)
    table.end_fight("Blue", "destroyed")
    with pytest.raises(ewar.InputError, match="no enemy in the fight"):
        table.set("Red.range", "Close")
