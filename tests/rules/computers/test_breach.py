import pytest

from support.fights import duel
from support.gambits import (
    DATACASTER,
    GET_IN,
    HACKER,
    LASER,
    member,
    outnumbered,
    seize,
    shoot,
)

KICK_OUT = "Blue: kick out Red datacaster 1"


def breach(fight, *lines):
    return fight.play(*GET_IN, *lines).roll("breach").total


def article(blue="", **house_rules):
    """Doc CJ, whose total is 15, against the Zhodani SDB."""
    doc = member("datacaster", "skills: {computers: 3}", "Doc CJ")
    sdb = f"computer.model: 6, computer.software: [Security/3], {blue}"
    return duel(
        f"{DATACASTER}, {doc}, computer.software: [Intrusion/3]", sdb, house_rules=house_rules
    )


def test_it_hits_on_computers_and_int_against_12_without_intrusion():
    fight = duel(f"{HACKER}, {member('datacaster', 'int: 9, edu: 15, skills: {computers: 2}')}")
    turn = fight.play("Red: hack Blue", "Red rolls 8 for hack")
    assert (turn.dms("hack"), turn.roll("hack").effect) == ({"Computers": 2, "Int": 1}, -1)
    assert not turn.rolls("breach")


def test_an_unfamiliar_computer_adds_to_the_12():
    assert duel(HACKER, "computer.unfamiliar: 3").play(*GET_IN).roll("hack").against == 15


def test_a_house_rule_can_amend_the_12():
    fight = duel(HACKER, house_rules={"hack": {"against": 10}})
    assert fight.play(*GET_IN).roll("hack").effect == 2


@pytest.mark.parametrize(
    ("switches", "result"),
    [({}, 4), ({"breach_adds_effect": False}, 1), ({"security_value": "level"}, 7)],
)
def test_the_articles_example(switches, result):
    assert breach(article(**switches), "Red rolls 6 for breach") == result


def test_the_switches_change_only_the_breach():
    fight = article(security_value="level", breach_adds_effect=False)
    assert fight.play(*seize("doors"), "Red rolls 6 for breach").roll("override").against == 14


@pytest.mark.parametrize(
    ("software", "value"),
    [
        ("", 0),
        *[(f"Security/{n}", value) for n, value in enumerate((0, 4, 6, 8, 10, 12), 1)],
        ("ICE/5", 10),
        ("Security/2, ICE/3", 6),
        ("Security/4, ICE/3", 8),
    ],
)
def test_security_values_and_ice_as_security(software, value):
    assert breach(duel(DATACASTER, f"computer.software: [{software}]")) == 3 - value


@pytest.mark.parametrize(
    ("computer", "tl"),
    [
        *[
            (f"computer.model: {n}, tl: 15", tl)
            for n, tl in enumerate((7, 9, 11, 12, 13, 14, 15), 1)
        ],
        ("computer.model: 1, computer.tl: 13", 13),
    ],
)
def test_the_tl_is_the_computers_own_unless_the_file_raises_it(computer, tl):
    assert breach(duel(DATACASTER, computer)) == 3 + 12 - tl


@pytest.mark.parametrize(("die", "gets_in"), [(3, False), (4, True)])
def test_a_breach_of_0_gives_access(die, gets_in):
    fight = duel(DATACASTER, "computer.software: [Security/2]")
    fight.play(*GET_IN, f"Red rolls {die} for breach")
    assert bool(fight.blue.intruders) == gets_in


@pytest.mark.parametrize(
    "condition", ["sensors_off: true", "hits: {sensors: 2}", "hits: {computer: 2}"]
)
def test_both_ships_need_working_sensors_and_a_running_computer(condition):
    for red, blue in ((f"condition.{condition}", ""), ("", f"condition.{condition}")):
        assert "hack Blue" not in duel(f"{HACKER}, {red}", blue).play().options("Red", "datacaster")


def test_the_intruder_acts_once_on_getting_in_and_once_in_each_later_turn():
    fight = duel(HACKER)
    fight.play(*seize("doors"))
    fight.play("Red: override gravity")
    fight.refuses("Red: override helm", "Red: override weapons", because="cannot override weapons")
    duel(HACKER).refuses(*seize("doors"), "Red: override helm", because="cannot override helm")


def test_the_act_on_getting_in_is_an_override_or_a_virus():
    options = duel(HACKER).play(*GET_IN).options("Red", "access")
    assert {order.split()[0] for order in options} == {"pass", "override", "write"}


@pytest.mark.parametrize(("roll", "ejected"), [(2, False), (3, True)])
def test_a_kick_out_is_computers_and_int_against_the_breach(roll, ejected):
    fight = duel(HACKER, member("computer officer", "int: 9, edu: 15, skills: {computers: 1}"))
    fight.play(*GET_IN)
    turn = fight.play(KICK_OUT, f"Blue rolls {roll} for kick out")
    assert (turn.roll("kick out").against, not fight.blue.intruders) == (5, ejected)


def test_any_skilled_officer_ejects_a_breach_of_1():
    fight = article(breach_adds_effect=False)
    fight.play(*GET_IN, "Red rolls 6 for breach")
    assert fight.play(KICK_OUT, "Blue rolls 2 for kick out").worked("kick-out")


def test_the_officer_and_the_ice_each_get_one_free_attempt():
    fight = duel(f"{HACKER}, crew.skill: 6", "computer.software: [ICE/2]")
    fight.play(*GET_IN)
    turn = fight.play(KICK_OUT, KICK_OUT, "Blue rolls 2, 2 for kick out", "Blue: lock Red")
    assert [event.by for event in turn.events("kick-out")] == ["Computer officer", "ICE"]
    assert [roll.total for roll in turn.rolls("kick out")] == [2, 2 + 2]


def test_one_attempt_is_on_one_intruder():
    fight = duel("turrets: [[datacaster], [datacaster]]")
    fight.play(*GET_IN, *GET_IN)
    fight.play(KICK_OUT)
    assert [intruder.number for intruder in fight.blue.intruders] == [2]


def test_an_ejected_operator_may_try_again_at_once_from_the_start():
    fight = duel(HACKER)
    fight.play(*seize("doors"))
    fight.play(KICK_OUT, *GET_IN)
    assert fight.red.datacasters[0].access.overrides == []


@pytest.mark.parametrize("ship", ["Red", "Blue"])
@pytest.mark.parametrize("order", ["switch sensors off", "shut down computer"])
def test_access_ends_when_either_ships_sensors_or_computer_stop(ship, order):
    fight = duel(HACKER)
    fight.play(*GET_IN)
    assert fight.play(f"{ship}: {order}").events("access-ended")
    assert not fight.blue.intruders


@pytest.mark.parametrize(
    ("red", "harm"),
    [
        ("", ["Red rolls 5 for location"]),
        (
            f"condition.hull: 0, {member('datacaster', 'skills: {computers: 0}')}",
            ["Red rolls 7 for location", "Red rolls 1, 1 for who"],
        ),
    ],
)
def test_access_ends_when_the_datacaster_or_its_operator_is_out(red, harm):
    fight = duel(f"{HACKER}, {red}", LASER)
    fight.play(*GET_IN)
    fight.play("Blue: fire at Red", "Blue rolls 8 for attack", "Blue rolls 9 for damage", *harm)
    assert not fight.blue.intruders


@pytest.mark.parametrize(
    ("order", "kept"), [("engage Blue", True), ("fire at Cyan", False), ("defend", False)]
)
def test_access_ends_when_its_turret_stops_engaging_that_ship(order, kept):
    fight = outnumbered("turrets: [[beam laser, datacaster]]")
    fight.play(*shoot(), *GET_IN)
    fight.play(f"Red: {order}")
    assert bool(fight.blue.intruders) == kept


@pytest.mark.parametrize(("order", "kept"), [("overload Blue", True), ("overload Cyan", False)])
def test_a_lone_datacaster_keeps_its_access_until_it_turns_to_another_ship(order, kept):
    fight = outnumbered(HACKER)
    fight.play(*GET_IN)
    fight.play(f"Red: {order}")
    assert bool(fight.blue.intruders) == kept
