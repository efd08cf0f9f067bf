import pytest

import ewar
from ewar.model.decisions import PASS, Chooser
from ewar.model.terms import BANDS, Band
from ewar.replay.format.jsonl import parse, to_text
from support.fights import scenario_of
from support.replays import as_lines, as_text, first, played, reread, slugfest


@pytest.fixture(scope="module")
def trunk():
    return reread(ewar.run(scenario_of(slugfest()), seed=1).replay)


def state(replay, turn=3):
    return replay.events[replay.opening(turn)].state


def branch(replay, *changes, turn=3, **keys):
    made = reread(ewar.run(replay, from_turn=turn, changes=changes, **keys).replay)
    assert ewar.verify_replay(made).problems == []
    return made


@pytest.mark.parametrize("name", ["border-incident", "efate-bank", "article-examples"])
def test_unchanged_it_is_the_original_from_any_turn(name):
    original = played(name)
    for turn in {1, 2, original.turns}:
        assert to_text(ewar.run(original, from_turn=turn).replay) == to_text(original)


def test_unchanged_it_keeps_choices_that_no_doctrine_would_make():
    class Pacifist(Chooser):
        def choose(self, decision):
            return PASS

    original = ewar.run(scenario_of(slugfest()), seed=1, doctrines={"Reds": Pacifist()}).replay
    assert ewar.run(original, from_turn=2).replay.outcome == original.outcome


def test_a_new_seed_keeps_the_past_and_changes_the_future(trunk):
    made, place = branch(trunk, seed=2), trunk.opening(3)
    assert made.events[:place] == trunk.events[:place]
    assert state(made) == state(trunk)
    assert made.outcome["ships"] != trunk.outcome["ships"]


def test_a_branch_of_a_branch_verifies_wherever_it_starts(trunk):
    made = branch(trunk, "Red.armour=3")
    for turn in (2, 3, 4):
        again = branch(made, "Blue.armour=2", turn=turn, seed=turn)
        armour = [ship["armour"] for ship in again.header["ships"]]
        assert armour == [0 if turn == 2 else 3, 2]
    assert to_text(branch(made, turn=4)) == to_text(made)


def test_a_hack_branches():
    made = branch(played("efate-bank"), "hacker.computers=9", turn=2, seed=5)
    assert made.header["scenario"]["hacker"]["computers"] == 9


def test_a_condition_is_set_as_of_that_turn_and_the_rest_stays(trunk):
    before = state(trunk)["ships"]["Red"]
    now = state(branch(trunk, "Red.condition.hull=7", "Red.condition.hits.bridge=1"))["ships"][
        "Red"
    ]
    assert now == before | {"hull": 7, "hits": before["hits"] | {"bridge": 1}}


def test_setting_a_figure_back_to_its_opening_value_is_not_ignored(trunk):
    before = state(trunk)["ships"]["Red"]
    assert before["ammunition"]["standard missiles"] == 18
    assert before["hull"] < 40
    made = branch(trunk, "Red.ammunition.standard missiles=20", "Red.condition={}")
    now = state(made)["ships"]["Red"]
    assert (now["ammunition"]["standard missiles"], now["hull"], now["hits"]) == (20, 40, {})


def test_a_bigger_hull_keeps_the_damage_taken(trunk):
    hull = state(trunk)["ships"]["Red"]["hull"]
    assert state(branch(trunk, "Red.hull=50"))["ships"]["Red"]["hull"] == hull + 10


def test_a_virus_can_be_put_aboard(trunk):
    virus = "{name: Gremlin, tl: 7, strength: 3, tasks: [damage sensors]}"
    (infection,) = state(branch(trunk, f"Red.condition.viruses=[{virus}]"))["ships"]["Red"][
        "viruses"
    ]
    assert (infection["virus"]["name"], infection["source"]) == ("Gremlin", "Blue")


@pytest.mark.parametrize("change", ["range=Short", "Reds.range.Blues=Short"])
def test_the_range_is_set_as_of_that_turn(trunk, change):
    closer = branch(trunk, change)
    assert state(closer)["ranges"][0][2:] == [BANDS.index(Band.SHORT), 0]
    back = branch(closer, change.replace("Short", "Long"), turn=4)
    assert state(back, 4)["ranges"][0][2:] == [BANDS.index(Band.LONG), 0]


def test_the_opening_range_can_be_set_again():
    closing = slugfest(orders=[{"turn": 1, "ship": "Red", "order": "close 2"}], range="Short")
    trunk = ewar.run(scenario_of(closing), seed=1).replay
    assert state(trunk)["ranges"][0][2] == BANDS.index(Band.CLOSE)
    assert state(branch(trunk, "range=Short"))["ranges"][0][2] == BANDS.index(Band.SHORT)


def test_new_orders_default_to_the_branch_s_turn(trunk):
    made = branch(trunk, orders=["Red: surrender"])
    assert (made.outcome["turns"], made.outcome["winner"]) == (3, "Blues")


def test_a_ship_can_be_added(trunk):
    made = branch(trunk, "Reds.ships.2=corsair")
    assert list(state(made)["ships"]) == ["Red", "Corsair", "Blue"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("Reds.ambush=true", "a matter of turn 1"),
        ("turn_limit=2", "turn limit of 2 has passed"),
        ("orders=[{turn: 2, ship: Red, order: hold}]", "an order is for turn 2"),
        ("Reds.reinforcements=[{turn: 2, ships: [corsair]}]", "would have come on turn 2"),
        ("Red.count=2", "Red has fought under that name"),
    ],
)
def test_a_change_that_comes_too_late_is_refused(trunk, change, message):
    with pytest.raises(ewar.InputError, match=message):
        branch(trunk, change)


def test_there_must_be_such_a_turn_and_a_replay(trunk):
    with pytest.raises(ewar.InputError, match="no turn 6; this replay has turns 1 to 5"):
        branch(trunk, turn=6)
    with pytest.raises(ewar.InputError, match="branches from a replay"):
        ewar.run("gun-duel", from_turn=2)


@pytest.mark.parametrize("mark", ["entered", "hunting", "wiped"])
def test_a_hack_is_not_played_on_from_a_mark_on_the_wrong_sort_of_part(mark):
    lines = as_lines(ewar.run(ewar.run("efate-bank", seed=1).replay, from_turn=3, seed=2).replay)
    opening = lines[lines.index(first(lines, "branch")) + 1]
    opening["state"]["ships"]["Ilo"][mark].append("Efate-Net")
    assert ewar.verify_replay(parse(as_text(lines))).standing == "failed"


def test_a_damaged_state_is_not_played_from(trunk):
    lines = as_lines(trunk)
    lines[trunk.opening(3) + 1]["state"]["ships"]["Red"]["ammunition"]["sand"] = 99
    with pytest.raises(ewar.InputError, match="damaged or edited"):
        branch(parse(as_text(lines)))


def test_a_replay_that_is_cut_short_plays_on_to_the_original_ending(trunk):
    cut = trunk._replace(events=trunk.events[: trunk.opening(4) + 3], outcome=None)
    assert branch(cut).outcome == trunk.outcome


def test_a_datacaster_can_be_taken_away_in_the_middle_of_a_step():
    trunk = played("behind-the-firewall")
    busy = next(e for e in trunk.events if any("network" in it for it in e.state.get("agenda", ())))
    made = branch(trunk, "Big Macintosh.turrets=[[beam laser]]", turn=busy.turn)
    assert all("network" not in entry for entry in state(made, busy.turn)["agenda"])
