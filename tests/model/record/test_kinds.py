import re
from pathlib import Path

import pytest

from ewar.model.record.kinds import EVENT_KINDS, Family
from ewar.replay.selection import kinds_in

MANUAL = Path(__file__).parents[3] / "docs" / "replay-format.md"


def test_the_manual_lists_each_kind_once():
    table = MANUAL.read_text("utf-8").split("| Kinds | |")[1].split("\n\n")[0]
    assert sorted(re.findall("`(.+?)`", table)) == sorted(EVENT_KINDS)


@pytest.mark.parametrize(
    ("kind", "families"),
    [
        ("upload", {"viruses", "intrusion", "ew"}),
        ("lockout", {"intrusion", "ew"}),
        ("jam", {"ew"}),
        ("hit", {"fire", "harm"}),
        ("choice", set()),
    ],
)
def test_viruses_count_as_intrusion_and_intrusion_as_electronic_warfare(kind, families):
    assert {family for family in Family if kind in kinds_in({family})} == families
