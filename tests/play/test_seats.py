"""Five people at one ship: who is asked for what, ahead of its moment or when it comes."""

import pytest
from attrs import evolve

import ewar
from support.seats import GM, Evening, asked, party, seated
from support.tables import finish_and_verify, orders_given, reopened, rolls, skip_to, skirmish

RED = """turrets: [[beam laser], [sandcaster]], ammunition: {sand: 20}, thrust: 2, hull: 40,
crew: {only: true, members: [
  {name: Ana, post: pilot, dex: 9, skills: {Pilot: 2}},
  {name: Bo, post: gunner, dex: 12, skills: {Gunner: 1}},
  {name: Cy, post: gunner},
  {name: Dee, post: sensors, skills: {Sensors: 1, Recon: 2, Pilot: 1}},
  {name: Eli, post: captain}]}"""
BLUE = "turrets: [[beam laser]], hull: 40, thrust: 0"


def crewed(*names, **reds):
    table = ewar.open_table(skirmish(RED, BLUE, reds=reds, range="Medium", turn_limit=6), seed=1)
    return seated(table, *[ewar.Seat(name, character=name) for name in names])


def order(table, seat, kind, answer="", **how):
    assert table.order(seat, asked(table, seat, kind).id, answer, **how)


def seats_asked(table, turn):
    """Who is asked for which orders until that turn is over, if each takes the default."""
    found = []
    while table.pending.turn <= turn:
        if table.pending.turn == turn and not table.pending.dice:
            found.append((table.pending.seat, table.pending.kind))
        table.answer()
    return found


def test_each_decision_goes_to_the_one_at_its_post_and_the_rest_to_the_doctrine():
    whose = set(seats_asked(crewed("Ana", "Bo"), 1))
    assert {("Ana", "move"), ("Bo", "gunnery")} <= whose
    assert {seat for seat, _ in whose} == {"Ana", "Bo"}


def test_a_character_has_one_player_and_a_seat_needs_someone_aboard():
    table = crewed("Ana")
    with pytest.raises(ewar.InputError, match="Ana has that seat already"):
        table.seat(ewar.Seat("other", character="ana"))
    with pytest.raises(ewar.InputError, match="unknown character 'Zed'"):
        table.seat(ewar.Seat("other", character="Zed"))


def test_an_order_given_ahead_waits_for_its_moment_and_is_not_asked_for():
    table = crewed("Ana", "Bo")
    order(table, "Bo", "gunnery", "defend")
    assert (table.pending.kind, orders_given(table, "gunnery")) == ("move", [])
    assert ("Bo", "gunnery") not in seats_asked(table, 1)
    assert orders_given(table, "gunnery")[0] == "defend"


def test_an_order_stands_until_it_is_withdrawn():
    table = crewed("Ana", "Bo")
    skip_to(table, "gunnery")
    table.answer("fire")
    skip_to(table, "dice", turn=2)
    standing = asked(table, "Bo", "gunnery")
    assert standing.given == "fire at Blue"
    assert table.withdraw("Bo", standing.id)
    assert skip_to(table, "gunnery").seat == "Bo"


def test_a_standing_order_is_asked_again_with_the_news_that_reopens_it():
    table = crewed("Ana", "Bo")
    skip_to(table, "gunnery")
    table.answer("fire")
    table.add_ship("Blues", "scout")
    assert skip_to(table, "gunnery", turn=2).why == "a ship has come or gone"


def test_an_order_for_always_outlasts_such_news():
    table = crewed("Ana", "Bo")
    order(table, "Bo", "gunnery", "fire", always=True)
    table.add_ship("Blues", "scout")
    assert ("Bo", "gunnery") not in seats_asked(table, 2)
    assert orders_given(table, "gunnery").count("fire at Blue") >= 2


def test_a_roll_names_its_character_its_modifiers_and_what_it_needs():
    table = crewed("Ana", "Bo")
    skip_to(table, "piloting")
    table.answer("pass")
    (shot,) = [it for it in skip_to(table, "gunnery").options if it.name == "fire at Blue"]
    table.answer("fire")
    roll = table.pending
    assert (roll.seat, roll.who, roll.dice) == ("Bo", "Bo", (2, 6))
    # A beam laser has no DM at Medium range, and Dex 12 gives 2.
    assert roll.throw.text == shot.throw.text == "2d6 + Gunner 1 + Dex 2: needs 5 or more"
    assert "beam laser" in shot.explanation


def test_the_pilot_rolls_the_dodge_and_nobody_rolls_sand_that_was_not_chosen():
    table = crewed("Ana", "Cy")
    order(table, "Ana", "move", "hold", always=True)
    order(table, "Ana", "reaction", "dodge", always=True)
    order(table, "Cy", "reaction", "pass", always=True)
    rolled = set()
    while table.pending:
        if table.pending.dice:
            rolled.add((table.pending.seat, table.pending.throw.name))
        table.answer()
    assert ("Ana", "dodge") in rolled
    assert rolls(table, "sand") == []


@pytest.mark.parametrize(
    ("setting", "names"),
    [("none", set()), ("own", {"attack", "damage"}), ("all", {"attack", "damage", "initiative"})],
)
def test_routine_rolls_are_made_for_a_player_unless_they_ask(setting, names):
    table = ewar.open_table(skirmish(RED, BLUE, turn_limit=3), seed=1, dice="table")
    table, rolled = seated(table, ewar.Seat("Bo", character="Bo", rolls=setting)), set()
    while table.pending:
        if table.pending.dice:
            rolled.add(table.pending.throw.name)
        table.answer()
    assert rolled & {"attack", "damage", "initiative"} == names


def test_the_ship_action_is_the_captain_s_and_the_crew_may_ask_for_it():
    table = crewed("Ana", "Dee", "Eli")
    order(table, "Dee", "request", "lock")
    wishes = {it.name: it.asked_by for it in asked(table, "Eli", "ship action").options}
    assert wishes["lock Blue"] == ("Dee",)
    table.seat(ewar.Seat("Dee", character="Dee", commands=True))
    assert [it.commands for it in map(table.station, ("Dee", "Eli"))] == [True, False]


def test_a_second_tap_a_stale_one_and_another_s_do_nothing():
    table = crewed("Ana", "Bo")
    move = asked(table, "Ana", "move").id
    assert not table.order("Bo", move, "close 1")
    assert table.order("Ana", move, "close 1")
    assert not table.order("Ana", move, "open 1")
    table.undo()
    assert not table.order("Ana", move, "open 1")
    assert orders_given(table, "move") == []


def test_the_gm_acts_for_an_absent_player_or_leaves_their_post_to_the_crew():
    table = crewed("Ana", "Bo")
    assert table.order(GM.id, table.pending.id, "close 1")
    (move,) = [it for it in table.replay.events if it.facts.get("order") == "close 1"]
    assert move.reason == "ordered by the GM for Ana"
    table.seat(evolve(table.seats[1], away=True))
    assert {seat for seat, _ in seats_asked(table, 1)} == {"Bo"}
    finish_and_verify(table)


def test_a_dm_waits_for_its_own_character_and_its_reason_is_the_gm_s():
    table = crewed("Ana", "Bo")
    table.give_dm(2, "a traitor's tip", character="Bo")
    while (table.pending.seat, table.pending.kind) != ("Bo", "dice"):
        assert not table.pending.dice or "the GM" not in table.pending.throw.text
        table.answer()
    assert "+ the GM 2" in table.pending.throw.text
    assert "traitor" not in str(table.station("Bo").data()) + str(table.view(seat="Bo"))
    finish_and_verify(table)


def test_the_gm_calls_for_any_skill_and_its_player_rolls_it():
    table = crewed("Ana", "Dee")
    table.call_check("Dee", "Recon", against=10)
    assert (table.pending.seat, table.pending.throw.needs) == ("Dee", 8)
    table.answer("4 4")
    assert [it.effect for it in rolls(table, "Recon check")] == [0]
    assert table.pending.kind == "move"
    finish_and_verify(table)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("Blues.goal", "escape"),
        ("Blues.doctrine", "pirate"),
        ("Blues.morale.flee", "never"),
        ("Blue.jump turn", 4),
    ],
)
def test_a_side_s_aims_are_changed_in_secret_and_undone(path, value):
    table = crewed("Ana", "Bo")
    skip_to(table, "gunnery")
    before, question = table.replay, table.pending.text
    table.set(path, value)
    assert table.replay.header != before.header
    assert table.pending.text == question
    assert "jump turn" in path or value not in str(table.view(seat="Bo").events)
    finish_and_verify(reopened(table))
    table.undo()
    assert table.replay.header == before.header


def test_nobody_s_character_changes_posts_unless_they_agree():
    table = crewed("Ana", "Bo", "Cy", "Dee", "Eli", doctrine="fanatic")
    table.set("Red.wounds.Ana", 99)
    question = skip_to(table, "relief")
    assert [it.name for it in question.options] == ["pass", f"send {question.seat} to pilot"]
    while table.pending and table.pending.turn < 4:
        table.answer("pass" if table.pending.kind == "relief" else "")
    assert [it for it in table.replay.events if (it.event, it.ship) == ("post", "Red")] == []


def test_a_pilot_who_can_only_hold_or_surrender_is_not_waited_for():
    table = crewed("Ana", "Bo")
    table.set("Red.hits.bridge", 2)
    assert table.station("Ana").thrust == {"Red": 0}
    assert "Thrust 0" in table.pending.text
    assert ("Ana", "move") not in seats_asked(table, 2)


def test_the_gm_s_story_tells_each_ruling_once_and_in_words():
    table = crewed("Ana", "Bo")
    table.give_dm(1, "luck", character="Eli")
    table.add_ship("Blues", "scout")
    table.finish()
    story = ewar.show_replay(table.replay).text()
    assert (story.count("luck"), story.count("Scout is to join Blues")) == (1, 1)
    assert "branches" not in story
    finish_and_verify(table)


def test_a_game_that_goes_on_as_another_side_has_none_of_its_seats():
    table = crewed("Ana")
    assert reopened(table).seats == table.seats
    assert reopened(table, side="Blues").seats == ()


@pytest.mark.parametrize("seed", range(3))
def test_each_of_five_players_has_something_to_do_and_never_much(seed):
    table = party(seed)
    evening = Evening(table, stubborn=True)
    hits = [it.facts for it in table.replay.events if (it.event, it.ship) == ("hit", "Harrier")]
    blind = any((it["system"], it["now"]) == ("sensors", 3) for it in hits)
    for player in evening.players:
        assert evening.orders[player] <= 2 * evening.turns
        # The rules leave a datacaster's operator nothing to do once the sensors are destroyed.
        assert evening.longest_wait(player) < 3 or (blind and player == "Sable")
    finish_and_verify(table)
