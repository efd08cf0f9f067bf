"""Whether a battle has networks to get through. One with none imports no hacking system."""

from collections.abc import Callable

from ewar.model.battle import Battle
from ewar.model.events import Json
from ewar.model.fittings import Datacaster
from ewar.model.footholds import Route
from ewar.model.scenario import Scenario


def route_opener(scenario: Scenario) -> Callable[[Battle, Datacaster, Json | None], Route] | None:
    if scenario.intrusion == "traveller" and all(d.network is None for d in scenario.designs()):
        return None
    from ewar.intrusion.aboard import Routes

    return Routes(scenario).open
