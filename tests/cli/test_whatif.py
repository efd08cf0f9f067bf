import csv
import json
import re
import shlex
import sys
from pathlib import Path

import pexpect
import pytest

from support.duels import skiff, write_duel


@pytest.fixture
def duel(tmp_path):
    return write_duel(tmp_path, variants={"Red's luck": {"Red.crew.skill": 3}}).name


def assert_typical_battles_replay(ewar_cli, *args):
    code, out, err = ewar_cli("whatif", *args, "--battles", 25, "--seed", 1, "--json")
    assert (code, err) == (0, "")
    answers = [each for variant in json.loads(out)["variants"] for each in variant["chances"]]
    typical = [
        each for each in answers if each["typical"] and each["topic"] in ("win", "undecided")
    ]
    assert typical
    for answer in typical:
        _, out, _ = ewar_cli(*shlex.split(answer["typical"]["command"])[1:], "--json")
        battle = json.loads(out)
        assert [battle["winner"] or battle["reason"]] == answer["of"]
        assert battle["turns"] == answer["typical"]["turns"]


def test_a_typical_battle_replays_under_its_variant_and_changes(ewar_cli, duel):
    vary = "Blue Skiff.turrets=[[pulse laser, beam laser]]"
    assert_typical_battles_replay(ewar_cli, duel, "--set", "Red Skiff.structure=4", "--vary", vary)


def test_a_typical_battle_replays_from_a_turn_of_a_replay(ewar_cli, duel):
    tough = ["--set", "Red.structure=9", "--set", "Blue.structure=9"]
    ewar_cli("run", duel, *tough, "--seed", 1, "--replay", "my fight.jsonl")
    assert_typical_battles_replay(
        ewar_cli, "my fight.jsonl", "--from-turn", 3, "--vary", "Red.crew.skill=3"
    )


def test_an_order_is_given_in_every_battle(ewar_cli, duel):
    asked = [duel, "--set", "turn_limit=1", "--order", "turn 1, Red Skiff, turret 1: defend"]
    _, out, _ = ewar_cli("whatif", *asked, "--battles", 20, "--json")
    assert [each["attacks"] for each in json.loads(out)["variants"]] == [20, 20]
    assert_typical_battles_replay(ewar_cli, *asked)


def test_a_typical_hack_replays(ewar_cli):
    assert_typical_battles_replay(ewar_cli, "efate-bank", "--no-variants")


def test_several_scenarios_each_have_their_baseline(ewar_cli, duel):
    _, out, _ = ewar_cli("whatif", duel, "gun-duel", "--battles", 3, "--seed", 7, "--json")
    found = json.loads(out)
    assert found["seed"] == 7
    assert [(each["scenario"], each["label"]) for each in found["variants"]][:3] == [
        ("Duel", "baseline"),
        ("Duel", "Red's luck"),
        ("Gun Duel", "baseline"),
    ]
    for each in found["variants"]:
        assert sum(each["wins"].values()) + sum(each["undecided"].values()) == each["battles"] == 3
        assert each["attacks"] >= each["mean_turns"] >= 1


def test_the_report_echoes_the_forces_and_its_outcomes_add_up(ewar_cli, duel):
    _, out, _ = ewar_cli("whatif", duel, "--battles", 33, "--seed", 2, "--vary", "Red.thrust=1")
    outcomes = out[out.index("Outcome") : out.index("Length")]
    assert "Red Skiff: 100 tons, armour 0, Thrust 0; 1 x beam laser" in out
    assert sum(map(float, re.findall(r"(\d+\.\d)%", outcomes))) == pytest.approx(100)
    assert re.search(r"thrust=1 .* within noise", out)
    assert "Red: thrust not priced" in out


def test_names_stay_text_in_the_terminal_and_in_a_spreadsheet(ewar_cli, tmp_path):
    red = skiff("[bold]Åsa", crew={"members": [{"name": "@SUM(A1)"}]})
    duel = write_duel(tmp_path, red, name="=1+1", variants={"-2+3": {"range": "Close"}})
    _, out, _ = ewar_cli(
        "whatif", duel, "--battles", 5, "--vary", "Red.crew.skill=-1", "--csv", "a.csv"
    )
    with Path("a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert "[bold]Åsa" in out
    assert out.startswith("=1+1\n")
    assert [row["variant"] for row in rows] == ["baseline", "'-2+3", "Red.crew.skill=-1"]
    assert (rows[2]["scenario"], rows[2]["Red.crew.skill"]) == ("'=1+1", "-1")
    assert "'@SUM(A1) ([bold]Åsa): killed" in rows[0]
    assert float(rows[0]["Win for Red: chance"]) == int(rows[0]["Win for Red: battles"]) / 5


def test_a_file_in_the_way_is_refused_before_the_run(ewar_cli, duel):
    Path("a.csv").write_text("mine")
    code, out, err = ewar_cli("whatif", duel, "--battles", 10**9, "--csv", "a.csv")
    assert (code, out, Path("a.csv").read_text()) == (2, "", "mine")
    assert "--force" in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--battles 0", "from 1 to"),
        ("--battles 5 --margin 2", "not both"),
        ("--margin nan", "not a number"),
        ("--jobs 0", "1 or more"),
        ("--chance 70", "go with --balance"),
        ("--balance Red.armour --chance 0.7", "in percent"),
        ("--balance Red.armour --side Green", "unknown side"),
        ("--vary Red.armor=1,many", "many"),
        ("--from-turn 2", "from a replay"),
        ("--csv a --html ./a", "a file each"),
    ],
)
def test_options_that_make_no_sense_are_refused(ewar_cli, duel, options, cause):
    code, out, err = ewar_cli("whatif", duel, *options.split())
    assert (code, out) == (2, "")
    assert cause in err


def test_a_terminal_shows_progress_and_ctrl_c_gives_the_report(tmp_path, duel, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    arguments = ["-m", "ewar", "whatif", duel, "--battles=100000000", "--jobs=1"]
    with pexpect.spawn(sys.executable, arguments, cwd=tmp_path, encoding="utf-8") as terminal:
        terminal.expect(r"\d\d battles")
        terminal.sendintr()
        terminal.expect("Interrupted")
        terminal.expect("Win for Red")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130


def test_a_balances_answer_comes_first_and_its_numbers_may_be_typed_as_in_a_file(ewar_cli):
    asked = ("--balance", "Blue.crew.skill=0,1", "--chance", "70%", "--battles", "+20")
    code, out, _ = ewar_cli("whatif", "gun-duel", *asked, "--seed", "1")
    assert code == 0
    assert "comes nearest to 70% for Red" in out.split("\n\n")[1]


FULL_RIG = (
    "Red.computer={model: 4, software: [ICE/1], "
    "rig: {case: Standard, processors: [NovaII], memory: 1D}}"
)


def test_a_value_that_breaks_a_rule_is_named(ewar_cli):
    vary = ("--vary", "Red.computer.software.ICE=1,2")
    code, _, err = ewar_cli("whatif", "gun-duel", "--set", FULL_RIG, *vary)
    assert code == 2
    assert "with Red.computer.software.ICE=2: Red Gunboat: overfull memory" in err


def test_a_balance_that_runs_into_a_rule_says_which(ewar_cli):
    asked = ("--balance", "Red.computer.software.ICE", "--chance", "99", "--battles", "10")
    _, out, _ = ewar_cli("whatif", "gun-duel", "--set", FULL_RIG, *asked, "--seed", "1")
    assert "Tried: 0, 1. The next is not allowed" in " ".join(out.split())


@pytest.mark.parametrize(
    ("change", "echo"),
    [
        ("Red={goal: survive, until_turn: 5}", "goal survive to turn 5"),
        ("Red={goal: [survive, escape], until_turn: 5}", "goal survive to turn 5 and escape"),
        ("Red.computer.unfamiliar=2", "Model 2, unfamiliar 2"),
        ("Red.electronics.tl=14", "Basic Military electronics at TL 14"),
        ("Red.crew.marines=4", "4 marines"),
        ("Red.can_jump_from_turn=3", "cannot jump, as it has no jump drive"),
    ],
)
def test_the_forces_show_that_a_change_took(ewar_cli, change, echo):
    _, out, _ = ewar_cli("whatif", "gun-duel", "--set", change, "--battles", 1, "--seed", 1)
    assert echo in " ".join(out.split())


def test_a_hacks_steps_are_counted_as_its_replay_records_them(ewar_cli):
    options = ("--no-variants", "--battles", 1, "--seed", 1, "--json")
    (variant,) = json.loads(ewar_cli("whatif", "efate-bank", *options)[1])["variants"]
    seed = next(each["typical"]["seed"] for each in variant["chances"] if each["typical"])
    ewar_cli("run", "efate-bank", "--seed", seed, "--replay", "hack.jsonl")
    events = map(json.loads, Path("hack.jsonl").read_text().splitlines()[1:])
    results = [event["result"] for event in events if event["event"] == "attempt"]
    assert sum(step["tried"] for step in variant["warfare"]) == len(results) > 0
    assert sum(step["worked"] for step in variant["warfare"]) == results.count("success")
