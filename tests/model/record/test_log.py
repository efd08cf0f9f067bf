import pytest
import yaml

import ewar
from ewar.errors import InputError
from ewar.games import engine_for
from ewar.model.decisions import Thrown
from ewar.model.record.log import Log
from support.fights import duel, scenario_of, ship, side
from support.gambits import LASER, LOCK_ON, shelling, shoot


def test_an_event_carries_the_change_that_it_made():
    hit = shelling(1).play(*shoot(6)).event("hit")
    assert hit.changes == {"ships": {"Blue": {"hull": 7}}}


def test_a_gms_dm_goes_on_the_next_check_only():
    fight = duel()
    fight.play()
    fight.log.next_dms.append(("solar flare", -2))
    turn = fight.play(*LOCK_ON, "Blue: lock Red")
    assert (turn.dms("lock", "Red"), turn.dms("lock", "Blue")) == ({"solar flare": -2}, {})
    assert not fight.red.locks


def test_dice_that_cannot_have_been_rolled_are_refused():
    with pytest.raises(InputError, match="turn 1, Red's lock: 2d6 comes to between 2 and 12"):
        duel().play("Red: lock Blue", "Red rolls 13 for lock")


@pytest.mark.parametrize(
    ("faces", "why"),
    [((3, 4), ""), ((7,), "2d6 shows 2 faces, not 1"), ((1, 7), "a d6 shows 1 to 6")],
)
def test_faces_must_fit_the_dice(faces, why):
    assert Thrown(sum(faces), faces).objection(2, 6) == why


def test_supplying_one_roll_leaves_the_seeds_later_dice_where_they_were():
    def attacks(dice):
        sides = {
            "Reds": side(ship("Red", LASER), doctrine="stand-and-fire"),
            "Blues": side(ship("Blue", "tons: 5000"), doctrine="stand-and-fire"),
        }
        engine, log = (
            engine_for(scenario_of({"sides": sides, "turn_limit": 6, "dice": dice})),
            Log(),
        )
        engine.start(7, log).play()
        return [roll.faces for event in log.events for roll in event.rolls if roll.name == "attack"]

    seeded = attacks([])
    supplied = attacks([{"turn": 1, "ship": "Red", "roll": "attack", "faces": [6, 6]}])
    assert (len(seeded), supplied) == (6, [(6, 6), *seeded[1:]])


@pytest.mark.parametrize("encounter", ["border-incident", "efate-bank"])
def test_facts_are_plain_data_that_any_library_can_write(encounter):
    facts = [event.facts for event in ewar.run(encounter, seed=1).events]
    assert yaml.safe_load(yaml.safe_dump(facts)) == facts
