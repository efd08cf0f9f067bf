import json
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import ewar
from support.fights import scenario_of
from support.replays import as_lines, as_text, first, slugfest

HOSTILE = [
    "</script><img src=x onerror=alert(1)>",
    "[bold]",
    "=1+1",
    "1. *a* | `b` [c](d) &amp; ~~e~~ \\",
    "# http://x.example _f_",
]


@pytest.fixture
def show(ewar_cli):
    ewar_cli("run", "article-examples", "--seed", 1, "--replay", "a.jsonl")
    return lambda *options: ewar_cli("replay", "show", "a.jsonl", *options)


def turns(out):
    return re.findall(r"^Turn (\d+)", out, re.MULTILINE)


def test_show_tells_what_run_told(ewar_cli, show):
    assert ewar_cli("run", "article-examples", "--seed", 1, "-v")[1].startswith(show("-v")[1])


@pytest.mark.parametrize(
    ("typed", "shown"), [("2", "2"), ("2-", "23"), ("1..2", "12"), ("1, 3", "13"), ("2-99", "23")]
)
def test_show_by_turns(show, typed, shown):
    assert turns(show("--turns", typed)[1]) == list(shown)


def test_show_by_kind_or_family(show):
    assert turns(show("--kind", "Kick Out")[1]) == ["3"]
    assert turns(show("--kind", "intrusion")[1]) == ["2", "3"]
    assert turns(show("--kind", "overload,kick-out")[1]) == ["1", "3"]
    assert "Nothing of that sort happens" in show("--kind", "salvo")[1]


def test_show_by_ship_has_what_it_did_and_suffered(show):
    events = json.loads(show("--ship", "zhodani sdb", "--json")[1])["events"]
    assert all("Zhodani SDB" in (event["ship"], event.get("target")) for event in events)
    assert {"hack", "kick-out"} <= {event["event"] for event in events}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--turns", "9"), "there is no turn 9"),
        (("--turns", "3-2"), "runs backwards"),
        (("--turns", "soon"), "such as 3 or 2-5"),
        (("--ship", "Big Mac"), "did you mean 'Big Macintosh'"),
        (("--kind", "hak"), "did you mean 'hack'"),
        (("--markdown", "--json"), "not both"),
    ],
)
def test_a_bad_selection_is_refused(show, options, message):
    code, _, err = show(*options)
    assert code == 2
    assert message in err


def test_a_side_s_json_is_its_view(show):
    out = show("--side", "Zhodani", "--json")[1]
    assert json.loads(out)["header"]["side"] == "Zhodani"
    assert "Doc CJ" not in out


def test_verify_says_which_checks_it_made(ewar_cli, show):
    code, out, _ = ewar_cli("replay", "verify", "a.jsonl", "--json")
    data = json.loads(out)
    assert (code, data["ok"], data["problems"]) == (0, True, [])
    names = ["rigs", "header", "rolls", "outcome", "played again"]
    assert [check["name"] for check in data["checks"]] == names


@pytest.mark.parametrize("name", HOSTILE)
def test_a_ship_s_name_stays_text(ewar_cli, name):
    ewar.run(scenario_of(slugfest({"name": name}, turn_limit=1)), seed=1, replay="a.jsonl")
    assert f"\n{name}  " in ewar_cli("replay", "show", "a.jsonl")[1]
    markdown = ewar_cli("replay", "show", "a.jsonl", "--markdown", "-v")[1]
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown)
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text"}
    assert name in [child.content for child in inline]
    assert not {"ordered_list_open", "html_block"} & {token.type for token in tokens}
    assert [token.type for token in tokens].count("heading_open") == 3


def test_escape_codes_in_a_replay_do_not_reach_the_terminal(ewar_cli, show, tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text(path.read_text().replace("Doc CJ", "\\u001b[2J\\nDoc"))
    for options in (["-v"], ["--markdown"]):
        out = show(*options)[1]
        assert "\x1b" not in out
        assert "\nDoc" not in out


@pytest.mark.parametrize("paused", [False, True])
def test_no_command_uses_an_edited_replay_without_a_word(ewar_cli, paused):
    table = ewar.open_table(scenario_of(slugfest()), seed=1)
    table.finish_turn()
    table.finish_turn() if paused else table.finish()
    lines = as_lines(table.replay)
    first(lines, "attack")["rolls"][0]["total"] += 1
    Path("a.jsonl").write_text(as_text(lines))
    for command in ("run", "play", "whatif"):
        assert "damaged or edited" in ewar_cli(command, "a.jsonl", "--from-turn", 2)[2]
    going_on = ("play", "a.jsonl") if paused else ("replay", "ships", "a.jsonl", "--out", "fleet")
    assert "damaged or edited" in ewar_cli(*going_on)[2]
    assert [(it.name, it.read_text()) for it in Path().iterdir()] == [("a.jsonl", as_text(lines))]
    code, out, err = ewar_cli("replay", "show", "a.jsonl")
    assert (code, "Turn 2" in out, "does not verify" in err) == (0, True, True)
