"""A hack on its own, played like any battle. Its turn is one attempt, however long."""

from collections.abc import Generator, Mapping
from typing import final

from simpy import Environment, Event

from ewar import names
from ewar.dice.sources import Dice, Seeded
from ewar.doctrine.hacker import Hacking, TurnOrders
from ewar.doctrine.script import Script
from ewar.errors import InputError
from ewar.hack import endings
from ewar.hack.checks import broken_rules, steps_named, system_of
from ewar.intrusion.core import attempts, goals, snapshot
from ewar.intrusion.core.common_steps import WAIT
from ewar.intrusion.core.decision import NextStep
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.state import Party
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step
from ewar.model.decisions import Actor, Chooser
from ewar.model.definitions.hack import DEFENDER, INTRUDER, HackScenario, Objective, spelled
from ewar.model.game import Engine, Game
from ewar.model.record.events import Json
from ewar.model.record.log import Audience, Log, TableDice
from ewar.model.record.results import Result


@final
class Player(Actor):
    def __init__(self, name: str, side: str) -> None:
        self.name = name
        self.friends = (side,)


@final
class Hack(Game):
    def __init__(
        self,
        scenario: HackScenario,
        system: HackingSystem,
        seed: int,
        chooser: Chooser,
        log: Log | None,
    ) -> None:
        self.scenario = scenario
        self.seed = seed
        self.chooser = chooser
        self.log = log
        self.turn = 0
        self.outcome = None
        self.streams: list[Seeded] = []
        self.attempts: list[tuple[str, bool]] = []
        """Each step taken since the game was started, and whether it seemed to work."""
        intruder = self._party(scenario.hacker.name, INTRUDER)
        self.run = Intrusion(system, intruder, self._party(scenario.owner, DEFENDER), log)

    def save(self) -> Json:
        """The same parts as a battle's state. Each side is one entry of `ships`."""
        actors = [self.run.intruder.actor, self.run.defender.actor]
        return {
            "ships": {actor.name: self.portray(actor) for actor in actors},
            "sides": {INTRUDER: {}, DEFENDER: {}},
            "ranges": [],
            "agenda": snapshot.agenda_state(self.run),
            "dice": {each.owner: {each.purpose: each.position} for each in self.streams},
        }

    def portray(self, actor: Actor) -> Json:
        run, side = self.run, actor.friends[0]
        state = snapshot.intruder_state(run) if side == INTRUDER else snapshot.defender_state(run)
        return {"side": side} | state

    def resume(self, state: Json) -> None:
        sides = {entry["side"]: (name, entry) for name, entry in state["ships"].items()}
        if not snapshot.fits(self.run, sides[INTRUDER][1]):
            raise InputError("a branch cannot take away a part that the hacker had already found")
        self.turn = state["turn"] - 1
        snapshot.restore(self.run, sides[INTRUDER][1], sides[DEFENDER][1], state["agenda"])
        attempts.set_time_limit(self.run)
        for stream, side in zip(self.streams, (INTRUDER, DEFENDER), strict=True):
            stream.seek(state["dice"].get(sides[side][0], {}).get(stream.purpose, 0))

    def _party(self, name: str, side: str) -> Party:
        stream = Seeded(self.seed, name, "hack")
        self.streams.append(stream)
        dice: Dice = stream
        if self.log is not None or self.scenario.dice:
            dice = TableDice(stream, name, lambda: self.turn, self.chooser, self.log)
        return Party(Player(name, side), dice)


@final
class HackEngine(Engine):
    def __init__(self, scenario: HackScenario, doctrines: Mapping[str, Chooser]) -> None:
        self.scenario = scenario
        self.system = system_of(scenario)
        if broken := broken_rules(scenario, self.system):
            raise InputError(*broken)
        self.goals: list[Objective] = [spelled(goal, self.system.layout) for goal in scenario.goal]
        self.hacker: Chooser = Hacking(steps_named(scenario.steps, self.system), self.goals)
        for typed, chooser in doctrines.items():
            side = names.match(typed, (INTRUDER, DEFENDER))
            if side is None:
                raise InputError(names.unknown("side", typed, (INTRUDER, DEFENDER)))
            # The defence makes no choices.
            self.hacker = chooser if side == INTRUDER else self.hacker
        if scenario.orders:
            steps = steps_named([each.order for each in scenario.orders], self.system)
            turns = [each.turn for each in scenario.orders]
            self.hacker = TurnOrders(dict(zip(turns, steps, strict=True)), self.hacker)

    def doctrines(self) -> Chooser:
        dice = self.scenario.dice
        return Script((), dice, self.hacker) if dice else self.hacker

    def start(
        self,
        seed: int,
        log: Log | None = None,
        chooser: Chooser | None = None,
        state: Json | None = None,
    ) -> Hack:
        hack = Hack(self.scenario, self.system, seed, chooser or self.doctrines(), log)
        if state is None:
            attempts.open_run(hack.run)
        else:
            hack.resume(state)
        for goal in self.goals:
            if not goals.on_data(goal):
                hack.run.learn(goal.subject, Mark.SEEN)
        if log is not None:
            _watch(log, hack)
        return hack

    def play(self, game: Game, last_turn: int | None = None) -> None:
        hack = as_hack(game)
        env = Environment(hack.run.clock)
        env.run(env.process(self._turns(hack, env, last_turn)))

    def save(self, game: Game) -> Json:
        return {"turn": game.turn + 1} | as_hack(game).save()

    def result(self, game: Game) -> Result:
        outcome = game.outcome
        assert outcome is not None, "the hack is not over"
        parties = endings.parties(as_hack(game).run, outcome.winner is not None)
        return Result(game.seed, game.turn, outcome.winner, outcome.reason, outcome.detail, parties)

    def _turns(
        self, hack: Hack, env: Environment, last_turn: int | None
    ) -> Generator[Event, object, None]:
        run, log = hack.run, hack.log
        while hack.outcome is None and (last_turn is None or hack.turn < last_turn):
            if log:
                log.open_turn(hack.turn + 1)
            hack.turn += 1
            order = hack.ask(NextStep(run, hack.seed, hack.turn), hack.chooser)
            step = order if isinstance(order, Step) else WAIT
            seconds = attempts.begin(run, step)
            for second in attempts.elapse(run, run.clock + seconds):
                yield env.timeout(second - env.now)
            if run.out is None:
                hack.attempts.append((step.detail, step.resolve(run, seconds)))
            if not endings.leaves(run, self.goals):
                attempts.settle(run, step)
            self._close(hack)

    def _close(self, hack: Hack) -> None:
        run, last = hack.run, hack.turn >= self.scenario.turn_limit
        hack.outcome = endings.ending(run, self.goals, last, believed=False)
        seems = endings.ending(run, self.goals, last, believed=True)
        if seems is not None:
            facts: Json = {"winner": seems.winner, "reason": seems.reason.value}
            run.tell(
                "leaves", run.intruder, Audience.OWN_SIDE, "", facts | {"detail": seems.detail}
            )
        if hack.log:
            hack.log.settle()
        hack.chooser.close_turn(hack.turn, hack.outcome is not None)


def as_hack(game: Game) -> Hack:
    assert isinstance(game, Hack)
    return game


def _watch(log: Log, hack: Hack) -> None:
    log.watch((INTRUDER, DEFENDER), lambda: {"turn": log.turn} | hack.save(), hack.portray)
