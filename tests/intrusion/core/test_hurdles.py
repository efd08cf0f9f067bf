"""The chance of clearing hurdles in time, against sums worked by hand."""

from math import inf

import pytest

from ewar.intrusion.core.hurdles import Hurdle, Way, chances_by_first_way


def way(chance, seconds, after_failure=1.0):
    return Way(chance, ((seconds, 1.0),), after_failure, after_failure)


@pytest.mark.parametrize(("seconds", "chance"), [(3, 0), (4, 0.5), (8, 0.75), (15, 0.875)])
def test_there_are_as_many_tries_as_fit(seconds, chance):
    assert chances_by_first_way((Hurdle((way(0.5, 4),), True),), seconds) == [chance]


def test_each_failure_costs_a_share_of_the_hope():
    [chance] = chances_by_first_way((Hurdle((way(0.5, 4, 0.5),), True),), inf)
    assert chance == pytest.approx(0.5 / (1 - 0.5 * 0.5))


def test_only_the_first_failure_may_be_dangerous():
    once = Way(0.5, ((4, 1.0),), 0.5, 1.0)
    assert chances_by_first_way((Hurdle((once,), True),), 12) == [0.5 + 0.5 * 0.5 * 0.75]


def test_without_retries_each_way_serves_once():
    ways = way(0.6, 1), way(0.3, 1)
    assert chances_by_first_way((Hurdle(ways, False),), inf) == pytest.approx([1 - 0.4 * 0.7] * 2)


def test_a_rolled_time_counts_only_when_it_fits():
    rolled = Way(0.6, ((1, 0.25), (9, 0.75)), 1.0, 1.0)
    assert chances_by_first_way((Hurdle((rolled,), False),), 5) == [0.6 * 0.25]


def test_a_sure_slow_way_loses_by_the_chance_that_another_hurdle_follows():
    first, perhaps = Hurdle((way(1, 10), way(0.8, 5, 0)), True), Hurdle((way(1, 5),), True, 0.5)
    assert chances_by_first_way((first, perhaps), 10) == [0.5, 0.8]
