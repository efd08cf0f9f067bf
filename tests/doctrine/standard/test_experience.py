"""The learned forecast: its sums, and that it knows what any wargamer knows."""

import json
from importlib.resources import files
from math import exp
from operator import mul
from random import Random

import pytest
from librt.vecs import vec

from ewar.doctrine.estimates.chase import boarders_due, turns_to_part
from ewar.doctrine.estimates.course import COAST, Stance
from ewar.doctrine.estimates.experience import COURSE_NOTES, SITUATION_NOTES, Experience
from ewar.doctrine.estimates.matchup import look
from ewar.doctrine.standard.prospects import Prospects
from ewar.model.terms import BEYOND, NEVER
from support.crews import GUNS, Fought, pair

WEIGHTS = json.loads(files("ewar.doctrine").joinpath("experience.json").read_text("utf-8"))
BATTERY = "turrets: [[beam laser, beam laser, beam laser], [beam laser, beam laser, beam laser]]"


def layer(name, inputs):
    columns = zip(*WEIGHTS[name], strict=True)
    return [sum(w * x for w, x in zip(column, [1, *inputs], strict=True)) for column in columns]


def positive(units):
    return [max(0, unit) for unit in units]


@pytest.mark.parametrize("seed", range(3))
def test_a_forecast_is_that_of_a_textbook_network(seed):
    random = Random(seed)
    situation, course = (
        [random.choice([0.0, random.random()]) for _ in range(notes)]
        for notes in (SITUATION_NOTES, COURSE_NOTES)
    )
    units = positive(layer("second", positive(layer("first", situation))))
    lessons = layer("lessons", units)
    halves = lessons[:COURSE_NOTES], lessons[COURSE_NOTES:]
    log_odds = [sum(map(mul, course, half)) for half in halves] + layer("away", units)
    experience = Experience(vec[float](situation))
    forecast = experience.of(vec[float](course))
    assert [forecast.wins, forecast.destroyed, experience.away()] == pytest.approx(
        [1 / (1 + exp(-each)) for each in log_odds]
    )


def view_of(*ships, **keys):
    battle = Fought(pair(*ships, **keys), turns=0).battle
    return look(battle, battle.ship("Red"))


def prospects(*ships, **keys):
    return Prospects(view_of(*ships, **keys), frozenset())


def test_twins_have_a_fair_chance_and_three_times_the_guns_a_good_one():
    weak, even, strong = (
        prospects(f"{red}, crew.skill: 2", blue).best().wins
        for red, blue in ((GUNS, BATTERY), (GUNS, GUNS), (BATTERY, GUNS))
    )
    assert 0.3 < even < 0.7
    assert weak + 0.15 < even < strong - 0.15


def test_holding_fire_is_no_way_to_beat_a_twin():
    twins = prospects(GUNS, GUNS)
    assert twins.of(COAST, Stance.HOLDING_FIRE).wins < twins.of(COAST).wins / 2


def test_a_fast_ship_that_must_escape_has_its_best_chance_in_running():
    runner = prospects("thrust: 6", f"{GUNS}, thrust: 1", {"goal": "escape"}, range="Very Long")
    assert runner.best().band == BEYOND


def test_the_faster_ship_is_the_likelier_to_get_away():
    slow, fast = (
        prospects(
            f"thrust: {red}, armour: 4, hull: 16",
            f"{GUNS}, thrust: {blue}",
            {"goal": "escape"},
            range="Distant",
        ).experience.away()
        for red, blue in ((1, 6), (6, 1))
    )
    assert slow + 0.3 < fast


def test_boarders_are_due_when_the_net_thrust_has_crossed_the_bands():
    """Medium to Adjacent takes 5 + 2 + 1 Thrust, and the enemy has 4."""
    view = view_of(GUNS, f"{GUNS}, thrust: 4", range="Medium")
    due = [boarders_due(view.cache.tables, view.foe, burn) for burn in (4, 0, -2, -4)]
    assert due == [1, 2, 4, NEVER]


def test_an_unarmed_ship_that_is_not_closing_is_not_feared_to_board():
    view = view_of(GUNS, "thrust: 4", range="Close")
    assert boarders_due(view.cache.tables, view.foe, 0) == NEVER


def test_ships_part_when_the_net_thrust_has_left_distant_behind():
    """That takes 25 + 50 Thrust from Very Long."""
    view = view_of(GUNS, GUNS, range="Very Long")
    assert [turns_to_part(view.cache.tables, view.foe, net) for net in (5, 0)] == [15, NEVER]
