"""Gathering events into passages, so that a turn reads as a few sentences and not as a log."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from ewar.model.record.events import Event, Json
from ewar.names import listed
from ewar.report.story import fire, harm, intrusions, manoeuvres, warfare
from ewar.report.story.voice import Teller, Voice, capital, singly, worked
from ewar.report.working import details


def edit_sentence(event: Event) -> str:
    facts = event.facts
    match facts["edit"]:
        case "set":
            return f"The GM sets {facts['path']} to {facts['value']}."
        case "dm":
            return f"The GM gives {event.ship} {facts['value']:+} on a roll: {facts['reason']}."
        case "fate":
            return f"The GM ends {event.ship}'s fight."
        case _:
            return f"The GM notes: {facts['text']}"


SILENT: Final = ("turn", "upkeep", "choice", "paused")
"""Bookkeeping, and choices, which show in what follows from them."""

_ROUTINE: Final = ("lock", "break-lock", "jam", "overload", "hack", "repair")
_SHARED_FACT: Final = {"software": "running", "arrival": "range", "move": "thrust"}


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
    for (turn, phase), run in groupby(range(len(events)), lambda n: _moment(events[n])):
        for places in _gathered(events, list(run), voice):
            group = [events[place] for place in places]
            told.append(Passage(turn, phase, tell(group, voice), group, places))
    return told


def _moment(event: Event) -> tuple[int, str]:
    return event.turn, event.phase


def tell(events: Sequence[Event], voice: Voice) -> str:
    """The words for events that belong together, or for any one event."""
    telling = [event for event in events if event.event not in SILENT]
    if not telling:
        return ""
    return TELLERS.get(telling[0].event, singly(_in_a_network))(telling, voice)


def _gathered(events: Sequence[Event], phase: list[int], voice: Voice) -> list[list[int]]:
    """The places of one phase's events, in groups, each where its first event falls."""
    groups: dict[Hashable, list[int]] = {}
    choices: dict[str, list[int]] = defaultdict(list)
    causes: dict[str, Hashable] = {}
    voice.open_phase(events[place] for place in phase)
    for place in phase:
        event = events[place]
        if event.event == "choice":
            choices[event.ship].append(place)
            continue
        if event.event == "turn":
            voice.open_turn(event.state)
        key = _topic(event, voice) or place
        if event.event in harm.HARM:
            key = causes.setdefault(event.ship, place)
        else:
            causes = {event.ship: key} if event.event in ("damage", "virus") else {}
        if event.event == "initiative":  # It is told once every captain has had a say in it.
            groups[key] = groups.pop(key, [])
        groups.setdefault(key, []).extend([*choices.pop(event.ship, ()), place])
    idle = sorted(place for places in choices.values() for place in places)
    return [sorted(places) for places in (*groups.values(), idle) if places]


def _topic(event: Event, voice: Voice) -> Hashable:
    """What an event shares with those that it is told with. None if it is told alone."""
    kind, facts, side = event.event, event.facts, voice.sides.get(event.ship)
    camp = side if voice.fleet else event.ship
    if kind in fire.SHOTS:
        return "fire", event.target
    if kind == "damage" or kind in fire.REACTIONS:
        boarded = "boarders" in (facts.get("weapon"), facts.get("threat"))
        return (kind == "damage", event.ship) if boarded else ("fire", event.ship)
    if kind == "launch":
        aim = None if voice.fleet else event.target
        return kind, side, aim, facts["missiles"], facts["arrives"]
    if kind in _SHARED_FACT and not event.target:
        return kind, side, event.result, facts.get(_SHARED_FACT[kind])
    if kind == "range":
        return kind, facts["from"], facts["to"], *sorted(facts["sides"])
    if kind in ("line-up", "attack-missiles"):
        return kind, camp
    if kind == "craft-launched":
        return kind, event.ship
    if kind == "initiative":
        return kind
    if kind == "fate" and voice.fleet:
        return kind, side, event.result
    if kind in _ROUTINE and not worked(event):
        return kind, camp, None if voice.fleet else event.target
    if kind in _ROUTINE and voice.fleet and kind not in ("hack", "overload"):
        return kind, side, True
    return None


def _in_a_network(event: Event, voice: Voice) -> str:
    from ewar.report.story import network  # Most battles have no network in them.

    if event.event not in network.KINDS:
        return _unheard_of(event)
    # A defender's view has no name for the hacker.
    return re.sub(r"(^|\. )the intruder", r"\1The intruder", network.sentence(event))


def _edit(event: Event, voice: Voice) -> str:
    # Few battles have a GM's edits.

    return edit_sentence(event)


def _branch(event: Event, voice: Voice) -> str:
    changes = ["new orders" if c.startswith("orders.") else c for c in event.hidden["changes"]]
    news = [*dict.fromkeys(changes), *(["new dice"] if event.hidden["reseeded"] else [])]
    return "From here the story branches" + (f", with {listed(news)}." if news else ".")


def _unheard_of(event: Event) -> str:
    """An event from a later release is still shown, as well as it can be."""
    what = " ".join(filter(None, [event.event, event.target and f"on {event.target}"]))
    return f"{': '.join(filter(None, [event.ship, capital(what), event.result]))}."


TELLERS: Final[dict[str, Teller]] = {
    **manoeuvres.TELLERS,
    **fire.TELLERS,
    **harm.TELLERS,
    **warfare.TELLERS,
    **intrusions.TELLERS,
    "edit": singly(_edit),
    "branch": singly(_branch),
}


LULL: Final = "Nothing changes."


def chapters(
    told: Iterable[Passage], *, verbose: bool, lulls: bool
) -> Iterator[tuple[str, list[Passage]]]:
    """Each turn's heading, with those of its passages that have something to show.

    With `lulls`, a run of turns that have nothing shares one heading; without, it is left out.
    """

    def shows(passage: Passage) -> bool:
        return bool(passage.text) or (verbose and any(details(passage.events)))

    turns = [(n, list(filter(shows, each))) for n, each in groupby(told, lambda p: p.turn)]
    for eventful, run in groupby(turns, lambda turn: bool(turn[1])):
        if eventful:
            yield from [(f"Turn {turn}", passages) for turn, passages in run]
        elif lulls:
            first, *rest = [turn for turn, _ in run]
            yield f"Turns {first} to {rest[-1]}" if rest else f"Turn {first}", []
