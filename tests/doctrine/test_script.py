"""A scripted order is carried out, or else refused with the rule that it breaks."""

import pytest

from support.crews import Fought, pair
from support.fights import duel

ARMED = "turrets: [[beam laser], [datacaster]]"


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("Red: close 9", "cannot spend more Thrust than it has"),
        ("Red: fire at Red", "must be an enemy that is still fighting"),
        ("Red: lock Red", "must be an enemy that is still fighting"),
        ("Red: fire at Blu", "no ship of that name; did you mean 'fire at Blue'?"),
        ("Red: hakc Blue", "no such order; did you mean 'hack Blue'?"),
        ("Red: sing", "there is no such order"),
        ("Red: override weapons", "overrides and viruses need access"),
        ("Red: upload Sour Apple", "overrides and viruses need access"),
        ("Red: dodge", "a reaction needs an attack to meet"),
        ("Red: board Blue", "boarding needs marines aboard, and an enemy at Adjacent"),
        ("Red: dock with Blue", "docking needs Adjacent range"),
        ("Red: remove virus 1", "on an intruder or a known virus"),
        ("Red: repair sensors", "only a system that is damaged"),
        ("Red: repair the kettle", "only a system that is damaged"),
        ("Red: jump", "needs a jump drive"),
        ("Red, datacaster 1: jump", "that is a ship action"),
        ("Red, turret 2: fire at Blue", "each armed turret or bay that is not disabled"),
        ("Red, turet 1: fire at Blue", "did you mean 'turret 1'?"),
        ("Blue: fire at Red", "each armed turret or bay"),
        ("Blue: hack Red", "need a datacaster"),
    ],
)
def test_an_illegal_order_is_refused_with_its_rule(line, rule):
    duel(red=ARMED).refuses(line, because=rule)


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["Red: close 1", "Red: open 1"], "cannot open 1: a ship moves once a turn"),
        (["Red: close 2", "Red: line up"], "it takes a point of spare Thrust"),
        (["Red: fire at Blue", "Red: fire at Blue"], "takes one order a turn"),
        (["Red: switch sensors off", "Red: shut down computer"], "one ship action a turn"),
    ],
)
def test_an_order_too_many_is_refused_with_its_rule(lines, rule):
    duel(red=ARMED).refuses(*lines, because=rule)


def test_a_refusal_names_the_turn_the_ship_and_the_order():
    fight = duel(red=ARMED)
    fight.play()
    fight.refuses("Red, pilot: close 9", because="turn 2, Red, pilot: cannot close 9: a ship")


def test_a_ship_that_has_not_arrived_takes_no_orders():
    late = {"reinforcements": [{"turn": 5, "ships": [{"name": "Late", "tons": 100}]}]}
    duel(reds=late).refuses("Late: hold", because="has not joined the battle")


def test_an_order_may_be_typed_in_any_case():
    fight = duel(red=ARMED)
    turn = fight.play("Red, TURRET_1: Fire-At blue")
    assert turn.event("attack").target == "Blue"


@pytest.mark.parametrize("order", ["lock Blue", "pass"])
def test_a_doctrine_does_not_spend_a_ship_action_that_the_script_has_a_use_for(order):
    reds = {"doctrine": {"priorities": ["shut down"]}}
    orders = [{"turn": 1, "ship": "Red", "by": "ship", "order": order}]
    fought = Fought(pair(reds=reds, orders=orders), turns=1)
    assert (fought.orders("blackout"), fought.orders("ship action")) == (["pass"], [order])


def test_a_captain_rolls_tactics_when_the_table_has_dice_for_it():
    captain = "crew.members: [{name: Ada, post: captain, skills: {tactics: 0}}]"
    dice = [{"turn": 1, "ship": "Red", "roll": "tactics", "total": 11}]
    assert Fought(pair(captain, dice=dice), turns=1).battle.sides[0].tactics == 3
