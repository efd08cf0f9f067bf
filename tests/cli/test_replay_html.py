"""`ewar replay html`, on every kind of replay."""

import json
from pathlib import Path

import pytest

import ewar
from ewar.replay.format.jsonl import to_text
from support.fights import scenario_of
from support.replays import as_lines, as_text, played, slugfest
from support.viewer import reel_of, scripted_duel

SAMPLES = sorted((Path(__file__).parents[2] / "replays").glob("*.jsonl"))


@pytest.fixture
def html(ewar_cli):
    def made(text, *options, warning=""):
        Path("r.jsonl").write_text(text, encoding="utf-8")
        code, out, err = ewar_cli(
            "replay", "html", "r.jsonl", "--out", "r.html", "--force", *options
        )
        assert (code, out, bool(err)) == (0, "Page: r.html\n", bool(warning))
        assert warning in err
        return Path("r.html").read_text(encoding="utf-8")

    return made


def test_the_same_replay_gives_the_same_page_with_a_chance_for_each_turn(html):
    replay = scripted_duel()
    page = html(to_text(replay), "--battles", "4")
    assert page == ewar.replay_page(replay, battles=4)
    assert "from each turn, 4 times" in page


def test_a_swing_is_named_with_its_cause(html):
    table = ewar.open_table(scenario_of(slugfest()), side="all", seed=1)
    table.finish_turn()
    table.end_fight("Blue", "surrendered")
    table.finish()
    page = html(to_text(table.replay), "--battles", "30")
    assert '<a href="#turn-2">Turn 2</a> <b>Reds 0% → 100%</b>' in page
    assert "The GM ends Blue" in json.dumps(reel_of(page))
    assert "Blue" in page.partition("100%</b>")[2].partition("</p>")[0]


def test_a_branch_shows_each_turn_s_own_design(html):
    branch = ewar.run(scripted_duel(), from_turn=3, changes=["Blue.computer.model=5"]).replay
    frames = reel_of(html(to_text(branch), "--battles", "2"))["frames"]
    models = [(it["turn"], card["about"][-1]) for it in frames for n, card in it["fittings"] if n]
    assert models[1:] == [(3, "5")]
    assert models[0] != (1, "5")
    assert "as Reds saw it" in html(to_text(branch), "--side", "reds")


@pytest.mark.parametrize("name", ["gun-duel", "jetsom"])
@pytest.mark.parametrize("lines", [1, 2, 3, 12])
def test_a_replay_that_is_cut_short_opens_and_says_so(html, name, lines):
    replay = played(name)
    cut = "".join(to_text(replay).splitlines(keepends=True)[:lines]) + '{"turn": 2, "eve'
    page = html(cut, "--battles", "2", warning="cut short")
    assert "cut short" in page
    assert "Verified as far as it goes" in page
    assert ("<polyline" in page) == (lines > 1)
    side = next(iter(replay.last_state()["sides"]))
    assert "cut short" in html(cut, "--side", side, warning="cut short")


def test_a_spoiled_last_line_or_a_failed_check_is_told_in_the_terminal(html):
    lines = as_lines(scripted_duel())
    html(as_text(lines).removesuffix("}\n") + ",}\n", "--battles", "0", warning="cut short")
    lines[-1]["seed"] += 1
    html(as_text(lines), "--battles", "0", warning="does not verify")


def test_another_rules_version_has_no_chart_and_says_why(html):
    lines = as_lines(scripted_duel())
    lines[0]["rules"] = 999
    page = html(as_text(lines))
    assert "There is no chart. This was played under rules version 999." in page
    assert "<polyline" not in page


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_opens(html, path):
    warning = "unfinished" if ewar.read_replay(path).paused else ""
    page = html(path.read_text(encoding="utf-8"), "--battles", "1", warning=warning)
    assert "Verified in part" in page
    assert "✓ Verified" not in page


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--out", "r.jsonl", "--force"], "this is the replay itself"),
        (["--out", "taken.html", "--battles", "0"], "a different file is already there"),
        (["--out", "r.html", "--side", "Greens"], "Greens"),
        (["--out", "r.html", "--battles", "-1"], "must be from 0"),
        (["--out", "r.html", "--battles", "5", "--side", "Reds"], "has no chart"),
    ],
)
def test_what_cannot_be_done_is_refused_and_nothing_is_lost(ewar_cli, options, message):
    files = {"r.jsonl": to_text(scripted_duel()), "taken.html": "mine"}
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    code, _, err = ewar_cli("replay", "html", "r.jsonl", *options)
    assert code == 2
    assert message in err
    assert {path.name: path.read_text(encoding="utf-8") for path in Path().iterdir()} == files
