import pytest

import ewar
from ewar import limits
from ewar.replay.format import jsonl
from ewar.replay.format.jsonl import to_text
from support.fights import scenario_of
from support.replays import slugfest
from support.tables import reopened, skip_to, skirmish


def test_the_file_holds_the_game_after_every_input(tmp_path):
    table = ewar.open_table(skirmish(), seed=1, replay=tmp_path / "game.jsonl")
    for give in (table.answer, table.finish_turn, table.undo, table.finish):
        give()
        assert table.path.read_text() == to_text(table.replay)
    assert [path.name for path in tmp_path.iterdir()] == ["game.jsonl"]


def test_a_game_resumed_from_memory_writes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = reopened(ewar.open_table(skirmish(), seed=1))
    table.answer()
    assert (table.path, list(tmp_path.iterdir())) == (None, [])


def test_another_file_is_replaced_only_by_force(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_text("precious")
    with pytest.raises(ewar.InputError, match="already there"):
        ewar.open_table(skirmish(), seed=1, replay=path)
    assert path.read_text() == "precious"
    assert ewar.open_table(skirmish(), seed=1, replay=path, force=True).path == path


def test_two_tables_on_one_file_both_keep_their_games(tmp_path):
    one = ewar.open_table(skirmish(), seed=1, replay=tmp_path / "game.jsonl")
    other = ewar.open_table(one.path)
    one.answer("close 1")
    other.answer("open 1")
    assert (one.path.name, other.path.name) == ("game.jsonl", "game-2.jsonl")
    assert [it.path.read_text() for it in (one, other)] == [
        to_text(one.replay),
        to_text(other.replay),
    ]


def test_an_input_that_cannot_be_saved_is_not_taken(tmp_path, monkeypatch):
    table = ewar.open_table(skirmish(), seed=1, replay=tmp_path / "game.jsonl")
    asked, saved = table.pending, table.path.read_text()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ewar.InputError, match="no space left"):
        table.answer("close 1")
    assert (table.pending, table.path.read_text()) == (asked, saved)


def test_a_game_stops_short_of_a_file_that_would_not_open(tmp_path, monkeypatch):
    table = ewar.open_table(skirmish(), seed=1, replay=tmp_path / "game.jsonl")
    monkeypatch.setattr(jsonl, "MOST_REPLAY_BYTES", table.path.stat().st_size + 100)
    with pytest.raises(ewar.InputError, match="would be past the limit"):
        table.finish()
    assert ewar.open_table(table.path).pending == table.pending


def test_a_read_only_game_goes_on_in_another_file(tmp_path):
    path = ewar.open_table(skirmish(), seed=1, replay=tmp_path / "game.jsonl").path
    path.chmod(0o444)
    kept = path.read_bytes()
    table = ewar.open_table(path)
    table.answer()
    assert (path.read_bytes(), table.path.name) == (kept, "game-2.jsonl")
    assert table.path.read_text() == to_text(table.replay)


@pytest.mark.parametrize("lost", [2, 40, 3000])
def test_a_game_that_is_cut_short_takes_no_side_unasked_and_is_not_saved_over(ewar_cli, lost):
    table = ewar.open_table(skirmish(), seed=1, side="Blues", replay="game.jsonl")
    table.finish_turn()
    kept = table.path.read_bytes()[:-lost]
    table.path.write_bytes(kept)
    for options in ((), ("--from-turn", 1)):
        code, out, err = ewar_cli("play", "game.jsonl", *options)
        assert (code, out, "give --side" in err) == (2, "", True)
    for options in ({}, {"replay": "game.jsonl", "force": True, "from_turn": 1}):
        resumed = ewar.open_table("game.jsonl", side="Blues", **options)
        resumed.answer()
        assert (resumed.pending.side, table.path.read_bytes()) == ("Blues", kept)


def test_a_branch_of_a_paused_game_keeps_its_side():
    table = ewar.open_table(skirmish(), seed=1, side="Blues")
    assert reopened(table, from_turn=1).pending.side == "Blues"


def test_a_standing_order_reopens_however_long_its_words():
    scenario = scenario_of(slugfest(blue={"name": "B" * 200}))
    table = ewar.open_table(scenario, seed=1)
    skip_to(table, "gunnery")
    table.answer("fire", always=True)
    assert reopened(table).settings == table.settings


def test_a_game_reopens_though_its_header_has_more_values_than_a_file_may(monkeypatch):
    table = ewar.open_table(skirmish(), seed=1)
    monkeypatch.setattr(limits, "MOST_VALUES_IN_ALL", 200)
    assert reopened(table).pending == table.pending
