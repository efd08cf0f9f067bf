"""The way in: an engine for a scenario of either kind."""

from __future__ import annotations

from collections.abc import Mapping

from ewar.battle.engine import BattleEngine
from ewar.model.choices import Chooser
from ewar.model.game import Engine
from ewar.model.scenario import Scenario


def engine_for(scenario: object, doctrines: Mapping[str, Chooser] | None = None) -> Engine:
    """`doctrines` gives some sides, by name, a chooser of the caller's own."""
    if isinstance(scenario, Scenario):
        return BattleEngine(scenario, doctrines or {})
    # A battle does not pay for these imports.
    from ewar.battle.hack import HackEngine
    from ewar.model.hack_scenario import HackScenario

    assert isinstance(scenario, HackScenario)
    return HackEngine(scenario, doctrines or {})
