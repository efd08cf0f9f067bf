"""How a hack on its own ends."""

from typing import Final

from ewar.intrusion.core import goals
from ewar.intrusion.core.marks import Out
from ewar.intrusion.core.system import Intrusion
from ewar.model.definitions.hack import DEFENDER, INTRUDER, Aim, Objective
from ewar.model.game import Outcome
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


def leaves(run: Intrusion, objectives: list[Objective]) -> bool:
    """Whether the hacker thinks that the job is done."""
    return all(goals.met(run, goal, believed=True) for goal in objectives)


def ending(
    run: Intrusion, objectives: list[Objective], last: bool, believed: bool
) -> Outcome | None:
    """The outcome, if there is one yet: in truth, or as it seems to the hacker."""
    hacker = run.site.hacker.name
    if leaves(run, objectives):
        if believed or all(goals.met(run, goal, believed=False) for goal in objectives):
            return Outcome(Reason.VICTORY, f"{hacker} {_achievement(objectives)}", INTRUDER)
        return Outcome(Reason.VICTORY, f"{hacker} was fooled by a fake shell", DEFENDER)
    if run.out is not None:
        return Outcome(Reason.VICTORY, f"{hacker} {_STOPPED[run.out][0]}", DEFENDER)
    return Outcome(Reason.TURN_LIMIT, f"{hacker} was still trying") if last else None


def _achievement(objectives: list[Objective]) -> str:
    subjects: dict[Aim, list[str]] = {}
    for goal in objectives:
        subjects.setdefault(goal.aim, []).append(goal.subject)
    return ", and ".join([f"{_DONE[aim]} {' and '.join(each)}" for aim, each in subjects.items()])


def fate_of(run: Intrusion, over: bool) -> Fate:
    """The fate of a ship that is most like the hacker's."""
    return _STOPPED[run.out][1] if run.out else Fate.ESCAPED if over else Fate.FIGHTING
