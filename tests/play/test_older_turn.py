"""Release 0.1.0 saved the example, in the Ship Action phase of its first turn.

Blue has tried a lock and a jam, the GM has given it a DM, Red has shut its computer down, and the
GM has set Red's Hull to 1.
"""

import shutil
from pathlib import Path

import ewar
from ewar.report.table_screen import TableScreen
from support.tables import orders_given, rolls

EXAMPLE = Path(__file__).parents[1] / "examples" / "paused-ship-action.jsonl"
TAKEN_BACK = "Some of this turn could not stand"


def story(table):
    return " ".join(ewar.show_replay(table.replay).text().split())


def test_a_turn_is_kept_across_the_decisions_that_it_lacked(tmp_path):
    path = Path(shutil.copy(EXAMPLE, tmp_path))
    table = ewar.open_table(path)
    assert orders_given(table, "blackout") == ["shut down computer"]
    assert orders_given(table, "ship action", "Blue") == ["lock Red"]
    assert orders_given(table, "datacaster", "Blue") == ["jam Red"]
    assert table.replay.last_state()["ships"]["Red"]["hull"] == 1
    assert "a hunch" not in str(rolls(table, "lock", "Blue")[:1] + rolls(table, "jam", "Blue")[:1])
    assert (table.path, TAKEN_BACK in story(table)) == (path, False)
    table.finish()
    assert ewar.verify_replay(path).ok


def test_a_turn_that_cannot_stand_says_so_and_leaves_its_file(tmp_path):
    path = tmp_path / "game.jsonl"
    older = EXAMPLE.read_text("utf-8").replace('"order":"jam Red"', '"order":"jam Nobody"')
    path.write_text(older, "utf-8")
    table = ewar.open_table(path)
    assert (table.pending.ship, table.pending.kind) == ("Blue", "datacaster")
    assert TAKEN_BACK in story(table)
    assert (path.read_text("utf-8"), table.path.name) == (older, "game-2.jsonl")


def test_the_table_is_told_of_the_new_rules_even_in_the_first_turn():
    table = ewar.open_table(ewar.read_replay(EXAMPLE), side="Reds")
    assert "goes on under rules version" in TableScreen(table).text()
