"""The stock tables, against the figures printed in their sources."""

import pytest

from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.tables import Steps

RULES = HouseRules()
K, M = 1_000, 1_000_000


@pytest.mark.parametrize(
    ("program", "tls", "costs", "ratings"),
    [
        ("Security", range(10, 16), [200, K, 20 * K, 200 * K, M, 20 * M], [0] * 6),
        ("Intrusion", range(10, 16), [K, 10 * K, 100 * K, M, 10 * M, 100 * M], [0] * 6),
        ("ICE", range(11, 16), [75 * K, 150 * K, 300 * K, 600 * K, 1_200 * K], [0] * 5),
        ("Fire Control", range(9, 14), [2 * M, 4 * M, 6 * M, 8 * M, 10 * M], [5, 10, 15, 20, 25]),
        ("Evade", [9, 11, 13], [M, 2 * M, 3 * M], [10, 15, 20]),
        ("Auto-Repair", [10, 12], [5 * M, 10 * M], [10, 20]),
        ("Jump Control", [9, *range(11, 16)], range(100 * K, 700 * K, 100 * K), range(5, 35, 5)),
    ],
)
def test_software(program, tls, costs, ratings):
    rows = {n: (each.tl, each.cost, each.rating) for n, each in RULES.software[program].items()}
    assert rows == dict(enumerate(zip(tls, costs, ratings, strict=True), 1))


def test_computer_ratings():
    assert [model.rating for model in RULES.computers.values()] == [5, 10, 15, 20, 25, 30, 35]


def test_suite_tls():
    assert [suite.tl for suite in RULES.electronics.values()] == [8, 9, 10, 11, 12, 12, 13, 15]


def test_a_datacaster_is_tl_10_and_costs_a_million():
    assert (RULES.weapons["datacaster"].tl, RULES.weapons["datacaster"].cost) == (10, M)


def test_a_stepped_table_gives_the_row_at_or_below_a_value_and_else_its_first():
    steps = Steps({5: "high", -1: "low", 0: "even"})
    assert [steps.at(n) for n in (-9, -1, 0, 4, 5, 99)] == [
        *("low", "low", "even", "even", "high", "high")
    ]
