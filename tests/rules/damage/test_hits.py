import pytest

from support.fights import duel
from support.gambits import LASER, LOCK_ON, shelling, shoot

FITTED = "armour: 1, jump: 1, turrets: [[pulse laser]]"
SINGLE, DOUBLE, TRIPLE = 1, 9, 25
"""The least damage that gives each, past armour."""

COLUMNS = {
    2: ("hull", "structure", "hull"),
    3: ("sensors", "power plant", "power plant"),
    4: ("m-drive", "j-drive", "hold"),
    5: ("turret 1", "bay 1", "fuel"),
    6: ("hull", "structure", "hull"),
    7: ("armour", "crew", "armour"),
    8: ("hull", "structure", "hull"),
    9: ("fuel", "hold", "turret 1"),
    10: ("m-drive", "j-drive", "m-drive"),
    11: ("sensors", "power plant", "crew"),
    12: ("hull", "bridge", "bridge"),
}


@pytest.mark.parametrize(
    ("least", "most", "hits"),
    [
        (-3, 0, []),
        (1, 4, [1]),
        (5, 8, [1, 1]),
        (9, 12, [2]),
        (13, 16, [1, 1, 1]),
        (17, 20, [1, 1, 2]),
        (21, 24, [2, 2]),
        (25, 28, [3]),
        (29, 32, [1, 3]),
        (33, 36, [2, 3]),
        (37, 40, [1, 2, 3]),
        (41, 46, [3, 3]),
        (47, 49, [1, 3, 3]),
        (50, 52, [2, 3, 3]),
        (53, 55, [1, 2, 3, 3]),
        (56, 58, [2, 2, 3, 3]),
    ],
)
def test_damage_less_armour_gives_hits(least, most, hits):
    for damage in (least, most):
        turn = shelling(damage + 4, "tons: 5000, armour: 4").play(*shoot())
        assert sorted(turn.event("damage").facts["hits"]) == hits


@pytest.mark.parametrize("roll", COLUMNS)
def test_hit_locations_external_at_hull_0_and_on_a_small_craft(roll):
    large = f"{FITTED}, bays: [fusion gun]"
    targets = (large, f"{large}, condition.hull: 0", f"{FITTED}, tons: 90")
    for target, location in zip(targets, COLUMNS[roll], strict=True):
        turn = shelling(2, target).play(*shoot(roll))
        assert (turn.hits("Blue") or ["crew"] * len(turn.events("crew-hit"))) == [location]


def test_a_double_or_triple_hit_is_one_location():
    assert shelling(DOUBLE).play(*shoot(3)).hits("Blue") == ["sensors"] * 2
    assert shelling(TRIPLE).play(*shoot(6)).hits("Blue") == ["hull"] * 3


def test_hits_past_the_last_hull_go_to_structure():
    turn = shelling(TRIPLE, "condition.hull: 1").play(*shoot(6))
    assert turn.hits("Blue") == ["hull", "structure", "structure"]


def test_an_armour_hit_at_armour_0_goes_to_hull():
    assert shelling(DOUBLE + 1, "armour: 1").play(*shoot(7)).hits("Blue") == ["armour", "hull"]


def test_a_small_craft_keeps_its_own_column_at_hull_0():
    assert shelling(SINGLE, "tons: 10").play(*shoot(10)).hits("Blue") == ["m-drive"]


@pytest.mark.parametrize(
    ("system", "roll", "inside", "later"),
    [
        ("sensors", 3, False, "hull"),
        ("turret 1", 5, False, "hull"),
        ("m-drive", 4, False, "hull"),
        ("fuel", 9, False, "structure"),
        ("bridge", 12, True, "structure"),
        ("bay 1", 5, True, "structure"),
        ("j-drive", 4, True, "structure"),
        ("hold", 9, True, "structure"),
    ],
)
def test_hits_after_the_third_pass_on(system, roll, inside, later):
    condition = f"condition: {{hull: {0 if inside else 8}, hits: {{{system}: 2}}}}"
    fight = shelling(DOUBLE + 1, f"{FITTED}, bays: [fusion gun], {condition}")
    assert fight.play(*shoot(roll)).hits("Blue") == [system, later]


@pytest.mark.parametrize(
    ("blue", "roll", "instead"),
    [("", 5, "hull"), ("condition.hull: 0", 5, "structure"), ("condition.hull: 0", 4, "structure")],
)
def test_a_hit_on_something_the_ship_lacks_passes_on(blue, roll, instead):
    assert shelling(SINGLE, blue).play(*shoot(roll)).hits("Blue") == [instead]


def test_a_turret_hit_falls_on_one_at_random():
    fight = shelling(SINGLE, "turrets: [[pulse laser], [datacaster], [sandcaster]]")
    assert fight.play(*shoot(5), "Blue rolls 3 for which mount").hits("Blue") == ["turret 3"]


def test_a_ship_is_destroyed_at_structure_0():
    fight = shelling(TRIPLE, "condition: {hull: 0, structure: 2}")
    fight.play(*shoot(2))
    assert (fight.blue.fate, fight.blue.structure) == ("destroyed", 0)


def test_one_sensor_hit_is_minus_2_on_sensors_checks_only():
    turn = duel(f"{LASER}, condition.hits: {{sensors: 1}}").play("Red: fire at Blue", *LOCK_ON)
    assert (turn.dms("lock"), turn.dms("attack")) == ({"damaged sensors": -2}, {})


def test_disabled_sensors_allow_no_sensors_checks_and_no_attack_beyond_adjacent():
    blind = f"{LASER}, condition.hits: {{sensors: 2}}"
    duel(blind).refuses("Red: lock Blue", because="sensors on and working")
    duel(blind, range="Close").refuses("Red: fire at Blue", because="no attack beyond Adjacent")
    assert duel(blind, range="Adjacent").play("Red: fire at Blue").events("attack")


def test_the_first_bridge_hit_is_a_crew_hit():
    turn = shelling(DOUBLE, "condition.hull: 0").play(*shoot(12))
    assert turn.event("crew-hit").facts["radiation"] is False


@pytest.mark.parametrize("hits", [2, 3])
def test_a_disabled_bridge_stops_pilot_and_sensor_actions_and_attacks_are_at_minus_2(hits):
    red = f"{LASER}, condition.hits: {{bridge: {hits}}}"
    assert duel(red).play("Red: fire at Blue").dms("attack") == {"disabled bridge": -2}
    duel(red).refuses("Red: close 1", because="no Pilot actions")
    duel(red).refuses("Red: lock Blue", because="no Sensors actions")


@pytest.mark.parametrize(
    ("mount", "fitting"), [("turret 1", LASER), ("bay 1", "bays: [fusion gun]")]
)
def test_a_mount_is_at_minus_2_after_one_hit_and_disabled_after_two(mount, fitting):
    fight = duel(f"{fitting}, condition.hits: {{{mount}: 1}}")
    assert fight.play("Red: fire at Blue").dms("attack") == {"damaged mount": -2}
    fight = duel(f"{fitting}, condition.hits: {{{mount}: 2}}")
    fight.refuses("Red: fire at Blue", because="cannot fire")


def test_a_power_plant_irradiates_on_the_second_hit_and_disables_the_ship_on_the_third():
    fight = shelling(SINGLE, "armour: 0, condition.hull: 0")
    assert not fight.play(*shoot(3)).events("crew-hit")
    assert fight.play(*shoot(3)).event("crew-hit").facts["radiation"]
    fight.play(*shoot(3))
    assert fight.blue.fate == "disabled"


@pytest.mark.parametrize(("thrust", "left"), [(6, [5, 2, 0]), (5, [4, 2, 0]), (1, [0, 0, 0])])
def test_m_drive_hits_take_1_then_halve_the_rest_then_stop_it(thrust, left):
    fight = shelling(SINGLE, f"thrust: {thrust}")
    assert [fight.play(*shoot(4)) and fight.blue.thrust for _ in range(3)] == left


def test_fuel_leaks_1d6_tons_an_hour_then_loses_1d6_tenths_then_is_gone():
    fight = shelling(SINGLE, "fuel: 104")
    fight.play(*shoot(9), "Blue rolls 4 for fuel leak")
    fight.wait(9)
    fight.play(*shoot(9), "Blue rolls 3 for fuel lost")
    assert fight.blue.fuel / 10 == 70
    fight.play(*shoot(9))
    assert fight.blue.fuel == 0


def test_a_tank_that_was_holed_before_the_battle_is_still_leaking():
    fight = shelling(SINGLE, "fuel: 104, condition: {hits: {fuel: 1}}")
    fight.wait(10)
    assert 104 - 6 <= fight.blue.fuel / 10 <= 104 - 1


def test_the_hold_loses_1d6_tenths_twice_and_then_everything():
    fight = shelling(SINGLE, "condition.hull: 0")
    lost = [fight.play(*shoot(9)) and fight.blue.cargo_lost for _ in range(3)]
    assert lost == [30, 60, 100]


@pytest.mark.parametrize(("tons", "hull", "structure"), [(10, 0, 1), (99, 1, 1), (449, 8, 8)])
def test_hull_and_structure_follow_tonnage(tons, hull, structure):
    red = duel(f"tons: {tons}").red
    assert (red.hull, red.structure) == (hull, structure)
