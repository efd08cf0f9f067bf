import pytest

from ewar.files.library import shelf
from ewar.files.load import load_rigs, load_ship
from ewar.rigs.legality import judge
from ewar.rigs.parts import Parts


@pytest.mark.parametrize(("name", "cost"), [("harssk-pocket", 1_410), ("blair-workstation", 8_800)])
def test_the_compendiums_rigs_cost_what_it_says(name, cost):
    assert judge(load_rigs(name), Parts()).cost == cost


@pytest.mark.parametrize("name", shelf("rig"))
def test_each_is_legal_and_can_run_its_programs(name):
    verdict = judge(load_rigs(name), Parts())
    assert verdict.ok
    assert "outgrown processor" not in [warning.rule for warning in verdict.warnings]


def test_the_warship_mainframe_takes_the_largest_software():
    software = ["Intrusion/6", "Security/6", "ICE/5", "Fire Control/5"]
    changes = {"computer.software": software, "computer.rig": "warship-mainframe"}
    assert len(load_ship("zhodani-sdb", changes).computer.rig) == 2
