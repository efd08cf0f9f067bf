"""simpy ticks for a turn of real and of generated encounters, on one core."""

from itertools import count, islice
from statistics import geometric_mean, median

from encounters import HELD_OUT, Author, scenario_of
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
GENERATED, GENERATED_RELEASED = 20, 63
"""How many there are, and the geometric mean of their ticks a turn in 0.1.0."""


def generated():
    """Those with one goal a side, which is all that 0.1.0 reads."""
    drafts = (Author(number).encounter() for number in count(HELD_OUT))
    simple = (it for it in drafts if isinstance(it["sides"]["Reds"]["goal"], str))
    return list(islice(simple, GENERATED))


def standing(name):
    """The rules alone: nobody thinks, moves or hacks."""
    changes = [f"{side}.doctrine=stand-and-fire" for side in load_scenario(name).sides]
    return load_scenario(name, changes)


def ticks_a_turn(scenario):
    engine, seeds = engine_for(scenario), count()
    play_battles(engine, next(seeds), range(300))  # Doctrine works out its odds once.

    def fight():
        lengths = play_battles(engine, next(seeds), range(32))[1].lengths
        return sum(turns * battles for (_, turns), battles in lengths.items())

    return median(ticks_each(fight))


if __name__ == "__main__":
    heading("Ticks a turn")
    ratios = []
    for name, released in RELEASED.items():
        ratios.append((ticks := ticks_a_turn(load_scenario(name))) / released)
        print(f"  {name}: {ticks:.0f}, against {released:.0f} in 0.1.0")
    print(f"  As a geometric mean, {geometric_mean(ratios):.2f} times as many")
    battles = RELEASED.keys() - {"efate-bank"}
    least = geometric_mean(ticks_a_turn(standing(name)) / RELEASED[name] for name in battles)
    print(f"  The battles among them, if all sides only stand and fire: {least:.2f} times")
    ticks = geometric_mean(ticks_a_turn(scenario_of(data)) for data in generated())
    print(f"  Generated encounters: {ticks:.0f}, {ticks / GENERATED_RELEASED:.2f} times as many")
