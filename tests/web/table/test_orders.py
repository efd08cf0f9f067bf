"""No tap gives an order that nobody meant, and each of the GM's powers reaches the game."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import ewar
from support.guests import CREW, Player, due, eventually, invitation, lay, play_until


@pytest.fixture
def game(app):
    return app.folder / lay(app)


@pytest.fixture
def crew(app, game):
    players = [Player(invitation(app), name) for name in CREW]
    app.call("/api/table/begin")
    return players


def moves(game):
    choices = [it for it in ewar.read_replay(game).events if it.event == "choice"]
    own = [it.facts for it in choices if it.ship == "Kestrel"]
    return [facts["order"] for facts in own if facts["decision"] == "move"]


def stamped(app, power):
    return app.http.post(f"/api/table/{power}", json=app.call("/api/table/station"))


def test_no_order_is_taken_while_players_are_still_sitting_down(app, game):
    player = Player(invitation(app), "Kestrel")
    (question, *_) = player.station()["questions"]
    assert "not begun" in player.post("/api/seat/order", question=question["id"]).text


def test_of_several_taps_at_once_one_is_taken(game, crew):
    pilot, question = play_until(crew, "move")
    taps = ["close 1", "open 1", "close 2", "open 2"] * 2
    with ThreadPoolExecutor(len(taps)) as fingers:
        taken = list(fingers.map(lambda order: pilot.order(question, order), taps))
    assert taken.count(True) == 1
    assert moves(game) == [taps[taken.index(True)]]


def test_a_tap_on_an_old_question_does_nothing_even_after_an_undo(app, game, crew):
    pilot, question = play_until(crew, "move")
    assert pilot.order(question, "close 1")
    assert not pilot.order(question, "open 1")
    assert stamped(app, "undo").status_code == 200
    assert not pilot.order(question, "open 1")
    assert moves(game) == []
    assert pilot.order(due(crew)[1], "open 2")
    assert moves(game) == ["open 2"]


def test_the_gm_s_double_tap_undoes_once(app, game, crew):
    pilot, question = play_until(crew, "move")
    pilot.order(question, "close 1")
    app.call("/api/table/say", text="A note")
    seen = app.call("/api/table/station")
    answers = [app.http.post("/api/table/undo", json=seen).status_code for _ in range(2)]
    assert (answers, moves(game)) == ([200, 422], ["close 1"])


def test_the_gm_answers_for_a_player_or_plays_on_without_them(app, game, crew):
    _, question = play_until(crew, "move")
    assert app.call("/api/table/order", question=question["id"], answer="open 1")["taken"]
    assert moves(game) == ["open 1"]
    absent, _ = due(crew)
    guests = sorted(map(int, app.call("/api/table/station")["guests"]))
    app.call("/api/table/amend", guest=guests[crew.index(absent)], away=True)
    assert due(crew)[0] is not absent


def test_the_only_player_cannot_set_the_battle_running_by_stepping_away(app, game):
    player = Player(invitation(app), "Kestrel")
    app.call("/api/table/begin")
    assert player.post("/api/seat/habits", away=True).status_code == 422
    assert not player.station()["over"]


def test_every_power_is_recorded_and_verifies(app, game, crew):
    pilot, _ = play_until(crew, "move")
    pilot.follow()
    ysolde = {"ship": "Kestrel", "character": CREW[0]}
    app.call("/api/table/give-dm", to=ysolde, value=2, reason="a hunch")
    app.call("/api/table/call-check", of=ysolde, skill="Pilot", against=10)
    who, roll = due(crew)
    assert (who, roll["throw"]["needs"]) == (pilot, 10 - 2 - 2)
    assert pilot.order(roll, "6")
    app.call("/api/table/say", ship="Red Jackal", text="Cut your engines.")
    eventually(lambda: "Cut your engines." in pilot.panels["story"])
    app.call("/api/table/set-values", subject="Red Jackal", values={"hull": 3, "jump_from": 2})
    app.call(
        "/api/table/set-values",
        subject="Raiders",
        values={"goal": "capture"},
        morale={"flee": "never"},
    )
    app.call("/api/table/add-ship", side="Raiders", ship="scout", name="Magpie")
    app.call("/api/table/play-side", side="Raiders")
    assert ewar.read_replay(game).last_state()["ships"]["Red Jackal"]["hull"] == 3
    assert stamped(app, "finish-turn").status_code == 200
    eventually(lambda: "Magpie" in pilot.panels["reel"])
    app.call("/api/table/end-fight", ship="Magpie", fate="escaped")
    assert stamped(app, "finish").status_code == 200
    assert ewar.verify_replay(game).standing == "verified"


def test_a_change_with_one_bad_value_changes_nothing(app, game, crew):
    play_until(crew, "move")
    asked = {"subject": "Red Jackal", "values": {"hull": 3, "armour": 999}}
    assert app.http.post("/api/table/set-values", json=asked).status_code == 422
    assert ewar.read_replay(game).last_state()["ships"]["Red Jackal"]["hull"] == 8
