"""The course of one attempt: it begins, time passes and timers run out, and it is resolved.

Whoever owns the clock calls `begin`, `elapse`, the step's `resolve` and `settle`, and waits for
each time that `elapse` yields.
"""

from collections.abc import Iterator
from typing import Final

from ewar.intrusion.core.countermeasures import RESPONSE, UNLOCK, monitor
from ewar.intrusion.core.marks import Mark, Out
from ewar.intrusion.core.system import Intrusion, Step
from ewar.model.record.log import Audience

TIME_LIMIT: Final = "time limit"


def open_run(run: Intrusion) -> None:
    run.system.start(run)
    run.system.survey(run)
    set_time_limit(run)


def set_time_limit(run: Intrusion) -> None:
    """A branch may have changed it."""
    run.cancel(TIME_LIMIT, "")
    if run.site.time_limit is not None:
        run.schedule(run.site.time_limit - run.clock, TIME_LIMIT)


def begin(run: Intrusion, step: Step) -> int:
    """Start an attempt. Returns the seconds that it takes."""
    run.system.before(run, step)
    if run.out is not None:
        return 0
    seconds, longest = run.system.delay(run) + step.begin(run), run.site.longest
    return seconds if longest is None else min(seconds, longest)


def elapse(run: Intrusion, until: int) -> Iterator[int]:
    """Let time pass, up to the hacker's being out. A timer due at `until` itself is left."""
    while run.out is None and run.agenda and run.agenda[0][0] < until:
        run.clock = max(run.clock, run.agenda[0][0])
        yield run.clock
        _fire(run)
    if run.out is None:
        run.clock = until
        yield until


def settle(run: Intrusion, step: Step) -> None:
    """Let the network act on a hacker who is still there, and fire the timers now due."""
    if run.out is None:
        monitor(run, step.at)
        run.system.after(run, step)
    fire_due(run)


def fire_due(run: Intrusion) -> None:
    while run.out is None and run.agenda and run.agenda[0][0] <= run.clock:
        _fire(run)


def _fire(run: Intrusion) -> None:
    _, kind, subject = run.agenda.pop(0)
    if kind in (RESPONSE, TIME_LIMIT):
        run.out = Out.CAUGHT if kind == RESPONSE else Out.OUT_OF_TIME
        run.tell("stopped", run.defender, Audience.BOTH_SIDES, run.out, {})
    elif kind == UNLOCK:
        run.unmark(Mark.LOCKED, subject)
        run.system.survey(run)
        run.tell("unlocked", run.defender, Audience.BOTH_SIDES, "", {"at": subject})
    else:
        run.system.timer(run, kind, subject)
