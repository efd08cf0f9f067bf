"""The fire that one ship takes in a turn: the shots, how it meets them, and what gets through."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from ewar.model.events import Event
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
from ewar.report.text import listed

SHOTS: Final = ("attack", "salvo")
REACTIONS: Final = ("dodge", "sand", "screens", "point-defence")
_MOST_FIGURES: Final = 4


def under_fire(events: Sequence[Event], voice: Voice) -> str:
    def of(*kinds: str, threat: str | None = None) -> list[Event]:
        return [e for e in events if e.event in kinds and e.facts.get("threat") == threat]

    damage = of("damage")
    return sentences(
        _guns(of("attack"), of(*REACTIONS, threat="beams"), voice),
        _missiles(of("salvo"), of(*REACTIONS, threat="missiles"), voice),
        _reactions(of(*REACTIONS, threat="boarders"), " at the boarders"),
        _armour(damage),
        harm(events, voice, named=not damage),
    )


def _guns(attacks: list[Event], reactions: list[Event], voice: Voice) -> str:
    if not attacks:
        return _reactions(reactions)
    first = attacks[0]
    weapons = Counter(weapon for attack in attacks for weapon in attack.facts["weapons"])
    guns = listed(some(count, weapon) for weapon, count in weapons.items())
    damage = [amount for attack in attacks for amount in attack.facts["damage"]]
    verb = pick(first, "fire{} on", "open{} up on", "rake{}", "lash{} out at")
    ending = "es" if verb.startswith("lash") else "s"
    attackers = [voice.who(first)] if len(attacks) == 1 else [attack.ship for attack in attacks]
    if not damage and verb.startswith("rake"):
        verb = "shoot{} at"
    fired = f"{voice.subject(attackers, verb.format(ending), verb.format(''))} {first.target}"
    if not damage and not reactions:
        missing = "misses" if len(set(attackers)) == 1 else "miss"
        return f"{fired} with {guns}, and {missing}."
    result = _score(first, len(damage), weapons.total(), "shot") + _figures(damage)
    return sentences(f"{fired} with {guns}.", _reactions(reactions), f"{result}.")


def _missiles(salvoes: list[Event], reactions: list[Event], voice: Voice) -> str:
    stopped = sum(event.facts.get("stopped", 0) for event in reactions)
    left = sum(salvo.facts["count"] for salvo in salvoes)
    if not left + stopped:
        return _reactions(reactions)
    first = (salvoes or reactions)[0]
    target = first.target if salvoes else first.ship
    kinds = {salvo.facts["missiles"] for salvo in salvoes}
    kind = kinds.pop().removesuffix("s") if len(kinds) == 1 and not stopped else "missile"
    verb = pick(first, "reach{es}", "close{s} on", "streak{s} in at")
    verb = verb.format(s="s", es="es") if left + stopped == 1 else verb.format(s="", es="")
    coming = f"{capital(some(left + stopped, kind))} {verb} {target}."
    if not salvoes:
        return sentences(coming, _reactions(reactions))
    damage = [amount for salvo in salvoes for amount in salvo.facts["damage"]]
    result = _score(first, len(damage), left, "missile") + _figures(damage)
    if circling := sum(salvo.facts["circling"] for salvo in salvoes):
        turning = "comes" if circling == 1 else "come"
        result += f"; {number(circling)} {turning} round for another pass"
    return sentences(coming, _reactions(reactions), f"{result}.")


def _score(event: Event, hits: int, among: int, noun: str) -> str:
    if among == 1:
        return f"The {noun} " + ("hits" if hits else pick(event, "misses", "goes wide"))
    if not hits:
        return (
            f"Both {noun}s miss"
            if among == 2
            else f"Every {noun} " + pick(event, "misses", "goes wide")
        )
    if hits == among:
        return f"Both {noun}s hit" if among == 2 else f"All {number(among)} {noun}s hit"
    return f"{capital(number(hits))} of {number(among)} {noun}s {'hits' if hits == 1 else 'hit'}"


def _figures(damage: list[int]) -> str:
    if len(damage) > _MOST_FIGURES:
        return f", for up to {max(damage)} damage each"
    return f", for {listed(damage)} damage" if damage else ""


def _reactions(events: list[Event], at: str = "") -> str:
    if not events:
        return ""
    good = Counter(event.event for event in events if worked(event))
    tried = {event.event for event in events}
    stopped = sum(event.facts.get("stopped", 0) for event in events)
    did = {
        "dodge": pick(events[0], "dodges", "jinks aside", "twists away") + times(good["dodge"]),
        "sand": pick(events[0], "throws up sand", "fires sand") + at + times(good["sand"]),
        "screens": "raises its screens",
        "point-defence": f"shoots down {number(stopped)}" + (" of the boarders" if at else ""),
    }
    failed = {
        "dodge": "is too slow to dodge",
        "sand": "fires its sand wide",
        "point-defence": "hits nothing with its point defence",
    }
    well = listed(did[kind] for kind in REACTIONS if good[kind])
    badly = listed(failed[kind] for kind in REACTIONS if kind in tried and not good[kind])
    return f"{events[0].ship} {', but '.join(filter(None, [well, badly]))}."


def _armour(damage: list[Event]) -> str:
    if not damage:
        return ""
    first, stopped = damage[0], sum(event.result == "stopped" for event in damage)
    if all(event.facts["weapon"] == "boarders" for event in damage):
        return f"The fighting aboard {first.ship} takes its toll."
    if not any(event.facts["damage"] for event in damage):
        return f"Nothing is left to reach {first.ship}."
    armour = f"{owned(first.ship)} armour"
    if stopped == len(damage):
        return f"{armour} " + pick(first, "holds.", "takes it all.", "shrugs it off.")
    if stopped:
        return f"{armour} stops {number(stopped)}, and {_through(len(damage) - stopped)} through."
    return f"{first.ship} " + pick(first, "is hurt.", "takes the blow.", "shudders.")


def _through(count: int) -> str:
    return "one gets" if count == 1 else f"{number(count)} get"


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
