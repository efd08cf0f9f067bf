"""The library against chapter 9 of the Cepheus Engine SRD, "Common Vessels"."""

from collections import Counter

import pytest

from ewar.files.load import load_ship

ADVANCED, CIVILIAN = "Advanced", "Basic Civilian"

# TL, tons, Hull, Structure, armour, Thrust, jump, computer, electronics, crew, fuel, MCr.
FIGURES = {
    "corvette": (11, 300, 6, 6, 8, 6, 2, "3/fib", ADVANCED, 18, 96, 194.445),
    "patrol-frigate": (11, 300, 6, 6, 8, 4, 2, "3/fib", ADVANCED, 20, 84, 180.675),
    "system-defense-boat": (9, 400, 8, 8, 8, 6, 0, "2/fib", CIVILIAN, 18, 48, 171.574),
    "raider": (9, 600, 12, 12, 8, 4, 1, "2/fib", CIVILIAN, 24, 108, 310.851),  # Printed 6 and 6.
    "destroyer": (11, 800, 16, 16, 11, 4, 2, "3/fib", ADVANCED, 23, 368, 422.775),
    "light-cruiser": (11, 1000, 20, 20, 11, 3, 2, "3/fib", ADVANCED, 43, 344, 597.87),
    "system-monitor": (9, 1000, 20, 20, 9, 6, 0, "2/fib", CIVILIAN, 45, 88, 610.461),
    "heavy-cruiser": (11, 2000, 40, 40, 11, 2, 2, "3/fib", ADVANCED, 79, 452, 1146.915),
    "dreadnought": (14, 5000, 100, 100, 14, 2, 2, "6/fib", "Very Advanced", 223, 1096, 2768.145),
    "courier": (9, 100, 2, 2, 2, 4, 2, "2", CIVILIAN, 3, 28, 35.928),
    "yacht": (9, 100, 2, 2, 2, 2, 2, "2", CIVILIAN, 3, 24, 26.388),
    "merchant-trader": (9, 200, 4, 4, 2, 1, 1, "2", CIVILIAN, 3, 24, 34.929),
    "asteroid-miner": (9, 200, 4, 4, 2, 1, 1, "2", CIVILIAN, 3, 44, 33.219),
    "research-vessel": (9, 200, 4, 4, 2, 1, 1, "2", CIVILIAN, 9, 24, 73.809),
    "frontier-trader": (9, 300, 6, 6, 2, 2, 1, "2", CIVILIAN, 8, 42, 82.314),
    "merchant-liner": (9, 300, 6, 6, 2, 1, 1, "2", CIVILIAN, 7, 38, 70.209),
    "survey-vessel": (11, 300, 6, 6, 2, 2, 1, "2", CIVILIAN, 14, 72, 120.969),
    "merchant-freighter": (9, 400, 8, 8, 2, 1, 1, "2", CIVILIAN, 3, 48, 59.814),
    "fighter": (9, 10, 0, 1, 0, 6, 0, "1/fib", "Standard", 1, 1.5, 10.841),
    "launch": (9, 20, 0, 1, 0, 1, 0, "1", "Standard", 1, 0.4, 4.797),
    "ships-boat": (9, 30, 0, 1, 0, 6, 0, "1", "Standard", 1, 1.2, 16.677),
    "pinnace": (9, 40, 0, 1, 0, 5, 0, "1", "Standard", 1, 1.5, 18.567),
    "cutter": (9, 50, 1, 1, 0, 4, 0, "1", "Standard", 1, 1.3, 24.305),
    "shuttle": (9, 90, 1, 1, 0, 3, 0, "1", "Standard", 2, 1.9, 25.587),
}

# Weapons and bays by their first word, ammunition, craft by their tonnage, and marines.
ABOARD = {
    "corvette": ({"missile": 6, "beam": 3}, {}, 120, {}, 10),
    "patrol-frigate": ({"missile": 6, "beam": 3}, {}, 120, {10: 2}, 10),
    "system-defense-boat": ({"missile": 6, "beam": 6}, {}, 360, {}, 10),
    "raider": ({"beam": 18}, {}, 0, {10: 2, 30: 1}, 10),
    "destroyer": ({"missile": 6, "beam": 18}, {}, 360, {30: 1}, 10),
    "light-cruiser": ({"missile": 9, "beam": 18}, {"particle": 1}, 540, {10: 4, 30: 1}, 20),
    "system-monitor": (
        {"missile": 9, "pulse": 9, "particle": 9},
        {"particle": 1},
        1080,
        {10: 8, 30: 1},
        20,
    ),
    "heavy-cruiser": ({"pulse": 48}, {"missile": 4}, 2160, {10: 12, 50: 2}, 30),
    "dreadnought": ({"beam": 105}, {"fusion": 10, "missile": 5}, 3600, {10: 20, 50: 2}, 60),
    "frontier-trader": ({"pulse": 6, "sandcaster": 3}, {}, 100, {}, 0),
    "research-vessel": ({}, {}, 0, {20: 2}, 0),
    "survey-vessel": ({"beam": 9}, {}, 0, {20: 2}, 0),
    "fighter": ({"pulse": 1}, {}, 0, {}, 0),
}
STEALTHY = {
    *("corvette", "patrol-frigate", "destroyer"),
    *("light-cruiser", "heavy-cruiser", "dreadnought"),
}


@pytest.mark.parametrize("name", FIGURES)
def test_a_standard_ship_is_as_published(name):
    ship = load_ship(name)
    computer = f"{ship.computer.model}{'/fib' if ship.computer.fib else ''}"
    assert FIGURES[name] == (
        *(ship.tl, ship.tons, ship.hull, ship.structure, ship.armour, ship.thrust, ship.jump),
        *(computer, ship.electronics.suite, ship.crew.size, ship.fuel, ship.cost / 1e6),
    )
    assert ABOARD.get(name, ({}, {}, 0, {}, 0)) == (
        Counter(weapon.split()[0] for turret in ship.turrets for weapon in turret),
        Counter(weapon.split()[0] for weapon in ship.bays),
        ship.ammunition.get("sand" if name == "frontier-trader" else "smart missiles", 0),
        Counter(craft.tons for craft in ship.craft),
        ship.crew.marines,
    )
    assert ship.stealth == (name in STEALTHY)
    assert len(ship.screens) == (2 if name == "dreadnought" else 0)


@pytest.mark.parametrize("name", FIGURES)
def test_security_2_is_assumed_from_model_2_up(name):
    ship = load_ship(name)
    fitted = "Security/2" in map(str, ship.computer.software)
    assert fitted == ("Security/2 is assumed" in ship.note) == (ship.computer.model >= 2)
