import pytest

from ewar.rules.damage.casualties import health
from support.fights import duel
from support.gambits import LASER, member, shelling, shoot

PARTICLE = "turrets: [[particle beam]]"
ALONE = f"crew.only: true, {member('pilot')}"
CREW_HIT = shoot(7)


def exposed(blue=""):
    return shelling(1, f"condition.hull: 0, {blue}")


@pytest.mark.parametrize(
    ("roll", "dice"),
    [(4, []), (5, [2]), (8, [2]), (9, [4]), (10, [4]), (11, [2] * 4), (12, [4] * 4)],
)
def test_crew_hits_on_a_crew_of_four(roll, dice):
    turn = exposed().play(*CREW_HIT, f"Blue rolls {roll} for crew hit")
    assert [each.count for each in turn.rolls("wounds")] == dice


def test_passengers_and_marines_take_crew_hits_too():
    turn = exposed(f"{ALONE}, crew.passengers: 1, crew.marines: 1").play(
        *CREW_HIT, "Blue rolls 11 for crew hit"
    )
    assert [event.by for event in turn.events("casualty")] == ["Ada", "Marine 1", "Passenger 1"]


@pytest.mark.parametrize(
    ("wounds", "state"),
    [(0, "unhurt"), (14, "wounded"), (15, "unconscious"), (19, "unconscious"), (20, "dead")],
)
def test_wounds_come_off_endurance_then_the_higher_of_the_others(wounds, state):
    ada = member("passenger", "str: 9, dex: 5, end: 6")
    assert health(duel(f"{ada}, condition.wounds: {{Ada: {wounds}}}").red.crew[0]) == state


def test_wounds_to_dexterity_spoil_a_gunners_aim():
    ada = member("gunner", "dex: 9, skills: {gunner: 0}")
    fight = duel(f"{LASER}, {ada}, condition.wounds: {{Ada: 11}}")
    assert fight.play("Red: fire at Blue").dms("attack") == {"Dex": -1}


def test_a_ship_with_nobody_conscious_is_disabled():
    fight = exposed(ALONE)
    fight.play(*CREW_HIT, "Blue rolls 9 for crew hit", "Blue rolls 14 for wounds")
    assert (fight.blue.fate, fight.blue.detail) == ("disabled", "nobody conscious")


def test_nobody_outlives_their_ship():
    fight = exposed("condition.structure: 1")
    fight.play(*shoot(2))
    assert {member.state for member in fight.result.ships[1].crew} == {"dead"}


def test_a_radiation_hit_needs_no_damage_to_get_through_but_armour_lessens_it():
    fight = duel(PARTICLE, f"armour: 3, {ALONE}")
    turn = fight.play(
        *shoot(), "Red rolls 3 for damage", "Blue rolls 12 for crew hit", "Blue rolls 9 for rads"
    )
    assert (turn.hits("Blue"), turn.dms("crew hit")) == ([], {"armour": -3})
    assert (turn.roll("rads").count, fight.blue.crew[0].rads) == (4, 90)


@pytest.mark.parametrize(
    ("rads", "dm", "plus"),
    [(100, 0 + 1, 0), (199, 0 + 1, 0), (200, -1 + 0, 2), (600, -2 - 1, 4), (1000, -3 - 2, 6)],
)
def test_rads_add_up_sap_endurance_and_sicken_on_a_failed_check(rads, dm, plus):
    fight = duel(PARTICLE, f"{ALONE}, condition.rads: {{Ada: {rads - 20}}}")
    turn = fight.play(
        *shoot(6),
        "Red rolls 3 for damage",
        "Blue rolls 2 for rads",
        "Blue rolls 2 for radiation sickness",
        "Blue rolls 1 for sickness",
    )
    assert (turn.roll("radiation sickness").total, fight.blue.crew[0].wounds) == (2 + dm, 1 + plus)


def test_under_100_rads_there_is_no_check():
    turn = duel(PARTICLE).play(*shoot(6), "Red rolls 3 for damage", "Blue rolls 9 for rads")
    assert not turn.rolls("radiation sickness")


def test_at_1000_rads_the_check_comes_round_again_in_1d6_hours():
    fight = duel(PARTICLE, f"{member('passenger')}, condition.rads: {{Ada: 1000}}")
    fight.play(
        *shoot(6), "Red rolls 3 for damage", "Blue rolls 1 for who", "Blue rolls 1 for hours"
    )
    assert [bool(fight.play().rolls("radiation sickness")) for _ in range(10)].index(True) == 9
