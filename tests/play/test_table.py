from fractions import Fraction

import pytest

import ewar
from ewar.replay.format.jsonl import parse, to_text
from support.tables import GUNS, finish_and_verify, orders_given, reopened, rolls, skip_to, skirmish


@pytest.mark.parametrize(
    ("encounter", "side"),
    [
        ("border-incident", "Zhodani"),
        ("mayday", "all"),
        ("article-examples", None),
        ("efate-bank", None),
    ],
)
def test_every_default_gives_the_replay_that_run_writes(encounter, side):
    table = ewar.open_table(encounter, side=side, seed=5, dice="table")
    while table.pending:
        table.answer()
    assert to_text(table.replay) == to_text(ewar.run(encounter, seed=5).replay)


def test_skipping_turns_and_then_the_rest_gives_that_replay_too():
    table = ewar.open_table("border-incident", seed=8)
    table.finish_turn()
    assert (table.pending.turn, table.pending.kind) == (2, "move")
    table.finish()
    assert to_text(table.replay) == to_text(ewar.run("border-incident", seed=8).replay)


def test_an_option_has_its_exact_chance():
    table = ewar.open_table(skirmish(), seed=1)
    chances = {option.name: option.chance for option in skip_to(table, "gunnery").options}
    # Gunner 0 with a beam laser at Medium range needs 8 on 2d6.
    assert chances == {"defend": None, "fire at Blue": Fraction(15, 36), "engage Blue": None}


@pytest.mark.parametrize("typed", [3, "3", "close 2", " CLOSE_2 ", "cl 2"])
def test_an_order_goes_by_number_name_or_part_of_one(typed):
    table = ewar.open_table(skirmish(), seed=1)
    table.answer(typed)
    assert orders_given(table, "move") == ["close 2"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("9", "numbered 1 to 6"),
        ("0", "numbered 1 to 6"),
        ("clsoe 2", "did you mean 'close 2'"),
        ("open", "could be: open 1; open 2"),
    ],
)
def test_a_mistyped_answer_loses_nothing(typed, message):
    table = ewar.open_table(skirmish(), seed=1)
    before = table.replay
    with pytest.raises(ewar.InputError, match=message):
        table.answer(typed)
    assert table.replay == before


def test_an_illegal_order_is_refused_with_its_rule():
    table = ewar.open_table(skirmish(), seed=1)
    skip_to(table, "ship action")
    with pytest.raises(ewar.InputError, match=r"cannot hack Blue: .* need a datacaster"):
        table.answer("hack")


def test_dice_are_taken_as_faces_or_a_total_and_only_the_players_are_asked():
    table = ewar.open_table(skirmish(), seed=1, dice="table")
    assert (table.pending.ship, table.pending.dice) == ("Red", (2, 6))
    table.answer("6 5")
    skip_to(table, "gunnery")
    table.answer("fire")
    assert "attack (turret 1: fire at Blue)" in table.pending.text
    with pytest.raises(ewar.InputError, match="between 2 and 12"):
        table.answer(13)
    table.answer(12)
    table = reopened(table)
    table.answer("4")
    finish_and_verify(table)
    first = [rolls(table, name)[0] for name in ("initiative", "attack", "damage")]
    assert [(roll.faces, roll.rolled) for roll in first] == [((6, 5), 11), ((), 12), ((), 4)]
    made = [roll for event in table.replay.events for roll in event.rolls]
    assert [roll for roll in made if roll.supplied] == first


def test_undo_walks_back_through_every_input_across_turns_and_a_resume():
    table = ewar.open_table(skirmish(), seed=1, dice="table", side="all")
    inputs = [
        lambda: table.answer("3 3"),
        lambda: table.give_dm(2, "luck"),
        lambda: table.answer(""),
        lambda: table.set("Red.hull", 5),
        lambda: table.answer("open 1", always=True),
        lambda: table.automate("Blue"),
        lambda: table.roll_with("auto"),
        lambda: table.finish_turn(),
        lambda: table.finish_turn(),
    ]
    trail = []
    for give in inputs:
        trail.append(to_text(table.replay))
        give()
    table = reopened(table)
    for before in reversed(trail):
        table.undo()
        assert to_text(table.replay) == before
    with pytest.raises(ewar.InputError, match="nothing to undo"):
        table.undo()


def test_a_branch_plays_on_from_its_turn_and_verifies():
    first = ewar.run(skirmish(), seed=1).replay
    table = ewar.open_table(first, from_turn=3, changes=["Red.crew.skill=3"])
    assert table.pending.turn == 3
    table.answer("close 1")
    table = reopened(table)
    finish_and_verify(table)
    assert table.replay.events[: first.opening(3)] == first.events[: first.opening(3)]
    assert orders_given(table, "move")[2] == "close 1"


def test_a_replay_cut_anywhere_goes_on_to_the_same_end():
    whole = to_text(ewar.run(skirmish(turn_limit=3), seed=1).replay)
    lines = whole.splitlines(keepends=True)
    for cut in range(2, len(lines), 5):
        table = ewar.open_table(parse("".join(lines[:cut])), side="Reds")
        while table.pending:
            table.finish()
        assert to_text(table.replay) == whole


def test_a_pause_in_a_turn_that_was_never_played_is_refused():
    table = ewar.open_table(skirmish(), seed=1)
    table.answer()
    damaged = to_text(table.replay).replace('"turn":1,"moment"', '"turn":7,"moment"')
    with pytest.raises(ewar.InputError, match="damaged"):
        ewar.open_table(parse(damaged))


def test_a_finished_game_is_not_resumed():
    with pytest.raises(ewar.InputError, match=r"over.*--from-turn"):
        ewar.open_table(ewar.run(skirmish(), seed=1).replay)


def test_a_script_is_the_default_and_may_be_left_behind():
    orders = [
        {"turn": 1, "ship": "Red", "order": "close 1"},
        {"turn": 1, "ship": "Red", "order": "line up"},
    ]
    table = ewar.open_table(skirmish(orders=orders), seed=1)
    assert table.pending.default.name == "close 1"
    table.answer("open 2")  # That leaves no Thrust to line up with.
    table.finish_turn()
    assert (table.pending.turn, orders_given(table, "piloting")) == (2, [])


def test_a_side_is_shown_nothing_of_the_enemys_secrets():
    secrets = "computer.software: [Intrusion/2], crew.members: [{name: Mole, post: gunner}]"
    table = ewar.open_table(skirmish(blue=f"{GUNS}, {secrets}"), seed=424242)
    table.finish_turn()
    shown, whole = to_text(table.view()) + repr(table.pending), to_text(table.replay)
    for secret in ("Intrusion/2", "Mole", "424242"):
        assert secret in whole
        assert secret not in shown


def test_an_order_is_named_in_plain_text():
    options = ewar.open_table("border-incident", seed=1).pending.options
    assert {type(option.name) for option in options} == {str}
