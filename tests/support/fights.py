"""The smallest battle that shows one rule.

    fight = duel(red="turrets: [[beam laser]]", blue="armour: 2", range="Long")
    turn = fight.play("Red: fire at Blue", "Red rolls 9 for attack", "Blue rolls 6, 8 for location")
    assert turn.dms("attack") == {"range": -1}
    assert fight.blue.hull == 6

Ships are `PLAIN` but for the fields given. They do only what they are ordered to, and a die that
is not fixed shows the middle of its range: 7 on 2d6, 3 on 1d6. Red has the Initiative, with 8.
"""

import json
import re

import pytest
import yaml

from ewar.doctrine.script import Script
from ewar.errors import IllegalOrderError
from ewar.files import kinds
from ewar.files.load import open_text
from ewar.games import engine_for
from ewar.model.decisions import PASS, Chooser, Thrown
from ewar.model.definitions.scenario import ScriptedOrder, SuppliedDice
from ewar.model.record.log import Log

PLAIN = "tons: 400, thrust: 2, electronics: Basic Military, computer.model: 4, crew.skill: 0"
"""Hull 8 and Structure 8, TL 10 electronics, a TL 12 computer, and a crew that adds nothing."""

_DICE = re.compile(r"(?P<ship>.+) rolls (?P<totals>[\d, ]+) for (?P<roll>.+)")
_ORDER = re.compile(r"(?P<ship>[^,:]+)(?:, (?P<by>[^:]+))?: (?P<order>.+)")


def ship(name, fields=""):
    """A ship's entry in a scenario. `fields` is YAML, in which a dotted key reaches inside."""
    entry = {"name": name}
    for path, value in yaml.load(f"{{{PLAIN}, {fields}}}", yaml.CSafeLoader).items():
        *parents, key = path.split(".")
        inside = entry
        for parent in parents:
            inside = inside.setdefault(parent, {})
        inside[key] = value
    return entry


def side(*ships, **keys):
    return {"ships": list(ships), **keys}


def scenario_of(data):
    """A scenario from the data of its file, read and checked as a GM's would be."""
    return open_text(json.dumps({"name": "Test", **data}), kinds.SCENARIO, "test.yaml").build()


def duel(red="", blue="", reds=(), blues=(), **keys):
    """Red, of the Reds, against Blue, of the Blues. `reds` and `blues` are their sides' keys."""
    sides = {
        "Reds": side(ship("Red", red), **dict(reds)),
        "Blues": side(ship("Blue", blue), **dict(blues)),
    }
    return Fight(sides, **keys)


class Idle(Chooser):
    def choose(self, decision):
        return PASS


class _Table(Chooser):
    """Plays each turn's script, and notes what was on offer."""

    def __init__(self):
        self.script = None
        self.offered = []

    def choose(self, decision):
        names = [order.name for order in decision.options()]
        self.offered.append((decision.actor.name, decision.kind(), names))
        return self.script.choose(decision)

    def supply(self, turn, actor, roll, count, sides):
        usual = 8 if (actor, roll, count) == ("Red", "initiative", 2) else count * (sides + 1) // 2
        return self.script.supply(turn, actor, roll, count, sides) or Thrown(usual)

    def close_turn(self, turn, over=False):
        # Even in the last turn, an order or a die left over means that the test has gone astray.
        self.script.recorded = turn
        self.script.close_turn(turn)


class Fight:
    def __init__(self, sides, seed=1, **keys):
        self.engine = engine_for(scenario_of({"sides": sides, **keys}))
        self.log, self._table = Log(), _Table()
        self.battle = self.engine.start(seed, self.log, self._table)

    def __getitem__(self, name):
        return self.battle.ship(name)

    @property
    def red(self):
        return self["Red"]

    @property
    def blue(self):
        return self["Blue"]

    @property
    def result(self):
        return self.battle.result()

    @property
    def ending(self):
        """The reason and the winner, or None while the battle goes on."""
        outcome = self.battle.outcome
        return outcome and (outcome.reason, outcome.winner)

    def play(self, *lines):
        """One turn. A line is `SHIP: ORDER`, `SHIP, BY: ORDER` or `SHIP rolls N, N for ROLL`."""
        assert self.battle.outcome is None, "the battle is already over"
        turn, first = self.battle.turn + 1, len(self.log.events)
        orders, dice = [], []
        for line in lines:
            if found := _DICE.fullmatch(line):
                for total in found["totals"].split(","):
                    dice.append(SuppliedDice(turn, found["ship"], found["roll"], total=int(total)))
            else:
                orders.append(ScriptedOrder(turn, **_ORDER.fullmatch(line).groupdict()))
        self._table.script, self._table.offered = Script(orders, dice, Idle()), []
        self.battle.play(turn)
        return Turn(self.log.events[first:], self._table.offered)

    def wait(self, turns):
        """Turns in which nobody does anything. Returns the last."""
        return [self.play() for _ in range(turns)][-1]

    def refuses(self, *lines, because):
        """Asserts that a turn holds an illegal order, and that the refusal has these words."""
        with pytest.raises(IllegalOrderError, match=re.escape(because)):
            self.play(*lines)


class Turn:
    """What happened in one turn."""

    def __init__(self, events, offered):
        self.all = events
        self._offered = offered

    def events(self, kind, ship=None):
        return [each for each in self.all if each.event == kind and ship in (None, each.ship)]

    def event(self, kind, ship=None):
        (only,) = self.events(kind, ship)
        return only

    def worked(self, kind, ship=None):
        return self.event(kind, ship).result in ("success", "hit")

    def rolls(self, name, ship=None):
        made = [roll for event in self.all for roll in event.rolls]
        return [roll for roll in made if roll.name == name and ship in (None, roll.ship)]

    def roll(self, name, ship=None):
        (only,) = self.rolls(name, ship)
        return only

    def dms(self, name, ship=None):
        return dms(self.roll(name, ship))

    def hits(self, ship):
        """Where each hit on a ship landed."""
        return [event.facts["name"] for event in self.events("hit", ship)]

    def options(self, ship, kind):
        """Every legal order that a ship was offered at decisions of that kind."""
        asked = [names for *decision, names in self._offered if decision == [ship, kind]]
        return {name for names in asked for name in names}


def dms(roll):
    """A roll's modifiers by name, leaving out those of 0."""
    return {each.name: each.value for each in roll.modifiers if each.value}
