"""Being listed first, or last, is no advantage."""

from collections import Counter

import pytest
from hypothesis import given

from ewar.games import engine_for
from support.fights import scenario_of, ship, side
from support.fleets import encounters, seeds, unshrunk

BATTLES = 150
GUNBOAT = "tons: 100, turrets: [[beam laser, beam laser]], crew.skill: 2"


def result_of(engine, seed):
    battle = engine.start(seed)
    battle.play()
    return battle.result()


@unshrunk
@given(encounters("standard", "stand-and-fire", most_sides=2), seeds)
def test_swapping_two_sides_in_the_file_changes_nothing(data, seed):
    def outcome(sides):
        result = result_of(engine_for(scenario_of(data | {"sides": sides})), seed)
        return result.winner, result.turns, {each.name: each for each in result.ships}

    assert outcome(data["sides"]) == outcome(dict(reversed(data["sides"].items())))


@pytest.mark.parametrize("names", ["AB", "ABC"])
def test_identical_sides_win_alike(names):
    sides = {name: side(ship(f"Gunboat {name}", GUNBOAT)) for name in names}
    engine = engine_for(scenario_of({"sides": sides}))
    wins = Counter(result_of(engine, seed).winner for seed in range(BATTLES))
    share = sum(wins[name] for name in names) / len(names)
    assert share > BATTLES / 8
    # Even chances pass this limit on chi-squared more than 999 times in 1,000.
    assert sum((wins[name] - share) ** 2 / share for name in names) < 13.9
