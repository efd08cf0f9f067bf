from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from ewar.model.record.events import patch, patched

small = st.integers(0, 2)
entry = st.fixed_dictionaries(
    {"hull": small, "hits": st.dictionaries(st.sampled_from("ab"), small)}
)
by_name = st.fixed_dictionaries({"Red": entry, "Blue": entry})
states = st.fixed_dictionaries({"ships": by_name, "sides": by_name, "ranges": st.lists(small)})


@given(states, states)
def test_a_patch_leads_from_one_state_to_the_other_and_spoils_neither(before, after):
    kept = deepcopy(before)
    assert patched(before, patch(before, after)) == after
    assert before == kept


def test_a_patch_holds_only_what_changed():
    before = {"ships": {"Red": {"hull": 8, "armour": 2}, "Blue": {"hull": 8}}, "ranges": [3]}
    after = {"ships": {"Red": {"hull": 7, "armour": 2}, "Blue": {"hull": 8}}, "ranges": [3]}
    assert patch(before, after) == {"ships": {"Red": {"hull": 7}}}
