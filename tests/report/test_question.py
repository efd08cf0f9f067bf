from fractions import Fraction

from ewar.play.questions import Option
from ewar.report.question import options_text


def test_a_long_list_folds_its_largest_group_but_shows_the_default(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    locks = [Option(n, f"lock Corvette {n}", Fraction(1, 2), "lock") for n in range(1, 31)]
    options = [*locks, Option(31, "jump", None, "jump")]
    assert " ".join(options_text(options, locks[6]).split()) == (
        "1-30 lock Corvette ... *7 lock Corvette 7 (50.0%) 31 jump"
    )
    in_full = options_text(options, locks[6], fold=False)
    assert all(f"{option.number} {option.name}" in in_full for option in options)
    assert max(map(len, in_full.splitlines())) <= 80
