"""A roll that is yet to be made, as its player is told it: who, with what, and needing what."""

from collections.abc import Iterable
from typing import NamedTuple

from ewar.dice.attempts import Attempt, Chain, Strike
from ewar.dice.checks import Check
from ewar.dice.throws import written_sum
from ewar.intrusion.aboard import NetworkRoute
from ewar.intrusion.core.decision import NextStep
from ewar.intrusion.core.rolls import Over, Under
from ewar.intrusion.core.system import Intrusion, Step
from ewar.model.decisions import Decision, Order
from ewar.model.record.events import Json
from ewar.model.record.kinds import roll_kind
from ewar.model.state.ship_decision import ShipDecision
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.actions.catalogue import BY_WORDING


class WantedRoll(NamedTuple):
    name: str
    by: str
    """The character who makes it, if one does."""
    dice: tuple[int, int]
    """The count and the sides."""
    modifiers: tuple[tuple[str, int], ...] = ()
    needs: int | None = None
    """The number that the dice themselves must show."""
    under: bool = False
    """Whether they need that or less, and not that or more."""
    opposed: bool = False
    unsure: bool = False
    """Whether something that the side does not know may change what is needed."""
    then: str = ""
    """A second roll, which decides what comes of it."""

    @property
    def text(self) -> str:
        """`2d6 + Gunner 2 - range 1: needs 7 or more`."""
        dice = "{}d{}".format(*self.dice)
        # A roll that must go under has its modifiers in the number that it needs.
        dice = dice if self.under else written_sum(dice, self.modifiers)
        if self.needs is None:
            return f"{dice}: must beat the enemy's roll" if self.opposed else dice
        count, sides = self.dice
        if self.under:
            wanted = f"needs {self.needs} or less"
        elif count < self.needs <= count * sides:
            wanted = f"needs {self.needs} or more"
        else:
            wanted = "cannot fail" if self.needs <= count else "cannot succeed"
        doubt = ", as far as you know" if self.unsure else ""
        return f"{dice}: {wanted}{doubt}{self.then and f'; then roll for {self.then}'}"

    def data(self) -> Json:
        return self._asdict() | {"text": self.text}


def wanted_for(check: Check, truly: bool, added: Iterable[tuple[str, int]] = ()) -> WantedRoll:
    """What a check asks, with the GM's DMs `added`. Unless `truly`, it has no enemy's secret."""
    named = check.modifiers or []
    shown = [(str(name), value) for name, value, hidden in named if value and (truly or not hidden)]
    shown += added if named or check.against is not None else ()
    unsure = not truly and any(hidden for _, _, hidden in named)
    against = None if roll_kind(check.name).secret_target and not truly else check.against
    needs = None if against is None else against - sum(value for _, value in shown)
    opposed, dice = bool(check.by) and check.against is None, (check.count, check.sides)
    return WantedRoll(check.name, check.by, dice, tuple(shown), needs, False, opposed, unsure)


def first_roll(decision: Decision, order: Order, truly: bool) -> WantedRoll | None:
    """The roll that a legal order leads to, if it can be put as one throw of the dice."""
    if isinstance(order, Step):
        run = intrusion_of(decision)
        return None if run is None else _of_step(order, run, truly)
    attempt = decision.attempt(order) if isinstance(decision, ShipDecision) else None
    if attempt is None:
        return None
    if truly and isinstance(decision, ActDecision):
        attempt = BY_WORDING[order.verb].true_attempt(decision.operator, order) or attempt
    wanted = wanted_for(attempt.check, truly)
    if wanted.needs is not None and type(attempt) is Attempt:
        wanted = wanted._replace(needs=wanted.needs + attempt.needed)
    if isinstance(attempt, Strike | Chain):
        wanted = wanted._replace(then=attempt.then.name)
    return wanted._replace(name=wanted.name or order.name)


def intrusion_of(decision: Decision) -> Intrusion | None:
    """The way through a network that a decision may take a step in."""
    if isinstance(decision, NextStep):
        return decision.run
    access = decision.operator.access if isinstance(decision, ActDecision) else None
    return access.route.run if access and isinstance(access.route, NetworkRoute) else None


def _of_step(step: Step, run: Intrusion, truly: bool) -> WantedRoll | None:
    trial, by = step.trial(run, not truly), step.doer(run)
    unsure = not truly and bool(step.studies(run)) and run.assumes(step.studies(run), True)
    if isinstance(trial, Under):
        working = tuple((name, value) for name, value in trial.working if value)
        dice = (1, trial.sides)
        return WantedRoll(trial.name, by, dice, working, trial.needed, under=True, unsure=unsure)
    if isinstance(trial, Over) and not trial.taken:
        return wanted_for(trial.check, truly=True)._replace(by=by, unsure=unsure)
    return None
