import pytest

from ewar.errors import InputError
from ewar.play.typed_input import matching, thrown

ORDERS = ["lock Ace", "break lock of Ace", "hack Ace", "hack Ace Two", "close 1", "close 10"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lock", ["lock Ace"]),
        ("br", ["break lock of Ace"]),
        ("hack ace", ["hack Ace"]),
        ("hack", ["hack Ace", "hack Ace Two"]),
        ("h t", ["hack Ace Two"]),
        ("c 1", ["close 1"]),
        ("ace lock", []),
        ("!", []),
    ],
)
def test_part_of_a_name(typed, meant):
    assert matching(typed, ORDERS) == meant


@pytest.mark.parametrize("typed", ["3 4", "3,4", "3 + 4", " 3, 4 "])
def test_faces(typed):
    assert (thrown(typed, 2, 6).total, thrown(typed, 2, 6).faces) == (7, (3, 4))


@pytest.mark.parametrize("typed", ["5", "total=5", "Total 5", "= 5"])
def test_a_total(typed):
    assert (thrown(typed, 2, 6).total, thrown(typed, 2, 6).faces) == (5, ())


def test_a_ten_sided_die_shows_its_ten_as_zero():
    assert thrown("0 3", 2, 10).faces == (10, 3)


@pytest.mark.parametrize(
    "typed", ["1", "34", "total=3 4", "0 7", "1 2 3", "-3", "3.5", "seven", "9" * 5000]
)
def test_what_2d6_cannot_show(typed):
    with pytest.raises(InputError):
        thrown(typed, 2, 6)
