import io
import json
import re
import signal
import sys
from pathlib import Path

import pytest

import ewar

pexpect = pytest.importorskip("pexpect")


@pytest.fixture
def piped(ewar_cli, monkeypatch):
    """Plays with answers from a pipe, on an 80-column screen."""
    monkeypatch.setenv("COLUMNS", "80")

    def play(answers, *args):
        monkeypatch.setattr(sys, "stdin", io.StringIO(answers))
        return ewar_cli("play", *args)

    return play


def terminal(folder, *args):
    command = ["-m", "ewar", "play", *args]
    return pexpect.spawn(
        sys.executable, command, cwd=folder, encoding="utf-8", dimensions=(24, 80), timeout=60
    )


def prompted(child):
    """What was shown before the next prompt, or None if the game ended first."""
    return child.before if child.expect([r"\n(\x1b\[\?\d+h)*> ", pexpect.EOF]) == 0 else None


def test_a_battle_at_a_terminal_outlives_a_kill_and_a_ctrl_c(tmp_path):
    path = tmp_path / "game.jsonl"
    child = terminal(tmp_path, "border-incident", "--seed", "3", "--replay", path.name)
    child.delaybeforesend = None
    for typed in ["close 1", "", "no such order", "turn", "open 1"]:
        prompted(child)
        child.sendline(typed)
    question = prompted(child).rpartition("\r\n\r\n")[2]
    assert "* " in question
    child.kill(signal.SIGKILL)
    child.wait()

    child = terminal(tmp_path, path.name)
    assert prompted(child).endswith(question)
    child.sendintr()
    child.expect(pexpect.EOF)
    assert "ewar play game.jsonl" in child.before
    assert child.wait() == 130

    child = terminal(tmp_path, path.name)
    child.delaybeforesend = None
    while prompted(child) is not None:
        child.send("\t")
    assert child.wait() == 0
    replay = ewar.read_replay(path)
    moves = [
        event.facts["order"]
        for event in replay.events
        if event.ship == "Big Macintosh" and event.facts.get("decision") == "move"
    ]
    assert moves[:2] == ["close 1", "open 1"]
    assert replay.outcome is not None
    assert {check.status for check in ewar.verify_replay(path).checks} == {"passed"}


@pytest.mark.parametrize("encounter", ["heave-to", "organizer-hack"])
def test_enter_alone_writes_the_file_that_run_does_within_80_columns(piped, ewar_cli, encounter):
    code, out, _ = piped("\r\n" * 1000, encounter, "--seed", 4, "--replay", "played.jsonl")
    ewar_cli("run", encounter, "--seed", 4, "--replay", "run.jsonl")
    assert code == 0
    assert Path("played.jsonl").read_bytes() == Path("run.jsonl").read_bytes()
    assert max(map(len, out.splitlines())) <= 80


def test_the_end_of_the_pipe_pauses_and_a_new_game_takes_a_new_name(piped):
    code, out, _ = piped("\ufeffclose 1\n", "border-incident", "--seed", 3)
    assert (code, out.splitlines()[-1]) == (0, "Saved. To go on: ewar play border-incident-3.jsonl")
    saved = Path("border-incident-3.jsonl").read_text()
    assert '"order":"close 1"' in saved
    assert "border-incident-3-2.jsonl" in piped("quit\n", "border-incident", "--seed", 3)[1]
    assert (
        "border-incident-game.jsonl"
        in piped("1\n", "border-incident-3.jsonl", "--from-turn", 1, "--side", "all")[1]
    )
    assert Path("border-incident-3.jsonl").read_text() == saved


def test_a_fresh_seed_is_not_shown_to_players_in_the_file_s_name(piped):
    _, out, _ = piped("quit\n", "border-incident")
    assert out.splitlines()[-1] == "Saved. To go on: ewar play border-incident-game.jsonl"


def test_the_gms_commands_are_told_and_recorded(piped):
    answers = [
        "set range = short",
        "dm Zhodani -2 solar flare",
        "note \x1b[31mred alert",
        "end big surrendered",
    ]
    _, out, _ = piped("\n".join(answers), "border-incident", "--side", "all", "--replay", "g.jsonl")
    assert "The GM sets range to Short." in out
    assert "The GM gives Zhodani SDB -2 on a roll: solar flare." in out
    assert "\x1b" not in out
    assert "Victory for Zhodani" in out
    assert ewar.verify_replay("g.jsonl").ok


@pytest.mark.parametrize(
    "slip",
    ["fly", "99", "undo", "undo 2", "set x", "dm", "dm +2", "note", "end", "ask", "auto zzz",
     "react", "react run", "dice loaded", "advise soon", "advise 0", "all zzz"],
)  # fmt: skip
def test_a_slip_is_answered_and_asked_again(piped, slip):
    args = ("border-incident", "--seed", 3, "--side", "all", "--replay")
    piped("", *args, "before.jsonl")
    code, out, err = piped(f"{slip}\n", *args, "after.jsonl")
    assert (code, err) == (0, "")
    assert f"> {slip}\n! " in out
    assert Path("after.jsonl").read_bytes() == Path("before.jsonl").read_bytes()


def test_dice_typed_in_are_summed_at_once_and_only_once(piped):
    ship = "{name: %s, tons: 200, armour: 20, turrets: [[beam laser]], crew: {skill: 1}}"
    sides = [f"  {name}s: {{doctrine: stand-and-fire, ships: [{ship % name}]}}" for name in "AB"]
    Path("duel.yaml").write_text("\n".join(["range: Medium", "sides:", *sides]))
    answers = ["7", "hold", "fire", "6 6", "1 2"]
    _, out, _ = piped("\n".join(answers), "duel.yaml", "--dice", "table", "--seed", 1)
    assert "> 6 6\n      Attack: 2d6 (6+6) + Gunner 1 = 13 against 8, Effect 5\n" in out
    assert (out.count("Attack: "), out.count("B's armour") + out.count("its armour")) == (1, 1)


def test_a_reaction_s_dice_say_what_is_coming(piped):
    _, out, _ = piped("\n" * 60, "border-incident", "--dice", "table", "--seed", 4)
    assert re.search(r"rolls 2d6, (sand|dodge) \(against \d x \w+ laser from Zhodani SDB\)", out)


@pytest.mark.parametrize(
    ("encounter", "groups"),
    [
        ("border-incident", {"close", "lock", "hack"}),
        ("behind-the-firewall", {"hold", "hack"}),
        ("efate-bank", {"break", "wait"}),
    ],
)
def test_json_names_the_sort_of_each_order_in_a_battle_or_a_hack(piped, encounter, groups):
    code, out, _ = piped("\n" * 30, encounter, "--seed", 3, "--json")
    asked = filter(None, [json.loads(line)["pending"] for line in out.splitlines()])
    assert code == 0
    assert {option["group"] for each in asked for option in each["options"]} >= groups


def test_json_gives_one_line_for_each_input(piped):
    _, out, _ = piped("nonsense\nhold\nauto\n", "border-incident", "--seed", 3, "--json")
    first, refused, second, last = map(json.loads, out.splitlines())
    assert first["pending"]["options"][0]["name"] == "hold"
    assert ("nonsense" in refused["error"], refused["pending"]) == (True, first["pending"])
    assert second["pending"]["kind"] != "move"
    assert (last["pending"], last["outcome"]["turns"] > 0) == (None, True)
