"""What an order is said to do is what it would do."""

import ewar
from support.tables import skip_to, skirmish


def explained(table, order):
    return next(each.explanation for each in table.pending.options if each.name == order)


def test_an_enemy_whose_drive_is_dead_is_not_expected_to_go_on_closing():
    """From Short, 2 Thrust bring Close range."""
    closing = [{"turn": 1, "ship": "Blue", "order": "close 1"}]
    scenario = skirmish(range="Short", orders=closing)
    table = ewar.open_table(scenario, side="gm", seed=1)
    table.automate("Blue")
    skip_to(table, "move", turn=2)
    assert "the range becomes Close" in explained(table, "hold")
    table.set("Blue.hits.m-drive", 3)
    assert "the range stays Short" in explained(table, "hold")


def test_a_turret_with_no_datacaster_is_not_told_of_one():
    table = ewar.open_table(skirmish(), seed=1)
    skip_to(table, "gunnery")
    assert explained(table, "engage Blue") == "Aim at it, but hold fire."
