import pytest

from ewar.errors import InputError
from support.fights import duel
from support.gambits import DATACASTER, GET_IN, HACKER, LASER, LOCK_ON, SMART, outnumbered

ARMED = "turrets: [[beam laser, datacaster]]"
TWINS = "turrets: [[datacaster, datacaster]]"
TO_HIT = ["overload", "hack"]


def test_a_datacaster_needs_basic_military_electronics():
    with pytest.raises(InputError, match="needs Basic Military electronics or better"):
        duel(f"{DATACASTER}, electronics: Basic Civilian")


def test_a_datacaster_takes_a_weapons_place():
    with pytest.raises(InputError, match="a turret holds 3"):
        duel("turrets: [[beam laser, beam laser, beam laser, datacaster]]")


def test_each_datacaster_has_its_own_operator():
    turn = duel(TWINS).play("Red: overload Blue", "Red: overload Blue")
    assert len({event.by for event in turn.events("overload")}) == 2


@pytest.mark.parametrize("order", ["fire at", "engage"])
def test_beside_weapons_it_acts_only_on_the_ship_engaged_whether_or_not_they_fire(order):
    turn = outnumbered(ARMED).play(f"Red: {order} Blue")
    aimed = {"lock Blue", "jam Blue", "overload Blue", "hack Blue"}
    assert turn.options("Red", "datacaster") == {"pass", *aimed}
    assert bool(turn.events("attack")) == (order == "fire at")


def test_in_a_defending_turret_it_acts_on_no_ship():
    duel(ARMED).refuses("Red: defend", "Red: overload Blue", because="that its turret engages")


@pytest.mark.parametrize(
    ("turret", "order", "allowed"),
    [
        ("beam laser, datacaster", "defend", True),
        ("sandcaster, datacaster", "defend", True),
        ("beam laser, datacaster", "engage Red", False),
        ("particle beam, datacaster", "defend", False),
        ("missile rack, datacaster", "defend", False),
    ],
)
def test_it_attacks_smart_missiles_only_while_defending_beside_a_laser_or_sandcaster(
    turret, order, allowed
):
    turn = duel(SMART, f"turrets: [[{turret}]]").play("Red: fire at Blue", f"Blue: {order}")
    assert ("attack smart missiles" in turn.options("Blue", "datacaster")) == allowed


def test_a_turret_of_datacasters_alone_has_no_such_limits():
    turn = outnumbered(DATACASTER, SMART).play("Blue: fire at Red")
    assert {"jam Blue", "jam Cyan", "attack smart missiles"} <= turn.options("Red", "datacaster")


def test_datacasters_in_one_turret_share_one_target():
    orders = ("Red: overload Blue", "Red: overload Cyan")
    outnumbered(TWINS).refuses(*orders, because="share one target")
    assert (
        len(outnumbered("turrets: [[datacaster], [datacaster]]").play(*orders).events("overload"))
        == 2
    )


def test_one_of_them_may_attack_missiles_while_the_other_acts_on_a_ship():
    turn = duel(TWINS, SMART).play(
        "Blue: fire at Red", "Red: overload Blue", "Red, datacaster 2: attack smart missiles"
    )
    assert turn.event("attack-missiles").facts["datacaster"] == 2


def test_turning_their_turret_to_another_ship_ends_the_access_of_both():
    fight = outnumbered(TWINS)
    fight.play(*GET_IN, *GET_IN)
    fight.play("Red: overload Cyan")
    assert not fight.blue.intruders


@pytest.mark.parametrize("action", ["lock", "jam", *TO_HIT])
def test_a_hit_on_its_turret_is_minus_2_on_every_roll(action):
    fight = duel(f"{DATACASTER}, condition.hits: {{turret 1: 1}}")
    assert fight.play(f"Red, datacaster 1: {action} Blue").dms(action) == {"damaged turret": -2}


@pytest.mark.parametrize(
    "condition", ["hits: {turret 1: 2}", "hits: {sensors: 2}", "sensors_off: true"]
)
def test_it_stops_with_its_turret_or_its_ships_sensors(condition):
    turn = duel(f"{DATACASTER}, condition.{condition}").play()
    assert turn.options("Red", "datacaster") <= {"pass"}


@pytest.mark.parametrize(
    ("action", "dm"), [("lock", -2), ("jam", -2), ("overload", 0), ("hack", 0)]
)
def test_one_hit_on_its_ships_sensors_affects_only_sensors_rolls(action, dm):
    fight = duel(f"{DATACASTER}, condition.hits: {{sensors: 1}}")
    assert fight.play(f"Red, datacaster 1: {action} Blue").roll(action).total == 7 + dm


def test_it_works_on_with_the_bridge_disabled():
    fight = duel(f"{DATACASTER}, condition.hits: {{bridge: 2}}")
    assert fight.play("Red: overload Blue").dms("overload") == {}


@pytest.mark.parametrize(
    ("band", "dm"),
    [("Adjacent", -2), ("Short", -1), ("Medium", 0), ("Very Long", -1), ("Distant", -2)],
)
def test_only_overload_and_hacking_take_the_beam_lasers_range_dms(band, dm):
    fight = duel(DATACASTER, range=band)
    for action in ("lock", "jam", *TO_HIT):
        roll = fight.play(f"Red, datacaster 1: {action} Blue").roll(action)
        assert roll.total == 7 + (dm if action in TO_HIT else 0)


@pytest.mark.parametrize("action", TO_HIT)
def test_overload_and_hacking_take_a_lock_and_nothing_else_that_an_attack_would(action):
    red = "turrets: [[datacaster], [beam laser]], computer.software: [Fire Control/2]"
    blue = "armour: 9, turrets: [[sandcaster]], ammunition: {sand: 9}, computer.software: [Evade/2]"
    fight = duel(red, blue)
    fight.play(*LOCK_ON)
    turn = fight.play("Red: line up", "Red rolls 12 for line up", f"Red: {action} Blue")
    assert (turn.dms(action), turn.options("Blue", "reaction")) == ({"lock": 1}, set())


@pytest.mark.parametrize("action", TO_HIT)
def test_overload_and_hacking_are_not_open_to_the_ship_action(action):
    duel(LASER).refuses(f"Red: {action} Blue", because="need a datacaster")


def test_a_datacaster_cannot_take_a_ship_action():
    duel(HACKER).refuses("Red, datacaster 1: increase initiative", because="a ship action")


@pytest.mark.parametrize(
    ("weapon", "farthest", "beyond"),
    [("sandcaster", "Short", "Medium"), ("pulse laser", "Very Long", "Distant")],
)
def test_a_turret_engages_only_what_a_weapon_in_it_could_reach(weapon, farthest, beyond):
    turret, lines = f"turrets: [[{weapon}, datacaster]]", ("Red: engage Blue", "Red: lock Blue")
    assert duel(turret, range=farthest).play(*lines).events("lock")
    duel(turret, range=beyond).refuses(*lines, because="one of its weapons can reach")


def test_an_empty_rack_engages_at_any_range_that_it_could_launch_to():
    turret = "turrets: [[missile rack, datacaster]]"
    assert "engage Blue" in duel(turret, range="Distant").play().options("Red", "gunnery")
    assert "engage Blue" not in duel(turret, range="Close").play().options("Red", "gunnery")
