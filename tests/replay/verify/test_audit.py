import json
from pathlib import Path

import pytest

import ewar
from ewar.files.library import shelf
from ewar.replay.format.jsonl import parse
from ewar.replay.verify.audit import verify
from support.replays import as_lines, as_text, first, played

RIG_EDITS = [
    ({"processors": ["Reliant"] * 4}, "overdrawn case"),
    ({"memory": "2D"}, "overfull memory"),
    ({"processors": ["Ion"]}, "outgrown processor"),
]


def checks(lines):
    return {check.name: check for check in verify(parse(as_text(lines))).checks}


def failed(lines):
    return [name for name, check in checks(lines).items() if check.status == "failed"]


def listed_rig(header):
    return header["ships"][0]["computer"]["rig"]


def played_rig(header):
    return header["scenario"]["sides"]["Travellers"]["ships"][0]["computer"]["rig"][0]


@pytest.mark.parametrize("name", shelf("encounter"))
def test_each_library_encounter_verifies(name):
    verification = verify(played(name, 1, "turn_limit=8"))
    assert [check.status for check in verification.checks] == ["passed"] * 5


@pytest.mark.parametrize("places", [[listed_rig], [played_rig], [listed_rig, played_rig]])
@pytest.mark.parametrize(("edit", "rule"), RIG_EDITS)
def test_an_edited_rig_fails_with_its_rule_named(ewar_cli, places, edit, rule):
    lines = as_lines(played())
    for rig_in in places:
        rig_in(lines[0]).update(edit)
    Path("edited.jsonl").write_text(as_text(lines))
    code, out, _ = ewar_cli("replay", "verify", "edited.jsonl")
    assert code == 1
    assert f"Big Macintosh's rig: {rule}" in out


def test_a_hacker_s_edited_rig_fails():
    lines = as_lines(played("efate-bank"))
    lines[0]["scenario"]["rig"] = [{"case": "Standard", "processors": ["Reliant"] * 4, "memory": 9}]
    assert "overdrawn case" in checks(lines)["rigs"].problems[0]


def test_a_legal_edit_to_one_copy_of_a_ship_fails():
    lines = as_lines(played())
    lines[0]["ships"][0]["armour"] += 1
    assert failed(lines) == ["header"]


def test_a_house_rule_slipped_into_the_tables_fails():
    lines = as_lines(played())
    lines[0]["tables"]["jump"]["accurate"] += 1
    assert "jump.accurate" in checks(lines)["header"].problems[0]


def test_an_edited_die_fails_its_sum():
    lines = as_lines(played())
    roll = first(lines, "attack")["rolls"][0]
    roll["faces"][0] = roll["faces"][0] % 6 + 1
    assert "the dice come to" in checks(lines)["rolls"].problems[0]


def test_an_edited_die_whose_sums_were_fixed_up_fails_when_played_again():
    lines = as_lines(played())
    attack = first(lines, "attack")
    roll = attack["rolls"][0]
    step = 1 if roll["faces"][0] < 6 else -1
    roll["faces"][0] += step
    for key in ("rolled", "total", "effect"):
        roll[key] += step
    assert failed(lines) == ["played again"]
    (problem,) = checks(lines)["played again"].problems
    assert problem.startswith(f"line {lines.index(attack) + 1}, turn {attack['turn']}")
    assert "rolls.1.faces.1" in problem


def test_an_edited_modifier_or_effect_fails():
    for key in ("total", "effect", "against"):
        lines = as_lines(played())
        first(lines, "attack")["rolls"][0][key] += 1
        assert "rolls" in failed(lines)


def test_an_edited_outcome_fails():
    lines = as_lines(played())
    lines[-1]["ships"][0]["hull"] += 1
    assert "Big Macintosh.hull" in checks(lines)["outcome"].problems[0]


def test_an_edited_winner_fails():
    lines = as_lines(played())
    lines[-1] |= {"winner": "Zhodani" if lines[-1]["winner"] != "Zhodani" else "Travellers"}
    assert "played again" in failed(lines)


@pytest.mark.parametrize("kind", ["hit", "choice", "attack"])
def test_a_missing_event_fails(kind):
    lines = as_lines(played())
    lines.remove(first(lines, kind))
    assert "played again" in failed(lines)


def test_an_edited_seed_fails():
    lines = as_lines(played())
    lines[0]["seed"] = lines[-1]["seed"] = 2
    assert failed(lines) == ["played again"]


def test_under_other_rules_it_is_not_played_again_and_says_so():
    lines = as_lines(played())
    lines[0]["rules"] += 1
    again = checks(lines)["played again"]
    assert (again.status, failed(lines)) == ("skipped", [])
    assert "rules version" in again.detail
    next(line for line in lines[2:] if "state" in line)["state"]["ships"]["Zhodani SDB"]["hull"] = (
        99
    )
    assert failed(lines) == ["outcome"]


def test_a_replay_that_is_cut_short_is_checked_as_far_as_it_goes():
    lines = as_lines(played())[:100]
    assert failed(lines) == ["outcome"]
    assert "cut short" in checks(lines)["outcome"].problems[0]


def test_the_headline_tells_a_pause_and_a_cut_from_an_edit(ewar_cli):
    def headline(lines):
        Path("x.jsonl").write_text(as_text(lines))
        code, out, _ = ewar_cli("replay", "verify", "x.jsonl")
        return code, out.splitlines()[0].removeprefix("x.jsonl: ")

    whole, paused = as_lines(played()), as_lines(ewar.open_table("border-incident", seed=1).replay)
    assert headline(whole) == (0, "verified")
    assert headline(paused) == (0, "verified so far; the game is paused")
    assert headline(whole[:100]) == (1, "cut short, but sound as far as it goes")
    assert headline(whole[:50] + whole[51:100]) == (1, "does not verify")
    assert headline([whole[0] | {"rules": 99}, *whole[1:]]) == (0, "verified in part")


def test_a_pause_cannot_be_slipped_in_or_carry_changes():
    lines = as_lines(played())
    pause = {"turn": 1, "event": "paused"}
    assert failed([*lines[:3], pause, *lines[3:]]) == ["outcome"]
    assert failed([*lines[:3], pause | {"changes": {"ranges": []}}]) == ["outcome"]


def test_a_ship_listed_twice_fails():
    lines = as_lines(played())
    lines[0]["ships"].insert(0, lines[0]["ships"][0] | {"armour": 9})
    assert failed(lines) == ["header"]


def test_a_repeated_line_is_named_as_such():
    lines = as_lines(played())
    place = lines.index(first(lines, "launch"))
    lines.insert(place, lines[place])
    (problem,) = checks(lines)["played again"].problems
    assert problem.startswith(f"line {place + 2},")
    assert "a line is missing, added or out of place" in problem


@pytest.mark.parametrize("indent", [None, 2])
def test_a_problem_is_on_the_line_that_the_file_has_it(indent):
    lines = as_lines(played())
    attack = first(lines, "attack")
    attack["rolls"][0]["total"] += 1
    texts = [json.dumps(line, indent=indent, sort_keys=True) + "\n\n" for line in lines]
    line = "".join(texts[: lines.index(attack)]).count("\n") + 1
    assert verify(parse("".join(texts))).problems[0].startswith(f"line {line},")


def test_dice_from_the_table_are_counted():
    assert "9 from the table" in checks(as_lines(played("article-examples")))["rolls"].detail


def test_a_side_s_view_is_refused():
    with pytest.raises(ewar.InputError, match="one side's view"):
        verify(ewar.read_replay(played(), side="Zhodani"))


def test_the_outcome_line_s_own_turn_is_checked():
    lines = as_lines(played())
    lines[-1]["turn"] = 999
    (problem,) = checks(lines)["outcome"].problems
    assert problem == f"in the outcome, turn is 999, but the events lead to {lines[-2]['turn']}"
