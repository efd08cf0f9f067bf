import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar.dice.codes import DieCode, WholeDice


@pytest.mark.parametrize("typed", ["4D+2", "4d+2", " 4 D + 2 ", "4d6+2", "4D\u00a0+\u00a02"])
def test_a_code_is_kept_in_pips_however_it_is_typed(typed):
    assert DieCode.parse(typed).pips == 14


def test_a_bare_number_is_dice_and_zero_stays_zero():
    assert [str(DieCode.parse(typed)) for typed in ("14", "0", "0D+1")] == ["14D", "0D", "0D+1"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4D+3", "write 5D"),
        ("101D", "limit of 100"),
        ("1D+999", "limit of 100"),
        *((text, "not a die code") for text in ("", "D", "-1D", "4D-1", "2d8", "1.5D", "٤D")),
    ],
)
def test_what_is_not_a_code_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        DieCode.parse(typed)


def test_pips_carry_into_dice_and_a_code_stops_at_nothing():
    assert str(DieCode.of(4, 2) + DieCode.of(1, 1)) == "6D"
    assert str(DieCode.of(1) - DieCode.of(2)) == "0D"


def test_memory_comes_in_whole_dice():
    assert (WholeDice.parse("11d"), str(WholeDice(11))) == (11, "11D")
    with pytest.raises(ValueError, match="whole dice"):
        WholeDice.parse("11D+1")


@given(st.text("0123456789dD+- .", max_size=12) | st.text())
def test_any_text_is_refused_or_reads_back_as_itself(text):
    try:
        code = DieCode.parse(text)
    except ValueError:
        return
    assert DieCode.parse(str(code)) == code
