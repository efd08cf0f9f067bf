"""Finding a good way to a place in a network, from what the hacker has learned and no more."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import inf
from typing import Final, NamedTuple

from ewar.intrusion.core.common_steps import WAIT, GoTo
from ewar.intrusion.core.countermeasures import UNLOCK
from ewar.intrusion.core.hope import Want, last_steps, leads_on, serving
from ewar.intrusion.core.marks import ACHIEVED, Mark
from ewar.intrusion.core.record import Means
from ewar.intrusion.core.state import RESTARTS
from ewar.intrusion.core.system import Intrusion, Step
from ewar.intrusion.core.weighing import Ahead, Choice, choose, hurdle, legal, time_left
from ewar.model.definitions.hack import Aim

_A_WALK: Final = 0.5
"""What changing terminals costs, where an obstacle costs the attempts that it will take."""
_UNMAPPED: Final[tuple[float, ...]] = (0.5, 0.2)
"""The chances of a second and a third obstacle, on a way of which there is no map."""
_ELSEWHERE: Final = 0.75
"""The chance of a like obstacle on the way to another goal, or where a map shows an untried one."""
_FORESIGHT: Final = 3
"""The most obstacles, and the most other goals, for which time is set aside."""
_WAITS: Final = {UNLOCK: "a lockout has to run its course", RESTARTS: "the rig has to restart"}


class WayOn(NamedTuple):
    step: Step
    reason: str


def advise(run: Intrusion, want: Want, later: Sequence[Want] = ()) -> WayOn | None:
    """The next step toward something, leaving time for what is wanted `later`.

    None if the hacker can see no way on that has a real chance.
    """
    leads = _leads(run, want, later[:_FORESIGHT])
    choice, why = next((lead for lead in leads if lead[0] is not None), (None, ""))
    urgent = legal(run, run.system.urgent(run, None if choice is None else choice.step))
    if urgent is not None:
        return WayOn(urgent, urgent.act.why_first)
    if choice is None:
        due = [kind for at, kind, _ in run.agenda.entries if at - run.clock < time_left(run)]
        return next((WayOn(WAIT, _WAITS[kind]) for kind in due if kind in _WAITS), None)
    if choice.optional:
        return WayOn(choice.step, choice.step.act.why_first)
    needed = f"it is needed in order to {choice.aim.name}"
    return WayOn(choice.step, why if choice.step is choice.aim else needed)


def _leads(
    run: Intrusion, want: Want, later: Sequence[Want]
) -> Iterator[tuple[Choice | None, str]]:
    """Each way to get on, the best first: its step if it has one now, and the reason for it."""
    layout, system, place = run.layout, run.system, want.place
    unreached = [each for each in later if not (each.found and run.reaches(each.place))]
    hosts = {layout.host_of[each.place] for each in (want, *unreached) if each.found}
    remote = not hosts.issubset(system.in_reach)
    afterwards = Ahead(_last_steps(later), (), (_ELSEWHERE,) * len(unreached), remote)
    ahead = afterwards._replace(last_steps=_last_steps([want, *later]))
    way: list[str] = []
    if want.found:
        yield _finish(run, want, afterwards), f"{place} is within reach"
        if run.reaches(place):
            restoring = last_steps(run, want, Means.RESTORE)
            yield choose(run, restoring, ahead), "nothing can be done with it as it is"
            if want.purpose is not Aim.ROOT and system.entry(run, layout.host_of[place]) is None:
                return  # The hacker is there already, so going further in would not help.
        elif way := _mapped_way(run, place):
            yield _follow(run, way, ahead), f"it is on the best way known to {place}"
    else:
        for scouting in system.scouting(run):
            yield choose(run, [scouting], ahead), "it may show where to go"

    ahead = ahead._replace(guessed=(*_UNMAPPED, *ahead.guessed))
    standing = [part for part in run.lines() if run.stands(part)]
    guards = [it for it in standing if it not in way[:1] and leads_on(run, it, want)]
    near = [it for it in guards if want.found and layout.host_of[it] == layout.host_of[place]]
    if near:
        yield choose(run, serving(run, near, Means.PASS), ahead), f"it may be what guards {place}"
    blocks = [it for it in layout.blocks if run.has(Mark.SEEN, it) and it not in way[:1]]
    blocks = [it for it in blocks if _could_use(run, [layout.blocks[it].end], want)]
    ways_past = serving(run, guards + blocks, Means.PASS)
    yield choose(run, ways_past, ahead), "it gives the best chance of getting further in"
    entry = system.entry(run, "")
    yield choose(run, [entry] if entry else [], ahead), "nothing can be done from here without it"
    apart = [host for host in system.in_reach if not run.reaches(host)]
    apart = [host for host in apart if _could_use(run, layout.entrances(host), want)]
    joins = [step for step in serving(run, apart, Means.CONNECT) if step.subject == run.terminal]
    yield choose(run, joins, ahead), "it may open a new line"
    if any(not run.has(Mark.PASSWORD, guard) for guard in standing):
        held = [part for part in run.lines() if part in layout.programs]
        reading = serving(run, held, Aim.COPY)
        yield choose(run, reading, ahead), "what it holds may give away a password"
    for terminal in _unvisited(run):
        stuck = f"nothing more that would help can be done from {run.terminal}"
        yield choose(run, [GoTo(subject=terminal)], ahead), stuck


def _last_steps(wants: Sequence[Want]) -> int:
    return sum([want.purpose in ACHIEVED for want in wants])


def _could_use(run: Intrusion, ends: list[str], want: Want) -> bool:
    return any(end in run.layout.programs and leads_on(run, end, want) for end in ends)


def _finish(run: Intrusion, want: Want, afterwards: Ahead) -> Choice | None:
    if want.purpose is None or want.purpose is Aim.ACCESS:
        entry = run.system.entry(run, run.layout.host_of[want.place])
        return choose(run, [entry], afterwards) if entry and run.reaches(want.place) else None
    return choose(run, last_steps(run, want, want.purpose), afterwards)


def _follow(run: Intrusion, way: list[str], ahead: Ahead) -> Choice | None:
    """Take on the first obstacle of a way, leaving time for the others."""
    if way[0] in run.layout.terminals:
        return choose(run, [GoTo(subject=way[0])], ahead)
    rest = way[1 : 1 + _FORESIGHT]
    studied = [each for each in rest if run.has(Mark.STUDIED, each)]
    known = tuple([hurdle(run, serving(run, [each], Means.PASS)) for each in studied])
    guessed = (*[_ELSEWHERE] * (len(rest) - len(studied)), *ahead.guessed)
    return choose(
        run, serving(run, way[:1], Means.PASS), ahead._replace(known=known, guessed=guessed)
    )


def _mapped_way(run: Intrusion, place: str) -> list[str]:
    """The obstacles, and any change of terminal, on the cheapest way that is known to be there."""
    layout = run.layout
    ends = set(layout.listed.get(place, [place]))
    queue: list[tuple[float, str, list[str]]] = [(0.0, part, []) for part in sorted(run.lines())]
    for terminal in _unvisited(run):
        heappush(queue, (_A_WALK, terminal, [terminal]))
    settled: set[str] = set()
    while queue:
        cost, part, way = heappop(queue)
        if part in settled:
            continue
        settled.add(part)
        goes_on = part in layout.relays or part == run.terminal or way == [part]
        if run.stands(part):
            cost, way = cost + _attempts(run, part), [*way, part]
        if cost == inf or run.locked(part):
            continue
        if part in ends and way:
            return way
        for end, link in layout.links[part].items() if goes_on else ():
            if run.has(Mark.MAPPED, part) or run.has(Mark.MAPPED, end):
                blocks = (
                    [link.block] if link.block and not run.has(Mark.UNBLOCKED, link.block) else []
                )
                toll = sum([_attempts(run, block) for block in blocks])
                heappush(queue, (cost + toll, end, [*way, *blocks]))
    return []


def _attempts(run: Intrusion, obstacle: str) -> float:
    """How many attempts an obstacle is expected to take."""
    ways = hurdle(run, serving(run, [obstacle], Means.PASS)).ways
    chance = max([way.chance for way in ways], default=0.0)
    return 1 / chance if chance else inf


def _unvisited(run: Intrusion) -> list[str]:
    return [each for each in run.system.terminals if not run.has(Mark.VISITED, each)]
