import json

from support.duels import EXAMPLES

SHIPS = EXAMPLES / "big-macintosh.yaml", EXAMPLES / "zhodani-sdb.yaml"


def test_odds_name_their_modifiers_and_list_every_result(ewar_cli):
    code, out, _ = ewar_cli("odds", "lock", *SHIPS)
    assert code == 0
    assert "13/18 (72.2%)" in out
    assert "2d6 + Sensors 1 + Edu 1, against 8" in out
    assert out.count("Effect") == 11


def test_json_gives_the_fraction_after_any_changes(ewar_cli):
    _, out, _ = ewar_cli("odds", "lock", *SHIPS, "--set", "second.stealth=true", "--json")
    assert json.loads(out)["success"] == "1/6"
