"""What a hacker wants, and whether it is still to be had, by what has been learned and no more."""

from typing import NamedTuple

from ewar.intrusion.core.common_steps import steps_at
from ewar.intrusion.core.marks import ACHIEVED, Mark
from ewar.intrusion.core.record import Means, Purpose
from ewar.intrusion.core.system import Intrusion, Step
from ewar.intrusion.core.weighing import hopeful
from ewar.model.definitions.hack import Aim


class Want(NamedTuple):
    """Something to do at a place. With no purpose, to get there is enough."""

    place: str
    found: bool
    """Whether the hacker knows that this is the place. If not, it must not sway a choice."""
    purpose: Purpose | None = None
    datum: str = ""


def serving(run: Intrusion, parts: list[str], purpose: Purpose) -> list[Step]:
    steps = [step for part in parts for step in steps_at(run.system, part)]
    return [step for step in steps if step.act.purpose is purpose and step.offered(run)]


def last_steps(run: Intrusion, want: Want, purpose: Purpose) -> list[Step]:
    """The steps at the wanted place, on the wanted data, that serve a purpose."""
    return [step for step in serving(run, [want.place], purpose) if step.subject == want.datum]


def lost(run: Intrusion, want: Want) -> bool:
    """Whether it could not be done even with every obstacle out of the way."""
    wiped = want.purpose is Aim.COPY and run.has(Mark.WIPED, want.datum)
    if want.purpose is None or not (want.found or wiped):
        return False
    host = run.layout.host_of[want.place]
    entry = run.system.entry(run, host)
    if entry is not None and entry.at == host and entry.hopeless(run):
        return True
    if want.purpose not in ACHIEVED or run.marks[Mark.INFECTED]:  # Feedback can be cleaned out.
        return False
    ways = [last_steps(run, want, purpose) for purpose in (want.purpose, Means.RESTORE)]
    return not any(hopeful(run, steps) for steps in ways)


def leads_on(run: Intrusion, start: str, want: Want) -> bool:
    """Whether a new line to a program could come to anything that is wanted, or still unknown."""
    layout = run.layout
    # Each entry is a part, and whether a line has come to it by this way before.
    queue = [(start, start in layout.guards)]
    met = {start}
    for part, been in queue:
        if _of_interest(run, part, want):
            return True
        ways = serving(run, [part], Means.PASS) if run.stands(part) else []
        if part not in layout.relays or (ways and not hopeful(run, ways)):
            continue
        through = been and (not ways or any(step.detail in run.done for step in ways))
        if not through and not run.has(Mark.MAPPED, part):
            return True
        for end, link in layout.links[part].items():
            blocked = bool(link.block) and not run.has(Mark.UNBLOCKED, link.block)
            barred = blocked and not hopeful(run, serving(run, [link.block], Means.PASS))
            if end in layout.programs and end not in met and not barred and not run.reaches(end):
                met.add(end)
                queue.append((end, through and not blocked))
    return False


def _of_interest(run: Intrusion, program: str, want: Want) -> bool:
    """Whether a program is the place, might be, or holds data that might give a password."""
    if want.found and want.place in (program, run.layout.host_of[program]):
        return True
    if not run.has(Mark.KNOWN, program):
        return not want.found
    return any(not run.has(Mark.COPIED, datum) for datum in run.layout.programs[program].data)
