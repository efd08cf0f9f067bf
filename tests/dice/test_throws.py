import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar.dice.throws import Throw


@pytest.mark.parametrize(
    ("text", "throw"),
    [
        ("2d6+2", Throw(2, 6, 2)),
        (" 2D ", Throw(2)),
        ("d20 - 1", Throw(1, 20, -1)),
        ("1", Throw(0, plus=1)),
        ("0", Throw(0)),
    ],
)
def test_dice_as_people_write_them(text, throw):
    assert Throw.parse(text) == throw


@pytest.mark.parametrize(
    "text", ["", "two", "2d6+", "2d6d6", "1 2d6", "2.5d6", "1d0", "101d6", "1d1001"]
)
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(ValueError, match=r"is not dice|past the limit"):
        Throw.parse(text)


@given(st.builds(Throw, st.integers(1, 100), st.integers(1, 1000), st.integers(-99, 99)))
def test_dice_read_back_as_they_were_written(throw):
    assert Throw.parse(str(throw)) == throw
