"""What hits do to a ship. Every sentence says whose ship it is."""

from collections import defaultdict
from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import AnyKind, kind_of
from ewar.model.state.ship import DESTROYED, DISABLED
from ewar.model.terms import System
from ewar.names import listed
from ewar.report.story.casualties import casualties, toll
from ewar.report.story.teller import GRAVE, NOTABLE, ORDINARY, Teller
from ewar.report.story.voice import Voice
from ewar.report.story.words import agreeing, by_turns, clauses, numbered, owned, sentences
from ewar.rules.damage.casualties import CASUALTY_EVENT, CREW_HIT_EVENT
from ewar.rules.damage.hits import HIT_EVENT

HARM: Final = (HIT_EVENT, CREW_HIT_EVENT, CASUALTY_EVENT)
BLINDNESS: Final = " and unable to fire beyond Adjacent"

_CALLED: Final = {
    "m-drive": "M-drive",
    "j-drive": "J-drive",
    "fuel": "fuel tank",
    "hull": "Hull",
    "structure": "Structure",
}
_AT_NOUGHT: Final = {"armour": "stripped away", "hull": "torn open", "structure": "shattered"}
_USUAL: Final = ("damaged", "disabled", "destroyed")
_BY_HITS: Final = {
    "m-drive": ("damaged", "crippled", "dead"),
    "fuel": ("leaking", "ruptured", "destroyed"),
    "hold": ("holed", "spilling cargo", "destroyed"),
    "power plant": ("damaged", "leaking radiation", "destroyed"),
    "computer": ("damaged", "down", "destroyed"),
}
_VITAL: Final = (System.M_DRIVE, System.J_DRIVE, System.BRIDGE, System.POWER_PLANT, System.COMPUTER)


def system(name: str) -> str:
    return _CALLED.get(name, name)


def whose(owner: str, systems: list[str]) -> str:
    """`Harrier's sensors and turrets 1 and 2`. A turret alone takes no `its` or `the`."""
    mounts: dict[str, list[str]] = defaultdict(list)
    for name in filter(_is_mount, systems):
        mounts[name.split()[0]].append(name)
    parts = [system(name) for name in systems if not _is_mount(name)]
    bare = owner in ("its", "the") and not parts
    parts += [numbered(each).replace(" ", "s ", len(each) > 1) for each in mounts.values()]
    return listed(parts) if bare else f"{owner} {listed(parts)}"


def _is_mount(name: str) -> bool:
    return name[-1:].isdecimal()


def harm(
    events: list[Event], voice: Voice, cause: str = "", *, named: bool = False, leaving: str = ""
) -> str:
    """A clause for the `cause`, finished with the hits and casualties among events on one ship.

    `named` says that the cause has named that ship, so that `its` is clear. `leaving` is the only
    way to lead on from this cause.
    """
    suffered = [event for event in events if kind_of(event) in HARM]
    if not suffered:
        return cause and f"{cause}."
    ship, states = suffered[0].ship, _states(events, voice)
    owners = ["its" if named else owned(ship), *["its"] * len(states)]
    parts = [whose(owner, names) for owner, names in zip(owners, states.values(), strict=False)]
    if not states:
        told = cause
    elif cause and (leaving or len(states) > 1 or by_turns(suffered[0], 2)):
        left = clauses(map(" ".join, zip(parts, states, strict=True)))
        told = f"{cause}, {leaving or 'leaving'} {left}"
    else:
        hits = clauses(
            f"{part} {agreeing('are', len(names) + (names == [System.SENSORS]))} {state}"
            for part, (state, names) in zip(parts, states.items(), strict=True)
        ).replace(" is at ", " is down to ")
        told = f"{cause}: {hits}" if cause else hits
    # After a sentence that starts with the attacker, `it` could be either ship.
    clear = named or bool(states and not cause)
    blinded = _blinds(events, voice)
    blind = f"{'it' if clear else ship} is now blind{voice.once(BLINDNESS)}." if blinded else ""
    crew = casualties(events, voice, "its" if clear or blinded else owned(ship))
    return sentences(told and f"{told}.", blind, crew)


def _states(events: list[Event], voice: Voice) -> dict[str, list[str]]:
    """The parts that have been hit, by the state that they are left in. The frame comes last."""
    hits = _hits(events)
    if voice.brief:
        gist = (System.HULL, System.STRUCTURE, *[System.SENSORS] * _blinds(events, voice))
        hits = {
            name: now for name, now in hits.items() if name in gist or _vital(name, now)
        } or hits
    states: dict[str, list[str]] = defaultdict(list)
    for name, now in hits.items():
        if name not in _AT_NOUGHT:
            states[_BY_HITS.get(name, _USUAL)[min(max(now, 1), DESTROYED) - 1]].append(name)
    for name in filter(hits.__contains__, _AT_NOUGHT):
        states[f"at {hits[name]}" if hits[name] > 0 else _AT_NOUGHT[name]].append(name)
    return states


def _hits(events: list[Event]) -> dict[str, int]:
    """The points left of Hull, Structure and armour, and the hits on each system, if it was hit."""
    return {hit["name"]: hit["now"] for hit in map(HIT_EVENT.facts, HIT_EVENT.among(events))}


def silences_a_mount(events: list[Event]) -> bool:
    return any(_is_mount(name) and now >= DISABLED for name, now in _hits(events).items())


def _vital(name: str, now: int) -> bool:
    if name == System.HULL:
        return now <= 0
    return name in _VITAL and now >= DISABLED


def _blinds(events: list[Event], voice: Voice) -> bool:
    """With overloads on them, sensors fail at a hit that would otherwise only damage them."""
    hits = [e for e in HIT_EVENT.among(events) if HIT_EVENT.facts(e)["name"] == System.SENSORS]
    if not hits:
        return False
    first, last = (HIT_EVENT.facts(hit)["now"] for hit in (hits[0], hits[-1]))
    overloads: int = voice.now(hits[0].ship).get("overloads", 0)
    return first - 1 + overloads < DISABLED <= last + overloads


def weigh(events: list[Event], voice: Voice) -> int:
    """By the share of the ship that is lost, and by the worst that befalls it."""
    hits = HIT_EVENT.among(events)
    ship = voice.first_seen.get(hits[0].ship, {}) if hits else {}
    share = 2 * GRAVE * len(hits) // max(1, ship.get("hull", 0) + ship.get("structure", 0))
    vital = any(_vital(*hit) for hit in _hits(events).items())
    worst = max(GRAVE * _blinds(events, voice), NOTABLE * vital, toll(events, voice))
    return ORDINARY + min(share, GRAVE) + worst


def _alone(events: list[Event], voice: Voice) -> str:
    return harm(events, voice) or f"{owned(events[0].ship)} crew have a narrow escape."


TELLERS: Final[dict[AnyKind, Teller]] = dict.fromkeys(HARM, Teller(_alone, weigh=weigh))
