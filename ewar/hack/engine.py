"""A hack on its own, played like any battle. Its turn is one attempt, however long."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, TypedDict, final

from ewar import names
from ewar.doctrine.hacker import Hacking, TurnOrders
from ewar.doctrine.script import Script
from ewar.errors import InputError
from ewar.intrusion.checks import broken_rules, system_of
from ewar.intrusion.core import attempts, snapshot
from ewar.intrusion.core.common_steps import WAIT
from ewar.intrusion.core.decision import NextStep, step_named
from ewar.intrusion.core.marks import Mark, Out
from ewar.intrusion.core.record import BY_HACKER, NetworkEvent
from ewar.intrusion.core.state import Party
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step
from ewar.model.decisions import Actor, Chooser
from ewar.model.definitions.hack import DEFENDER, INTRUDER, Aim, HackScenario, Objective, spelled
from ewar.model.game import Engine, Game, GameKind, Outcome
from ewar.model.record.events import Json
from ewar.model.record.log import Log
from ewar.model.record.results import CrewResult, ShipResult
from ewar.model.terms import Fate, Reason

_DONE: Final = {
    Aim.COPY: "copied",
    Aim.ERASE: "erased",
    Aim.CONTROL: "took control of",
    Aim.DISABLE: "disabled",
    Aim.ACCESS: "gained access to",
    Aim.ROOT: "gained root on",
}
_STOPPED: Final = {
    Out.GAVE_UP: ("gave up", Fate.SURRENDERED),
    Out.EJECTED: ("was thrown out of the net", Fate.DISABLED),
    Out.CAUGHT: ("was caught after an alarm", Fate.CAPTURED),
    Out.OUT_OF_TIME: ("ran out of time", Fate.SURRENDERED),
    Out.UNCONSCIOUS: ("was knocked out", Fate.DISABLED),
    Out.DEAD: ("was killed", Fate.DESTROYED),
}
"""How each is told, and the fate of a ship that is most like it."""

LeavesFacts = TypedDict("LeavesFacts", {"winner": str | None, "reason": Reason, "detail": str})
LEAVES_EVENT: Final = NetworkEvent("leaves", LeavesFacts, BY_HACKER, "")
"""How a hack ended, as it seems to the hacker."""


@final
class Hack(Game):
    def __init__(self, engine: "HackEngine", seed: int, chooser: Chooser, log: Log | None) -> None:
        scenario = engine.scenario
        super().__init__(GameKind.HACK, seed, chooser, log, bool(scenario.dice))
        self.scenario = scenario
        self.objectives: list[Objective] = engine.goals
        intruder, defender = [
            Party(Actor(name, (side,)), self.dice(name, "hack"))
            for name, side in ((scenario.hacker.name, INTRUDER), (scenario.owner, DEFENDER))
        ]
        self.run = Intrusion(engine.system, intruder, defender, log)

    def play_turn(self) -> Outcome | None:
        run = self.run
        self.turn += 1
        order = self.ask(NextStep(run, self.seed, self.turn), self.chooser)
        step = order if isinstance(order, Step) else WAIT
        seconds = attempts.begin(run, step)
        attempts.carry_out(run, step, run.clock + seconds, partial(self._resolve, step, seconds))
        if seems := self._ending(believed=True):
            facts = LeavesFacts(winner=seems.winner, reason=seems.reason, detail=seems.detail)
            run.tell(LEAVES_EVENT, facts)
        return self._ending(believed=False)

    def _resolve(self, step: Step, seconds: int) -> bool:
        """Resolve an attempt. The hacker stays unless the job seems to be done."""
        self.count(self.run.intruder.actor, step.detail, step.resolve(self.run, seconds))
        return not self._done(believed=True)

    def _done(self, believed: bool) -> bool:
        return all(self.run.meets(goal, believed) for goal in self.objectives)

    def _ending(self, believed: bool) -> Outcome | None:
        """The outcome, if there is one yet: in truth, or as it seems to the hacker."""
        hacker, out = self.scenario.hacker.name, self.run.out
        if self._done(believed=True):
            if believed or self._done(believed=False):
                achieved = _achievement(self.objectives)
                return Outcome(Reason.VICTORY, f"{hacker} {achieved}", INTRUDER)
            return Outcome(Reason.VICTORY, f"{hacker} was fooled by a fake shell", DEFENDER)
        if out is not None:
            return Outcome(Reason.VICTORY, f"{hacker} {_STOPPED[out][0]}", DEFENDER)
        last = self.turn >= self.scenario.turn_limit
        return Outcome(Reason.TURN_LIMIT, f"{hacker} was still trying") if last else None

    def decided(self) -> bool:
        return self.run.out is not None

    def actors(self) -> list[Actor]:
        return [self.run.intruder.actor, self.run.defender.actor]

    def fates(self) -> list[str]:
        return [out.value for out in (Out.CAUGHT, Out.EJECTED, Out.UNCONSCIOUS, Out.DEAD)]

    def end_fight(self, actor: Actor, fate: str, announce: Callable[[], None]) -> None:
        hacker = self.run.intruder.actor
        if actor is not hacker:
            raise ValueError(names.unknown("hacker", actor.name, [hacker.name]))
        self.run.out = Out(fate)
        announce()

    # A replay stores a hack in the layout of a battle, with each side as one ship.

    def ship_results(self) -> tuple[ShipResult, ...]:
        run, name = self.run, self.scenario.hacker.name
        over = self.outcome is not None and self.outcome.winner is not None
        fate = _STOPPED[run.out][1] if run.out else Fate.ESCAPED if over else Fate.FIGHTING
        health = run.out.value if run.out in (Out.DEAD, Out.UNCONSCIOUS) and run.out else "wounded"
        crew = (CrewResult(name, True, health if run.wounds else "unhurt", run.wounds),)
        detail = "identity recorded" if run.marks[Mark.RECORDED] else ""
        return (ShipResult(name, INTRUDER, fate, 0, 0, 0, {}, crew, detail=detail),)

    def state(self) -> Json:
        return {
            "ships": {actor.name: self.portray(actor) for actor in self.actors()},
            "sides": self.sides(),
            "ranges": [],
            "agenda": snapshot.agenda_state(self.run),
            "dice": {each.owner: {each.purpose: each.position} for each in self.streams},
        }

    def portray(self, actor: Actor) -> Json:
        run, side = self.run, actor.friends[0]
        state = snapshot.intruder_state(run) if side == INTRUDER else snapshot.defender_state(run)
        return {"side": side} | state

    def sides(self) -> Json:
        return {INTRUDER: {}, DEFENDER: {}}

    def resume(self, state: Json) -> None:
        sides = {entry["side"]: (name, entry) for name, entry in state["ships"].items()}
        if not snapshot.fits(self.run, sides[INTRUDER][1]):
            raise InputError("a branch cannot take away a part that the hacker had already found")
        self.turn = state["turn"] - 1
        snapshot.restore(self.run, sides[INTRUDER][1], sides[DEFENDER][1], state["agenda"])
        attempts.set_timers(self.run)
        for stream, side in zip(self.streams, (INTRUDER, DEFENDER), strict=True):
            stream.seek(state["dice"].get(sides[side][0], {}).get(stream.purpose, 0))


def _achievement(objectives: list[Objective]) -> str:
    subjects: dict[Aim, list[str]] = {}
    for goal in objectives:
        subjects.setdefault(goal.aim, []).append(goal.subject)
    return ", and ".join([f"{_DONE[aim]} {' and '.join(each)}" for aim, each in subjects.items()])


@final
class HackEngine(Engine):
    def __init__(self, scenario: HackScenario, doctrines: Mapping[str, Chooser]) -> None:
        self.scenario: HackScenario = scenario
        self.system: HackingSystem = system_of(scenario)
        if broken := broken_rules(scenario, self.system):
            raise InputError(*broken)
        self.goals: list[Objective] = [spelled(goal, self.system.layout) for goal in scenario.goal]
        plan = [self._step(typed) for typed in scenario.steps]
        self.hacker: Chooser = Hacking(plan, self.goals)
        for typed, chooser in doctrines.items():
            if names.spelled("side", typed, scenario.sides) == INTRUDER:
                self.hacker = chooser  # The defence makes no choices.
        self.orders: dict[int, Step] = {it.turn: self._step(it.order) for it in scenario.orders}

    def _step(self, typed: str) -> Step:
        step = step_named(self.system, typed)
        assert step is not None, "an unknown step is among the broken rules"
        return step

    def doctrines(self) -> Chooser:
        strict = not any(each.may_lapse for each in self.scenario.orders if each.turn == 1)
        hacker = TurnOrders(self.orders, self.hacker, strict) if self.orders else self.hacker
        return Script((), self.scenario.dice, hacker) if self.scenario.dice else hacker

    def start(
        self,
        seed: int,
        log: Log | None = None,
        chooser: Chooser | None = None,
        state: Json | None = None,
    ) -> Hack:
        hack = Hack(self, seed, chooser or self.doctrines(), log)
        if state is None:
            attempts.open_run(hack.run)
        else:
            hack.resume(state)
        for goal in self.goals:
            if not goal.on_data:
                hack.run.learn(goal.subject, Mark.SEEN)
        hack.watch(hack.sides, hack.portray)
        return hack
