"""Who knows what: who notices each event, and what a side believes of an enemy."""

import pytest

from ewar.model.state.contact import Contact
from support.fights import Fight, duel, ship, side
from support.gambits import GET_IN, HACKER, LASER, carrying, seize, shelling, shoot

EVERYONE = ("Reds", "Blues", "Greens")
GUARDED = "computer.software: [Security/1, Evade/2]"


def watched(red, blue="", **greens):
    """A duel with a third side looking on."""
    sides = {"Reds": side(ship("Red", red)), "Blues": side(ship("Blue", blue))}
    return Fight(sides | {"Greens": side(ship("Green"), **greens)})


def belief(fight, viewer="Red"):
    return Contact(fight.battle, fight[viewer], fight.blue)


def hidden(roll):
    return [modifier.name for modifier in roll.modifiers if modifier.hidden]


def test_everyone_sees_movement_fire_and_outside_damage():
    turn = watched(LASER).play("Red: close 1", *shoot(6), "Red rolls 2 for damage")
    assert {turn.event(kind).seen_by for kind in ("move", "attack", "hit")} == {EVERYONE}


def test_damage_inside_is_seen_only_by_its_own_side():
    fight = shelling(1, "condition.hull: 0")
    assert fight.play(*shoot(3)).event("hit").seen_by == ("Blues",)


@pytest.mark.parametrize("action", ["lock", "jam", "overload", "hack"])
def test_a_ship_notices_electronic_warfare_aimed_at_it_and_onlookers_do_not(action):
    assert watched(HACKER).play(f"Red: {action} Blue").event(action).seen_by == ("Reds", "Blues")


def test_a_ship_notices_an_override():
    turn = watched(HACKER).play(*seize("helm"))
    assert (turn.event("override").seen_by, turn.events("mimicked")) == (("Reds", "Blues"), [])


def test_a_virus_is_noticed_when_it_first_rolls_and_its_tasks_stay_secret():
    turn = watched(carrying("damage fuel")).play(*GET_IN, "Red: upload Worm")
    rolled = turn.event("virus")
    assert (turn.event("upload").seen_by, rolled.seen_by) == (("Reds",), ("Blues",))
    assert "fuel" not in str((rolled.facts, rolled.secrets))


def test_choices_are_seen_by_a_side_and_its_allies():
    turn = watched("", allies=["Reds"]).play()
    assert {event.seen_by for event in turn.events("choice", "Blue")} == {("Blues",)}
    assert {frozenset(event.seen_by) for event in turn.events("choice", "Red")} == {
        frozenset({"Reds", "Greens"})
    }


@pytest.mark.parametrize(("model", "security"), [(1, 0), (2, 2)])
def test_an_unknown_enemy_is_taken_to_have_the_usual_software(model, security):
    contact = belief(duel(blue=f"computer.model: {model}, computer.software: [ICE/5]"))
    assert (contact.security, contact.ice, contact.evade) == (security, 0, 0)


def test_security_is_secret_until_a_hack_hits():
    fight = duel(HACKER, GUARDED)
    fight.play("Red: hack Blue", "Red rolls 11 for hack")
    assert belief(fight).security == 2
    assert hidden(fight.play(*GET_IN).roll("breach")) == ["Security"]
    assert belief(fight).security == 1


def test_evade_is_secret_until_it_shows_in_play():
    fight = duel(LASER, GUARDED)
    assert hidden(fight.play("Red: fire at Blue").roll("attack")) == ["Evade"]
    assert hidden(fight.play("Red: fire at Blue").roll("attack")) == []
    assert belief(fight).evade == 2


@pytest.mark.parametrize(("greens", "shared"), [({"allies": ["Reds"]}, True), ({}, False)])
def test_the_records_give_away_design_and_damage_to_the_intruder_and_its_allies(greens, shared):
    blue = f"{GUARDED}, computer.data: [Codes], reflec: true"
    fight = watched(HACKER, blue, **greens)
    assert (belief(fight).data, belief(fight).reflec) == ([], 0)
    fight.play(*seize("records"))
    known = belief(fight)
    assert (known.data, known.evade, known.reflec) == (["Codes"], 2, 3)
    assert (belief(fight, "Green").data == ["Codes"]) == shared


def test_reflec_is_secret_until_a_laser_is_seen_to_strike_it():
    fight = watched(LASER, "reflec: true")
    fight.play("Red: fire at Blue", "Red rolls 2 for attack")
    assert belief(fight).reflec == 0
    fight.play(*shoot(6)[:2], "Red rolls 2 for damage")
    assert (belief(fight).reflec, belief(fight, "Green").reflec) == (3, 3)


def test_stealth_is_secret_until_a_lock_is_tried_on_it():
    fight = watched("", "stealth: true")
    assert not belief(fight).stealth
    fight.play("Red: lock Blue")
    assert (belief(fight).stealth, belief(fight, "Green").stealth) == (True, False)


def test_a_casualty_at_the_sensors_does_not_change_what_a_jammer_expects():
    operator = "crew.members: [{name: Ada, post: sensors operator, skills: {Sensors: 3}}]"
    fight = duel(HACKER, operator)
    assert belief(fight).sensors_operator == 1
    fight.play("Red: jam Blue")
    fight.blue.crew[0].conscious = False
    assert belief(fight).sensors_operator == 3
