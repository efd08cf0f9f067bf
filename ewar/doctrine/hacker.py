"""How a hacker on its own chooses: by the scenario's plan while it can, then by finding a route."""

from typing import final

from ewar.intrusion.core.common_steps import GIVE_UP, WAIT
from ewar.intrusion.core.decision import NextStep
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.routes import Want, advise, legal
from ewar.intrusion.core.system import Intrusion, Step
from ewar.model.decisions import Chooser, Decision, Order
from ewar.model.definitions.hack import Objective


@final
class Hacking(Chooser):
    """The doctrine of a hacker on its own."""

    def __init__(self, plan: list[Step], objectives: list[Objective]) -> None:
        self.plan = plan
        self.objectives = objectives

    def choose(self, decision: Decision) -> Order:
        assert isinstance(decision, NextStep)
        run = decision.run
        step = self._planned(run)
        if step is not None:
            decision.reason = "it is next in the plan"
            return step
        unmet = [goal for goal in self.objectives if not run.meets(goal, believed=True)]
        if not unmet:
            decision.reason = "the goal is met already"
            return WAIT
        advice = next(filter(None, (advise(run, _want(run, goal)) for goal in unmet)), None)
        decision.reason = "no way on can be seen" if advice is None else advice.reason
        return GIVE_UP if advice is None else advice.step

    def _planned(self, run: Intrusion) -> Step | None:
        """The first step of the plan that has yet to work, and could now."""
        wanted: dict[str, int] = {}
        for step in self.plan:
            wanted[step.detail] = wanted.get(step.detail, 0) + 1
            if run.done.get(step.detail, 0) < wanted[step.detail]:
                now = legal(run, step)
                if now is not None and (now is not step or step.trial(run, True).chance() > 0):
                    return now
        return None


@final
class TurnOrders(Chooser):
    """Gives the step that is fixed for a turn, legal or not, and leaves the rest to another."""

    def __init__(self, orders: dict[int, Step], otherwise: Chooser) -> None:
        self.orders = orders
        self.otherwise = otherwise

    def choose(self, decision: Decision) -> Order:
        if decision.turn() not in self.orders:
            return self.otherwise.choose(decision)
        decision.reason = "scripted"
        return self.orders[decision.turn()]


def _want(run: Intrusion, goal: Objective) -> Want:
    place = run.site.place(goal)
    if goal.on_data:
        return Want(place, run.has(Mark.KNOWN, place), goal.aim, goal.subject)
    return Want(place, True, goal.aim)
