"""Gathering events into passages, so that a turn reads as a few sentences and not as a log."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from ewar.intrusion.core.record import NetworkEvent
from ewar.model.record import kinds
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import AnyKind, kind_of
from ewar.names import capital, listed
from ewar.replay.views.disclosure import UNNAMED
from ewar.report.story import fire, harm, intrusions, manoeuvres, warfare
from ewar.report.story.voice import Teller, Voice, singly
from ewar.rules.computers.viruses import VIRUS_EVENT
from ewar.rules.damage.hits import DAMAGE_EVENT
from ewar.rules.turn.initiative import INITIATIVE_EVENT

SILENT: Final = (kinds.TURN_EVENT, kinds.UPKEEP_EVENT, kinds.CHOICE_EVENT, kinds.PAUSED_EVENT)
"""Bookkeeping, and choices, which show in what follows from them."""


class Passage(NamedTuple):
    turn: int
    phase: str
    text: str
    """Empty where there is nothing to read aloud, though there may be rolls or choices to show."""
    events: list[Event]
    """What it tells, and the choices that led to it, in their order."""
    places: list[int]
    """Where each of those is among all the events."""


def passages(header: Json, events: Sequence[Event], voice: Voice | None = None) -> list[Passage]:
    """Tell a replay's events, or any run of them. Each event is in exactly one passage."""
    voice = voice or Voice(header)
    told: list[Passage] = []
    for (turn, phase), run in groupby(enumerate(events), lambda it: (it[1].turn, it[1].phase)):
        for places in _gathered(dict(run), voice):
            group = [events[place] for place in places]
            told.append(Passage(turn, phase, tell(group, voice), group, places))
    return told


def tell(events: Sequence[Event], voice: Voice) -> str:
    """The words for events that belong together, or for any one event."""
    telling = [event for event in events if kind_of(event) not in SILENT]
    return _teller(telling[0]).tell(telling, voice) if telling else ""


def _gathered(phase: dict[int, Event], voice: Voice) -> list[list[int]]:
    """The places of one phase's events, in groups, each where its first event falls."""
    groups: dict[Hashable, list[int]] = {}
    choices: dict[str, list[int]] = defaultdict(list)
    causes: dict[str, Hashable] = {}
    voice.open_phase(phase.values())
    for place, event in phase.items():
        kind = kind_of(event)
        if kind is kinds.CHOICE_EVENT:
            choices[event.ship].append(place)
            continue
        if kind is kinds.TURN_EVENT:
            voice.open_turn(event.state)
        key = _teller(event).topic(event, voice) or place
        if kind in harm.HARM:
            key = causes.setdefault(event.ship, place)
        else:
            causes = {event.ship: key} if kind in (DAMAGE_EVENT, VIRUS_EVENT) else {}
        if kind is INITIATIVE_EVENT:  # It is told once every captain has had a say in it.
            groups[key] = groups.pop(key, [])
        groups.setdefault(key, []).extend([*choices.pop(event.ship, ()), place])
    idle = sorted(place for places in choices.values() for place in places)
    return [sorted(places) for places in (*groups.values(), idle) if places]


def _teller(event: Event) -> Teller:
    return TELLERS.get(kind_of(event)) or singly(_own_words)


def _edit(event: Event, voice: Voice) -> str:
    facts = kinds.EDIT_EVENT.facts(event)
    value = facts.get("value", 0)
    signed = f"{value:+}" if isinstance(value, int) else value
    return {
        "set": f"The GM sets {facts.get('path')} to {value}.",
        "dm": f"The GM gives {event.ship} {signed} on a roll: {facts.get('reason')}.",
        "fate": f"The GM ends {event.ship}'s fight.",
        "note": f"The GM notes: {facts.get('text')}",
    }[facts["edit"]]


def _branch(event: Event, voice: Voice) -> str:
    hidden, facts = kinds.BRANCH_EVENT.hidden(event), kinds.BRANCH_EVENT.facts(event)
    changes = ["new orders" if c.startswith("orders.") else c for c in hidden.get("changes", [])]
    news = [*dict.fromkeys(changes), *(["new dice"] if hidden.get("reseeded") else [])]
    branches = "From here the story branches" + (f", with {listed(news)}." if news else ".")
    if "rules" not in facts:
        return branches
    rules = f"under rules version {facts['rules']}."
    if facts.get("taken_back"):
        rules += " Some of this turn could not stand under it, and is played again."
    return f"{branches} It is played {rules}" if news else f"From here the game goes on {rules}"


def _own_words(event: Event, voice: Voice) -> str:
    """An event in a network has its sentence declared with its kind, or with its act."""
    if isinstance(kind := kind_of(event), NetworkEvent):
        # A defender's view has no name for the hacker, so needs a capital.
        return re.sub(rf"(^|\. ){UNNAMED}", rf"\1{capital(UNNAMED)}", kind.sentence(event))
    # An event from a later release is still shown, as well as it can be.
    what = " ".join(filter(None, [event.event, event.target and f"on {event.target}"]))
    return f"{': '.join(filter(None, [event.ship, capital(what), event.result]))}."


TELLERS: Final[dict[AnyKind, Teller]] = {
    **manoeuvres.TELLERS,
    **fire.TELLERS,
    **harm.TELLERS,
    **warfare.TELLERS,
    **intrusions.TELLERS,
    kinds.EDIT_EVENT: singly(_edit),
    kinds.BRANCH_EVENT: singly(_branch),
}
