"""simpy ticks for one ship's turn, with all its electronic warfare. The target is 25 at most."""

from itertools import count

from ticks import EXAMPLES, heading, spread, ticks_each

from ewar import load_scenario
from ewar.games import engine_for
from ewar.whatif.tally import play_battles


def ticks_a_turn(ref):
    scenario = load_scenario(ref)
    assert len(list(scenario.designs())) == 2, "only in a duel does every ship play every turn"
    engine, seeds = engine_for(scenario), count()
    play_battles(engine, next(seeds), range(300))  # Doctrine works out its odds once.

    def fight():
        lengths = play_battles(engine, next(seeds), range(50))[1].lengths
        return 2 * sum(turns * battles for (_, turns), battles in lengths.items())

    return ticks_each(fight)


if __name__ == "__main__":
    heading("Ticks for a ship's turn in border-incident")
    print(f"  the article's ships: {spread(ticks_a_turn(EXAMPLES / 'border-incident.yaml'))}")
    print(f"  the library's:       {spread(ticks_a_turn('border-incident'))}")
