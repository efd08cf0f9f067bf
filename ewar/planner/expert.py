"""The `expert` doctrine: each turn it tries plans in imagined battles, for one that is better.

It remembers nothing, so a branch plays as the battle did. Its plan for a turn follows from the
state in which that turn began.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import Final, NamedTuple

from attrs import evolve

from ewar.battle.engine import BattleEngine
from ewar.doctrine.by_side import chooser_for
from ewar.doctrine.estimates.matchup import wants_prizes
from ewar.model.decisions import Chooser, Decision, Order
from ewar.model.definitions.scenario import Scenario
from ewar.model.record.events import Json
from ewar.model.state.battle import Battle
from ewar.model.state.ship_decision import ShipDecision
from ewar.planner.glimpse import SWING, Glimpse
from ewar.planner.guesses import GUESSES
from ewar.planner.imagined_battle import disguise
from ewar.planner.plans import Directive, Plan
from ewar.planner.race import BENEFIT_OF_DOUBT, Race
from ewar.planner.stakes import Stakes
from ewar.planner.twins import Twins
from ewar.rules.turn.movement import Move

BATTLES: Final = 250
"""The most that it imagines in a turn, for each ship in a skirmish. More ships need more plans."""
_A_SKIRMISH: Final = 5
"""In ships. With more, it imagines fewer battles, so that it is no slower."""
_TOO_MANY: Final = 30
"""With more ships than this, it could imagine too few to learn from, and does not look."""
_A_FLOTILLA: Final = 4
"""The most ships of which it will think of sending each its own way."""
_FIRST_LOOK: Final = 8
"""The battles that every plan has, which are enough to show a blunder."""
_SECOND_LOOK: Final = 50
"""The battles that it then adds for each plan which may be `_WORTH_A_LOOK`."""
_WORTH_A_LOOK: Final = 0.007
_DOUBT: Final = 0.5
"""The standard errors by which a plan must lead. Less than proof pays, since turns are many."""
_A_SILENCE: Final = 0.03
"""What a plan must gain if it leaves a ship unable to fight. Most that seem to were lucky."""
_A_SWERVE: Final = 0.008
"""What it must gain for the side to change course, where it might have gone on as it was."""
_IMPATIENCE: Final = 0.00015
"""What any plan must gain, times the turn squared. Forecasts make stalling look too good."""
_LOOKED: Final = "it has looked ahead, and for now its plan is:"
_NO_BETTER: Final = "; it has looked ahead, and found no better plan"


class Mission(NamedTuple):
    plan: Plan = Plan()
    ship: str = ""
    """The only one that is to follow it. Left empty, they all do."""


class Expert(Chooser):
    def __init__(self, scenario: Scenario, side: str) -> None:
        self.engine, self.side = BattleEngine(scenario, {}), side
        self.own, self.stakes = scenario.sides[side].doctrine, Stakes.of(scenario, side)
        self.crews = cache(self._crews)
        self._opening: Json | None = None
        self._mission = Mission()

    def choose(self, decision: Decision) -> Order:
        assert isinstance(decision, ShipDecision)
        opening = decision.battle.opening
        assert opening is not None, "its engine keeps the opening of each turn"
        if opening is not self._opening:
            # A game at the table plays one turn many times.
            if opening != self._opening:
                self._mission = self.mission_for(opening)
            self._opening = opening
        usual = self.crews(Mission()).choose(decision)
        if not (plan := self._mission.plan).orders:
            told = isinstance(decision, Move) and decision.reason
            if told and not _is_too_large(decision.battle):
                decision.reason += _NO_BETTER
            return usual
        reason, order = decision.reason, self.crews(self._mission).choose(decision)
        changed = order.name != usual.name
        decision.reason = f"{_LOOKED} {plan}" if changed else reason
        return order

    def mission_for(self, opening: Json) -> Mission:
        """For the turn that begins in that state."""
        ahead, usual = _LookAhead(self, opening), Mission()
        race = Race(ahead.trials, usual, list[float], ahead.budget, ahead.handicap, swing=SWING)
        if not (rivals := ahead.rivals()):
            return usual
        rivals = race.sample(rivals, min(race.budget // 2, _FIRST_LOOK * (1 + len(rivals))))
        hopeful = [it for it in rivals if race.hope(it, usual, BENEFIT_OF_DOUBT) > _WORTH_A_LOOK]
        leaders = race.race(hopeful, _SECOND_LOOK * (1 + len(hopeful)))
        return next((it for it in leaders if race.hope(it, usual, -_DOUBT) > 0), usual)

    def _crews(self, mission: Mission) -> Chooser:
        """The side's own priorities come before a plan's."""
        planned = mission.plan.doctrine(self.own)
        priorities = tuple(dict.fromkeys([*self.own.priorities, *planned.priorities]))
        crew = chooser_for(evolve(planned, name=self.own.name, priorities=priorities))
        if not mission.ship:
            return crew
        return _Detachment(mission.ship, crew, self.crews(Mission()))


def _is_too_large(battle: Battle) -> bool:
    return len(battle.fighting) > _TOO_MANY


class _Detachment(Chooser):
    def __init__(self, ship: str, crew: Chooser, others: Chooser) -> None:
        self.ship, self.crew, self.others = ship, crew, others

    def choose(self, decision: Decision) -> Order:
        return (self.crew if decision.actor.name == self.ship else self.others).choose(decision)


class _LookAhead:
    """The battles that an expert imagines from the start of a turn."""

    def __init__(self, expert: Expert, state: Json) -> None:
        self.expert, self.state = expert, state
        battle = expert.engine.start(0, state=state)
        ours = [each for each in battle.ships if each.side.name == expert.side]
        self.viewer = max(ours, key=lambda each: each.active)
        self.fleet = [each.name for each in ours if each.active]
        self.twins = Twins(battle, self.viewer, [])
        self.believed = cache(self._believed)
        self.swerves: dict[Mission, float] = {}
        """The share of the fleet that each makes change course."""
        ships = max(1, len(battle.fighting))
        self.budget = min(BATTLES * ships, BATTLES * _A_SKIRMISH**2 // ships)
        self.budget *= not _is_too_large(battle)

    def rivals(self) -> list[Mission]:
        """One for each other way that this turn could go. The rest can wait for the next."""
        ways: dict[str, Mission] = {}
        for mission in self._missions() if self.fleet and self.budget else ():
            glimpse = self._glimpse(mission, 0)
            ways.setdefault(repr(after := glimpse.first_turn()), mission)
            self.swerves[mission] = fmean(self._swerves(ship, after) for ship in self.fleet)
        return list(ways.values())[1:]

    def trials(
        self, missions: Sequence[Mission], battles: range
    ) -> Iterator[tuple[Mission, list[float]]]:
        for each in missions:
            yield each, [self._glimpse(each, number).worth() for number in battles]

    def handicap(self, mission: Mission) -> float:
        turn: int = self.state["turn"]
        silences = any(order.silences for order in mission.plan.orders)
        swerves = self.swerves[mission] - self.swerves[Mission()]
        return _IMPATIENCE * turn * turn + _A_SILENCE * silences + _A_SWERVE * swerves

    def _swerves(self, ship: str, after: Json) -> bool:
        """Whether it has begun or ceased to close, or to open."""
        was, now = (state["ships"][ship]["movement"] for state in (self.state, after))
        return bool(self.state["turn"] > 1 and was != now and was * now <= 0)

    def _missions(self) -> Iterator[Mission]:
        """The usual one is the first."""
        plans = [plan for plan in self.twins.plans() if all(map(self._would_try, plan.orders))]
        yield from map(Mission, [Plan(), *plans])
        if 1 < len(self.fleet) <= _A_FLOTILLA:
            courses = [it for it in plans if all(order.steers for order in it.orders)]
            yield from (Mission(plan, ship) for plan in courses for ship in self.fleet)

    def _would_try(self, order: Directive) -> bool:
        """A crew's nerve is the GM's to set. It holds all its fire only for a prize.

        A forecast overrates missiles in the racks, so to save them would look good every turn.
        """
        return not order.morale and (wants_prizes(self.viewer) or not order.rests_the_guns)

    def _glimpse(self, mission: Mission, number: int) -> Glimpse:
        expert = self.expert
        battle = self.twins.start(expert.own, number, self.believed(number % GUESSES))
        return Glimpse(battle, expert.stakes, expert.crews(mission))

    def _believed(self, guess: int) -> Json:
        """The state, with all that the side cannot see swapped for what it imagines."""
        game = self.expert.engine.start(0, state=self.state)
        twin = self.twins.start(self.expert.own, guess)
        disguise(game, twin, game.ships[self.viewer.spec.index], [])
        return game.save()
