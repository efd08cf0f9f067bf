"""A side's view holds nothing that the side did not know."""

import json

import pytest
from attrs import evolve
from hypothesis import given

import ewar
from ewar.battle.setup import alliances
from ewar.model.record.events import Event, patched
from ewar.replay.format.jsonl import to_text
from ewar.replay.format.replay import leg_at
from ewar.replay.views.side_view import side_view
from support.fights import scenario_of
from support.fleets import GMS_EYES, encounters, marked, seeds
from support.replays import as_lines, battles, played, slugfest
from support.tables import skirmish

NEVER = {"seed", "tables", "agenda", "roll_off", "revealed", "note", "doctrine", "orders"}
OF_AN_ENEMY = {"ammunition", "software", "crew", "rig", "wounds", "fuel", "viruses", "data"}
INSIDE = {"bridge", "power plant", "j-drive", "hold", "computer"}


def keys(data):
    if isinstance(data, list):
        return {key for each in data for key in keys(each)}
    return {*data, *keys(list(data.values()))} if isinstance(data, dict) else set()


@battles(0.4)
@given(encounters("random", "standard"), seeds)
def test_no_secret_is_in_any_side_s_view(data, seed):
    scenario = scenario_of(marked(data))
    replay = ewar.run(scenario, seed=seed).replay
    for side, camp in alliances(scenario).items():
        friends = {ship.name for name in camp for ship in scenario.sides[name].designs()}
        view = side_view(replay, side)
        assert_keeps_secrets(as_lines(view), replay, friends)
        assert_leads_from_turn_to_turn(view)
        assert ewar.show_replay(view).text(verbose=True)


def assert_keeps_secrets(lines, replay, friends):
    assert not keys(lines) & NEVER
    text = json.dumps(lines)
    assert GMS_EYES not in text
    for ship in replay.outcome["ships"]:
        if not ship["joined"] and ship["name"] not in friends:
            assert f'"{ship["name"]}"' not in text

    unread = {ship["name"]: True for ship in replay.outcome["ships"] if ship["name"] not in friends}
    for line in lines:
        if line.get("facts", {}).get("override") == "records" and line["result"] == "success":
            unread.pop(line["target"] if line["ship"] in friends else "", None)
        entries = [line.get(part, {}).get("ships", {}) for part in ("state", "changes")]
        entries.append({ship["name"]: ship for ship in line.get("ships", ())})
        written = json.dumps(line)
        for enemy in unread:
            assert f"<{enemy}>" not in written
            for entry in (each[enemy] for each in entries if enemy in each):
                assert not keys(entry | {"hits": {}}) & OF_AN_ENEMY
                assert not entry.get("hits", {}).keys() & INSIDE
        assert "hidden" not in line
        assert "dice" not in {*line.get("state", ()), *line.get("changes", ())}
        if line.get("ship") not in friends and line is not lines[-1]:
            assert not line.keys() & {"by", "reason", "secrets"}
            assert line.get("event") != "choice"
        for roll in line.get("rolls", ()):
            assert roll["ship"] in friends
            if hidden := [each for each in roll.get("modifiers", ()) if each.get("hidden")]:
                assert hidden == [{"name": "unknown", "value": 0, "hidden": True}]
                assert not roll.keys() & {"total", "effect"}


def assert_leads_from_turn_to_turn(view):
    state = None
    for event in view.events:
        if event.event == "turn":
            assert state is None or state | {"turn": event.turn} == event.state
            state = event.state
        state = patched(state, event.changes)


@pytest.mark.parametrize(
    "secret",
    [
        {"computer": {"software": ["Security/2", "ICE/1"], "data": ["Plans"]}},
        {
            "computer": {
                "viruses": [{"name": "V", "tl": 7, "strength": 1, "tasks": ["damage fuel"]}]
            }
        },
        {"ammunition": {"standard missiles": 90, "sand": 1}},
        {"condition": {"hits": {"hold": 1}}, "fuel": 500},
        {"craft": ["fighter"]},
    ],
)
def test_a_secret_that_never_shows_makes_no_difference_to_the_view(secret):
    def view(blue):
        run = ewar.run(scenario_of(slugfest(blue=blue, turn_limit=1, range="Distant")), seed=1)
        return to_text(side_view(run.replay, "Reds"))

    assert view(secret) == view({})


def records_raid():
    return played(
        "article-examples",
        1,
        "orders.5={turn: 2, ship: Big Macintosh, by: Doc CJ, order: override records}",
        "dice.10={turn: 2, ship: Big Macintosh, roll: override, total: 12}",
        "Zhodani SDB.computer.software.Evade=1",
    )


def test_what_is_read_from_the_records_appears_from_then_on():
    lines = [json.dumps(line) for line in as_lines(side_view(records_raid(), "travellers"))]

    def first_with(text):
        return next(n for n, line in enumerate(lines) if text in line)

    assert (
        first_with('"event": "hack"') < first_with("Security/3") < first_with('"event": "override"')
    )
    assert first_with("Evade/1") >= first_with('"event": "override"')
    assert "Intrusion" not in to_text(side_view(records_raid(), "Zhodani"))


def test_a_hidden_modifier_hides_its_total():
    story = ewar.show_replay(played("article-examples"), side="Travellers").text(verbose=True)
    assert "- target's computer TL 14 + Effect 3 + something unknown against 0 (the" in story
    assert "Zhodani SDB turns out to be running Security/3." in story


def test_a_virus_is_unknown_to_its_victim_but_for_its_number():
    virus = {"name": "Gremlin", "tl": 7, "strength": 9, "tasks": ["damage sensors", "damage fuel"]}
    run = ewar.run(scenario_of(slugfest(red={"condition": {"viruses": [virus]}})), seed=1)
    view = side_view(run.replay, "Reds")
    assert view.events[0].state["ships"]["Red"]["viruses"] == []
    assert view.last_state()["ships"]["Red"]["viruses"] == [{"number": 1, "held": []}]
    for secret in ("Gremlin", "Strength", "which task", "damage fuel"):
        assert secret in to_text(run.replay)
        assert secret not in to_text(view)
    assert {event.rolls for event in view.events if event.event == "virus"} == {()}


def test_a_paused_game_is_not_called_cut_short_in_a_side_s_view():
    replay = ewar.open_table("border-incident", seed=1).replay
    assert "paused in turn 1" in ewar.show_replay(replay, side="Zhodani").text()
    assert side_view(replay, "Zhodani").events[-1].hidden == {}


def test_a_fake_shell_looks_real_to_its_victim():
    runs = (ewar.run("organizer-hack", seed=seed) for seed in range(200))
    fooled = next(run for run in runs if "fooled" in run.result.detail)
    view = side_view(fooled.replay, "intruder")
    assert (fooled.winner, view.outcome["winner"]) == ("defender", "intruder")
    lines = as_lines(view)
    assert not keys(lines) & {"network", "shell", "illusions", "true_access", "alarm", "seed"}
    assert not {line.get("result") for line in lines} & {"fake shell"}
    assert "fooled" not in to_text(view)


def test_a_network_s_owner_does_not_see_the_hacker_s_work():
    view = side_view(played("efate-bank"), "defender")
    assert not {event.event for event in view.events} & {"attempt", "choice"}
    assert "Ilo" not in to_text(view)
    assert not keys(as_lines(view)[0]) & {"goal", "hacker", "steps"}


def test_an_unknown_side_is_refused():
    with pytest.raises(ewar.InputError, match="did you mean 'Zhodani'"):
        side_view(played(), "Zodani")


@pytest.mark.parametrize("name", ["blanca-impound", "efate-bank", "jetsom", "organizer-hack"])
def test_a_network_s_owner_learns_of_no_win_but_one_that_it_saw(name):
    for seed in range(12):
        run = ewar.run(name, seed=seed)
        view = side_view(run.replay, "defender")
        if "thrown out" in run.result.detail:
            assert view.outcome["winner"] == "defender"
        assert view.outcome["winner"] in {None, run.winner} - {"intruder"}
        if {event.event for event in view.events} == {"turn"}:
            assert view.outcome["winner"] is None
            assert ewar.show_replay(view).text().endswith("nothing was noticed.")


def test_reflec_is_shown_once_a_laser_has_struck_it_and_brings_no_other_secret():
    scenario = skirmish(blue="reflec: true, stealth: true", turn_limit=4)
    view = side_view(ewar.run(scenario, seed=1).replay, "Reds")
    assert "reflec" not in view.header["ships"][1]
    (learned,) = [event.facts["design"] for event in view.events if event.event == "learned"]
    assert learned == view.header["ships"][1] | {"reflec": True}
    assert ewar.show_replay(view).text().count("Blue turns out to have reflec.") == 1


@pytest.mark.parametrize("system", ["traveller", "d6", "frontiers"])
def test_a_side_sees_a_gm_s_dm_on_its_roll_but_not_the_reason(system):
    table = ewar.open_table("jetsom", seed=1, side="all", changes=[f"intrusion={system}"])
    table.give_dm(-2, "the fixer lied")
    table.finish()
    seen = to_text(side_view(table.replay, "intruder"))
    assert ("the fixer lied" in to_text(table.replay), "the fixer lied" in seen) == (True, False)
    assert "- the GM 2" in ewar.show_replay(table.replay, side="intruder").text(verbose=True)


def test_a_side_sees_no_edit_even_if_an_older_file_says_that_it_did():
    table = ewar.open_table(skirmish(turn_limit=2), seed=1, side="all")
    table.give_dm(-2, "a traitor aboard", "Red")
    table.set("Red.hull", 3)
    table.finish()
    older = [evolve(event, seen_by=("Reds", "Blues")) for event in table.replay.events]
    for replay in (table.replay, table.replay._replace(events=older)):
        view = side_view(replay, "Reds")
        assert view.events[view.opening(2)].state["ships"]["Red"]["hull"] <= 3
        assert not any(secret in to_text(view) for secret in ("traitor", "Red.hull", '"edit"'))


def test_a_scanner_names_a_hacker_at_a_terminal_but_no_enemy_crew_member():
    def recorded(replay, ship, side):
        facts = {"at": "Eye", "hacker": "Doc CJ", "clock": 0}
        event = Event(1, "recorded", ship=ship, facts=facts, seen_by=(side,))
        return side_view(replay._replace(events=[replay.events[0], event], outcome=None), side)

    assert "Doc CJ" in to_text(recorded(played("efate-bank"), "The bank", "defender"))
    assert "Doc CJ" not in to_text(recorded(played(), "Zhodani SDB", "Zhodani"))


def test_a_branch_shows_only_by_what_a_side_can_see_and_only_from_its_turn():
    trunk = ewar.run(skirmish(turn_limit=3), seed=1).replay

    def header(change):
        return side_view(ewar.run(trunk, from_turn=2, changes=[change]).replay, "Reds").header

    assert header("Blue.crew.skill=3") == side_view(trunk, "Reds").header
    thicker = header("Blue.armour=9")
    assert [leg_at(thicker, turn)["ships"][1]["armour"] == 9 for turn in (1, 2)] == [False, True]
