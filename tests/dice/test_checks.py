import pytest

from ewar.dice.checks import Check
from support.loaded_dice import Loaded


@pytest.mark.parametrize("explained", [True, False])
def test_a_check_gives_the_total_less_the_target_whether_or_not_it_is_explained(explained):
    check = Check("overload", 8, explained)
    check.add("Comms", 3)
    check.add("range", -1)
    assert Loaded(4, 5).check(check) == 4 + 5 + 3 - 1 - 8
    assert (Loaded(3, 3).passes(check), Loaded(2, 3).passes(check)) == (True, False)


def test_a_modifier_of_0_is_named_only_if_it_is_hidden():
    check = Check("breach", 0, explained=True)
    check.add("Intrusion", 0)
    check.add("Security", 0, hidden=True)
    assert check.modifiers == [("Security", 0, True)]


def test_plus_leaves_the_first_check_as_it_was():
    check = Check("point defence", 8, explained=True)
    harder = check.plus("further target", -1)
    assert (check.margin, check.modifiers, harder.margin) == (-8, [], -9)
