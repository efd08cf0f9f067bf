"""Scarce reactions, Thrust and Fire Control go where they do most."""

import pytest

from support.crews import IDLE, Fought, pair
from support.fights import scenario_of, ship, side

FIRING = {"doctrine": "stand-and-fire"}
STILL = {"doctrine": {"priorities": ["hold position"]}, "morale": {"odds": "never"}}
PULSE, BEAMS = "[pulse laser]", "[beam laser, beam laser, beam laser]"
RACK = "turrets: [[missile rack]]"


def against(red, blues, initiatives, turns=1):
    """Red holds still under the fire of Blue 1, Blue 2..., who act in that order."""
    ships = [ship(f"Blue {n}", keys) for n, keys in enumerate(blues, 1)]
    names = ["Red", *[each["name"] for each in ships]]
    dice = [
        {"turn": 1, "ship": name, "roll": "initiative", "faces": [total // 2] * 2}
        for name, total in zip(names, initiatives, strict=True)
    ]
    sides = {
        "Reds": side(ship("Red", f"hull: 99, {red}"), **STILL),
        "Blues": side(*ships, **FIRING),
    }
    return Fought(scenario_of({"sides": sides, "range": "Short", "dice": dice}), turns=turns)


def met(fought, event):
    return [each.target for each in fought.events if each.event == event]


def test_its_one_reaction_waits_for_a_heavier_ship_that_has_yet_to_fire():
    fought = against("thrust: 2", [f"turrets: [{PULSE}]", f"turrets: [{BEAMS}]"], (2, 12, 8))
    assert met(fought, "dodge") == ["Blue 2"]


def test_it_waits_for_no_ship_that_has_fired_already():
    fought = against("thrust: 2", [f"turrets: [{PULSE}]", f"turrets: [{BEAMS}]"], (2, 8, 12))
    assert fought.orders("reaction") == ["dodge"]


def test_its_one_point_of_thrust_waits_for_the_heavier_mount_though_reactions_are_plenty():
    fought = against("thrust: 1", [f"turrets: [{PULSE}, {BEAMS}]"], (12, 2))
    assert fought.orders("reaction") == ["pass", "dodge"]


def test_its_one_laser_waits_for_the_nuclear_missile_behind_a_small_one():
    blues = [f"{RACK}, ammunition: {{{kind} missiles: 1}}" for kind in ("smart", "nuclear")]
    fought = against(f"thrust: 0, armour: 4, turrets: [{PULSE}]", blues, (12, 8, 4), turns=2)
    assert met(fought, "point-defence") == ["Blue 2"]


@pytest.mark.parametrize(("guns", "lines_up"), [(PULSE, False), (f"{BEAMS}, {BEAMS}", True)])
def test_its_one_point_of_thrust_lines_up_only_guns_that_gain_more_than_a_dodge(guns, lines_up):
    red = f"thrust: 1, turrets: [{guns}], crew.skill: 3, hull: 8"
    blue = "turrets: [[beam laser]], hull: 8, armour: 4"
    fought = Fought(pair(red, blue, reds=STILL, blues=FIRING, range="Long"), turns=1)
    assert ("line up" in fought.orders("piloting")) == lines_up


def test_fire_control_waits_for_nuclear_missiles_behind_a_pulse_laser():
    red = f"turrets: [{PULSE}, [missile rack, missile rack]], ammunition: {{nuclear missiles: 9}}"
    red += ", computer.software: [Fire Control/1]"
    fought = Fought(pair(red, "armour: 4", reds=STILL, blues=IDLE), turns=1)
    assert fought.orders("fire control") == ["pass", "assist 1"]
