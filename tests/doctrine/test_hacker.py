"""The automatic hacker uses its time well, stops when there is no hope, and says why."""

import pytest

from ewar.files.load import load_scenario
from ewar.games import engine_for
from ewar.model.record.log import Log
from support.hacks import SYSTEMS, Hack, played, scenario

FILES = "{name: Files, type: data, data: [Plans]}"
WALL = "{name: Wall, type: security, level: 3}, " + FILES


def choices(made, seed=1):
    events = played(made, seed)[1]
    return [(event.facts["order"], event.reason) for event in events if event.event == "choice"]


def orders(made, seed=1):
    return [order for order, _ in choices(made, seed)]


def test_more_time_never_makes_a_slicer_hurry():
    """4D against level 3 takes 6 minutes, and up to 12 for more dice."""

    def minutes(**limit):
        hack = Hack(scenario("d6", "native: {d6_intrusion: 4D}", WALL, "", **limit))
        hack.take("size up Wall")
        return hack.step(hack.advice()).minutes

    assert [minutes(time_limit=limit) for limit in (60, 1440)] == [minutes()] * 2 == [12, 12]
    assert minutes(time_limit=7) == 6


def test_time_is_left_for_a_guard_that_the_map_shows():
    programs = "{name: Outer, type: security, level: 3}, " + WALL
    hack = Hack(scenario("d6", "native: {d6_intrusion: 4D}, knows: [Box]", programs, time_limit=17))
    assert hack.advice() == "crack Box/Outer in 8 minutes"


def test_a_quick_bypass_is_preferred_only_when_there_is_no_time_to_defeat():
    def first(**limit):
        hack = Hack(scenario("frontiers", "kit: true, reaches: [Box]", WALL, **limit))
        hack.take("operate Terminal", 1)
        return hack.advice()

    assert (first(), first(time_limit=30)) == ("defeat Box/Wall", "bypass Box/Wall")


def test_an_untrained_slicer_does_not_try_the_impossible():
    made = scenario("d6", "native: {d6_programming: 6D, d6_security: 6D}", WALL)
    assert orders(made) == ["size up Box/Wall", "give up"]


def test_an_impossible_breach_is_tried_once_to_find_that_out():
    assert orders(scenario("traveller", "computers: -3")) == ["breach Box", "give up"]


def test_one_goal_that_is_lost_ends_the_hack():
    programs = "{name: Door, type: control}, " + FILES
    hack = Hack(scenario("frontiers", "knows: [Box]", programs, goal="[control Door, copy Plans]"))
    hack.take("operate Terminal", 1)
    hack.take("control Door", 99)
    assert hack.advice() == "give up"


@pytest.mark.parametrize("system", ["traveller", "d6", "frontiers"])
def test_wiped_data_is_given_up_where_nothing_can_recover_it(system):
    made = scenario(system, computer="countermeasures: [{type: wipe, after: 1, any_attempt: true}]")
    events = played(made, 1)[1]
    after = events[[event.event for event in events].index("wipe") :]
    [choice] = [event for event in after if event.event == "choice"]
    assert choice.reason == "there is no real chance now to copy Plans"


def test_a_guard_is_not_fought_for_ground_that_has_been_searched():
    hack = Hack("jetsom", "network.terminals.Term-13.shuts_down_after=none")
    while (order := hack.advice()) != "give up":
        assert order != "defeat J/MN/CL"
        rolls = {"remove": [99], "defeat": [1, 1], "display": [1]}.get(order.split()[0], [])
        hack.take(order, *([1] if order == "operate Term-1" else rolls))


def test_a_lockout_that_outlasts_the_time_is_not_waited_for():
    def after_a_lockout(limit):
        locks = "complexity: 6, countermeasures: [{type: lockout, after: 1, minutes: 10}]"
        hack = Hack(scenario("rangers", computer=locks, time_limit=limit))
        hack.take("hack Login", 1)
        return hack.advice()

    assert (after_a_lockout(5), after_a_lockout(15)) == ("give up", "wait")


def test_a_computer_that_is_known_throughout_is_not_checked_for_a_shell():
    made = scenario("rangers", "computers: 6, knows: [Box]", computer="complexity: 4")
    assert orders(made)[-2:] == [orders(made)[0], "copy Plans"]


def test_a_weak_tool_does_not_displace_stronger_intrusion_software():
    def chance(more):
        tools = f"{{name: Suite, type: intrusion, level: 4}}{more}"
        made = scenario("tne", f"computer: {{name: Own, tl: 15, programs: [{tools}]}}")
        return Hack(made).chance("break Login")

    assert chance(", {name: Pick, type: wall breaker, level: 1}") == chance("")


def test_a_step_that_only_leads_up_to_another_says_so():
    said = dict(choices(load_scenario("efate-bank"), 4))
    load = "load Decryptor in place of Wallcracker and Fireball"
    assert said[load] == "it is needed in order to copy Account File"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_hacker_who_has_met_a_situation_before_chooses_as_a_new_one_would(system):
    made = load_scenario("efate-bank", [f"intrusion={system}", "steps=[]"])
    veteran = engine_for(made)
    for seed in range(25):
        game = veteran.start(seed, Log())
        game.play()
        assert game.log.events == played(made, seed)[1]
