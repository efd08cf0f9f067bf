"""The steps open to a hacker, by name, and the decision among them in a hack on its own."""

from fractions import Fraction
from typing import ClassVar, final

from ewar import names
from ewar.dice.sources import Dice, Seeded
from ewar.intrusion.core.common_steps import WAIT, steps_at
from ewar.intrusion.core.countermeasures import RESPONSE
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.rolls import SURE
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step
from ewar.model.decisions import NOT_NOW, PASS, Decision, Order, named_among


def known_steps(run: Intrusion) -> list[Step]:
    """Every step at the parts that the hacker has found, legal or not."""
    found = [part for part in run.system.parts() if not part or run.has(Mark.SEEN, part)]
    steps = [step for part in found for step in steps_at(run.system, part) if step.offered(run)]
    steps += run.system.steps_for_now(run)
    # The name of a step on data would give away where the data is.
    holder = run.layout.holder
    return [it for it in steps if holder.get(it.subject) != it.at or run.has(Mark.KNOWN, it.at)]


def vocabulary(system: HackingSystem) -> dict[str, Step]:
    """Every step of a hack, by the key of its name. A program may go by its own name alone."""
    if not system.named:
        steps = [step for part in system.parts() for step in steps_at(system, part)]
        short = {it.detail.replace(it.at, system.layout.short(it.at)): it for it in steps if it.at}
        named = short | {step.detail: step for step in steps}
        system.named = {names.key(name): step for name, step in named.items()}
    return system.named


def step_named(system: HackingSystem, typed: str) -> Step | None:
    """The step of that name, legal or not, whether or not it is among those that are listed."""

    def listed(name: str) -> Step | None:
        return vocabulary(system).get(names.key(name))

    return listed(typed) or system.read(" ".join(typed.split()), listed)


def known_step(run: Intrusion, typed: str) -> Step | None:
    """The step of that name, if it is at a part that the hacker has found."""
    step = step_named(run.system, typed)
    return step if step and (not step.at or run.has(Mark.SEEN, step.at)) else None


def chance_of(run: Intrusion, order: Order, believed: bool) -> Fraction | None:
    """The exact chance that a step ends in time and works. None if nothing is rolled."""
    if not isinstance(order, Step) or (trial := order.trial(run, believed)) is SURE:
        return None
    stops = [order.cut_short_at(run), run.site.time_limit, None if believed else run.due(RESPONSE)]
    left = min([stop - run.clock for stop in stops if stop is not None], default=None)
    in_time = [p for taken, p in order.durations(run, believed) if left is None or taken <= left]
    return trial.chance() * sum(in_time)


@final
class NextStep(Decision):
    """The hacker's choice of a step. To pass is to wait."""

    KIND: ClassVar[str] = "step"

    def __init__(self, run: Intrusion, seed: int, turn: int) -> None:
        super().__init__(run.intruder.actor, run.log is not None)
        self.run = run
        self.seed = seed
        self.number = turn

    def turn(self) -> int:
        return self.number

    def question(self) -> str:
        return f"What does {self.actor.name} try at {self.run.terminal}?"

    def candidates(self) -> list[Order]:
        return [PASS, *known_steps(self.run)]

    def objection(self, order: Order) -> str:
        return order.objection(self.run) if isinstance(order, Step) else NOT_NOW

    def find(self, name: str) -> Order | None:
        return known_step(self.run, name) or named_among(name, [])

    def moot(self) -> bool:
        return self.run.out is not None

    def dice(self) -> Dice:
        return Seeded(self.seed, self.actor.name, f"choice {self.number}")

    def chance(self, order: Order) -> Fraction | None:
        return chance_of(self.run, order, believed=True)

    def true_chance(self, order: Order) -> Fraction | None:
        return chance_of(self.run, order, believed=False)

    def seconds(self, order: Order) -> int:
        """How long a step takes, as far as the hacker knows; on average, if that is rolled."""
        return (order if isinstance(order, Step) else WAIT).expected_seconds(self.run)

    def true_seconds(self, order: Order) -> int:
        return (order if isinstance(order, Step) else WAIT).seconds(self.run)
