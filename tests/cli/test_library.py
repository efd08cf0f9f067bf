import json
import re
from pathlib import Path

import pytest

import ewar
from ewar.files import library
from ewar.files.load import open_file


def test_the_list_gives_each_name_and_kind(ewar_cli):
    kinds = {entry["name"]: entry["kind"] for entry in json.loads(ewar_cli("library", "--json")[1])}
    assert set(kinds.values()) == {"ship", "rig", "encounter"}
    assert kinds["patrol-frigate"] == "ship"
    rigs = ewar_cli("library", "--kind", "rigs")[1]
    assert ("harssk-pocket" in rigs, "patrol-frigate" in rigs) == (True, False)


def test_no_two_entries_share_a_name():
    names = [name for kind in library.SHELVES for name in library.shelf(kind)]
    assert len(names) == len(set(names))


def test_a_ship_is_shown_resolved_under_its_files_keys(ewar_cli):
    Path("a.yaml").write_text("{name: A, tons: 400, computer: Model/4, electronics: advanced}")
    out = ewar_cli("library", "a.yaml", "--json")[1]
    data = json.loads(out)
    assert (data["hull"], data["computer"]["tl"]) == (8, 12)
    assert data["electronics"] == {"suite": "Advanced", "tl": 11}
    assert data["computer"]["rig"][0]["case"] == "Standard"
    Path("again.json").write_text(out)
    assert ewar_cli("library", "again.json", "--json")[1] == out


def test_a_ships_sheet_numbers_its_turrets(ewar_cli):
    out = ewar_cli("library", "Patrol Frigate")[1]
    assert re.search(r"Turrets +1-2: 3 x missile rack\n +3: 3 x beam laser\n", out)


def test_every_copy_works_where_it_is_put(tmp_path):
    for kind in library.SHELVES:
        for name in library.shelf(kind):
            copy = ewar.copy_out(name, tmp_path / name / f"{name}.yaml")
            assert open_file(copy).build() == open_file(name).build()


@pytest.mark.parametrize("name", ["scout", "fighter", "merchant-trader", "gun-duel"])
def test_the_keys_that_a_copy_suggests_work_once_uncommented(ewar_cli, name):
    ewar_cli("library", name, "--copy", "mine.yaml")
    text, suggested = Path("mine.yaml").read_text().split("# More keys to try:\n")
    Path("mine.yaml").write_text(text + re.sub("(?m)^# ", "", suggested))
    assert ewar_cli("check", "mine.yaml")[0] == 0


def test_a_copy_of_a_users_file_no_longer_needs_its_neighbours(ewar_cli):
    Path("a.yaml").write_text("{name: A, tons: 100}")
    Path("b.yaml").write_text("{use: a.yaml, armour: 2}")
    ewar_cli("library", "b.yaml", "--copy", "far/c.yaml")
    assert ewar.load_ship("far/c.yaml") == ewar.load_ship("b.yaml")


def test_a_copy_never_overwrites_unasked(ewar_cli):
    Path("mine.yaml").write_text("precious")
    assert ewar_cli("library", "scout", "--copy", "mine.yaml")[0] == 2
    assert Path("mine.yaml").read_text() == "precious"
    assert ewar_cli("library", "scout", "--copy", "mine.yaml", "--force")[0] == 0
