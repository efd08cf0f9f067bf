from pathlib import Path

import pytest
from hypothesis import given

import ewar
from ewar.model.record.events import Event
from ewar.replay.survivors import survivors
from support.fights import scenario_of
from support.fleets import encounters, seeds
from support.replays import battles, played, slugfest
from support.tables import skip_to

VIRUS = {"name": "Gremlin", "tl": 9, "strength": 1, "tasks": ["damage sensors"]}


def after(tmp_path, data, side=None):
    replay = ewar.run(scenario_of(data), seed=1).replay
    written = ewar.surviving_ships(replay, tmp_path, side=side)
    return {path.name: ewar.load_ship(path) for path in written}


def quiet(red, **keys):
    """One turn at a range where nothing lands."""
    return slugfest(red, {"turrets": []}, turn_limit=1, range="Distant", **keys)


def test_a_battle_repair_fails_afterwards(tmp_path):
    data = quiet(
        {"condition": {"hits": {"bridge": 1}}},
        orders=[{"turn": 1, "ship": "Red", "order": "repair bridge"}],
        dice=[{"turn": 1, "ship": "Red", "roll": "repair", "total": 12}],
    )
    assert ewar.run(scenario_of(data)).ships[0].hits == {}
    assert after(tmp_path, data)["red.yaml"].condition.hits == {"bridge": 1}


def test_an_overload_clears(tmp_path):
    assert played("article-examples").outcome["ships"][0]["overloads"] == 1
    ewar.surviving_ships(played("article-examples"), tmp_path)
    assert ewar.load_ship(tmp_path / "big-macintosh.yaml").condition.hits == {}


def test_stores_viruses_wounds_and_deaths_carry_on(tmp_path):
    condition = {"viruses": [VIRUS], "wounds": {"Pilot": 3, "Computer officer": 30}, "fuel": 12.5}
    red = after(tmp_path, quiet({"condition": condition}))["red.yaml"]
    assert red.ammunition == {"standard missiles": 19, "sand": 5}
    assert (red.condition.wounds, red.condition.fuel) == (condition["wounds"], 12.5)
    assert [virus.name for virus in red.condition.viruses] == ["Gremlin"]
    assert "# Dead: Computer officer." in (tmp_path / "red.yaml").read_text()


def test_a_lost_processor_stays_lost_until_a_branch_mends_it(tmp_path):
    data = quiet({"condition": {"lost_processors": [1]}})
    assert after(tmp_path, data)["red.yaml"].condition.lost_processors == (1,)
    replay = ewar.run(scenario_of(data | {"turn_limit": 2}), seed=1).replay
    mended = ewar.run(replay, from_turn=2, changes=["Red.condition={}"]).replay
    assert mended.last_state()["ships"]["Red"]["lost_processors"] == []


def test_two_copies_of_a_virus_both_carry_on():
    replay = ewar.run(scenario_of(quiet({"condition": {"viruses": [VIRUS]}})), seed=1).replay
    red = {"viruses": replay.last_state()["ships"]["Red"]["viruses"] * 2}
    replay.events.append(Event(replay.turns, "upkeep", changes={"ships": {"Red": red}}))
    twice = survivors(replay)[0].design
    assert [virus.name for virus in twice.condition.viruses] == ["Gremlin", "Gremlin (2)"]


@pytest.mark.parametrize(
    ("junk", "side", "data"),
    [(False, None, ("Ledger",)), (True, None, ()), (True, "Reds", ("Ledger",))],
)
def test_a_thief_keeps_what_it_stole_and_its_side_cannot_tell_junk(junk, side, data):
    replay = ewar.run(scenario_of(quiet({})), seed=1).replay
    theft = Event(1, "data-stolen", ship="Red", facts={"data": "Ledger"}, hidden={"junk": junk})
    replay.events.append(theft)
    assert survivors(replay, side)[0].design.computer.data == data


@pytest.mark.parametrize(
    ("total", "tasks"), [(12, ["shutdown turret 1", "damage sensors"]), (2, ["damage m-drive"])]
)
def test_a_side_gets_only_its_own_ships_and_their_viruses_as_it_knows_them(tmp_path, total, tasks):
    virus = VIRUS | {"tl": 7, "tasks": ["shutdown turret 1", "damage sensors", "erase Diary"]}
    inert = VIRUS | {"name": "Sleeper"}
    red = {"computer": {"software": ["Security/2"]}, "condition": {"viruses": [inert, virus]}}
    data = quiet(red, dice=[{"turn": 1, "ship": "Red", "roll": "virus", "total": total}])
    ships = after(tmp_path, data | {"house_rules": {"assumptions": {"virus": 4}}}, side="reds")
    assert list(ships) == ["red.yaml"]
    (known,) = ships["red.yaml"].condition.viruses
    assert (known.name, known.tl, known.strength) == ("virus 1", 7, 4)
    assert list(map(str, known.tasks)) == tasks


def carried_on(table, tmp_path):
    """Blue's design after a game, from which a branch must also be possible."""
    table.finish()
    ewar.run(table.replay, from_turn=2, changes=["Blue.condition.hull=1"])
    survivor = ewar.surviving_ships(table.replay, tmp_path)[tmp_path / "blue.yaml"]
    return ewar.load_ship(tmp_path / "blue.yaml", rules=survivor.rules)


def test_any_virus_that_can_be_written_in_battle_can_be_carried_on(tmp_path):
    long = "x" * 200
    hacker = {"name": long, "post": "datacaster", "skills": {"Computers": 20}}
    red = {"turrets": [["datacaster"]], "electronics": "Advanced", "crew": {"members": [hacker]}}
    blue = {"turrets": [], "computer": {"data": [long]}}
    rules = {"computers": {1: {"tl": 100}}}
    data = slugfest(red, blue, house_rules=rules, range="Short", turn_limit=2)
    table = ewar.open_table(scenario_of(data), seed=1, side="all")
    skip_to(table, "datacaster")
    table.answer("hack")
    table.give_dm(900, "inspiration")
    table.answer(f"write virus to steal {long}")
    virus = carried_on(table, tmp_path).condition.viruses[0]
    assert (virus.tl, virus.strength, str(virus.tasks[0])) == (100, 50, f"steal {long}")


def test_whatever_a_gm_has_set_can_be_carried_on(tmp_path):
    blue = {"ammunition": {}, "condition": {"rads": {"Damage control": 100_000_000}}}
    table = ewar.open_table(scenario_of(slugfest({}, blue, turn_limit=2)), seed=1, side="all")
    table.automate("Red")
    table.set("Blue.hits.j-drive", 3)
    table.set("Blue.ammunition.sand", 1000)
    design = carried_on(table, tmp_path)
    assert "j-drive" not in design.condition.hits
    assert design.ammunition["sand"] > 990


def test_names_that_would_share_a_file_or_leave_the_folder_do_not(tmp_path):
    data = slugfest({"name": "../X"}, {"name": "x?"}, turn_limit=1)
    assert list(after(tmp_path, data)) == ["x.yaml", "x-2.yaml"]


def test_one_file_in_the_way_stops_them_all(ewar_cli):
    ewar_cli("run", "article-examples", "--replay", "a.jsonl")
    Path("out").mkdir()
    Path("out/zhodani-sdb.yaml").write_text("name: Mine")
    assert ewar_cli("replay", "ships", "a.jsonl", "--out", "out")[0] == 2
    assert [path.name for path in Path("out").iterdir()] == ["zhodani-sdb.yaml"]
    assert ewar_cli("replay", "ships", "a.jsonl", "--out", "out", "--force")[0] == 0
    assert ewar_cli("replay", "ships", "a.jsonl", "--out", "out")[0] == 0


def test_a_hack_and_an_unfinished_battle_are_refused(tmp_path):
    with pytest.raises(ewar.InputError, match="has no ships"):
        ewar.surviving_ships(played("efate-bank"), tmp_path)
    with pytest.raises(ewar.InputError, match="cut short"):
        ewar.surviving_ships(played()._replace(outcome=None), tmp_path)


@battles(0.25)
@given(encounters("standard"), seeds)
def test_every_ship_not_destroyed_loads_as_it_ended(tmp_path_factory, data, seed):
    run = ewar.run(scenario_of(data), seed=seed)
    written = ewar.surviving_ships(run.replay, tmp_path_factory.mktemp("ships"))
    designs = [ewar.load_ship(path) for path in written]
    for side in data["sides"]:
        for path in ewar.surviving_ships(run.replay, tmp_path_factory.mktemp("own"), side=side):
            ewar.load_ship(path)
    hulls = {
        each.name: each.hull if each.condition.hull is None else each.condition.hull
        for design in designs
        for each in (design, *design.craft)
    }
    assert hulls == {ship.name: ship.hull for ship in run.ships if ship.fate != "destroyed"}
