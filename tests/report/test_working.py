import pytest

from ewar.model.record.events import Modifier, Roll
from ewar.report.working import working

DMS = (Modifier("Comms", 3), Modifier("Int", 1), Modifier("range", -1))


@pytest.mark.parametrize(
    ("roll", "text"),
    [
        (
            Roll("overload", "A", 2, 6, (4, 5), 9, 12, 8, 4, modifiers=DMS),
            "2d6 (4+5) + Comms 3 + Int 1 - range 1 = 12 against 8, Effect 4",
        ),
        (Roll("damage", "A", 2, 6, (), 7, 7), "2d6 (7) = 7"),
        (
            Roll("initiative", "A", 0, 6, (), 0, 12, modifiers=(Modifier("ambush", 12),)),
            "ambush 12 = 12",
        ),
        (
            Roll("breach", "A", 1, 6, (2,), 2, 2, modifiers=(Modifier("Security", 0, True),)),
            "1d6 (2) = 2",
        ),
    ],
)
def test_a_roll_is_written_out_as_a_sum(roll, text):
    assert working(roll) == text
