"""The course of one attempt: it begins, time passes and timers run out, and it is resolved."""

from collections.abc import Callable
from functools import partial
from typing import Final

from ewar.intrusion.core import hot_cases
from ewar.intrusion.core.countermeasures import RESPONSE, UNLOCK, monitor
from ewar.intrusion.core.marks import Mark, Out
from ewar.intrusion.core.record import BY_HACKER, BY_NETWORK, NetworkEvent, PlaceFacts, StepFacts
from ewar.intrusion.core.state import RESTARTS, Timer
from ewar.intrusion.core.system import Intrusion, Step
from ewar.model.record.kinds import Nothing

TIME_LIMIT: Final = "time limit"

STOPPED_EVENT: Final = NetworkEvent(
    "stopped",
    Nothing,
    BY_NETWORK,
    {
        Out.CAUGHT: "The alarm is answered, and {hacker} is caught.",
        Out.OUT_OF_TIME: "Time runs out.",
    },
)
CUT_SHORT_EVENT: Final = NetworkEvent(
    "cut short", StepFacts, BY_HACKER, "That cuts short {hacker}'s attempt to {step}."
)
UNLOCKED_EVENT: Final = NetworkEvent(
    "unlocked", PlaceFacts, BY_NETWORK, "The lockout on {at} ends."
)


def open_run(run: Intrusion) -> None:
    """Give the hacker what is held and known before the first step, and start the clock."""
    system, layout, hacker = run.system, run.layout, run.site.hacker
    run.move(system.terminals[0])
    for terminal in system.terminals:
        run.learn(terminal, Mark.SEEN)
    for name, program in layout.programs.items():
        if program.disabled:
            run.mark(Mark.DISABLED, name)
    for guard in hacker.passwords:
        run.mark(Mark.PASSWORD, layout.guard(guard))
    for guard in hacker.keys:
        run.mark(Mark.KEY, layout.guard(guard))
    for part in hacker.knows:
        run.reveal(layout.part(part))
    for host in system.in_reach:
        run.learn(host, Mark.SEEN)
        for guard in layout.guards_in(host):
            run.learn(guard, Mark.SEEN, Mark.KNOWN)
    for name, computer in layout.hosts.items():
        if run.site.is_user(computer.users):
            system.take_root(run, name)
    system.start(run)
    system.survey(run)
    set_timers(run)


def set_timers(run: Intrusion) -> None:
    """Set the timers that follow from the scenario, in place of any that a branch has outdated."""
    run.cancel(TIME_LIMIT, "")
    if run.site.time_limit is not None:
        run.schedule(run.site.time_limit - run.clock, TIME_LIMIT)
    hot_cases.book_next_hour(run)


def begin(run: Intrusion, step: Step) -> int:
    """Start an attempt. Returns the seconds that it takes."""
    lost = run.system.before(run, step)
    return 0 if run.out is not None else run.site.cut_to_a_turn(lost + step.begin(run))


def carry_out(run: Intrusion, step: Step, ends: int, resolve: Callable[[], bool]) -> None:
    """Run the clock to the end of an attempt, unless it is cut short or the hacker is put out.

    `resolve` returns whether the hacker stays. If so the network reacts, and then the timers of
    that same second run out.
    """
    under_way = not cuts_short(run, step)  # ICE that acts first may have destroyed its tool.

    def finish() -> None:
        nonlocal under_way
        if not under_way:
            return
        under_way = False
        stays = resolve()
        if stays and run.out is None:
            monitor(run, step.at)
            run.system.after(run, step)
        if stays and run.out is None:
            run.agenda.stop_after(ends)
        else:
            run.agenda.stop()

    def fall_due(timer: Timer) -> None:
        nonlocal under_way
        _fall_due(run, timer)
        if under_way and cuts_short(run, step):
            under_way = False
            run.agenda.stop_after(run.clock)

    if under_way:
        run.agenda.phase(ends, finish)
    else:
        run.agenda.stop_after(ends)
    _run_clock(run, fall_due)


def cuts_short(run: Intrusion, step: Step) -> bool:
    """Whether an attempt under way has lost something that it needs. If so, that is recorded."""
    if run.out is not None or not step.objection(run):
        return False
    run.tell(CUT_SHORT_EVENT, StepFacts(step=step.name, at=step.at))
    return True


def idle(run: Intrusion, until: int) -> None:
    """Run the clock through a second, with no attempt resolved."""
    run.agenda.stop_after(until)
    _run_clock(run, partial(_fall_due, run))


def _run_clock(run: Intrusion, fall_due: Callable[[Timer], None]) -> None:
    if run.out is None:
        run.agenda.run(fall_due)


def _fall_due(run: Intrusion, timer: Timer) -> None:
    _, kind, subject = timer
    if kind in (RESPONSE, TIME_LIMIT):
        run.out = Out.CAUGHT if kind == RESPONSE else Out.OUT_OF_TIME
        run.tell(STOPPED_EVENT, Nothing(), run.out)
    elif kind == UNLOCK:
        run.unmark(Mark.LOCKED, subject)
        run.system.survey(run)
        run.tell(UNLOCKED_EVENT, PlaceFacts(at=subject))
    elif kind == hot_cases.AN_HOUR_OF_USE:
        hot_cases.overheat(run)
    elif kind == RESTARTS:
        run.forget_lines()
    elif kind in run.system.timers:  # One that another system set before a branch lapses.
        run.system.timers[kind](run, subject)
    if run.out is not None:
        run.agenda.stop()
