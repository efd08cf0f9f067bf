import pytest

import ewar
from support.tables import GUNS, kinds_asked, orders_given, reopened, skip_to, skirmish

EVERYTHING = ["move", "piloting", "gunnery", "gunnery", "ship action"]
DEFENCES = "turrets: [[sandcaster]], ammunition: {sand: 9}"


def test_a_turn_asks_for_each_post_but_not_for_reactions():
    assert kinds_asked(ewar.open_table(skirmish(), seed=1)) == EVERYTHING


def test_a_decision_with_one_option_is_not_asked():
    table = ewar.open_table(skirmish(red="thrust: 2"), seed=1)
    assert kinds_asked(table) == ["move", "ship action"]
    assert orders_given(table, "piloting")[:1] == ["pass"]


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("pilot", ["gunnery", "gunnery", "ship action"]),
        ("turret 2", ["move", "piloting", "gunnery", "ship action"]),
        ("gunners", ["move", "piloting", "ship action"]),
        ("Red.ship action", ["move", "piloting", "gunnery", "gunnery"]),
    ],
)
def test_a_post_stays_on_automatic_through_a_resume_until_it_is_asked_for(name, left):
    table = ewar.open_table(skirmish(), seed=1)
    table.automate(name)
    table = reopened(table)
    assert kinds_asked(table) == left
    table.take_over(name)
    table.finish_turn()
    assert kinds_asked(table) == EVERYTHING


@pytest.mark.parametrize(
    "kind",
    [
        *("move", "hangar", "piloting", "boarding", "gunnery", "countermeasure", "ship action"),
        *("datacaster", "data", "lull", "reaction", "fire control", "software", "relief", "duty"),
        "auto-repair",
    ],
)
def test_each_kind_of_decision_can_be_handed_over_by_name(kind):
    assert ewar.open_table(skirmish(), seed=1).automate(kind) == kind


def test_the_gm_can_leave_a_ship_on_automatic_with_its_dice():
    table = ewar.open_table(skirmish(), seed=1, side="all", dice="table")
    table.automate("blue")
    asked = set()
    while table.pending.turn == 1:
        asked.add(table.pending.ship)
        table.answer()
    assert asked == {"Red"}


def test_an_enemys_ship_is_no_name_to_a_player():
    with pytest.raises(ewar.InputError, match="unknown ship, post or decision 'Blue'"):
        ewar.open_table(skirmish(), seed=1).automate("Blue")


def test_one_order_serves_all_the_turrets_for_one_turn():
    table = ewar.open_table(skirmish(), seed=1)
    skip_to(table, "gunnery")
    table.answer("defend", alike=True)
    assert (orders_given(table, "gunnery"), table.pending.kind) == (["defend"] * 2, "ship action")
    table.answer()
    assert kinds_asked(table) == EVERYTHING


def test_a_standing_order_is_given_while_it_is_legal_and_asked_about_when_not():
    table = ewar.open_table(skirmish(blue=""), seed=1, side="all")
    table.automate("Blue")
    table.answer("open 2", always=True)
    table = reopened(table)
    table.finish_turn()
    assert (orders_given(table, "move"), table.pending.kind) == (["open 2"] * 2, "gunnery")
    table.set("Red.hits.m-drive", 1)
    table.finish_turn()
    assert (table.pending.turn, table.pending.kind) == (3, "move")


@pytest.mark.parametrize(
    ("standing", "first"),
    [(["sand", "dodge"], "fire sand from turret 1"), (["dodge", "sand"], "dodge"), ([], "pass")],
)
def test_reactions_follow_standing_orders(standing, first):
    table = ewar.open_table(skirmish(red=DEFENCES, blue=GUNS), seed=1)
    table.react(standing)
    table = reopened(table)
    assert "reaction" not in kinds_asked(table)
    assert orders_given(table, "reaction")[0] == first


def test_reactions_are_asked_for_on_request():
    table = ewar.open_table(skirmish(red=DEFENCES), seed=1)
    table.react(["dodge"])
    table.take_over("reactions")
    assert "reaction" in kinds_asked(table)


def test_a_blackout_is_asked_about_when_there_is_a_virus_or_the_table_wants_it():
    table = ewar.open_table(skirmish(), seed=1)
    table.take_over("blackout")
    assert "blackout" in kinds_asked(table)
    virus = "{name: Limpet, tl: 12, strength: 20, tasks: [erase Charts]}"
    table = ewar.open_table(skirmish(f"{GUNS}, condition.viruses: [{virus}]"), seed=1)
    assert ["blackout" in kinds_asked(table) for _ in range(2)] == [False, True]
