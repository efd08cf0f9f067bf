"""The replays in replays/ are never made again: each stands for the files that users keep."""

from pathlib import Path

import pytest

import ewar

SAMPLES = sorted((Path(__file__).parents[2] / "replays").glob("*.jsonl"))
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
        assert f"after {replay.turns} turn" in review.text(verbose=True)
        assert review.text(markdown=True).startswith(f"# {replay.name}")


@each_sample
def test_a_sample_can_be_branched(path):
    branch = ewar.run(path, from_turn=2, seed=1).replay
    assert branch.events[0] == ewar.read_replay(path).events[0]
    assert ewar.verify_replay(branch).ok
