"""The twins of a battle: new ones of what a side believes, to stand in for all it cannot see."""

from functools import cache, lru_cache

from attrs import evolve

from ewar.battle.engine import BattleEngine
from ewar.doctrine.by_side import Command, chooser_for
from ewar.errors import InputError
from ewar.model.definitions.doctrine import Doctrine, Morale
from ewar.model.definitions.scenario import Scenario
from ewar.model.record.events import Event, Json
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.planner.guesses import GUESSES, Guess, Mildest
from ewar.planner.imagined_enemy import believed_scenario
from ewar.planner.imagined_games import imagined_seed
from ewar.planner.plans import Plan, plans_for


class Twins:
    """Nobody in a twin looks ahead: `expert` plays there as `standard`."""

    def __init__(self, battle: Battle, viewer: Ship, events: list[Event]) -> None:
        self.battle, self.viewer, self.events = battle, viewer, events
        self._engine = cache(self._believed)
        self._crew = cache(chooser_for)

    def start(self, doctrine: Doctrine, number: int, state: Json | None = None) -> Battle:
        """The twin of that number, in which the viewer's side follows a doctrine."""
        engine = self._engine(number % GUESSES, doctrine.morale)
        crews = Command(engine.scenario, {self.viewer.side.name: self._crew(doctrine)})
        return engine.start(imagined_seed(number), None, crews, state)

    def plans(self) -> list[Plan]:
        """Those that make sense against the enemies that have been seen."""
        believed = self._engine(0, self.viewer.side.definition.doctrine.morale).scenario
        seen = {ship.name for ship in self.battle.ships if ship.joined}
        sides = dict(believed.sides)
        for name in sides.keys() - self.viewer.friends:
            ships = [evolve(it, craft=()) for it in sides[name].designs() if it.name in seen]
            sides[name] = evolve(sides[name], ships=tuple(ships), reinforcements=())
        return plans_for(evolve(believed, sides=sides), self.viewer.side.name)

    def _believed(self, guess: int, morale: Morale) -> BattleEngine:
        """Of a side's doctrine, only its morale is built into an engine."""
        doctrine = evolve(self.viewer.side.definition.doctrine, morale=morale)
        try:
            return _engine(_Alike(self._scenario(Guess(guess), doctrine)))
        except InputError:  # More was guessed than a network's computer could hold.
            return _engine(_Alike(self._scenario(Mildest(guess), doctrine)))

    def _scenario(self, guess: Guess, doctrine: Doctrine) -> Scenario:
        believed = believed_scenario(self.battle, self.viewer, self.events, guess)
        return with_doctrine(believed, self.viewer.side.name, doctrine)


def with_doctrine(scenario: Scenario, side: str, doctrine: Doctrine) -> Scenario:
    own = evolve(scenario.sides[side], doctrine=doctrine)
    return evolve(scenario, sides=scenario.sides | {side: own})


class _Alike:
    """A scenario as a key. It cannot be one itself, since it holds dicts."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def __hash__(self) -> int:
        return hash(tuple((it.name, it.computer.software) for it in self.scenario.designs()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Alike) and other.scenario == self.scenario


@lru_cache(maxsize=8 * GUESSES)
def _engine(key: _Alike) -> BattleEngine:
    """Beliefs change seldom, and an engine is quicker for all that its crews have worked out."""
    return BattleEngine(key.scenario, {})
