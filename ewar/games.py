"""The way in: an engine for a scenario of either kind."""

from __future__ import annotations

from collections.abc import Mapping

from ewar.battle.engine import BattleEngine
from ewar.model.decisions import Chooser
from ewar.model.definitions.scenario import Scenario
from ewar.model.game import Engine


def engine_for(scenario: object, doctrines: Mapping[str, Chooser] | None = None) -> Engine:
    """`doctrines` gives some sides, by name, a chooser of the caller's own."""
    if isinstance(scenario, Scenario):
        return BattleEngine(scenario, doctrines or {})
    # A battle does not pay for these imports.
    from ewar.hack.engine import HackEngine
    from ewar.model.definitions.hack import HackScenario

    assert isinstance(scenario, HackScenario)
    return HackEngine(scenario, doctrines or {})
