from ewar.names import counted, listed
from ewar.report.text import credits, plain, table, wrap


def test_control_characters_are_spelled_out():
    assert plain("a\x1b[2J\x9b\u202e\nb é") == "a\\x1b[2J\\x9b\\u202e\\nb é"
    assert plain("a\r\nb", lines=True) == "a\\r\nb"


def test_a_table_lines_up_wide_characters():
    assert table([("星", 5), ("abc", 10)], ("Ship", "N"), right={1}).splitlines() == [
        "Ship   N",
        "星     5",
        "abc   10",
    ]


def test_wrapping_keeps_hyphenated_terms_whole():
    assert wrap("hit the m-drive", "- ", "  ", to=12) == "- hit the\n  m-drive"


def test_amounts_and_lists_read_as_english():
    assert [credits(1410), credits(-5), credits(5, signed=True)] == ["Cr1,410", "-Cr5", "+Cr5"]
    assert [counted(1, "turn"), counted(2, "turn")] == ["1 turn", "2 turns"]
    assert [listed("a"), listed("ab"), listed("abc", "or")] == ["a", "a and b", "a, b or c"]
