import re

from attrs import evolve
from hypothesis import given

import ewar
from ewar.report.story.passages import passages
from ewar.report.story.voice import Voice
from support.fights import duel, scenario_of
from support.fleets import encounters, seeds
from support.replays import battles, reread

GUN = "turrets: [[beam laser]]"
BLINDING = ["Red rolls 12 for attack", "Red rolls 9 for damage", "Blue rolls 3 for location"]


def said(header, events):
    return [
        (passage.turn, words)
        for passage in passages(header, events)
        for words in re.findall(r'"(.*?)"', passage.text)
    ]


def heard(fight):
    return said({"ships": []}, fight.log.events)


def test_a_ship_that_runs_is_told_to_heave_to_and_only_once():
    fight = duel(GUN)
    for _ in range(2):
        fight.play("Blue: open 1", "Red: fire at Blue")
    assert heard(fight) == [(1, "Heave to, or we fire.")]


def test_an_ambush_gives_no_warning():
    fight = duel(GUN, reds={"ambush": True})
    fight.play("Red: fire at Blue")
    assert heard(fight) == []


def test_a_crippled_ship_is_called_on_and_yields_for_the_reason_that_shows():
    fight = duel(GUN)
    fight.play("Red: fire at Blue", *BLINDING)
    fight.play("Blue: surrender")
    _, (turn, demand), (_, yielding) = heard(fight)
    assert turn == 2
    assert demand.startswith("You're blind.")
    assert yielding.startswith("We're blind.")


def test_a_ship_that_fires_back_has_given_its_answer():
    fight = duel(GUN, GUN, range="Adjacent")
    fight.play("Red: fire at Blue", *BLINDING)
    fight.play("Blue: fire at Red")
    fight.play("Blue: fire at Red")
    assert [turn for turn, _ in heard(fight)] == [1, 2, 2]


def test_a_ship_with_boarders_in_it_makes_no_demand():
    fight = duel(GUN, "crew.marines: 4", range="Adjacent")
    fight.play("Blue: board Red", "Red: fire at Blue", *BLINDING)
    fight.play()
    assert [turn for turn, _ in heard(fight)] == [1]


def test_a_jammed_ship_makes_no_demand():
    fight = duel(GUN)
    fight.play("Blue: jam Red", "Blue rolls 12 for jam")
    fight.red.jammed_until = 9
    fight.play("Red: fire at Blue", *BLINDING)
    fight.play()
    assert heard(fight) == []


def test_damage_that_does_not_show_is_not_spoken_of():
    fight = duel(GUN, "condition: {hits: {power plant: 2, bridge: 2}}")
    fight.play("Red: fire at Blue", "Red rolls 12 for attack", "Red rolls 2 for damage")
    fight.play("Blue: surrender")
    _, (_, yielding) = heard(fight)
    assert yielding in ("Hold your fire.", "The ship is yours.", "Don't shoot.")


def test_who_is_called_on_does_not_depend_on_the_order_in_which_the_ships_were_met():
    fight = duel(GUN)
    fight.play("Red: fire at Blue", *BLINDING)
    fight.play()
    turn = [event for event in fight.log.events if event.event == "turn"][-1]
    voice, ships = Voice({"ships": []}), turn.state["ships"]
    for met in (ships, dict(reversed(ships.items()))):
        voice.open_phase([evolve(turn, state=turn.state | {"ships": met})])
        assert voice.in_action == ["Blue", "Red"]


@battles(0.25)
@given(encounters("standard").filter(lambda data: len(data["sides"]) == 2), seeds)
def test_both_sides_hear_the_same_words_as_the_gm(data, seed):
    """So the words cannot rest on anything that either side did not know."""
    replay = ewar.run(scenario_of(data), seed=seed).replay
    views = [reread(replay), *[ewar.read_replay(replay, side=side) for side in data["sides"]]]
    for view in views:
        assert said(view.header, view.events) == said(replay.header, replay.events)
