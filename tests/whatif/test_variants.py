import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar import InputError, what_if
from ewar.whatif.variants import Axis
from support.duels import write_duel


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("Short, Very Long", ("Short", "Very Long")),
        ("-1..2,5", ("-1", "0", "1", "2", "5")),
        ("3..1", ("3", "2", "1")),
        ("1,1,2", ("1", "2")),
        ("[a, b],[c]", ("[a, b]", "[c]")),
        ("{name: 'a]', tl: 2},none", ("{name: 'a]', tl: 2}", "none")),
        ('Duke\'s Own,"Hi, there"', ("Duke's Own", '"Hi, there"')),
    ],
)
def test_values_are_parted_at_the_commas_between_them(typed, values):
    assert Axis.parse(f"a.b = {typed}") == ("a.b", values)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("range", "a path and its values"),
        ("range=Short,,Long", "empty"),
        ("tons=1,000", "1000 and not 1,000"),
        ("tons=1..999999999", "limit of 1,000"),
    ],
)
def test_an_unclear_list_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        Axis.parse(typed)


@given(st.text("a1=,.[]{}'\" -", max_size=20))
def test_any_text_gives_values_or_a_refusal(text):
    try:
        values = Axis.parse(f"a={text}").values
    except InputError:
        return
    assert all(values)


def test_the_baseline_comes_first_then_the_named_variants_then_the_grid(tmp_path):
    duel = write_duel(tmp_path, variants={"far": {"range": "Long"}})
    found = what_if(duel, battles=1, vary=["Red.armour=1,2", "Blue.armour=3..4"])
    assert [each.label for each in found.variants] == [
        "baseline",
        "far",
        *(f"Red.armour={red}, Blue.armour={blue}" for red in (1, 2) for blue in (3, 4)),
    ]
    assert [ship.whole["armour"] for ship in found.variants[-2].ships] == [2, 3]


@pytest.mark.parametrize(
    ("vary", "cause"),
    [
        (["Red.armour=1..40", "Blue.armour=1..40"], "grid of 1,600"),
        (["range=Long", "Range=Short"], "varied twice"),
        ({"range": []}, "no values"),
    ],
)
def test_a_bad_grid_is_refused_before_anything_is_played(tmp_path, vary, cause):
    with pytest.raises(InputError, match=cause):
        what_if(write_duel(tmp_path), vary=vary)
