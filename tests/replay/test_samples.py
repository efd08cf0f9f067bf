"""The replays in replays/ are never made again: each stands for the files that users keep."""

import shutil
from pathlib import Path

import pytest

import ewar

FOLDER = Path(__file__).parents[2] / "replays"
SAMPLES = sorted(FOLDER.glob("*.jsonl"))
each_sample = pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)


def test_there_is_a_format_1_sample_of_each_kind():
    headers = [ewar.read_replay(path).header for path in SAMPLES]
    assert {each["kind"] for each in headers if each["format"] == 1} == {"battle", "hack"}


@each_sample
def test_a_sample_verifies(path):
    assert ewar.verify_replay(path).problems == []


@each_sample
def test_a_sample_is_told_whole_and_from_each_side(path):
    replay = ewar.read_replay(path)
    for side in (None, *replay.last_state()["sides"]):
        review = ewar.show_replay(replay, side=side)
        ending = f"paused in turn {replay.turns}" if replay.paused else f"after {replay.turns} turn"
        assert ending in review.text(verbose=True)
        assert review.text(markdown=True).startswith(f"# {replay.name}")


@each_sample
def test_a_sample_can_be_branched(path):
    branch = ewar.run(path, from_turn=2, seed=1).replay
    assert branch.events[0] == ewar.read_replay(path).events[0]
    assert ewar.verify_replay(branch).ok


@pytest.mark.parametrize("name", ["paused-battle-1", "paused-hack-1"])
def test_a_paused_sample_is_played_to_its_end_with_its_story_kept(name, tmp_path):
    path = shutil.copy(FOLDER / f"{name}.jsonl", tmp_path)
    before = ewar.read_replay(path).events[:-1]
    table = ewar.open_table(path)
    assert table.pending.turn == 4
    table.finish()
    after = ewar.read_replay(path)
    assert after.outcome is not None
    assert [each for each in after.events if each.event != "branch"][: len(before)] == before
    assert ewar.verify_replay(after).ok


def test_the_branch_gives_the_ships_that_were_saved_from_it(tmp_path):
    written = ewar.surviving_ships(FOLDER / "branch-1.jsonl", tmp_path)
    saved = sorted((FOLDER / "ships-1").glob("*.yaml"))
    assert [ewar.load_ship(path) for path in written] == [ewar.load_ship(path) for path in saved]


def test_a_saved_survivor_opens_with_its_damage():
    condition = ewar.load_ship(FOLDER / "ships-1" / "big-macintosh.yaml").condition
    assert (condition.hull, condition.structure, condition.fuel) == (0, 2, 87.6)
    assert condition.hits == {"m-drive": 3, "fuel": 1, "turret 2": 1}
    assert condition.wounds == {"Engineer": 8}
