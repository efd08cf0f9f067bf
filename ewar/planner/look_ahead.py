"""How an expert picks a turn's mission: by a race of them in the battles that it imagines."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from statistics import fmean
from typing import Final

from ewar.battle.engine import BattleEngine
from ewar.model.decisions import Chooser
from ewar.model.record.events import Json
from ewar.model.state.battle import Battle
from ewar.planner.glimpse import SWING, Glimpse
from ewar.planner.guesses import GUESSES
from ewar.planner.imagined_battle import disguise
from ewar.planner.missions import Mission, missions_for
from ewar.planner.race import BENEFIT_OF_DOUBT, Race
from ewar.planner.stakes import Stakes
from ewar.planner.twins import Twins
from ewar.whatif.collector import collector_paused

BATTLES: Final = 400
"""The most that it imagines in a duel's turn, and for each further ship, which needs more plans."""
_A_SKIRMISH: Final = 5
"""In ships. With more, it imagines fewer battles, so that it is no slower."""
_TOO_MANY: Final = 30
"""With more ships than this, it could imagine too few to learn from, and does not look."""
_FIRST_LOOK: Final = 6
"""The battles that every mission has, which are enough to show a blunder."""
_SECOND_LOOK: Final = 50
"""The battles that it then adds for each one which may be `_WORTH_A_LOOK`."""
_WORTH_A_LOOK: Final = 0.01
_RACES_SHARE: Final = 0.8
"""Of the battles. The rest are for adding to the winner."""
_ADDITIONS: Final = 2
_RUNNERS_UP: Final = 6
"""The most orders that it adds to the winner, and the most that it tries for each."""
_DOUBT: Final = 0.5
"""The standard errors by which a mission must lead. Less than proof pays, since turns are many."""
_A_SILENCE: Final = 0.03
"""What a plan must gain if it leaves a ship unable to fight. Most that seem to were lucky."""
_A_SWERVE: Final = 0.008
"""What it must gain for the side to change course, where it might have gone on as it was."""
_IMPATIENCE: Final = 0.00015
"""What any mission must gain, times the turn squared. Forecasts make stalling look too good."""
_USUAL: Final = Mission()


def is_too_large(battle: Battle) -> bool:
    return len(battle.fighting) > _TOO_MANY


class LookAhead:
    """From the `state` in which a turn begins."""

    def __init__(
        self, engine: BattleEngine, stakes: Stakes, crews: Callable[[Mission], Chooser], state: Json
    ) -> None:
        self.engine, self.stakes, self.crews, self.state = engine, stakes, crews, state
        self.own = engine.scenario.sides[stakes.side].doctrine
        self.battle = engine.start(0, state=state)
        ours = [each for each in self.battle.ships if each.side.name == stakes.side]
        self.viewer = max(ours, key=lambda each: each.active)
        self.fleet = [each.name for each in ours if each.active]
        self.twins = Twins(self.battle, self.viewer, [])
        self.believed, self.after = cache(self._believed), cache(self._after)
        self.worth, self.handicap = cache(self._worth), cache(self._handicap)

    @collector_paused()
    def best(self) -> Mission:
        if not self.fleet or is_too_large(self.battle) or not (rivals := self.rivals()):
            return _USUAL
        ships = max(2, len(self.battle.fighting))
        skirmish = min(ships, _A_SKIRMISH)
        budget = BATTLES * (skirmish - 1) * skirmish // ships
        race = self._race(_USUAL, round(_RACES_SHARE * budget))
        rivals = race.sample(rivals, min(race.budget // 2, _FIRST_LOOK * (1 + len(rivals))))
        hopeful = [it for it in rivals if race.hope(it, _USUAL, BENEFIT_OF_DOUBT) > _WORTH_A_LOOK]
        if (winner := _winner(race, hopeful)) == _USUAL:
            return _USUAL
        gainful = [it for it in hopeful if race.hope(it, _USUAL, 0) > 0]
        gainful.sort(key=lambda it: -race.hope(it, _USUAL, -_DOUBT))
        return self._added_to(winner, gainful, budget - race.played)

    def rivals(self) -> list[Mission]:
        """One for each other way that this turn could go. The rest can wait for the next."""
        ways: dict[str, Mission] = {}
        for mission in (_USUAL, *missions_for(self.battle, self.viewer, self.twins.plans())):
            ways.setdefault(repr(self.after(mission)), mission)
        return list(ways.values())[1:]

    def _added_to(self, winner: Mission, others: list[Mission], battles: int) -> Mission:
        """With any of the others that make it better still, such as a target for its course."""
        for _ in range(_ADDITIONS):
            race, joined = self._race(winner, battles), self._joined(winner, others)
            if (better := _winner(race, list(islice(joined, _RUNNERS_UP)))) == winner:
                break
            winner, battles = better, race.left
        return winner

    def _joined(self, winner: Mission, others: list[Mission]) -> Iterator[Mission]:
        for other in others:
            both = winner.joined(other)
            if both and self.after(both) not in (self.after(winner), self.after(other)):
                yield both

    def _race(self, to_beat: Mission, battles: int) -> Race[Mission, float]:
        def handicap(mission: Mission) -> float:
            return self.handicap(mission) - self.handicap(to_beat)

        return Race(self._trials, to_beat, list[float], battles, handicap, swing=SWING)

    def _trials(
        self, missions: Sequence[Mission], battles: range
    ) -> Iterator[tuple[Mission, list[float]]]:
        for each in missions:
            yield each, [self.worth(each, number) for number in battles]

    def _handicap(self, mission: Mission) -> float:
        impatience: float = _IMPATIENCE * self.state["turn"] ** 2 * (mission != _USUAL)
        silences = any(order.silences for order in mission.plan.orders)
        swerves = fmean(self._swerves(ship, self.after(mission)) for ship in self.fleet)
        return impatience + _A_SILENCE * silences + _A_SWERVE * swerves

    def _swerves(self, ship: str, after: Json) -> bool:
        """Whether it has begun or ceased to close, or to open."""
        was, now = (state["ships"][ship]["movement"] for state in (self.state, after))
        return bool(self.state["turn"] > 1 and was != now and was * now <= 0)

    def _after(self, mission: Mission) -> Json:
        return self._glimpse(mission, 0).first_turn()

    def _worth(self, mission: Mission, number: int) -> float:
        return self._glimpse(mission, number).worth()

    def _glimpse(self, mission: Mission, number: int) -> Glimpse:
        battle = self.twins.start(self.own, number, self.believed(number % GUESSES))
        return Glimpse(battle, self.stakes, self.crews(mission), self.crews(Mission(mission.plan)))

    def _believed(self, guess: int) -> Json:
        """The state, with all that the side cannot see swapped for what it imagines."""
        game = self.engine.start(0, state=self.state)
        twin = self.twins.start(self.own, guess)
        disguise(game, twin, game.ships[self.viewer.spec.index], [])
        state = game.save()
        game.discard()
        twin.discard()
        return state


def _winner(race: Race[Mission, float], runners: list[Mission]) -> Mission:
    """The best of them if it leads by enough, or else the one that they had to beat."""
    leaders = race.race(runners, _SECOND_LOOK * (1 + len(runners)))
    return next((it for it in leaders if race.hope(it, race.usual, -_DOUBT) > 0), race.usual)
