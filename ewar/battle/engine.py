"""A battle scenario made ready to play."""

from collections.abc import Callable, Mapping

from ewar.battle import clock
from ewar.battle.setup import alliances, assemble, open_battle
from ewar.battle.snapshot import portray, resume, save
from ewar.battle.specs import plan_ships
from ewar.doctrine.by_side import Command
from ewar.doctrine.estimates.cache import Staff
from ewar.doctrine.script import Script
from ewar.model.decisions import Chooser
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.tables import Tables
from ewar.model.game import Engine, Game
from ewar.model.record.events import Json
from ewar.model.record.log import Log
from ewar.model.record.results import CrewResult, Result, ShipResult
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Datacaster, Route, Ship
from ewar.rules.damage.casualties import final_health


class BattleEngine(Engine):
    def __init__(self, scenario: Scenario, doctrines: Mapping[str, Chooser]) -> None:
        self.scenario = scenario
        self.tables = Tables(scenario.house_rules)
        self.specs = plan_ships(scenario)
        self.estimates = Staff(scenario, self.tables, self.specs)
        self.command = Command(scenario, doctrines)
        self.routes = route_opener(scenario)
        specs = {spec.name: spec for spec in self.specs}
        self.fleets = [
            (friends, [specs[design.name] for design in scenario.sides[side].designs()])
            for side, friends in alliances(scenario).items()
        ]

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
        battle = Battle(self.scenario, self.tables, seed, chooser or self.doctrines(), log)
        battle.routes, battle.estimates = self.routes, self.estimates
        assemble(battle, self.fleets, len(self.specs))
        open_battle(battle)
        if state is not None:
            resume(battle, state)
        if log is not None:
            _watch(log, battle)
        return battle

    def play(self, game: Game, last_turn: int | None = None) -> None:
        clock.play(as_battle(game), last_turn)

    def save(self, game: Game) -> Json:
        return {"turn": game.turn + 1} | save(as_battle(game))

    def result(self, game: Game) -> Result:
        outcome = game.outcome
        assert outcome is not None, "the battle is not over"
        ships = tuple([ship_result(ship) for ship in as_battle(game).ships])
        return Result(game.seed, game.turn, outcome.winner, outcome.reason, outcome.detail, ships)


def as_battle(game: Game) -> Battle:
    assert isinstance(game, Battle)
    return game


def _watch(log: Log, battle: Battle) -> None:
    sides = tuple(battle.scenario.sides)
    log.watch(sides, lambda: {"turn": log.turn} | save(battle), portray)


def ship_result(ship: Ship) -> ShipResult:
    crew = [
        CrewResult(
            member.name, member.spec.named, final_health(ship, member), member.wounds, member.rads
        )
        for member in ship.crew
    ]
    return ShipResult(
        name=ship.name,
        side=ship.side.name,
        fate=ship.fate,
        hull=ship.hull,
        structure=ship.structure,
        armour=ship.armour,
        hits={track.name: track.hits for track in ship.tracks() if track.hits},
        crew=tuple(crew),
        patched={track.name: track.patched for track in ship.tracks() if track.patched},
        overloads=ship.overloads,
        ammunition=ship.ammunition.copy(),
        viruses=tuple([infection.virus.name for infection in ship.infections]),
        joined=ship.joined,
        detail=ship.detail,
    )


def route_opener(scenario: Scenario) -> Callable[[Battle, Datacaster, Json | None], Route] | None:
    if scenario.intrusion == "traveller" and all(d.network is None for d in scenario.designs()):
        return None
    from ewar.intrusion.aboard import Routes

    return Routes(scenario).open
