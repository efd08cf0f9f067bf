import pytest

from ewar.model.figures.combat import VirusFigures
from ewar.rules.computers.uploads import difficulty
from support.fights import duel
from support.gambits import GET_IN, HACKER, carrying, member

WRITER = f"{HACKER}, {member('datacaster', 'edu: 12, int: 7, skills: {computers: 4}')}"


@pytest.mark.parametrize(("tasks", "against"), [(1, 10), (2, 12), (4, 16)])
def test_made_beforehand_it_is_against_10_and_2_for_each_further_task(tasks, against):
    assert difficulty(VirusFigures(), tasks, in_battle=False) == against


@pytest.mark.parametrize(
    ("tasks", "against"), [("damage fuel", 14), ("damage fuel and shutdown m-drive", 16)]
)
def test_written_during_access_it_is_computers_and_edu_and_its_strength_is_the_effect(
    tasks, against
):
    fight = duel(WRITER)
    turn = fight.play(*GET_IN, f"Red: write virus to {tasks}", "Red rolls 11 for write virus")
    assert turn.dms("write virus") == {"Computers": 4, "Edu": 2}
    (infection,) = fight.blue.infections
    assert (infection.virus.strength, infection.virus.tl) == (17 - against, 12)
    assert turn.rolls("virus")


def test_a_failed_virus_is_not_uploaded():
    fight = duel(WRITER)
    fight.play(*GET_IN, "Red: write virus to damage fuel", "Red rolls 7 for write virus")
    assert not fight.blue.infections


def test_the_makers_computer_must_be_of_the_viruss_tl():
    fight = duel(WRITER, "computer.model: 5")
    fight.refuses(*GET_IN, "Red: write virus to damage fuel", because="its own TL or higher")


def test_a_carried_virus_may_be_above_its_carriers_tl():
    fight = duel(carrying("damage fuel", tl=13), "computer.model: 5")
    assert fight.play(*GET_IN, "Red: upload Worm").worked("virus")


def test_uploading_needs_no_roll_and_leaves_the_copy():
    fight = duel(carrying("shutdown m-drive"))
    assert fight.play(*GET_IN, "Red: upload Worm").event("upload").rolls == ()
    turn = fight.play("Blue: remove virus 1", "Blue rolls 12 for remove virus", "Red: upload Worm")
    assert turn.worked("remove-virus")
    assert turn.worked("upload")


def test_uploading_needs_access():
    duel(carrying("damage fuel")).refuses("Red: upload Worm", because="need access")


def test_a_computer_takes_one_copy_of_a_virus():
    fight = duel(carrying("shutdown m-drive"))
    fight.play(*GET_IN, "Red: upload Worm")
    fight.refuses("Red: upload Worm", because="only one copy")
