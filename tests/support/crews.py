"""Battles that are left to their doctrines, and the orders given in them."""

from ewar.games import engine_for
from ewar.model.record.log import Log
from support.fights import scenario_of, ship, side

GUNS = "turrets: [[beam laser, beam laser], [beam laser]]"
IDLE = {"doctrine": {"otherwise": "stand-and-fire", "priorities": ["hold fire"]}}
"""For a side that does nothing at all."""
STEADY = {"doctrine": "stand-and-fire"}
SPY = "turrets: [[datacaster]], computer.model: 6"


def pair(red="", blue="", reds=(), blues=(), **keys):
    """Red, of the Reds, against Blue, of the Blues, as `support.fights` describes them."""
    sides = {
        "Reds": side(ship("Red", red), **dict(reds)),
        "Blues": side(ship("Blue", blue), **dict(blues)),
    }
    return scenario_of({"sides": sides, **keys})


class Fought:
    def __init__(self, scenario, seed=1, turns=None, doctrines=None):
        engine, log = engine_for(scenario, doctrines or {}), Log()
        self.battle = engine.start(seed, log)
        self.battle.play(turns)
        self.events, self.outcome = log.events, self.battle.outcome

    def choices(self, kind=None, ship="Red"):
        made = [each for each in self.events if each.event == "choice" and each.ship == ship]
        return [each for each in made if kind in (None, each.facts["decision"])]

    def orders(self, kind=None, ship="Red"):
        return [each.facts["order"] for each in self.choices(kind, ship)]

    def fate(self, ship):
        return self.battle.ship(ship).fate
