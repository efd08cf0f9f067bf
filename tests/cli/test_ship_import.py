import json
from pathlib import Path

import pytest

import ewar
from ewar.files.load import load_ship
from support.paragraphs import kestrel


@pytest.fixture
def imported(ewar_cli):
    """Pastes a paragraph into a file, and runs `ewar import` on it."""

    def run(text, *options, encoding="utf-8"):
        Path("pasted.txt").write_text(text, encoding)
        return ewar_cli("import", "pasted.txt", *options)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_written_file_is_the_printed_ship(imported, encoding):
    code, out, _ = imported(kestrel(), "--out", "ship.yaml", encoding=encoding)
    ship = load_ship("ship.yaml")
    assert (code, out.splitlines()[0]) == (0, "Wrote Kestrel to ship.yaml.")
    assert (ship.name, ship.tons, ship.armour, ship.computer.model) == ("Kestrel", 1200, 7, 4)
    assert [craft.tons for craft in ship.craft] == [10, 10, 40]
    assert '# "4-G acceleration"' in Path("ship.yaml").read_text("utf-8")


def test_figures_that_break_the_design_rules_are_kept_with_a_note(imported):
    hull = "Using a 1200-ton hull (6 Hull, 5 Structure), the Kestrel is misprinted."
    _, out, _ = imported(kestrel(hull=hull, hardpoints="It has two hardpoints."))
    ship = load_ship("pasted.yaml")
    assert (ship.hull, ship.structure, ship.hardpoints, len(ship.turrets)) == (6, 5, 2, 3)
    for told in (" ".join(out.split()), ship.note):
        assert "1,200 tons give 24 and 24" in told
        assert "take 4 hardpoints, but it has 2" in told


def test_more_mounts_than_the_tonnage_allows_are_kept_with_a_note(imported):
    hull = "Using a 200-ton hull (4 Hull, 4 Structure), the Kestrel bristles."
    code, _, _ = imported(kestrel(hull=hull, hardpoints="It has two hardpoints."))
    ship = load_ship("pasted.yaml")
    assert (code, len(ship.turrets), len(ship.bays)) == (0, 3, 1)
    assert "hardpoints" in ship.note


def test_what_was_not_understood_is_in_the_report_and_the_file(imported):
    _, out, _ = imported(kestrel(more="It is painted mauve."), "--json")
    assert json.loads(out)["not_understood"] == [{"line": 3, "text": "It is painted mauve."}]
    assert "left out: It is painted mauve." in Path("pasted.yaml").read_text("utf-8")


def test_a_missing_figure_writes_nothing(imported):
    code, _, err = imported(kestrel(computer=""))
    assert (code, Path("pasted.yaml").exists()) == (2, False)
    assert "does not give the computer" in err


def test_an_edited_file_is_replaced_only_by_force(imported):
    Path("pasted.yaml").write_text("mine")
    assert (imported(kestrel())[0], Path("pasted.yaml").read_text()) == (2, "mine")
    assert (imported(kestrel(), "--force")[0], load_ship("pasted.yaml").name) == (0, "Kestrel")


def test_pasted_text_cannot_add_keys_or_escape_codes(imported):
    _, out, _ = imported(kestrel("TL12 No: {Way} #1", more="Odd\x1b[2J\x85reflex: true\u2028x: 1."))
    assert load_ship("pasted.yaml").name == "No: {Way} #1"
    assert "\x1b" not in out


def test_python_can_import_without_writing(tmp_path):
    (tmp_path / "pasted.txt").write_text(kestrel())
    assert ewar.import_ship(tmp_path / "pasted.txt").ship.thrust == 4
    assert [path.name for path in tmp_path.iterdir()] == ["pasted.txt"]
