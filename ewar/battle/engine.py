"""A battle scenario made ready to play."""

from collections.abc import Mapping

from ewar.battle import clock
from ewar.battle.hack_routes import route_opener
from ewar.battle.muster import alliances, assemble, open_battle
from ewar.battle.planning import plan_ships
from ewar.battle.resuming import resume
from ewar.battle.saving import portray, save
from ewar.doctrine.command import Command
from ewar.doctrine.script import Script
from ewar.model.battle import Battle
from ewar.model.choices import Chooser
from ewar.model.events import Json
from ewar.model.game import Engine, Game
from ewar.model.log import Log
from ewar.model.results import CrewResult, Result, ShipResult
from ewar.model.scenario import Scenario
from ewar.model.ship import Ship
from ewar.model.tables import Tables
from ewar.rules.casualties import final_health


class BattleEngine(Engine):
    def __init__(self, scenario: Scenario, doctrines: Mapping[str, Chooser]) -> None:
        self.scenario = scenario
        self.tables = Tables(scenario.house_rules)
        self.specs = plan_ships(scenario)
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
        battle.routes = self.routes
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
