import pytest

from ewar.rules.damage.casualties import health
from support.fights import duel
from support.gambits import HACKER, LASER, SANDCASTER, member, seize, shoot

DOCK = ("Red: dock with Blue", "Red rolls 12 for dock")
BOARD = "Red: board Blue"


def alongside(red="", blue=""):
    return duel(f"crew.marines: 3, {red}", blue, range="Adjacent")


def by(margin):
    """The boarders beat the defenders' dice by this much."""
    defence = 2 if margin > 0 else 12
    return (
        f"Red rolls {defence + margin} for boarding",
        f"Blue rolls {defence} for repel boarders",
    )


def marines(fight):
    return [health(member) for member in fight.red.crew if member.spec.marine]


@pytest.mark.parametrize(("roll", "docked"), [(9, False), (10, True)])
def test_docking_with_a_ship_that_resists_is_opposed_pilot_at_minus_2(roll, docked):
    turn = alongside().play(DOCK[0], f"Red rolls {roll} for dock", "Blue rolls 7 for resist dock")
    assert turn.worked("dock") == docked


@pytest.mark.parametrize(("attack", "state"), [(12, "dead"), (2, "unhurt")])
def test_boarders_die_with_the_ship_that_they_are_in(attack, state):
    fight = alongside(LASER, "hull: 0, structure: 1")
    shot = ("Red: fire at Blue", f"Red rolls {attack} for attack")
    wrecking = ["Red rolls 12 for damage", "Blue rolls 6 for location"] * (state == "dead")
    fight.play(BOARD, *by(-6 if state == "unhurt" else -1), *shot, *wrecking)
    assert marines(fight) == [state] * 3


def test_a_ship_that_cannot_fly_cannot_resist():
    roll = alongside(blue="thrust: 0").play(*DOCK).roll("dock")
    assert (roll.against, roll.modifiers) == (8, ())


def test_docking_and_boarding_need_adjacent_range():
    duel(range="Close").refuses(DOCK[0], because="needs Adjacent")
    duel("crew.marines: 3", range="Close").refuses(BOARD, because="cannot board")


def test_docked_ships_neither_move_nor_dodge_until_one_breaks_away():
    fight = alongside(LASER)
    fight.play(*DOCK)
    turn = fight.play("Red: fire at Blue")
    assert turn.options("Blue", "move") == {"hold", "surrender"}
    assert not turn.options("Blue", "reaction")
    fight.play("Blue: undock", "Blue rolls 10 for undock")
    assert "open 2" in fight.play().options("Blue", "move")


def test_docked_boarders_cross_safely():
    turn = alongside(blue=LASER).play(*DOCK, BOARD)
    assert (turn.event("board").facts["across"], turn.options("Blue", "reaction")) == (3, set())


def test_point_defence_kills_one_crossing_boarder_for_each_success():
    fight = alongside(blue=LASER)
    fight.play(BOARD, "Blue: point defence from turret 1", "Blue rolls 8, 9, 9 for point defence")
    assert sorted(marines(fight)) == ["dead", "dead", "unhurt"]


def test_sand_does_8d6_to_every_crossing_boarder():
    fight = alongside(blue=SANDCASTER)
    turn = fight.play(BOARD, "Blue: fire sand from turret 1", "Blue rolls 8 for sand")
    assert [roll.count for roll in turn.rolls("sand")] == [2, 8, 8, 8]
    assert (marines(fight), turn.events("boarding")) == (["dead"] * 3, [])


def test_each_side_rolls_the_tactics_and_int_of_its_best_leader():
    fight = alongside(
        member("marine", "int: 9, skills: {tactics: 2}"),
        member("passenger", "skills: {tactics: 1}"),
    )
    turn = fight.play(BOARD)
    assert turn.dms("boarding") == {"Tactics": 2, "Int": 1}
    assert turn.dms("repel boarders") == {"Tactics": 1}


@pytest.mark.parametrize(
    ("margin", "winner"), [(5, "boarding"), (0, "repel boarders"), (-5, "repel boarders")]
)
def test_an_ordinary_win_is_plus_2_next_turn_and_one_internal_hit(margin, winner):
    fight = alongside(blue="armour: 9")
    assert fight.play(BOARD, *by(margin), "Blue rolls 9 for location").hits("Blue") == ["hold"]
    assert fight.play().dms(winner) == {"upper hand": 2}


@pytest.mark.parametrize(("margin", "may_react"), [(1, False), (-1, True)])
def test_boarders_who_are_winning_cost_the_defender_its_reactions(margin, may_react):
    turn = alongside(LASER).play(BOARD, *by(margin), "Red: fire at Blue")
    assert bool(turn.options("Blue", "reaction")) == may_react


def test_winning_by_6_does_2d6_inside_and_takes_the_ship_after_one_more_turn():
    fight = alongside(blue="armour: 9")
    turn = fight.play(BOARD, *by(6), "Red rolls 9 for boarding damage", "Blue rolls 9 for location")
    assert (turn.hits("Blue"), fight.blue.fate) == (["hold", "hold"], "fighting")
    fight.play()
    assert fight.blue.fate == "captured"


@pytest.mark.parametrize(("left", "fate"), [(1, "fighting"), (0, "destroyed")])
def test_fighting_aboard_leaves_a_ship_its_last_point_of_structure(left, fate):
    rules = {"boarding.structure_left": left}
    fight = duel("crew.marines: 2", "condition.structure: 2", range="Adjacent", house_rules=rules)
    fight.play(
        *DOCK, BOARD, *by(6), "Red rolls 12 for boarding damage", "Blue rolls 6 for location"
    )
    assert (fight.blue.structure, fight.blue.fate) == (left, fate)


def test_losing_by_6_repels_the_boarders():
    fight = alongside()
    fight.play(BOARD, *by(-6))
    assert not fight.play().events("boarding")


@pytest.mark.parametrize(
    ("override", "attack", "defence"),
    [("doors", {"doors override": 2}, {}), ("gravity", {}, {"gravity override": -2})],
)
def test_the_doors_and_gravity_overrides_feed_a_boarding(override, attack, defence):
    fight = alongside(f"{HACKER}, {member('datacaster', 'skills: {computers: 2}')}")
    fight.play(*seize(override))
    turn = fight.play(BOARD)
    assert (turn.dms("boarding"), turn.dms("repel boarders")) == (attack, defence)


def test_only_marines_board():
    assert not duel(range="Adjacent").play().options("Red", "boarding")


def test_boarders_cannot_be_dodged():
    assert not alongside().play(BOARD).options("Blue", "reaction")


def test_numbers_count_for_nothing_once_aboard():
    turn = alongside(blue="crew.marines: 60").play(BOARD)
    assert turn.dms("boarding") == turn.dms("repel boarders") == {}


def test_boarders_are_still_away_when_damage_lands_on_both_ships():
    fight = duel(
        "condition: {hull: 0, structure: 1}, turrets: [[pulse laser]]",
        "crew.marines: 1, condition.hull: 0",
        range="Adjacent",
        house_rules={"boarding.structure_left": 0},
    )
    turn = fight.play(
        "Blue: board Red",
        "Red rolls 2 for location",
        *shoot(7),
        "Blue rolls 11 for crew hit",
    )
    assert fight.red.fate == "destroyed"
    assert turn.event("crew-hit", "Blue").facts["victims"] == len(fight.blue.crew) - 1
