"""One thing that a hacker can attempt. Each system's rules are subclasses of `Step`."""

from __future__ import annotations

from enum import Enum
from fractions import Fraction

from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.rolls import SURE, Trial, Under
from ewar.intrusion.core.state import Intrusion
from ewar.model.decisions import Order, Verb
from ewar.model.record.events import Json
from ewar.model.record.log import Audience


class Purpose(Enum):
    """What a step is good for, which is all that finding a route needs to know of it."""

    OTHER = "other"
    PASS = "pass"
    """It opens a guard or a command block."""
    CONNECT = "connect"
    # One for each aim of a goal
    COPY = "copy"
    ERASE = "erase"
    CONTROL = "control"
    DISABLE = "disable"
    ACCESS = "access"
    ROOT = "root"


class Step(Order):
    """A step never changes, so a system makes each once. `act` is the word that events carry."""

    def __init__(
        self, act: str, name: str, at: str, purpose: Purpose = Purpose.OTHER, subject: str = ""
    ) -> None:
        super().__init__(Verb.STEP, detail=name)
        self.act = act
        self.at = at
        """The part at which it is done, or "" for the hacker's own affairs."""
        self.purpose = purpose
        self.subject = subject

    def objection(self, run: Intrusion) -> str:
        """The rule that forbids it now, or ""."""
        if self.at and not run.has(Mark.SEEN, self.at):
            return f"{run.site.hacker.name} has not found {self.at} yet"
        objection = self.unreached(run) or self.hopeless(run)
        first = None if objection else self.first(run)
        return objection if first is None else f"it is first necessary to {first.name}"

    def hopeless(self, run: Intrusion) -> str:
        """Why it could not be done even by a hacker in the right place."""
        return "the one try that it allows is spent" if self.spent(run) else self.barred(run)

    def spent(self, run: Intrusion) -> bool:
        return run.has(Mark.SPENT, self.detail)

    def barred(self, run: Intrusion) -> str:
        return ""

    def unreached(self, run: Intrusion) -> str:
        """Why the hacker is not in the right place."""
        return "" if not self.at or run.reaches(self.at) else no_way_to(run, self.at)

    def first(self, run: Intrusion) -> Step | None:
        """A step that has to come before this one."""
        host = run.layout.host_of.get(self.at)
        return run.system.entry(run, host) if host else None

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        """What decides it: in truth, or by what the hacker knows and assumes."""
        return SURE

    def chance(self, run: Intrusion) -> Fraction:
        """The exact chance, as far as the hacker knows."""
        return self.trial(run, True).chance()

    def merit(self, run: Intrusion) -> float:
        """How good a way it is to its purpose: its chance, less for any harm that it does."""
        return float(self.chance(run))

    def seconds(self, run: Intrusion) -> int:
        """How long it takes; on average, if that is rolled."""
        return run.system.action_time(run)

    def begin(self, run: Intrusion) -> int:
        """Start the attempt. Returns how long it will take."""
        return self.seconds(run)

    def resolve(self, run: Intrusion, seconds: int) -> bool:
        """Roll, apply and record it. Returns whether it seemed to work."""
        trial = self.trial(run, False)
        margin = roll(run, trial)
        if self.studies(run) and trial is not SURE:
            run.learn(self.studies(run), Mark.STUDIED)
        self.conclude(run, margin, trial.facts(), seconds)
        self.aftermath(run, margin, trial)
        return margin >= 0

    def studies(self, run: Intrusion) -> str:
        """The part whose level the hacker learns from the roll's target."""
        return self.at

    def conclude(self, run: Intrusion, margin: int, facts: Json, seconds: int) -> None:
        if margin >= 0:
            run.done[self.detail] = run.done.get(self.detail, 0) + 1
            self.succeed(run, margin, facts)
        else:
            self.fail(run, margin, facts)
        run.system.survey(run)
        facts.update(step=self.detail, act=self.act, at=self.at, subject=self.subject)
        facts.update(seconds=seconds, terminal=run.terminal)
        result = "success" if margin >= 0 else "failure"
        run.tell("attempt", run.intruder, Audience.OWN_SIDE, result, facts)

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        """Apply a success, adding to the event's `facts`."""

    def fail(self, run: Intrusion, margin: int, facts: Json) -> None:
        """The same for a failure."""
        if not run.system.retries:
            run.mark(Mark.SPENT, self.detail)

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        """Whatever the network does about it, once it is on record."""


def roll(run: Intrusion, trial: Trial) -> int:
    """The hacker's roll. Where a low roll is good, a GM's modifiers move the target instead."""
    if isinstance(trial, Under) and run.log is not None:
        trial.working += run.log.next_dms
        run.log.next_dms.clear()
    return trial.roll(run.intruder.dice)


def no_way_to(run: Intrusion, part: str) -> str:
    if run.locked(part):
        return f"{run.layout.host_of[part]} has locked everyone out"
    if part in run.lines():
        return f"{part} has not been overcome"
    return f"no open line runs from {run.terminal} to {part}"


def out_of_reach(run: Intrusion, part: str) -> str:
    """Why work by hand on a part is impossible, or ""."""
    host = run.layout.host_of[part]
    if host in run.system.in_reach:
        return ""
    return f"that needs hands on {host}, which {run.site.hacker.name} cannot reach"
