"""A hack played a step at a time, with the dice that a test gives.

hack = Hack("efate-bank")
assert hack.take("break Codegate", 5).worked
"""

import json
import re
from typing import get_args

import pytest
import yaml

from ewar.errors import IllegalOrderError
from ewar.files import kinds
from ewar.files.load import load_scenario, open_text
from ewar.games import engine_for
from ewar.intrusion.core.decision import NextStep, step_named
from ewar.model.decisions import Chooser, Thrown
from ewar.model.definitions.network_parts import SystemName
from ewar.model.record.log import Log
from support.fights import Turn

SYSTEMS = get_args(SystemName)
LOGIN_AND_FILES = "{name: Login, type: security}, {name: Files, type: data, data: [Plans]}"


def scenario(system, hacker="", programs=LOGIN_AND_FILES, computer="", changes=(), **keys):
    """Ann is after the Plans, in a computer called Box. The fragments and `keys` are YAML."""
    box = f"{{name: Box, programs: [{programs}], {computer}}}"
    fields = {"hacker": f"{{name: Ann, {hacker}}}", "network": f"{{computers: [{box}]}}"} | keys
    data = {"name": "Test", "intrusion": system, "goal": "copy Plans"}
    data |= {name: yaml.safe_load(str(text)) for name, text in fields.items()}
    return open_text(json.dumps(data), kinds.HACK, "test.yaml").build(changes)


class Attempt(Turn):
    def __init__(self, events):
        super().__init__(events, [])

    @property
    def worked(self):
        return self.event("attempt").result == "success"

    @property
    def facts(self):
        return self.event("attempt").facts

    @property
    def kinds(self):
        return [each.event for each in self.all if each.event not in ("turn", "choice", "upkeep")]


class Hack(Chooser):
    """`source` is a scenario or a library name."""

    def __init__(self, source, *changes):
        made = load_scenario(source, changes) if isinstance(source, str) else source
        self.engine, self.log = engine_for(made), Log()
        self.game = self.engine.start(1, self.log, self)
        self.run = self.game.run
        self._order, self._totals = "", []

    def choose(self, decision):
        return self.step(self._order)

    def supply(self, turn, actor, roll, count, sides):
        if not count:
            return None
        assert self._totals, f"no dice were given for the {roll} roll"
        return Thrown(self._totals.pop(0))

    def step(self, name):
        return step_named(self.run.system, name)

    def take(self, order, *totals):
        """One turn. Every roll in it takes the next of the `totals`, and none may be left."""
        assert self.game.outcome is None, "the hack is already over"
        self._order, self._totals, first = order, list(totals), len(self.log.events)
        self.game.play(self.game.turn + 1)
        assert not self._totals, "some dice were never rolled"
        return Attempt(self.log.events[first:])

    def refuses(self, order, because):
        assert because in self.decision.objection(self.step(order))
        copy = self.engine.start(1, None, self, self.game.save())
        self._order = order
        with pytest.raises(IllegalOrderError, match=re.escape(because)):
            copy.play(copy.turn + 1)

    @property
    def decision(self):
        return NextStep(self.run, 1, self.game.turn + 1)

    def options(self):
        return [order.name for order in self.decision.options()]

    def chance(self, order):
        return self.decision.chance(self.step(order))

    def advice(self):
        return self.engine.doctrines().choose(self.decision).name

    @property
    def access(self):
        """The hacker's level in each computer, in truth."""
        return self.game.save()["ships"]["The network"]["true_access"]

    @property
    def result(self):
        return self.game.result()


def played(made, seed):
    """A whole hack, left to the scenario's own hacker: its result and its events."""
    engine = engine_for(made)
    game = engine.start(seed, Log())
    game.play()
    return game.result(), game.log.events
