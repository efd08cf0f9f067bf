"""How a hacker on its own chooses: by the scenario's plan while it can, then by finding a route."""

from typing import Final, final

from ewar.intrusion.core.common_steps import GIVE_UP, WAIT
from ewar.intrusion.core.decision import NextStep
from ewar.intrusion.core.hope import Want, lost
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import span
from ewar.intrusion.core.routes import WayOn, advise
from ewar.intrusion.core.snapshot import situation
from ewar.intrusion.core.system import Intrusion, Step
from ewar.intrusion.core.weighing import legal
from ewar.model.decisions import TOO_LATE, Chooser, Decision, Order
from ewar.model.definitions.hack import Objective

_MOST_KEPT: Final = 2000


@final
class Hacking(Chooser):
    """The doctrine of a hacker on its own."""

    def __init__(self, plan: list[Step], objectives: list[Objective]) -> None:
        self.plan = plan
        self.objectives = objectives
        self._chosen: dict[tuple[object, ...], WayOn] = {}
        """Most games of a hack meet the same few situations, and each is thought out once."""

    def choose(self, decision: Decision) -> Order:
        assert isinstance(decision, NextStep)
        run = decision.run
        key = situation(run)
        way = self._chosen.get(key)
        if way is None:
            way = self._planned(run) or self._found(run)
            if len(self._chosen) < _MOST_KEPT:
                self._chosen[key] = way
        step, decision.reason = way
        return step

    def _planned(self, run: Intrusion) -> WayOn | None:
        """The first step of the plan that has yet to work, and could now."""
        wanted: dict[str, int] = {}
        for step in self.plan:
            wanted[step.detail] = wanted.get(step.detail, 0) + 1
            if run.done.get(step.detail, 0) < wanted[step.detail]:
                now = legal(run, step)
                if now is not None and now is not step:
                    return WayOn(now, f"it is needed in order to {step.name}, as planned")
                if now is not None and step.trial(run, True).chance() > 0:
                    return WayOn(now, "it is next in the plan")
        return None

    def _found(self, run: Intrusion) -> WayOn:
        wants = {it: _want(run, it) for it in self.objectives if not run.meets(it, believed=True)}
        if not wants:
            return WayOn(WAIT, "the goal is met already")
        for goal, want in wants.items():
            if lost(run, want):
                return WayOn(GIVE_UP, f"there is no real chance now to {goal}")
        for want in wants.values():
            if way := advise(run, want, [each for each in wants.values() if each is not want]):
                return way
        limit = run.site.time_limit
        left = "" if limit is None else f", with {span(limit - run.clock)} left"
        return WayOn(GIVE_UP, f"no way on can be seen that has a real chance{left}")


@final
class TurnOrders(Chooser):
    """Gives the step that is fixed for a turn, and leaves the rest to another.

    An illegal one lapses. If they are `strict`, the first turn's is refused instead, since
    nothing can have happened before it.
    """

    def __init__(self, orders: dict[int, Step], otherwise: Chooser, strict: bool) -> None:
        self.orders = orders
        self.strict = strict
        self.otherwise = otherwise
        self.lapsed: dict[int, str] = {}

    def choose(self, decision: Decision) -> Order:
        turn = decision.turn()
        if (step := self.orders.get(turn)) is not None:
            if (self.strict and turn == 1) or decision.allows(step):
                decision.reason = "scripted"
                return step
            self.lapsed[turn] = decision.objection(step)
        return self.otherwise.choose(decision)

    def close_turn(self, turn: int, over: bool = False) -> None:
        if over:
            self.lapsed |= {later: TOO_LATE for later in self.orders if later > turn}

    def lapses(self) -> dict[str, str]:
        return {f"turn {turn}: {self.orders[turn].name}": why for turn, why in self.lapsed.items()}


def _want(run: Intrusion, goal: Objective) -> Want:
    place = run.site.place(goal)
    if goal.on_data:
        return Want(place, run.has(Mark.KNOWN, place), goal.aim, goal.subject)
    return Want(place, True, goal.aim)
