"""Locks, jamming and overloads. The first time that each works, its stakes are spelled out."""

from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import AnyKind
from ewar.model.state.ship import DISABLED
from ewar.report.story.voice import Teller, Voice, attempts, by_camp, failures, routine, singly
from ewar.report.story.words import number, owned, pick, sentences, some, worked
from ewar.rules.computers.shutdown import SENSORS_EVENT
from ewar.rules.damage.dependencies import LOCKS_LOST_EVENT
from ewar.rules.signals.jamming import ATTACK_MISSILES_EVENT, BREAK_LOCK_EVENT, JAM_EVENT
from ewar.rules.signals.locks import LOCK_EVENT
from ewar.rules.signals.overload import OVERLOAD_EVENT


def _lock(event: Event, voice: Voice) -> str:
    if worked(event):
        did = pick(event, "locks on to", "gets a sensor lock on", "fixes a lock on")
    else:
        did = pick(event, "cannot get a lock on", "fails to lock on to", "cannot pin down")
    return f"{voice.who(event)} {did} {event.target}."


def _break_lock(event: Event, voice: Voice) -> str:
    if worked(event):
        did = pick(event, "breaks", "shakes off", "scrambles")
    else:
        did = pick(event, "cannot break", "fails to shake off")
    return f"{voice.who(event)} {did} {owned(event.target)} lock."


def _jam(event: Event, voice: Voice) -> str:
    who, target = voice.who(event), event.target
    if worked(event):
        return pick(event, f"{who} jams {target}.", f"{who} drowns {target} in static.")
    return pick(
        event,
        f"{who} tries to jam {target}, which burns through.",
        f"{target} shrugs off jamming from {who}.",
    )


def _overload(event: Event, voice: Voice) -> str:
    who, sensors = voice.who(event), f"{owned(event.target)} sensors"
    facts = OVERLOAD_EVENT.facts(event)
    if not facts["hit"]:
        return f"{who} aims an overload at {sensors}, and misses."
    if not worked(event):
        did = pick(event, "floods", "pours noise into")
        return f"{who} {did} {sensors}, but they take no damage."
    hits = "one sensor hit" if facts["hits"] == 1 else some(facts["hits"], "sensor hit")
    told = f"{who} overloads {sensors}: {hits}"
    if facts["now"] < DISABLED:
        return f"{told}. One more will blind it."
    stakes = "Until they are repaired it cannot fire beyond Adjacent, or wage electronic warfare."
    return sentences(f"{told}, and it is blind.", voice.once("blind", stakes))


def _attack_missiles(events: list[Event], voice: Voice) -> str:
    first, facts = events[0], ATTACK_MISSILES_EVENT.facts
    stopped = sum(facts(event)["stopped"] for event in events)
    left = sum({event.ship: facts(event)["left"] for event in events}.values())
    ships = [voice.who(first)] if len(events) == 1 else [event.ship for event in events]
    # A crew member's name does not say which ship the missiles are after.
    aimed = "" if first.ship in ships[0] else f" aimed at {first.ship}"
    if not stopped:
        failing = voice.subject(ships, "fails", "fail")
        return f"{failing} to fool the {'smart missile' if left == 1 else 'smart missiles'}{aimed}."
    verb = pick(first, "scramble{}", "decoy{}", "burn{} out")
    stopping = voice.subject(ships, verb.format("s"), verb.format(""))
    coming = f"{number(left)} {'is' if left == 1 else 'are'} still coming"
    rest = coming if left else "the sky is clear"
    return f"{stopping} {some(stopped, 'smart missile')}{aimed}; {rest}."


def _locks_lost(event: Event, voice: Voice) -> str:
    return f"{event.ship} loses every lock that it held."


def _sensors(event: Event, voice: Voice) -> str:
    if event.result == "on":
        return f"{event.ship} switches its sensors back on."
    stakes = "Nobody can hack it now, but it cannot fire beyond Adjacent."
    return sentences(f"{event.ship} switches its sensors off.", voice.once("dark", stakes))


TELLERS: Final[dict[AnyKind, Teller]] = {
    LOCK_EVENT: attempts(
        _lock,
        routine,
        "lock on to {}",
        "locked on to {}",
        "A lock helps every attack until it is broken.",
    ),
    BREAK_LOCK_EVENT: attempts(_break_lock, routine, "break the lock of {}", "broken free of {}"),
    JAM_EVENT: attempts(
        _jam,
        routine,
        "jam {}",
        "jammed {}",
        "Until the end of next turn, a jammed ship gains no lock and gets no signal out.",
    ),
    OVERLOAD_EVENT: attempts(
        _overload, failures, "overload the sensors of {}", "overloaded the sensors of {}"
    ),
    ATTACK_MISSILES_EVENT: Teller(_attack_missiles, by_camp),
    LOCKS_LOST_EVENT: singly(_locks_lost),
    SENSORS_EVENT: singly(_sensors),
}
