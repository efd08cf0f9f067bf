"""A battle as a game, and the engine that starts one from its scenario."""

from collections.abc import Callable, Mapping
from typing import Final, cast, final

from ewar.battle.endings import decided, ending
from ewar.battle.phases import Turns
from ewar.battle.setup import alliances, assemble, open_battle
from ewar.battle.ship_fields import RESULT_FIELDS, portray
from ewar.battle.snapshot import resume, save, save_sides
from ewar.battle.specs import plan_ships
from ewar.doctrine.by_side import Command
from ewar.doctrine.estimates.cache import EstimateCache
from ewar.doctrine.script import Script
from ewar.intrusion.aboard import Routes
from ewar.model.decisions import Actor, Chooser
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.tables import Tables
from ewar.model.game import Engine, Game, Outcome
from ewar.model.record.events import Json
from ewar.model.record.log import Log
from ewar.model.record.results import CrewResult, ShipResult
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.terms import Fate
from ewar.rules.damage.casualties import final_health
from ewar.rules.turn.fates import ENDS, leave

_SHIPS_AT_ONCE: Final = 64
"""Enough to share out the cost of simpy's events, and few enough for the processor's cache."""


@final
class BattleGame(Battle):
    """The state of a battle, joined to the rules that play, save and judge it."""

    _turns: Turns | None = None

    def play_turn(self) -> Outcome | None:
        if self._turns is None:
            self._turns = Turns([self])
        self._turns.play([self])
        return ending(self)

    def discard(self) -> None:
        for side in self.sides:
            side.ships, side.enemies = [], []
        for ship in self.ships:
            ship.clear_turn()
            ship.gaps, ship.datacasters, ship.locks = [], [], []

    def state(self) -> Json:
        return save(self)

    def ship_results(self) -> tuple[ShipResult, ...]:
        return tuple([ship_result(ship) for ship in self.ships])

    def decided(self) -> bool:
        return decided(self)

    def actors(self) -> list[Actor]:
        return list(self.ships)

    def fates(self) -> list[str]:
        return [fate.value for fate in ENDS]

    def end_fight(self, actor: Actor, fate: str, announce: Callable[[], None]) -> None:
        ship = self.ship(actor.name)
        if not ship.active:
            raise ValueError(f"{ship.name} is not in the fight")
        announce()
        leave(self, ship, Fate(fate), "by the GM's ruling")


@final
class BattleEngine(Engine):
    def __init__(
        self, scenario: Scenario, doctrines: Mapping[str, Chooser], keeps_openings: bool = False
    ) -> None:
        self.scenario = scenario
        self.keeps_openings = keeps_openings
        self.tables = Tables(scenario.house_rules)
        self.specs = plan_ships(scenario)
        self.estimates = EstimateCache(scenario, self.tables, self.specs)
        self.command = Command(scenario, doctrines)
        self.own_choosers = bool(doctrines)
        self.routes = Routes(scenario).open
        specs = {spec.name: spec for spec in self.specs}
        self.fleets = [
            (friends, [specs[design.name] for design in scenario.sides[side].designs()])
            for side, friends in alliances(scenario).items()
        ]

    def at_once(self) -> int:
        """A chooser that is not built in may count on seeing one battle at a time."""
        return 1 if self.own_choosers else max(1, _SHIPS_AT_ONCE // len(self.specs))

    def play_together(self, games: list[Game]) -> None:
        battles = [cast(Battle, game) for game in games]
        turns = Turns(battles)
        while battles:
            turns.play(battles)
            for battle in battles:
                battle.close_turn(ending(battle))
            battles = [battle for battle in battles if battle.outcome is None]

    def doctrines(self) -> Chooser:
        scenario = self.scenario
        if scenario.orders or scenario.dice:
            return Script(scenario.orders, scenario.dice, self.command)
        return self.command

    def start(
        self,
        seed: int,
        log: Log | None = None,
        chooser: Chooser | None = None,
        state: Json | None = None,
    ) -> Battle:
        battle = BattleGame(self.scenario, self.tables, seed, chooser or self.doctrines(), log)
        battle.routes, battle.estimates = self.routes, self.estimates
        battle.opening = {} if self.keeps_openings else None
        assemble(battle, self.fleets, len(self.specs))
        open_battle(battle)
        if state is not None:
            resume(battle, state)
        battle.watch(lambda: save_sides(battle), portray)
        return battle


def ship_result(ship: Ship) -> ShipResult:
    crew = [
        CrewResult(each.name, each.spec.named, final_health(ship, each), each.wounds, each.rads)
        for each in ship.crew
    ]
    viruses = tuple([infection.virus.name for infection in ship.infections])
    saved: Json = {field.name: field.save(ship) for field in RESULT_FIELDS}
    saved["fate"] = ship.fate
    return ShipResult(ship.name, crew=tuple(crew), viruses=viruses, **saved)
