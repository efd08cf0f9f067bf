"""Attack rolls for each simpy tick in the gun duel, on one core. The target is 1.05."""

from itertools import count

from ticks import EXAMPLES, heading, spread, ticks_each

from ewar import load_scenario
from ewar.games import engine_for
from ewar.whatif.tally import play_battles


def attacks_a_tick(ships):
    counts = {"Red Gunboat.count": ships, "Blue Gunboat.count": ships}
    engine = engine_for(load_scenario(EXAMPLES / "gun-duel.yaml", counts))
    seeds = count()

    def fight():
        return play_battles(engine, next(seeds), range(100 // ships))[1].sums[("attacks",)]

    return [1 / cost for cost in ticks_each(fight)]


if __name__ == "__main__":
    heading("Attacks a tick in gun-duel")
    for ships in (1, 4):
        print(f"  {ships} a side: {spread(attacks_a_tick(ships))}")
