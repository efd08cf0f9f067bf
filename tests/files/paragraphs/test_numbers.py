import pytest

from ewar.files.paragraphs.numbers import in_digits


@pytest.mark.parametrize(
    ("printed", "digits"),
    [
        ("Nineteen", "19"),
        ("sixty-six and sixty six", "66 and 66"),
        ("a hundred", "100"),
        ("three hundred and five", "305"),
        ("eight-hundred-ton", "800-ton"),
        ("twelve hundred", "1200"),
        ("two thousand, one hundred and sixty", "2160"),
        ("a dozen, two dozen, half a dozen, a pair of", "12, 24, 6, 2"),
        ("two one-man cockpits", "2 1-man cockpits"),
        ("six and seven", "6 and 7"),
        ("three (3) turrets", "3 turrets"),
        ("MCr2,768.145", "MCr2768.145"),
        ("someone often freighted a stone", "someone often freighted a stone"),
    ],
)
def test_numbers_become_digits(printed, digits):
    assert in_digits(printed) == digits
