import pytest
from hypothesis import given
from hypothesis import strategies as st

import ewar
from ewar.replay.format.fleet_ranges import packed, unpacked
from ewar.replay.format.forms import Forms
from ewar.replay.format.jsonl import event_data, parse, to_text
from support.fights import scenario_of
from support.replays import as_lines, as_text, first, reread


def fleets(size):
    sides = {name: {"ships": [{"name": name, "tons": 100, "count": size}]} for name in "AB"}
    return ewar.run(scenario_of({"sides": sides, "turn_limit": 2}), seed=1).replay


def test_twenty_ships_a_side_are_written_in_format_1():
    header, opening, *_ = as_lines(fleets(20))
    assert (header["format"], len(opening["state"]["ranges"])) == (1, 400)


def test_ships_that_lie_alike_share_their_ranges_and_read_back_the_same():
    replay = fleets(21)
    header, opening, *_ = as_lines(replay)
    ((ships, gaps),) = opening["state"]["fleet_ranges"]
    assert (header["format"], len(ships), len(gaps)) == (2, 21, 21)
    assert "ranges" not in opening["state"]
    assert reread(replay)[:3] == replay[:3]
    assert ewar.verify_replay(reread(replay)).ok


def test_a_large_battle_in_format_1_opens_and_is_saved_again_in_format_2():
    replay = fleets(21)
    older = as_text([replay.header, *map(event_data, replay.events), as_lines(replay)[-1]])
    assert older.startswith('{"format": 1,')
    assert to_text(parse(older)) == to_text(replay)


@given(st.randoms(use_true_random=True))
def test_any_ranges_come_back_in_their_order(random):
    ranges = [[random.randrange(2) for _ in range(4)] for _ in range(500)]
    blocks = packed({"changes": {"ranges": ranges}})["changes"]["fleet_ranges"]
    forms = Forms({"ship's place": range(2), "range band": range(2)})
    assert unpacked(blocks, forms, "an event", "changes") == ranges


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        ([[[0], [[21, 4]]]], "'state.fleet_ranges.1.2.1' to be a list of 3"),
        ([[[99], [[21, 4, 0]]]], "a ship's place"),
        ([[[0] * 1000, [[21, 4, 0]] * 1000]], "past the limit of 499,500 pairs"),
    ],
)
def test_bad_fleet_ranges_are_refused(blocks, message):
    lines = as_lines(fleets(21))
    first(lines, "turn")["state"]["fleet_ranges"] = blocks
    with pytest.raises(ewar.InputError, match=message):
        parse(as_text(lines))
