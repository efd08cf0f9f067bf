"""The one place that knows both kinds of game. It gives an engine for a scenario of either."""

from collections.abc import Mapping
from typing import Final, TypeAlias

from ewar.battle.engine import BattleEngine
from ewar.hack.engine import HackEngine
from ewar.model.decisions import Chooser
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.game import Engine, GameKind

Encounter: TypeAlias = Scenario | HackScenario

_KINDS: Final = {Scenario: GameKind.BATTLE, HackScenario: GameKind.HACK}


def kind_of(scenario: Encounter) -> GameKind:
    return _KINDS[type(scenario)]


def engine_for(scenario: Encounter, doctrines: Mapping[str, Chooser] | None = None) -> Engine:
    """`doctrines` gives some sides, by name, a chooser of the caller's own."""
    match scenario:
        case Scenario():
            return BattleEngine(scenario, doctrines or {})
        case HackScenario():
            return HackEngine(scenario, doctrines or {})
