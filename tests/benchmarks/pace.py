"""How much each of five players has to do, in a far trader against two corsairs.

`python pace.py SHIP.yaml` seats the crew of another ship.
"""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.seats import HARRIER, Evening, party

GAMES = 200


def measure(ship, stubborn):
    evenings = [Evening(party(seed, ship), stubborn) for seed in range(GAMES)]
    turns = sum(it.turns for it in evenings)
    orders = sum((it.orders for it in evenings), Counter())
    rolls = sum((it.rolls for it in evenings), Counter())
    print(f"{GAMES} battles, {turns} turns, {'never ' * stubborn}surrendering:")
    for name in evenings[0].players:
        waits = dict(sorted(Counter(it.longest_wait(name) for it in evenings).items()))
        rates = f"{orders[name] / turns:.2f} orders and {rolls[name] / turns:.2f} rolls a turn"
        print(f"  {name}: {rates}; battles by their longest wait in turns: {waits}")


if __name__ == "__main__":
    for stubborn in (False, True):
        measure(sys.argv[1] if sys.argv[1:] else HARRIER, stubborn)
