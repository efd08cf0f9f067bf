"""Finding a good way to a place in a network, from what the hacker has learned and no more."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final, NamedTuple

from ewar.intrusion.core.common_steps import WAIT, GoTo, steps_at
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import Means, Purpose
from ewar.intrusion.core.state import RESTARTS
from ewar.intrusion.core.system import Intrusion, Step
from ewar.model.definitions.hack import Aim

_GOOD_ENOUGH: Final = 0.95
"""Past this chance, the quicker step is the better."""
_SLOW: Final = 0.6
"""What is left of the worth of a step that takes most of the time remaining."""
_LONGEST_CHAIN: Final = 10
_A_WALK: Final = 0.5
"""What changing terminals costs, where an obstacle costs the attempts that it will take."""


class Want(NamedTuple):
    """Something to do at a place. With no purpose, to get there is enough."""

    place: str
    found: bool
    """Whether the hacker knows that this is the place. If not, it must not sway a choice."""
    purpose: Purpose | None = None
    datum: str = ""


class WayOn(NamedTuple):
    step: Step
    reason: str


def advise(run: Intrusion, want: Want) -> WayOn | None:
    """The next step toward something, or None if the hacker can see no way on."""
    advice = next((WayOn(step, why) for step, why in _leads(run, want) if step is not None), None)
    urgent = legal(run, run.system.urgent(run, advice.step if advice else None))
    if urgent is not None:
        return WayOn(urgent, urgent.act.why_first)
    if advice is None and run.marks[Mark.LOCKED]:
        return WayOn(WAIT, "a lockout has to run its course")
    if advice is None and any(kind == RESTARTS for _, kind, _ in run.agenda.entries):
        return WayOn(WAIT, "the rig has to restart")
    return advice


def legal(run: Intrusion, step: Step | None) -> Step | None:
    """A step if it is legal now, or else the legal step that has to come before it."""
    for _ in range(_LONGEST_CHAIN):
        if step is None or step.unreached(run) or step.hopeless(run):
            return None
        first = step.first(run)
        if first is None:
            return None if step.objection(run) else step
        step = first
    return None


def best(run: Intrusion, steps: list[Step]) -> Step | None:
    """The likeliest of some steps, or the step that it needs first. None if none can succeed."""
    able = [step for step in steps if legal(run, step) is not None and step.merit(run) > 0]
    return legal(run, max(able, key=lambda step: _rank(run, step))) if able else None


def _rank(run: Intrusion, step: Step) -> tuple[float, int]:
    """A step's merit and speed. Under a time limit, a quick one counts as two tries."""
    seconds, merit, limit = step.expected_seconds(run), step.merit(run), run.site.time_limit
    if limit is not None:
        left = limit - run.clock
        if 4 * seconds <= left and run.system.retries and step.act.purpose is not Means.OTHER:
            merit += merit * (1 - merit)
        elif 2 * seconds > left:
            merit *= _SLOW if seconds < left else 0
    return min(merit, _GOOD_ENOUGH), -seconds


def _serving(run: Intrusion, parts: list[str], purpose: Purpose) -> list[Step]:
    steps = [step for part in parts for step in steps_at(run.system, part)]
    return [step for step in steps if step.act.purpose is purpose and step.offered(run)]


def _leads(run: Intrusion, want: Want) -> Iterator[tuple[Step | None, str]]:
    """Each way to get on, the best first: its step if it has one now, and the reason for it."""
    layout, system, place = run.layout, run.system, want.place
    if want.found:
        yield _finish(run, want), f"{place} is within reach"
        if not run.reaches(place):
            yield _follow_map(run, place), f"it is on the best way known to {place}"
        elif want.purpose is not Aim.ROOT and system.entry(run, layout.host_of[place]) is None:
            return  # The hacker is there already, so going further in would not help.
    else:
        for scouting in system.scouting(run):
            yield best(run, [scouting]), "it may show where to go"

    guards = [part for part in run.lines() if run.stands(part)]
    near = [it for it in guards if want.found and layout.host_of[it] == layout.host_of[place]]
    blocks = [block for block in layout.blocks if run.has(Mark.SEEN, block)]
    for obstacles in (near, guards + blocks):
        yield best(run, _serving(run, obstacles, Means.PASS)), "it is the likeliest way further in"
    apart = [host for host in system.in_reach if not run.reaches(host)]
    joins = [step for step in _serving(run, apart, Means.CONNECT) if step.subject == run.terminal]
    yield legal(run, system.entry(run, "")) or best(run, joins), "it may open a new line"
    held = [part for part in run.lines() if part in layout.programs and layout.programs[part].data]
    yield best(run, _serving(run, held, Aim.COPY)), "what it holds may give away a password"
    for terminal in _unvisited(run):
        yield best(run, [GoTo(subject=terminal)]), f"nothing more can be done from {run.terminal}"


def _finish(run: Intrusion, want: Want) -> Step | None:
    if want.purpose is None or want.purpose is Aim.ACCESS:
        host = run.layout.host_of[want.place]
        return legal(run, run.system.entry(run, host)) if run.reaches(want.place) else None
    serving = _serving(run, [want.place], want.purpose)
    return best(run, [each for each in serving if each.subject == want.datum])


def _follow_map(run: Intrusion, place: str) -> Step | None:
    """Take on the first obstacle of the cheapest way that the hacker knows to be there."""
    layout = run.layout
    ends = set(layout.listed.get(place, [place]))
    # Each entry is a cost, a part, and the first obstacle or change of terminal on the way to it.
    queue = [(0.0, part, "") for part in sorted(run.lines())]
    for terminal in _unvisited(run):
        heappush(queue, (_A_WALK, terminal, terminal))
    settled: set[str] = set()
    while queue:
        cost, part, first = heappop(queue)
        if part in settled:
            continue
        settled.add(part)
        if run.stands(part):
            cost, first = cost + _attempts(run, part), first or part
        if cost == float("inf") or run.locked(part):
            continue
        if part in ends and first:
            walk = first in layout.terminals
            return best(run, [GoTo(subject=first)] if walk else _serving(run, [first], Means.PASS))
        if part not in layout.relays and part not in (run.terminal, first):
            continue
        for end, link in layout.links[part].items():
            if run.has(Mark.MAPPED, part) or run.has(Mark.MAPPED, end):
                block = "" if run.has(Mark.UNBLOCKED, link.block) else link.block
                toll = _attempts(run, block) if block else 0
                heappush(queue, (cost + toll, end, first or block))
    return None


def _attempts(run: Intrusion, obstacle: str) -> float:
    """How many attempts an obstacle is expected to take."""
    able = [step for step in _serving(run, [obstacle], Means.PASS) if not step.hopeless(run)]
    merit = max([step.merit(run) for step in able], default=0.0)
    return 1 / merit if merit else float("inf")


def _unvisited(run: Intrusion) -> list[str]:
    return [each for each in run.system.terminals if not run.has(Mark.VISITED, each)]
