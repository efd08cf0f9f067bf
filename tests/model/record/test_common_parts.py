"""What the events of a record have in common is held once, and nothing else changes."""

import json

from attrs import asdict
from hypothesis import given
from hypothesis import strategies as st

import ewar
from ewar.model.record.common_parts import CommonParts
from ewar.model.record.events import Event
from support.replays import reread

VALUES = st.recursive(
    st.sampled_from([0, 1, True, False, None, "1", "a"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=4,
)


@given(st.lists(VALUES, max_size=20))
def test_each_event_is_written_as_it_would_have_been(values):
    common = CommonParts()
    for value in [[1], [True], {"a": 1, "b": 1}, {"b": 1, "a": 1}, *values]:
        event = Event(1, "note", facts={"value": value})
        written = json.dumps(asdict(event))
        assert json.dumps(asdict(common.share(event))) == written


def test_equal_rolls_are_held_once():
    events = ewar.run("gun-duel", seed=1).replay.events
    rolls = [roll for event in events for roll in event.rolls]
    assert len(set(map(id, rolls))) == len(set(rolls)) < len(rolls)


def test_ranges_that_have_not_moved_are_held_once_whether_played_or_read():
    played = ewar.run("gun-duel", seed=1, changes={"turn_limit": 2}).replay
    for replay in (played, reread(played)):
        first, second = (event.state for event in replay.events if event.event == "turn")
        assert first["ranges"] is second["ranges"]
        assert first["sides"]["Red"] is first["sides"]["Blue"]
