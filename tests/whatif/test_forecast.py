"""Chances turn by turn, and their turning points."""

import random

import ewar
from ewar.report.whatif.data import as_data
from ewar.whatif import forecast as forecasting
from ewar.whatif.forecast import Outlook, TurnStart, forecast, turning_points
from ewar.whatif.variants import Version
from support.fights import scenario_of
from support.replays import slugfest

CAMPS = [["Reds"], ["Blues", "Greens"]]


def positions(scenario):
    turns = [each for each in ewar.run(scenario, seed=1).events if each.event == "turn"]
    return [TurnStart(it.turn, Version("", scenario, it.state, None, None)) for it in turns]


def outlook(turn, reds, battles=200):
    return Outlook(turn, ["Reds"] * reds + ["Greens"] * (battles - reds))


def test_the_chance_at_the_start_agrees_with_a_what_if():
    (opening,) = forecast(positions(ewar.load_scenario("gun-duel"))[:1], seed=5, battles=150)
    wins = as_data(ewar.what_if("gun-duel", battles=150, seed=5, jobs=1))["variants"][0]["wins"]
    assert {side: opening.winners.count(side) for side in wins} == wins


def test_too_little_work_for_every_turn_is_spread_over_them(monkeypatch):
    monkeypatch.setattr(forecasting, "_WORK", 2500)
    starts = positions(scenario_of(slugfest(turn_limit=8)))
    found = forecast(starts, seed=1)
    assert 2 <= len(found) < len(starts)
    assert {1, 5} <= {each.turn for each in found}
    assert all(len(each.winners) >= 20 for each in found)
    assert forecast(starts, seed=1) == found


def test_workers_give_the_same_chart(monkeypatch):
    starts = positions(scenario_of(slugfest(turn_limit=2)))
    monkeypatch.setattr(forecasting, "WORTH_WORKERS", 1e9)
    alone = forecast(starts, seed=1, battles=45)
    monkeypatch.setattr(forecasting, "WORTH_WORKERS", 0)
    assert forecast(starts, seed=1, battles=45) == alone
    assert [len(each.winners) for each in alone] == [45, 45]


def test_turning_points_are_the_large_swings_in_order_for_whoever_gained():
    course = [outlook(turn, reds) for turn, reds in enumerate([100, 104, 40, 44, 150], 1)]
    course.append(Outlook(6, ["Reds"], settled=True))
    found = [(each.turn, each.camp[0]) for each in turning_points(course, CAMPS)]
    assert found == [(2, "Blues"), (4, "Reds"), (5, "Reds")]


def test_noise_is_seldom_taken_for_a_turning_point():
    dice = random.Random(1)

    def level_battle():
        return [outlook(n, sum(dice.random() < 0.5 for _ in range(100)), 100) for n in range(15)]

    assert sum(bool(turning_points(level_battle(), CAMPS)) for _ in range(100)) <= 10
