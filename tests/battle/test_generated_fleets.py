"""What must hold of any battle. `--hypothesis-profile thorough` tries many more."""

import json

from hypothesis import given

from ewar.games import engine_for
from ewar.model.record.log import Log
from support.fights import scenario_of, ship, side
from support.fleets import encounters, seeds, unshrunk
from support.records import assert_verifies, recorded
from support.umpire import judge

DOCTRINES = ("random", "standard")


def restarted_at_every_turn(scenario, seed):
    events, state = [], None
    engine = engine_for(scenario)
    while True:
        log = Log()
        battle = engine.start(seed, log, state=state)
        battle.play(battle.turn + 1)
        events += log.events
        if battle.outcome:
            return events, battle.result()
        state = json.loads(json.dumps(battle.save()))


@unshrunk
@given(encounters(*DOCTRINES, "stand-and-fire", most_sides=4), seeds)
def test_a_battle_ends_with_no_illegal_action_and_no_track_past_its_limit(data, seed):
    scenario = scenario_of(data)
    events, result = recorded(scenario, seed)
    judge(scenario, events)
    assert result.turns <= scenario.turn_limit
    assert (result.reason == "victory") == (result.winner in scenario.sides)
    for each in result.ships:
        assert each.structure > 0 or each.fate == "destroyed"
        assert each.hits.get("power plant") != 3 or each.fate != "fighting"


@unshrunk
@given(encounters(*DOCTRINES), seeds)
def test_a_battle_saved_and_restarted_at_every_turn_equals_the_unbroken_one(data, seed):
    scenario = scenario_of(data)
    assert restarted_at_every_turn(scenario, seed) == recorded(scenario, seed)


def test_missiles_in_flight_are_feared_alike_after_a_restart():
    launcher = "turrets: [[missile rack, missile rack, missile rack], [beam laser]], thrust: 4"
    sides = {
        name: side(ship(f"{name} ship", f"{launcher}, ammunition: {{nuclear missiles: 30}}"))
        for name in ("Reds", "Blues")
    }
    scenario = scenario_of({"sides": sides, "range": "Long"})
    assert restarted_at_every_turn(scenario, 1) == recorded(scenario, 1)


@unshrunk
@given(encounters(*DOCTRINES, "stand-and-fire"), seeds)
def test_a_battle_that_nobody_records_equals_the_recorded_one(data, seed):
    engine = engine_for(scenario_of(data))
    quiet, loud = engine.start(seed), engine.start(seed, Log())
    quiet.play()
    loud.play()
    assert quiet.save() == loud.save()
    assert quiet.result() == loud.result()


@unshrunk
@given(encounters(*DOCTRINES), seeds)
def test_every_replay_verifies(data, seed):
    assert_verifies(scenario_of(data), seed)
