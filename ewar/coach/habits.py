"""An order that a side gave time after time against its doctrine, judged as one decision.

Each time may cost too little to show, since the doctrine is taken to put it right next turn.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from ewar.coach.decisions import Fork
from ewar.model.definitions.scenario import Scenario
from ewar.model.record.kinds import CHOICE_EVENT
from ewar.planner.rollout import Intent

_OFTEN: Final = 3
"""The turns in which an order must be given against the doctrine."""
_MOSTLY: Final = 0.75
"""The share of the like decisions from then on that it must have been given in."""


def with_habits(forks: list[Fork]) -> list[Fork]:
    """Each habit is tried where it began, in place of the decisions that it is made of."""
    habits: dict[int, Fork | None] = {}
    for order, places in _habits(forks):
        whose = frozenset((forks[it].choice.ship, forks[it].choice.by) for it in places)
        habits |= dict.fromkeys(places[1:])
        habits[places[0]] = forks[places[0]]._replace(given=[Intent(order, habit=whose)])
    return [kept for place, fork in enumerate(forks) if (kept := habits.get(place, fork))]


def _habits(forks: list[Fork]) -> Iterator[tuple[str, list[int]]]:
    """Those who keep to one order, such as all a ship's gunners, have one habit between them."""
    asked: defaultdict[tuple[str, str, str], list[int]] = defaultdict(list)
    for place, (moment, choice, *_) in enumerate(forks):
        if isinstance(moment.scenario, Scenario):
            asked[CHOICE_EVENT.facts(choice)["decision"], choice.ship, choice.by].append(place)
    habits: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for (kind, *_), places in asked.items():
        given = {place: forks[place].given[0].order for place in places}
        for order in dict.fromkeys(given.values()):
            against = [it for it in places if given[it] == order != forks[it].doctrines]
            if len({forks[it].choice.turn for it in against}) >= _OFTEN:
                since = [given[it] for it in places if it >= against[0]]
                if since.count(order) >= _MOSTLY * len(since):
                    habits[kind, order] += against
    return ((order, sorted(places)) for (_, order), places in habits.items())
