"""What is ewar's own in the library says so, and everything in it loads."""

import pytest

from ewar.files.library import shelf
from ewar.files.load import load_ship, open_scenario

REFITS = [
    *("jamming-corsair", "convoy-escort", "spy-scout"),
    *("customs-frigate", "dazzler-cutter", "hardened-trader"),
]


@pytest.mark.parametrize("name", ["scout", "free-trader", "far-trader", "corsair"])
def test_an_approximation_is_marked(name):
    assert "approximation" in load_ship(name).note


@pytest.mark.parametrize("name", REFITS)
def test_a_refit_is_marked_and_has_a_datacaster(name):
    ship = load_ship(name)
    assert "refit of ewar's own design" in ship.note
    assert any("datacaster" in turret for turret in ship.turrets)


@pytest.mark.parametrize("name", shelf("encounter"))
def test_each_variant_of_an_encounter_changes_it(name):
    source = open_scenario(name)
    written = source.build()
    assert written.note
    assert all(source.build(variant=variant) != written for variant in source.variants)
