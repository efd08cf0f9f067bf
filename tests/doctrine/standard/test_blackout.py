"""When a crew shuts its computer down, or goes dark."""

import pytest

from ewar.doctrine.estimates.cache import FITTED
from ewar.files.load import load_scenario
from support.crews import GUNS, IDLE, SPY, STEADY, Fought, pair

HACKER = "turrets: [[datacaster]], crew.skill: 6, computer.software: [Intrusion/3]"


@pytest.mark.parametrize(("enemy", "order"), [(SPY, "switch sensors off"), (GUNS, "pass")])
def test_an_unarmed_ship_with_a_secret_goes_dark_before_it_is_hacked(enemy, order):
    fought = Fought(pair("computer.data: [Ledger]", enemy, blues=STEADY), turns=1)
    assert fought.orders("blackout") == [order]


def test_a_ship_that_may_not_hide_says_so():
    reds = {"doctrine": {"never": ["shut down", "go dark"]}}
    fought = Fought(pair("computer.data: [Ledger]", SPY, reds, STEADY), turns=1)
    assert "its doctrine" in fought.choices("blackout")[0].reason


def test_a_warship_does_not_blind_itself_for_fear_of_a_hack():
    assert Fought(pair(GUNS, f"{GUNS}, {SPY}", blues=STEADY), turns=1).orders("blackout") == [
        "pass"
    ]


def test_it_shuts_down_to_be_rid_of_a_virus_that_it_cannot_remove():
    virus = "{name: Limpet, tl: 12, strength: 20, tasks: [shutdown m-drive]}"
    fought = Fought(pair(f"{GUNS}, condition.viruses: [{virus}]", GUNS, blues=IDLE), turns=2)
    assert fought.orders("countermeasure") == ["remove virus 1"]
    assert fought.orders("blackout")[1] == "shut down computer"


def test_an_unarmed_ship_goes_dark_once_it_has_been_hacked():
    blues = {"doctrine": {"priorities": ["hack", "override gravity"]}}
    orders = Fought(pair("", HACKER, blues=blues), turns=4).orders()
    assert "switch sensors off" in orders
    assert "switch sensors on" not in orders


@pytest.mark.parametrize(("margin", "wakes"), [(1.0, False), (-1.0, True)])
def test_a_ship_that_is_dark_wakes_only_for_a_clear_gain(monkeypatch, margin, wakes):
    monkeypatch.setattr(FITTED, "waking", margin)
    red = f"{GUNS}, computer.data: [Ledger], condition.sensors_off: true"
    fought = Fought(pair(red, SPY, blues=STEADY), turns=1)
    assert ("switch sensors on" in fought.orders("ship action")) == wakes


def test_a_crew_that_is_ordered_to_stay_dark_still_makes_repairs():
    red = f"{GUNS}, condition: {{sensors_off: true, hits: {{m-drive: 1}}}}"
    fought = Fought(pair(red, GUNS, {"doctrine": {"priorities": ["go dark"]}}, IDLE), turns=1)
    assert fought.orders("ship action") == ["repair m-drive"]


def test_a_trader_that_is_hacked_as_it_waits_to_jump_goes_dark():
    dice = "dice=[{turn: 1, ship: Corsair, roll: hack, total: 12}]"
    scenario = load_scenario("run-for-the-limit", ["Traders.doctrine=standard", dice])
    assert "switch sensors off" in Fought(scenario, turns=2).orders("blackout", "Late Delivery")
