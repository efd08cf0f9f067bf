import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar.api.workshop import workshop_job
from ewar.errors import InputError
from ewar.files.load import load_scenario
from ewar.games import engine_for
from ewar.model.record.log import Log
from ewar.workshop.catalogue import JOBS

VIRUS = ("workshop", "virus", "--task", "damage m-drive", "--tl", "TL12", "--computer-tl", "12")
VIRUS += ("--skill", "+2")

BATTLE = """
name: Trial
range: Medium
turn_limit: 2
sides:
  Raider:
    doctrine: stand-and-fire
    ships:
      - name: Raider
        tons: 200
        electronics: Basic Military
        computer: {model: 4, software: [Intrusion/3], viruses: [grape.yaml], rig: rig.yaml}
        turrets: [[datacaster]]
  Trader:
    doctrine: stand-and-fire
    ships: [{name: Trader, tons: 200, thrust: 2, computer: {model: 4}, turrets: [[pulse laser]]}]
orders:
  - {turn: 1, ship: Raider, by: datacaster 1, order: hack Trader}
  - {turn: 1, ship: Raider, by: datacaster 1, order: upload Grape}
dice:
  - {turn: 1, ship: Raider, roll: hack, total: 12}
"""


def test_a_virus_a_program_and_a_rig_made_here_fight_a_battle_unedited(ewar_cli):
    jobs = [
        (*VIRUS, "Grape", "--dice", "6,6", "--out", "grape.yaml"),
        (
            "workshop",
            "software",
            "design",
            "Maps 1D",
            "--skill",
            "3D",
            "--roll",
            "--out",
            "maps.yaml",
        ),
        (
            *("workshop", "rig", "--program", "Intrusion/3", "--program", "maps.yaml", "--cool"),
            *("--store", "grape.yaml", "--skill", "6D", "--roll", "--out", "rig.yaml"),
        ),
    ]
    assert [ewar_cli(*job)[0] for job in jobs] == [0, 0, 0]
    Path("trial.yaml").write_text(BATTLE)
    scenario = load_scenario("trial.yaml")
    (rig,) = scenario.sides["Raider"].ships[0].computer.rig
    assert (rig.processors, rig.memory, rig.programs[0].name) == (("NovaII",), 9, "Maps")

    engine, log = engine_for(scenario), Log()
    engine.start(1, log=log).play()
    (upload,) = [event for event in log.events if event.event == "upload"]
    assert (upload.facts["virus"], upload.facts["strength"]) == ("Grape", 4)
    assert any(
        event.event == "hit" and event.facts.get("name") == "m-drive" for event in log.events
    )


def test_help_lists_every_job_and_each_has_its_own(ewar_cli):
    listing = ewar_cli("workshop", "--help")[1]
    for job in JOBS:
        assert job.split()[0] in listing
        code, out, _ = ewar_cli("workshop", *job.split(), "--help")
        assert (code, "--json" in out) == (0, True)


def test_the_working_is_shown(ewar_cli):
    assert (
        "2d6 (4+5) + Computers 2 = 11 against 10, Effect 1" in ewar_cli(*VIRUS, "--dice", "4,5")[1]
    )


def test_json_has_the_exact_chance_and_the_product(ewar_cli):
    data = json.loads(ewar_cli(*VIRUS, "--dice", "9", "--json")[1])
    assert (data["chance"], data["outcome"]["product"]["virus"]["strength"]) == ("5/12", 1)


def test_the_printed_seed_repeats_the_roll(ewar_cli):
    first = json.loads(ewar_cli(*VIRUS, "--roll", "--json")[1])
    assert json.loads(ewar_cli(*VIRUS, "--seed", first["outcome"]["seed"], "--json")[1]) == first


def test_a_house_rule_changes_the_job(ewar_cli):
    out = ewar_cli(*VIRUS, "--set", "house_rules.viruses.against=8", "--json")[1]
    assert json.loads(out)["difficulty"] == 8


def test_another_file_is_never_overwritten_and_the_roll_is_not_lost(ewar_cli):
    Path("v.yaml").write_text("mine")
    code, _, err = ewar_cli(*VIRUS, "--dice", "6,6", "--seed", "7", "--out", "v.yaml")
    assert (code, "--seed 7" in err, Path("v.yaml").read_text()) == (2, True, "mine")


@pytest.mark.parametrize("typed", ["4,5,3", "4 5 3", "4+5, 3", "9,3", "total=9 3", "Total 9,3"])
def test_the_tables_dice_as_people_type_them(ewar_cli, typed):
    outcome = json.loads(ewar_cli(*VIRUS, "--dice", typed, "--json")[1])["outcome"]
    assert outcome["facts"] == {"strength": 1}
    assert outcome["time"]["most"] == 12


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (("--dice", "5"), "write total=5"),
        (("--dice", "13"), "between 2 and 12"),
        (("--dice", "4,0"), "shows 1 to 6"),
        (("--dice", "4,total=5"), "not both"),
        (("--dice", "4,5,3,2"), "before these were used: 2"),
        (("--dice", "four"), "not a die"),
        (("--out", "v.yaml"), "add --roll"),
        (("--edu", "high"), "--edu: 'high' is not a number"),
    ],
)
def test_bad_input_gets_its_cause_and_exit_2(ewar_cli, more, cause):
    code, out, err = ewar_cli(*VIRUS, *more)
    assert (code, out) == (2, "")
    assert cause in err


@given(
    st.lists(st.sampled_from([*"1690dD+=,() /", "total", "(A)", "ICE", "advanced"])).map("".join)
)
def test_any_program_or_dice_is_read_or_refused_cleanly(text):
    for options in ({"program": text}, {"program": "Maps 2D", "dice": text}):
        try:
            told = workshop_job("software design", skill="3D", **options).as_text()
        except InputError as error:
            told = error.faults[0].message
        assert told
