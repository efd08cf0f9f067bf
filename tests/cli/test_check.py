import json
from pathlib import Path

from ewar.files import library

OVERDRAWN = "rig: {case: Standard, processors: [Reliant], memory: 13D}"


def test_the_whole_library_passes(ewar_cli):
    names = [name for kind in library.SHELVES for name in library.shelf(kind)]
    code, out, _ = ewar_cli("check", *names, "--json")
    assert [entry["problems"] for entry in json.loads(out)] == [[]] * len(names)
    assert code == 0


def test_the_compendiums_pocket_computer_has_its_printed_totals(ewar_cli):
    (entry,) = json.loads(ewar_cli("check", "harssk-pocket", "--json")[1])
    assert [entry[key] for key in ("ok", "cost", "power_draw", "power_output")] == [
        *(True, 1410, 15, 15)
    ]


def test_a_broken_rule_exits_1_and_an_unusable_file_exits_2(ewar_cli):
    Path("hot.yaml").write_text(OVERDRAWN)
    code, out, _ = ewar_cli("check", "hot.yaml", "scout")
    assert code == 1
    assert "hot.yaml:1: overdrawn case: the parts draw 31D" in out
    code, out, err = ewar_cli("check", "hot.yaml", "gone.yaml", "scout", "--json")
    assert code == 2
    assert [entry["ok"] for entry in json.loads(out)] == [False, False, True]
    assert "'gone.yaml'" in err


def test_a_refit_is_told_what_it_lacks_and_what_that_costs(ewar_cli):
    Path("refit.yaml").write_text("use: merchant-trader\nadd: {turrets: [[datacaster]]}")
    code, out, _ = ewar_cli("check", "refit.yaml")
    assert code == 1
    assert "refit.yaml:1: Merchant Trader: a datacaster needs Basic Military" in out
    assert "Cr950,000" in out
    assert ewar_cli("check", "refit.yaml", "--set", "electronics=Basic Military")[0] == 0


def test_every_variant_is_checked(ewar_cli):
    Path("a.yaml").write_text("tons: 100\nvariants:\n  fine: {armour: 2}\n  bad: {armour: x}")
    code, _, err = ewar_cli("check", "a.yaml")
    assert (code, err) == (2, "a.yaml:4: variant 'bad': armour: 'x' is not a number\n")


def test_a_variant_reports_only_what_is_new(ewar_cli):
    variants = "variants: {renamed: {name: B}, armed: {turrets: [[datacaster]]}}"
    Path("a.yaml").write_text(f"tons: 100\ncomputer: {{software: ICE/1}}\n{variants}")
    (entry,) = json.loads(ewar_cli("check", "a.yaml", "--json")[1])
    assert (len(entry["notes"]), len(entry["problems"])) == (1, 1)
    assert "variant 'armed': a: a datacaster needs" in entry["problems"][0]


def test_escape_codes_in_a_file_reach_the_terminal_as_text(ewar_cli):
    Path("a.yaml").write_text('{tons: 100, "\\e[31m[bold]": 1}')
    _, _, err = ewar_cli("check", "a.yaml")
    assert "\x1b" not in err
    assert "\\x1b[31m[bold]" in err
