"""How a computer answers an attempt on it. Alarms, lockouts and wipes work in every system."""

from typing import Final, TypedDict

from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import BY_NETWORK, BY_NETWORK_UNSEEN, NetworkEvent, PlaceFacts, span
from ewar.intrusion.core.system import HackingSystem, Intrusion, Reprisal
from ewar.model.definitions.network_parts import HUNTERS, Measure, ProgramType
from ewar.model.record.events import Event

UNLOCK: Final = "lockout ends"
RESPONSE: Final = "response"

AlarmFacts = TypedDict("AlarmFacts", {"at": str, "notifies": str})
LockoutFacts = TypedDict("LockoutFacts", {"at": str, "minutes": int})
WipeFacts = TypedDict("WipeFacts", {"at": str, "data": list[str]})


def _alarm_sentence(event: Event) -> str:
    facts = ALARM_EVENT.facts(event)
    whom = f" to {facts['notifies']}" if facts["notifies"] else ""
    return f"{facts['at']} sends a silent alarm{whom}."


def _lockout_sentence(event: Event) -> str:
    facts = LOCKOUT_EVENT.facts(event)
    return f"{facts['at']} locks everyone out for {span(60 * facts['minutes'])}."


ALARM_EVENT: Final = NetworkEvent("alarm", AlarmFacts, BY_NETWORK_UNSEEN, _alarm_sentence)
LOCKOUT_EVENT: Final = NetworkEvent("lockout", LockoutFacts, BY_NETWORK, _lockout_sentence)
WIPE_EVENT: Final = NetworkEvent("wipe", WipeFacts, BY_NETWORK, "{at} wipes {data}.")
RECORDED_EVENT: Final = NetworkEvent(
    "recorded", PlaceFacts, BY_NETWORK_UNSEEN, "{at} records who tried it: {hacker}."
)


def answer(run: Intrusion, part: str, margin: int, silently: bool = False) -> None:
    """Answer an attempt on a part. `silently`, only what the hacker cannot notice is set off."""
    layout, failed = run.layout, margin < 0
    program = layout.programs.get(part)
    if failed and program is not None and program.type is ProgramType.RETINAL_SCANNER:
        run.mark(Mark.RECORDED, part)
        run.tell(RECORDED_EVENT, PlaceFacts(at=part))
    for name in live(run, layout.host_of[part]):
        measure = layout.measures[name]
        if measure.any_attempt:
            set_off(run, name, 0 if silently else margin, _count(run, name))
        elif failed and (measure.type == "alarm" or not silently):
            count = _count(run, name)
            if count >= threshold(run, name):
                set_off(run, name, margin, count)


def set_off_all(run: Intrusion, host: str, margin: int) -> None:
    """Set off every live countermeasure of a computer, as many failures would."""
    for name in live(run, host):
        set_off(run, name, margin, threshold(run, name) + 1)


def live(run: Intrusion, host: str) -> list[str]:
    return [name for name in run.layout.armed[host] if run.live(name)]


def threshold(run: Intrusion, name: str) -> int:
    measure = run.layout.measures[name]
    return measure.after or run.figures.failures.get(measure.type, 1)


def set_off(run: Intrusion, name: str, margin: int, count: int) -> None:
    """Let a countermeasure act, if the hacker is still there and the system has rules for it."""
    kind = run.layout.measures[name].type
    reprisal = _COMMON.get(kind) or run.system.reprisals.get(kind)
    if reprisal is not None and run.out is None:
        reprisal(run, name, margin, count)


def inert(system: HackingSystem) -> list[str]:
    """The countermeasures and hunters in a network that do nothing under a system."""
    working, idle = {*_COMMON, *system.reprisals}, HUNTERS - system.hunters
    measures = [name for name, each in system.layout.measures.items() if each.type not in working]
    return measures + [name for name, each in system.layout.programs.items() if each.type in idle]


def raise_alarm(run: Intrusion, host: str, notifies: str = "") -> None:
    """Raise a computer's silent alarm, unless it is already raised."""
    if run.has(Mark.ALARM, host):
        return
    if run.site.response is not None and not run.marks[Mark.ALARM]:
        run.schedule(run.site.response, RESPONSE)
    run.mark(Mark.ALARM, host)
    run.system.alarmed(run, host)
    run.tell(ALARM_EVENT, AlarmFacts(at=host, notifies=notifies))


def monitor(run: Intrusion, part: str) -> None:
    """Let each alarm program report a program that has just been stopped."""
    programs = run.layout.programs
    program = programs.get(part)
    if program is None or run.live(part) or program.disabled or program.type in HUNTERS:
        return
    for name, watcher in programs.items():
        if watcher.type is ProgramType.ALARM and run.live(name):
            raise_alarm(run, run.layout.host_of[name])


def _count(run: Intrusion, name: str) -> int:
    """Count one more failure. A lockout forgets old ones."""
    times = run.failures.get(name, [])
    if run.layout.measures[name].type == "lockout":
        times = [time for time in times if run.clock - time < run.figures.failure_hours * 3600]
    run.failures[name] = [*times, run.clock]
    return len(times) + 1


def _alarm(run: Intrusion, name: str, margin: int, count: int) -> None:
    raise_alarm(run, run.layout.host_of[name], run.layout.measures[name].notifies)


def _lock_out(run: Intrusion, name: str, margin: int, count: int) -> None:
    host = run.layout.host_of[name]
    minutes = run.layout.measures[name].minutes or run.figures.lockout_minutes
    run.failures.pop(name, None)
    run.mark(Mark.LOCKED, host)
    run.schedule(minutes * 60, UNLOCK, host)
    run.learn(name, Mark.SEEN)
    run.tell(LOCKOUT_EVENT, LockoutFacts(at=host, minutes=minutes))


def _wipe(run: Intrusion, name: str, margin: int, count: int) -> None:
    layout, host = run.layout, run.layout.host_of[name]
    held = [each for each, at in layout.holder.items() if layout.host_of[at] == host]
    chosen = [layout.datum(each) for each in layout.measures[name].data] or held
    lost = [datum for datum in chosen if not run.has(Mark.WIPED, datum)]
    for datum in lost:
        run.mark(Mark.WIPED, datum)
    if lost:
        run.learn(name, Mark.SEEN)
        run.tell(WIPE_EVENT, WipeFacts(at=host, data=lost))


_COMMON: Final[dict[Measure, Reprisal]] = {"alarm": _alarm, "lockout": _lock_out, "wipe": _wipe}
