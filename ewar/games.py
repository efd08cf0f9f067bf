"""The one place that knows both kinds of game. It answers for a scenario of either."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any, Final, NamedTuple, TypeAlias

from attrs import evolve

from ewar.battle.engine import BattleEngine
from ewar.battle.setup import alliances
from ewar.hack.engine import HackEngine
from ewar.model.decisions import Chooser
from ewar.model.definitions.doctrine_terms import EXPERT
from ewar.model.definitions.hack import DEFENDER, INTRUDER, HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.game import Engine, GameKind
from ewar.rigs.machines import Rig

Encounter: TypeAlias = Scenario | HackScenario

SCENARIOS: Final[dict[GameKind, type[Encounter]]] = {
    GameKind.BATTLE: Scenario,
    GameKind.HACK: HackScenario,
}
_EXPERT: Final = "ewar.planner.expert:Expert"
"""It plays games of its own, so it is a plug-in, loaded only for a scenario that names it."""


class Assets(NamedTuple):
    """What a scenario gives one side."""

    friends: tuple[str, ...] = ()
    """The side itself, then its allies."""
    ships: tuple[Design, ...] = ()
    rig: tuple[Rig, ...] = ()
    """A hacker's. A ship's is part of its design."""
    network_equipment: tuple[object, ...] = ()
    hacker: str = ""
    """The name of the rig's owner."""
    chooses: bool = True
    """A hack's defence makes no choices, so it is no side to play."""
    hackers: tuple[object, ...] = ()
    """The hacker's abilities, and any helpers."""

    @property
    def named(self) -> bool:
        """Whether any of its people has a name."""
        return bool(self.hacker) or any(ship.crew.members for ship in self.ships)


def game_kind(scenario: Encounter) -> GameKind:
    return next(kind for kind, cls in SCENARIOS.items() if type(scenario) is cls)


def assets(scenario: Encounter) -> dict[str, Assets]:
    """Each side's, in the scenario's order."""
    match scenario:
        case Scenario():
            found = {}
            for side, friends in alliances(scenario).items():
                ships = tuple(scenario.sides[side].designs())
                networks = tuple(ship.network for ship in ships if ship.network)
                found[side] = Assets(friends, ships, network_equipment=networks)
            return found
        case HackScenario(hacker=hacker):
            tools = (hacker.computer, hacker.kit)
            team = (hacker.computers, hacker.int, hacker.end, hacker.native, *scenario.helpers)
            return {
                INTRUDER: Assets((INTRUDER,), (), scenario.rig, tools, hacker.name, hackers=team),
                DEFENDER: Assets((DEFENDER,), network_equipment=(scenario.network,), chooses=False),
            }


def with_lapsing_script(scenario: Encounter) -> Encounter:
    """Under other rules, plans or ships, a script is not to blame for what no longer fits."""
    script: dict[str, Any] = {
        key: tuple(evolve(each, may_lapse=True) for each in getattr(scenario, key))
        for key in ("orders", "dice")
    }
    return evolve(scenario, **script)


def engine_for(scenario: Encounter, doctrines: Mapping[str, Chooser] | None = None) -> Engine:
    """`doctrines` gives some sides, by name, a chooser of the caller's own."""
    match scenario:
        case Scenario():
            sides = [name for name, it in scenario.sides.items() if it.doctrine.basis == EXPERT]
            experts = {side: resolve_name(_EXPERT)(scenario, side) for side in sides}
            return BattleEngine(scenario, {**experts, **(doctrines or {})}, bool(experts))
        case HackScenario():
            return HackEngine(scenario, doctrines or {})
