"""What captains say: a challenge, a demand and its answer, a call for help, and giving up.

The words rest only on what both ships can see, so each side hears the same ones, and they give
nothing away. No goal shows in them. A jammed ship can only signal its surrender.
"""

import re
from typing import Final

from attrs import evolve

from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import TURN_EVENT, kind_of
from ewar.model.state.ship import DESTROYED
from ewar.model.terms import Override, System
from ewar.report.status import jammed
from ewar.report.story.voice import Voice, blind, hits_on
from ewar.report.story.words import owned, pick, sentences
from ewar.rules.combat.attacks import ATTACK_EVENT
from ewar.rules.combat.boarding import BOARD_EVENT
from ewar.rules.combat.missiles import LAUNCH_EVENT
from ewar.rules.damage.hits import DAMAGE_EVENT
from ewar.rules.turn.initiative import INITIATIVE_EVENT

_HOSTILE: Final = (ATTACK_EVENT, LAUNCH_EVENT, BOARD_EVENT)
_CHALLENGE: Final = "challenge"
_IN_OUR_HANDS: Final[dict[str, str]] = {
    Override.WEAPONS: "We have your guns.",
    Override.HELM: "We have your helm.",
    Override.LIFE_SUPPORT: "We have your air.",
}


def hails(events: list[Event], voice: Voice) -> str:
    """Whatever is said just before some events."""
    if TURN_EVENT.matches(events[0]):
        return sentences(*[_demand(ship, events[0], voice) for ship in voice.in_action])
    hostile = [event for event in events if kind_of(event) in _HOSTILE]
    return sentences(*[_challenge(event, voice) or _defiance(event, voice) for event in hostile])


def following(hail: str, told: str, voice: Voice) -> str:
    """A hail and what comes after it, which in a duel need not name the same ship again."""
    for ship in voice.in_action if voice.duel else ():
        if hail.startswith((f"{ship} hails", f"{ship} answers")):
            told = re.sub(rf"^{re.escape(ship)} (?=[a-z]+s\b)", "it then ", told)
            told = re.sub(rf"^{re.escape(owned(ship))} (?=[a-z])", "its ", told)
    return sentences(hail, told)


def yielding(fate: Event, voice: Voice) -> str:
    """The end of a sentence in which a ship surrenders."""
    if voice.brief:
        return "."
    by = "" if _heard(fate.ship, fate.turn, voice) else " by signal lamp"
    plea = pick(fate, "Hold your fire.", "The ship is yours.", "Don't shoot.")
    return f'{by}: "{sentences(_plight(fate.ship, voice)[1], plea)}"'


def mayday(call: Event, voice: Voice) -> str:
    told = f"{call.ship} gets out a distress call"
    return f"{told}." if voice.brief else f'{told}: "Mayday, mayday! Any ship, please respond."'


def _challenge(attack: Event, voice: Voice) -> str:
    """The battle's first shot comes with a warning, unless it is fired in an ambush."""
    if not voice.first_time(_CHALLENGE) or _ambushed(voice):
        return ""
    if BOARD_EVENT.matches(attack):
        words = "Stand by to be boarded."
    elif _movement(attack.ship, voice) < 0 or any(_plight(attack.ship, voice)):
        words = "Keep away, or we fire."
    elif _movement(attack.target, voice) < 0:
        words = "Heave to, or we fire."
    else:
        words = pick(attack, "Stand down, or we fire.", "This is your only warning.")
    return _says(attack, "hails", words, voice)


def _demand(ship: str, turn: Event, voice: Voice) -> str:
    """As a turn opens, whoever has crippled a ship, or holds it, calls on it to give up.

    Each side is called on once, and never by a ship that is running, boarded or as badly off.
    """
    foe, reason = _holder(ship, voice)
    if not foe and (blow := voice.latest.get((DAMAGE_EVENT.name, ship))):
        foe, reason = blow.target, _plight(ship, voice)[0]
    able = voice.fights(foe) and _heard(foe, turn.turn, voice) and _movement(foe, voice) >= 0
    if not (reason and able) or any(_plight(foe, voice)) or any(_holder(foe, voice)):
        return ""
    if _boarded(foe, voice) or not voice.first_time(("called on", voice.side_of(ship))):
        return ""
    voice.first_time(_CHALLENGE)
    voice.first_time(("called on", ship, turn.turn))
    call = evolve(turn, ship=foe, target=ship)
    return _says(call, "hails", f"{reason} {pick(call, 'Stand down.', 'Give it up.')}", voice)


def _defiance(attack: Event, voice: Voice) -> str:
    """A ship that fires in the turn in which it was called on has given its answer."""
    called = voice.has_said(("called on", attack.ship, attack.turn))
    if not (called and voice.first_time(("answer", attack.ship))):
        return ""
    words = pick(attack, "Not yet.", "We can still shoot.", "No deal.")
    if BOARD_EVENT.matches(attack):
        words = "No deal."
    return _says(evolve(attack, target=""), "answers", words, voice)


def _says(event: Event, verb: str, words: str, voice: Voice) -> str:
    if not _heard(event.ship, event.turn, voice):
        return ""
    whom = f" {event.target}" if event.target and not voice.duel else ""
    return f'{voice.called(event.ship, voice.captain(event.ship))} {verb}{whom}: "{words}"'


def _heard(ship: str, turn: int, voice: Voice) -> bool:
    return not jammed(voice.was(ship), turn)


def _movement(ship: str, voice: Voice) -> int:
    return int(voice.was(ship).get("movement", 0))


def _ambushed(voice: Voice) -> bool:
    rolls = INITIATIVE_EVENT.among(voice.latest.values())
    return any(INITIATIVE_EVENT.facts(roll)["ambush"] for roll in rolls)


def _boarded(ship: str, voice: Voice) -> bool:
    parties = (voice.was(each).get("boarding") for each in voice.in_action)
    return any(party and party["target"] == ship for party in parties)


def _holder(ship: str, voice: Voice) -> tuple[str, str]:
    """An enemy that holds something vital of a ship's, and how it would say so."""
    for foe in voice.in_action:
        for access in voice.was(foe).get("access", ()):
            held = [words for what, words in _IN_OUR_HANDS.items() if what in access["overrides"]]
            if held and access["target"] == ship:
                return foe, held[0]
    return "", ""


def _plight(ship: str, voice: Voice) -> tuple[str, str]:
    """The worst that shows from outside a ship, as an enemy would put it and as its crew would."""
    now: Json = voice.was(ship)
    first = voice.first_seen.get(ship, now)
    if 0 < 2 * now.get("structure", 0) <= first.get("structure", 0):
        return "You can't take much more.", "We can't take any more."
    if hits_on(now, System.M_DRIVE) >= DESTROYED:
        return "Your drive is dead.", "Our drive is dead."
    if now.get("hull") == 0 < first["hull"]:
        return "Your hull is open.", "Our hull is open."
    return ("You're blind.", "We're blind.") if blind(now) else ("", "")
