"""The fire that one ship takes in a turn: the shots, how it meets them, and what gets through."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from ewar.model.record.events import Event
from ewar.names import listed
from ewar.report.story.harm import harm
from ewar.report.story.voice import (
    Teller,
    Voice,
    capital,
    number,
    owned,
    pick,
    sentences,
    some,
    times,
    worked,
)

SHOTS: Final = ("attack", "salvo")
REACTIONS: Final = ("dodge", "sand", "screens", "point-defence")
_MOST_FIGURES: Final = 4


def under_fire(events: Sequence[Event], voice: Voice) -> str:
    def of(*kinds: str, threat: str | None = None) -> list[Event]:
        return [e for e in events if e.event in kinds and e.facts.get("threat") == threat]

    shots = sentences(
        _guns(of("attack"), of(*REACTIONS, threat="beams"), voice),
        _missiles(of("salvo"), of(*REACTIONS, threat="missiles")),
        _alone(of(*REACTIONS, threat="boarders")),
    )
    armour = _armour(of("damage"), bool(shots))
    return sentences(shots, armour, harm(events, voice, named=not armour))


def _guns(attacks: list[Event], reactions: list[Event], voice: Voice) -> str:
    if not attacks:
        return _alone(reactions)
    first = attacks[0]
    weapons = Counter(weapon for attack in attacks for weapon in attack.facts["weapons"])
    guns = listed(some(count, weapon) for weapon, count in weapons.items())
    damage = [amount for attack in attacks for amount in attack.facts["damage"]]
    attackers = [voice.who(first)] if len(attacks) == 1 else [attack.ship for attack in attacks]
    verb, rest = pick(first, "fire|{} at", "turn|{} on", "open|up with {} on").split("|")
    fired = f"{voice.subject(attackers, f'{verb}s', verb)} {rest.format(guns)} {first.target}"
    if not damage and not reactions:
        return f"{fired}, and {'misses' if len(set(attackers)) == 1 else 'miss'}."
    score = _score(first, len(damage), weapons.total(), "shot")
    return f"{fired}{_which(reactions)}. {score}{_figures(damage)}."


def _missiles(salvoes: list[Event], reactions: list[Event]) -> str:
    stopped = sum(event.facts.get("stopped", 0) for event in reactions)
    left = sum(salvo.facts["count"] for salvo in salvoes)
    if not left + stopped:
        return _alone(reactions)
    first = (salvoes or reactions)[0]
    kinds = {salvo.facts["missiles"] for salvo in salvoes}
    kind = kinds.pop().removesuffix("s") if len(kinds) == 1 and not stopped else "missile"
    verb = pick(first, "home{} in on", "close{} on", "streak{} in at")
    verb = verb.format("s" if left + stopped == 1 else "")
    target = first.target if salvoes else first.ship
    met = _which(reactions, all_stopped=not left)
    coming = f"{capital(some(left + stopped, kind))} {verb} {target}{met}."
    if not salvoes:
        return coming
    damage = [amount for salvo in salvoes for amount in salvo.facts["damage"]]
    noun = "remaining missile" if stopped else "missile"
    result = _score(first, len(damage), left, noun) + _figures(damage)
    if circling := sum(salvo.facts["circling"] for salvo in salvoes):
        turning = "comes" if circling == 1 else "come"
        which = number(circling) if circling < left else "and" if left <= 2 else "all"
        result += f"{',' if which == 'and' else ';'} {which} {turning} round for another pass"
    return f"{coming} {result}."


def _score(event: Event, hits: int, among: int, noun: str) -> str:
    miss = pick(event, "misses", "goes wide")
    if among == 1:
        return f"The {noun} {'hits' if hits else miss}"
    if among == 2 and hits != 1:
        return f"Both {noun}s {'hit' if hits else 'miss'}"
    if hits in (0, among):
        return f"All {number(among)} {noun}s hit" if hits else f"Every {noun} {miss}"
    return f"{capital(number(hits))} of {number(among)} {noun}s {'hits' if hits == 1 else 'hit'}"


def _figures(damage: list[int]) -> str:
    """A hit does no damage only where sand or screens have soaked it all up."""
    dealt = [amount for amount in damage if amount]
    if not dealt:
        return ", but to no effect" if damage else ""
    figures = (
        f"up to {max(dealt)} damage each" if dealt[_MOST_FIGURES:] else f"{listed(dealt)} damage"
    )
    if soaked := len(damage) - len(dealt):
        return f": {number(soaked)} to no effect, and {number(len(dealt))} for {figures}"
    return f", for {figures}"


def _which(reactions: list[Event], all_stopped: bool = False) -> str:
    return f", which {_reactions(reactions, all_stopped)}" if reactions else ""


def _alone(reactions: list[Event]) -> str:
    return f"{reactions[0].ship} {_reactions(reactions)}." if reactions else ""


def _reactions(events: list[Event], all_stopped: bool = False) -> str:
    at = " at the boarders" if events[0].facts["threat"] == "boarders" else ""
    good = Counter(event.event for event in events if worked(event))
    tried = {event.event for event in events}
    stopped = sum(event.facts.get("stopped", 0) for event in events)
    downs = f"shoots down {number(stopped)}" + (" of the boarders" if at else "")
    if all_stopped:
        downs = f"shoots {({1: 'it', 2: 'both'}).get(stopped, 'them all')} down"
    did = {
        "dodge": pick(events[0], "dodges", "jinks aside", "twists away") + times(good["dodge"]),
        "sand": pick(events[0], "throws up sand", "fires sand") + at + times(good["sand"]),
        "screens": "raises its screens",
        "point-defence": downs,
    }
    failed = {
        "dodge": pick(events[0], "is too slow to dodge", "fails to dodge"),
        "sand": pick(events[0], "fires its sand wide", "wastes its sand"),
        "point-defence": "hits nothing with its point defence",
    }
    well = listed(did[kind] for kind in REACTIONS if good[kind])
    badly = listed(failed[kind] for kind in REACTIONS if kind in tried and not good[kind])
    return " but ".join(filter(None, [well, badly]))


def _armour(damage: list[Event], follows_shots: bool) -> str:
    """Whatever it says names the ship that is hit, since the shots have named two or more."""
    blows = [event for event in damage if event.facts["damage"]]
    if not blows:
        return f"Nothing is left to reach {damage[0].ship}." if damage and not follows_shots else ""
    first, stopped = blows[0], sum(event.result == "stopped" for event in blows)
    if first.facts["weapon"] == "boarders":
        toll = "takes its toll" if stopped < len(blows) else "has little left to break"
        return f"The fighting aboard {first.ship} {toll}."
    armour = f"{owned(first.ship)} armour"
    if stopped == len(blows):
        return f"{armour} " + pick(first, "holds.", "takes it all.", "shrugs it off.")
    if stopped:
        return f"{armour} stops {'one hit' if stopped == 1 else some(stopped, 'hit')}."
    return "" if follows_shots else f"{first.ship} takes the blow."


def _launch(events: Sequence[Event], voice: Voice) -> str:
    first, count = events[0], sum(event.facts["count"] for event in events)
    verb = pick(first, "launch{es}", "loose{s}", "send{s}")
    ships = [event.ship for event in events]
    launching = voice.subject(ships, verb.format(s="s", es="es"), verb.format(s="", es=""))
    missiles = some(count, first.facts["missiles"].removesuffix("s"))
    arrives = first.facts["arrives"]
    due = "next turn" if arrives == first.turn + 1 else f"on turn {arrives}"
    return f"{launching} {missiles} at {voice.ships(e.target for e in events)}, due {due}."


TELLERS: Final[dict[str, Teller]] = {
    **dict.fromkeys([*SHOTS, *REACTIONS, "damage"], under_fire),
    "launch": _launch,
}
