import pytest

from support.fights import duel
from support.gambits import JAM, member, outnumbered

TACTICIAN = member("captain", "int: 9, soc: 12, skills: {tactics: 2, leadership: 1}")


def test_initiative_is_2d6_rolled_once():
    fight = duel()
    fight.play("Red rolls 4 for initiative", "Blue rolls 11 for initiative")
    assert not fight.play().rolls("initiative")
    assert (fight.red.initiative, fight.blue.initiative) == (4, 11)


def test_only_the_single_fastest_ship_has_plus_1():
    turn = outnumbered("thrust: 1", "thrust: 3", "thrust: 2").play()
    assert [turn.dms("initiative", name) for name in ("Red", "Blue", "Cyan")] == [
        *({}, {"fastest": 1}, {})
    ]
    turn = outnumbered("thrust: 1", "thrust: 3", "thrust: 3").play()
    assert not any(roll.modifiers for roll in turn.rolls("initiative"))


def test_a_tie_goes_to_the_higher_thrust():
    for seed in range(6):
        fight = duel(blue="thrust: 3", seed=seed)
        fight.play("Red rolls 8 for initiative", "Blue rolls 7 for initiative")
        assert [ship.name for ship in fight.battle.fighting] == ["Blue", "Red"]


def test_a_tie_that_thrust_does_not_settle_is_rolled_off():
    firsts = set()
    for seed in range(12):
        fight = duel(seed=seed)
        fight.play("Red rolls 7 for initiative")
        firsts.add(fight.battle.fighting[0].name)
    assert firsts == {"Red", "Blue"}


@pytest.mark.parametrize(("roll", "initiative"), [(9, 7 + 4), (2, 7 - 3)])
def test_one_tactics_effect_good_or_bad_covers_the_fleet(roll, initiative):
    fight = outnumbered(blue="crew.captain: true", cyan=TACTICIAN)
    turn = fight.play(f"Cyan rolls {roll} for tactics")
    assert turn.dms("tactics") == {"Tactics": 2, "Int": 1}
    assert (fight.blue.initiative, fight["Cyan"].initiative) == (initiative, initiative)


def test_an_untrained_captain_does_not_try_tactics():
    assert not duel(member("captain")).play().rolls("tactics")


def test_a_jammed_ship_has_no_fleet_tactics_bonus():
    fight = outnumbered(cyan=TACTICIAN)
    fight.play("Cyan rolls 9 for tactics", *JAM)
    fight.play()
    assert (fight.blue.initiative, fight["Cyan"].initiative) == (7, 11)
    fight.play()
    assert fight.blue.initiative == 11


def test_a_lone_ship_keeps_its_own_captains_tactics_when_jammed():
    fight = duel(blue=TACTICIAN)
    fight.play("Blue rolls 9 for tactics", *JAM)
    fight.play()
    assert fight.blue.initiative == 11


@pytest.mark.parametrize(("roll", "effect"), [(8, 3), (2, -3)])
def test_leadership_changes_initiative_for_the_next_turn_only(roll, effect):
    fight = duel(TACTICIAN)
    turn = fight.play(
        "Red rolls 5 for tactics", "Red: increase initiative", f"Red rolls {roll} for leadership"
    )
    assert turn.dms("leadership") == {"Leadership": 1, "Soc": 2}
    fight.play()
    assert fight.red.initiative == 8 + effect
    fight.play()
    assert fight.red.initiative == 8


def test_only_a_captain_leads():
    duel().refuses("Red: increase initiative", because="only a captain")


def test_an_ambusher_counts_as_rolling_12():
    fight = duel(blues={"ambush": True})
    fight.play()
    assert fight.blue.initiative == 12


@pytest.mark.parametrize(
    ("initiative", "reactions"), [(-2, 1), (4, 1), (5, 2), (8, 2), (9, 3), (12, 3), (13, 4)]
)
def test_reactions_by_initiative(initiative, reactions):
    roll = min(12, max(2, initiative))
    fight = duel("crew.captain: true")
    fight.play(f"Red rolls {roll} for initiative", f"Red rolls {8 + initiative - roll} for tactics")
    assert (fight.red.initiative, fight.red.reactions) == (initiative, reactions)


def test_a_commander_may_decline_tactics():
    fight = duel(TACTICIAN)
    assert not fight.play("Red: decline tactics").rolls("tactics")
    assert fight.red.initiative == 8
    assert not fight.play().options("Red", "tactics")


def test_every_commander_chooses_before_any_initiative_is_rolled():
    turn = duel(TACTICIAN, TACTICIAN).play()
    kinds = [each.event for each in turn.all if each.event in ("choice", "tactics", "initiative")]
    assert kinds[:3] == ["choice", "choice", "tactics"]
