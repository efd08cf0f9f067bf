"""simpy ticks for a turn of real encounters under their own doctrines, on one core."""

from itertools import count
from statistics import geometric_mean, median

from ticks import heading, ticks_each

from ewar import load_scenario
from ewar.games import engine_for
from ewar.whatif.tally import play_battles

RELEASED = {
    "border-incident": 564 / 11.1,
    "mayday": 268 / 8.0,
    "missile-swarm": 566 / 11.4,
    "heave-to": 149 / 8.5,
    "salvage-rights": 511 / 18.4,
    "behind-the-firewall": 1376 / 9.9,
    "fleet-action": 2363 / 13.5,
    "efate-bank": 557 / 6.1,
}
"""A battle's ticks and turns in 0.1.0. The target is half as many ticks a turn."""


def ticks_a_turn(name):
    engine, seeds = engine_for(load_scenario(name)), count()
    play_battles(engine, next(seeds), range(300))  # Doctrine works out its odds once.

    def fight():
        lengths = play_battles(engine, next(seeds), range(32))[1].lengths
        return sum(turns * battles for (_, turns), battles in lengths.items())

    return median(ticks_each(fight))


if __name__ == "__main__":
    heading("Ticks a turn")
    ratios = []
    for name, released in RELEASED.items():
        ratios.append((ticks := ticks_a_turn(name)) / released)
        print(f"  {name}: {ticks:.0f}, against {released:.0f} in 0.1.0")
    print(f"  As a geometric mean, {geometric_mean(ratios):.2f} times as many")
