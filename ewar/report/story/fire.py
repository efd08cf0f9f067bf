"""The fire that one ship takes in a turn: the shots, how it meets them, and what gets through."""

from collections import Counter
from collections.abc import Hashable
from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import AnyKind, kind_of
from ewar.names import capital, listed
from ewar.report.story.harm import harm
from ewar.report.story.voice import Teller, Voice
from ewar.report.story.words import number, owned, pick, sentences, some, times, worked
from ewar.rules.combat.attacks import ATTACK_EVENT
from ewar.rules.combat.missiles import LAUNCH_EVENT, SALVO_EVENT
from ewar.rules.combat.reactions import (
    DODGE_EVENT,
    POINT_DEFENCE_EVENT,
    SAND_EVENT,
    SCREENS_EVENT,
    Threat,
)
from ewar.rules.damage.hits import DAMAGE_EVENT

REACTIONS: Final = (DODGE_EVENT, SAND_EVENT, SCREENS_EVENT, POINT_DEFENCE_EVENT)
_SHOTS: Final = (ATTACK_EVENT, SALVO_EVENT)
_MOST_FIGURES: Final = 4
_reaction: Final = DODGE_EVENT.facts
"""Every reaction has the same facts."""


def under_fire(events: list[Event], voice: Voice) -> str:
    def met(threat: Threat) -> list[Event]:
        return [e for e in events if kind_of(e) in REACTIONS and _reaction(e)["threat"] == threat]

    shots = sentences(
        _guns(ATTACK_EVENT.among(events), met(Threat.BEAMS), voice),
        _missiles(SALVO_EVENT.among(events), met(Threat.MISSILES)),
        _alone(met(Threat.BOARDERS)),
    )
    armour = _armour(DAMAGE_EVENT.among(events), bool(shots))
    return sentences(shots, armour, harm(events, voice, named=not armour))


def _guns(attacks: list[Event], reactions: list[Event], voice: Voice) -> str:
    if not attacks:
        return _alone(reactions)
    first, facts = attacks[0], list(map(ATTACK_EVENT.facts, attacks))
    weapons = Counter(weapon for attack in facts for weapon in attack["weapons"])
    guns = listed(some(count, weapon) for weapon, count in weapons.items())
    damage = [amount for attack in facts for amount in attack["damage"]]
    attackers = [voice.who(first)] if len(attacks) == 1 else [attack.ship for attack in attacks]
    verb, rest = pick(first, "fire|{} at", "turn|{} on", "open|up with {} on").split("|")
    fired = f"{voice.subject(attackers, f'{verb}s', verb)} {rest.format(guns)} {first.target}"
    if not damage and not reactions:
        return f"{fired}, and {'misses' if len(set(attackers)) == 1 else 'miss'}."
    score = _score(first, len(damage), weapons.total(), "shot")
    return f"{fired}{_which(reactions)}. {score}{_figures(damage)}."


def _missiles(salvoes: list[Event], reactions: list[Event]) -> str:
    stopped, facts = _stopped(reactions), list(map(SALVO_EVENT.facts, salvoes))
    left = sum(salvo["count"] for salvo in facts)
    if not left + stopped:
        return _alone(reactions)
    first = (salvoes or reactions)[0]
    kinds = {salvo["missiles"] for salvo in facts}
    kind = kinds.pop().removesuffix("s") if len(kinds) == 1 and not stopped else "missile"
    verb = pick(first, "home{} in on", "close{} on", "streak{} in at")
    verb = verb.format("s" if left + stopped == 1 else "")
    target = first.target if salvoes else first.ship
    met = _which(reactions, all_stopped=not left)
    coming = f"{capital(some(left + stopped, kind))} {verb} {target}{met}."
    if not salvoes:
        return coming
    damage = [amount for salvo in facts for amount in salvo["damage"]]
    noun = "remaining missile" if stopped else "missile"
    result = _score(first, len(damage), left, noun) + _figures(damage)
    if circling := sum(salvo["circling"] for salvo in facts):
        turning = "comes" if circling == 1 else "come"
        which = number(circling) if circling < left else "and" if left <= 2 else "all"
        result += f"{',' if which == 'and' else ';'} {which} {turning} round for another pass"
    return f"{coming} {result}."


def _stopped(reactions: list[Event]) -> int:
    return sum(_reaction(event).get("stopped", 0) for event in reactions)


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
    many = len(dealt) > _MOST_FIGURES
    figures = f"up to {max(dealt)} damage each" if many else f"{listed(dealt)} damage"
    if soaked := len(damage) - len(dealt):
        return f": {number(soaked)} to no effect, and {number(len(dealt))} for {figures}"
    return f", for {figures}"


def _which(reactions: list[Event], all_stopped: bool = False) -> str:
    return f", which {_reactions(reactions, all_stopped)}" if reactions else ""


def _alone(reactions: list[Event]) -> str:
    return f"{reactions[0].ship} {_reactions(reactions)}." if reactions else ""


def _reactions(events: list[Event], all_stopped: bool = False) -> str:
    at = " at the boarders" if _reaction(events[0])["threat"] == Threat.BOARDERS else ""
    good = Counter(kind_of(event) for event in events if worked(event))
    tried = set(map(kind_of, events))
    stopped = _stopped(events)
    downs = f"shoots down {number(stopped)}" + (" of the boarders" if at else "")
    if all_stopped:
        downs = f"shoots {({1: 'it', 2: 'both'}).get(stopped, 'them all')} down"
    did = {
        DODGE_EVENT: pick(events[0], "dodges", "jinks aside", "twists away")
        + times(good[DODGE_EVENT]),
        SAND_EVENT: pick(events[0], "throws up sand", "fires sand") + at + times(good[SAND_EVENT]),
        SCREENS_EVENT: "raises its screens",
        POINT_DEFENCE_EVENT: downs,
    }
    failed = {
        DODGE_EVENT: pick(events[0], "is too slow to dodge", "fails to dodge"),
        SAND_EVENT: pick(events[0], "fires its sand wide", "wastes its sand"),
        POINT_DEFENCE_EVENT: "hits nothing with its point defence",
    }
    well = listed(words for kind, words in did.items() if good[kind])
    badly = listed(words for kind, words in failed.items() if kind in tried and not good[kind])
    return " but ".join(filter(None, [well, badly]))


def _armour(damage: list[Event], follows_shots: bool) -> str:
    """Whatever it says names the ship that is hit, since the shots have named two or more."""
    blows = [event for event in damage if DAMAGE_EVENT.facts(event)["damage"]]
    if not blows:
        return f"Nothing is left to reach {damage[0].ship}." if damage and not follows_shots else ""
    first, stopped = blows[0], sum(event.result == "stopped" for event in blows)
    if _by_boarders(first):
        toll = "takes its toll" if stopped < len(blows) else "has little left to break"
        return f"The fighting aboard {first.ship} {toll}."
    armour = f"{owned(first.ship)} armour"
    if stopped == len(blows):
        return f"{armour} " + pick(first, "holds.", "takes it all.", "shrugs it off.")
    if stopped:
        return f"{armour} stops {'one hit' if stopped == 1 else some(stopped, 'hit')}."
    return "" if follows_shots else f"{first.ship} takes the blow."


def _launch(events: list[Event], voice: Voice) -> str:
    first, facts = events[0], LAUNCH_EVENT.facts(events[0])
    count = sum(LAUNCH_EVENT.facts(event)["count"] for event in events)
    verb = pick(first, "launch{es}", "loose{s}", "send{s}")
    ships = [event.ship for event in events]
    launching = voice.subject(ships, verb.format(s="s", es="es"), verb.format(s="", es=""))
    missiles = some(count, facts["missiles"].removesuffix("s"))
    arrives = facts["arrives"]
    due = "next turn" if arrives == first.turn + 1 else f"on turn {arrives}"
    return f"{launching} {missiles} at {voice.ships(e.target for e in events)}, due {due}."


def _by_boarders(damage: Event) -> bool:
    return DAMAGE_EVENT.facts(damage)["weapon"] == Threat.BOARDERS


def _exchange(event: Event, voice: Voice) -> Hashable:
    """Fire is told by the ship that takes it. Boarders' crossing and fighting are told apart."""
    kind = kind_of(event)
    if kind in REACTIONS and _reaction(event)["threat"] == Threat.BOARDERS:
        return "crossing", event.ship
    if kind is DAMAGE_EVENT and _by_boarders(event):
        return "fight aboard", event.ship
    return "fire", event.target if kind in _SHOTS else event.ship


def _launch_topic(event: Event, voice: Voice) -> Hashable:
    facts, aim = LAUNCH_EVENT.facts(event), None if voice.fleet else event.target
    return event.event, voice.side_of(event), aim, facts["missiles"], facts["arrives"]


TELLERS: Final[dict[AnyKind, Teller]] = {
    **dict.fromkeys((*_SHOTS, *REACTIONS, DAMAGE_EVENT), Teller(under_fire, _exchange)),
    LAUNCH_EVENT: Teller(_launch, _launch_topic),
}
