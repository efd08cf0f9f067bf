"""A run as JSON, in two parts, so that neither side's part holds the other's secrets."""

from collections.abc import Iterable
from typing import Final, Literal, TypedDict

from ewar.intrusion.core.marks import LEARNED, SECRET, Level, Mark, Out
from ewar.intrusion.core.system import Intrusion
from ewar.model.record.events import Json, Keys
from ewar.model.terms import Override

# What the functions below save, for the reader of replays.
INTRUDER_KEYS: Final[dict[str, object]] = {
    **{mark.value: list[str] for mark in Mark if mark not in SECRET},
    "clock": int,
    "terminal": str,
    "out": Out | Literal[""],
    "access": dict[str, Level],
    "laid": list[tuple[str, str]],
    "done": dict[str, int],
    "tallies": dict[str, int],
    "wounds": int,
}
DEFENDER_KEYS: Final[dict[str, object]] = {
    **{mark.value: list[str] for mark in SECRET},
    "true_access": dict[str, Level],
    "illusions": list[tuple[Mark, str, str]],
    "failures": dict[str, list[int]],
}
SavedTimer = TypedDict("SavedTimer", {"due": int, "kind": str, "subject": str})
_ABOARD_KEYS: Final[dict[str, object]] = {
    "agenda": list[SavedTimer],
    "mimicked": list[Override],
    "pending": tuple[str, str, int, int] | None,
}
ROUTE_KEYS: Final = Keys(
    {"system": str, "known": Keys(INTRUDER_KEYS), "hidden": Keys(DEFENDER_KEYS | _ABOARD_KEYS)}
)


def intruder_state(run: Intrusion) -> Json:
    """What the hacker believes. Each mark is a field, so a change to one repeats no other."""
    marks: Json = {mark.value: sorted(run.marks[mark]) for mark in Mark if mark not in SECRET}
    return marks | {
        "clock": run.clock,
        "terminal": run.terminal,
        "out": run.out.value if run.out else "",
        "access": _access(run, True),
        "laid": [[start, end] for start, end in run.laid],
        "done": dict(run.done),
        "tallies": dict(run.tallies),
        "wounds": run.wounds,
    }


def defender_state(run: Intrusion) -> Json:
    marks: Json = {mark.value: sorted(run.marks[mark]) for mark in SECRET}
    illusions = [[mark.value, name, shell] for (mark, name), shell in run.illusions.items()]
    return marks | {
        "true_access": _access(run, False),
        "illusions": sorted(illusions),
        "failures": {name: list(times) for name, times in run.failures.items()},
    }


def agenda_state(run: Intrusion) -> list[Json]:
    timers = run.agenda.entries
    return [{"due": due, "kind": kind, "subject": subject} for due, kind, subject in timers]


def situation(run: Intrusion) -> tuple[object, ...]:
    """All that the three functions above save, as a key. Runs that share one stand alike."""
    key: list[object] = [run.clock, run.terminal, run.out, run.wounds]
    for names in run.marks.values():
        key.append(frozenset(names) if names else None)
    key.append(tuple(run.laid))
    key.append(tuple(run.agenda.entries))
    key.append(tuple(run.done.items()))
    key.append(tuple(run.tallies.items()))
    key.append(tuple(run.illusions.items()))
    key.append(tuple([(name, *times) for name, times in run.failures.items()]))
    return tuple(key)


def restore(run: Intrusion, intruder: Json, defender: Json, agenda: list[Json]) -> None:
    """Fill a new run from what was saved of one."""
    for mark in Mark:
        for name in (defender if mark in SECRET else intruder)[mark.value]:
            run.mark(mark, name)
    run.terminal = intruder["terminal"]
    run.out = Out(intruder["out"]) if intruder["out"] else None
    for start, end in intruder["laid"]:
        run.lay(start, end)
    run.done, run.tallies = dict(intruder["done"]), dict(intruder["tallies"])
    run.wounds = intruder["wounds"]
    run.illusions = {(Mark(mark), name): shell for mark, name, shell in defender["illusions"]}
    run.failures = {name: list(times) for name, times in defender["failures"].items()}
    timers = [(entry["due"], entry["kind"], entry["subject"]) for entry in agenda]
    run.agenda.restart(intruder["clock"], timers)


def chart(run: Intrusion, earlier: Json) -> Json:
    """What a run has learned of its network, added to an earlier chart."""
    learned = {mark.value: run.marks[mark] for mark in LEARNED}
    learned["displayed"] = run.system.displayed(run)
    return {part: sorted(names.union(earlier.get(part, ()))) for part, names in learned.items()}


def study(run: Intrusion, charted: Json) -> None:
    """Teach a new run what earlier ones learned, as far as the network still has those parts."""
    parts = set(run.system.parts())
    for mark in LEARNED:
        run.marks[mark].update(parts.intersection(charted.get(mark.value, ())))
    run.done.update(dict.fromkeys(charted.get("displayed", ()), 1))


def fits(run: Intrusion, intruder: Json) -> bool:
    """Whether a saved state speaks only of parts that this run's network has."""
    layout = run.layout
    parts = {*layout.terminals, *layout.host_of, *layout.blocks}
    looked_up: dict[Mark, Iterable[str]] = {
        Mark.SEEN: parts,
        Mark.ENTERED: layout.hosts,
        Mark.LOCKED: layout.hosts,
        Mark.INFECTED: layout.hosts,
        Mark.PASSED: layout.host_of,
        Mark.ALERTED: layout.programs,
        Mark.HUNTING: layout.programs,
        Mark.WIPED: layout.holder,
    }
    return (
        intruder["terminal"] in layout.terminals
        and parts.issuperset([end for ends in intruder["laid"] for end in ends])
        and all(set(among).issuperset(intruder[mark.value]) for mark, among in looked_up.items())
    )


def _access(run: Intrusion, believed: bool) -> Json:
    seen = [host for host in run.layout.hosts if run.has(Mark.SEEN, host)]
    levels = [(host, run.access(host, believed)) for host in seen]
    return {host: level.value for host, level in levels if level is not Level.NONE}
