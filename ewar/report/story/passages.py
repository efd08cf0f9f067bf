"""Gathering events into passages, so that a turn reads as a few sentences and not as a log."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from ewar.intrusion.core.record import NetworkEvent
from ewar.model.record import kinds
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import AnyKind, kind_of
from ewar.model.terms import Fate
from ewar.names import capital, listed
from ewar.report.story import (
    boarding,
    casualties,
    fates,
    fire,
    harm,
    intrusions,
    manoeuvres,
    networks,
    repairs,
    rulings,
    viruses,
    warfare,
)
from ewar.report.story.hails import following, hails
from ewar.report.story.teller import ORDINARY, ROUTINE, Gathering, Teller, singly
from ewar.report.story.voice import Voice
from ewar.rules.computers.breach import HACK_EVENT
from ewar.rules.computers.overrides import MIMICKED_EVENT, OVERRIDE_EVENT
from ewar.rules.computers.viruses import HELD_OFF_EVENT, VIRUS_EVENT
from ewar.rules.damage.hits import DAMAGE_EVENT
from ewar.rules.signals.locks import LOCK_EVENT
from ewar.rules.turn.fates import FATE_EVENT

SILENT: Final = (kinds.TURN_EVENT, kinds.UPKEEP_EVENT, kinds.CHOICE_EVENT, kinds.PAUSED_EVENT)
"""Bookkeeping, and choices, which show in what follows from them."""
_CAUSES: Final = (DAMAGE_EVENT, VIRUS_EVENT, OVERRIDE_EVENT)
_CONSEQUENCES: Final = (*harm.HARM, HELD_OFF_EVENT, MIMICKED_EVENT)
"""Each is told with the event that brought it on its ship."""


class Passage(NamedTuple):
    turn: int
    phase: str
    text: str
    """Empty where there is nothing to say, though there may be rolls or choices to show."""
    events: list[Event]
    """What it tells, and the choices that led to it, in their order."""
    places: list[int]
    """Where each of those is among all the events."""
    weight: int
    """How much it matters."""

    @property
    def read_aloud(self) -> bool:
        """What is routine has words too, for a table's own orders and for whoever asks."""
        return bool(self.text) and self.weight != ROUTINE


def passages(header: Json, events: Sequence[Event], voice: Voice | None = None) -> list[Passage]:
    """Tell a replay's events, or any run of them. Each event is in exactly one passage."""
    return list(narrate(events, voice or Voice(header)))


def narrate(events: Sequence[Event], voice: Voice) -> Iterator[Passage]:
    """The same, one at a time. The voice moves on as they are taken."""
    for places in gathered(events, voice):
        group = [events[place] for place in places]
        voice.aside = False
        weight, said = _weigh(group, voice), hails(group, voice)
        weight = max(weight, ORDINARY) if said else weight
        voice.aside = weight == ROUTINE
        text = capital(following(said, tell(group, voice), voice))
        yield Passage(group[0].turn, group[0].phase, text, group, places, weight)


def tell(events: Sequence[Event], voice: Voice) -> str:
    """The words for events that belong together, or for any one event."""
    telling = _telling(events)
    return _teller(telling[0], voice).tell(telling, voice) if telling else ""


def _weigh(events: Sequence[Event], voice: Voice) -> int:
    telling = _telling(events)
    return _teller(telling[0], voice).weigh(telling, voice) if telling else ROUTINE


def is_fire(event: Event, voice: Voice) -> bool:
    """Whether an event is part of an exchange of fire, whose damage lands as the phase ends."""
    return _teller(event, voice) in fire.TELLERS.values()


def _telling(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if kind_of(event) not in SILENT]


def gathered(events: Sequence[Event], voice: Voice) -> Iterator[list[int]]:
    """The places of the events that belong together. The voice is kept at their phase."""
    for _, run in groupby(enumerate(events), lambda it: (it[1].turn, it[1].phase)):
        phase = dict(run)
        voice.open_phase(list(phase.values()))
        yield from _groups(phase, voice)


def _groups(phase: dict[int, Event], voice: Voice) -> list[list[int]]:
    """A ship's choices go with the next thing that it does. A lock comes before a hack it helps."""
    groups: dict[Hashable, list[int]] = {}
    choices: dict[str, list[int]] = defaultdict(list)
    causes: dict[str, Hashable] = {}
    run: tuple[Hashable, int] = None, 0
    rounds: Counter[Hashable] = Counter()
    locks: dict[tuple[str, str], Hashable] = {}
    for place, event in phase.items():
        kind, teller = kind_of(event), _teller(event, voice)
        if kind is kinds.CHOICE_EVENT:
            choices[event.ship].append(place)
            continue
        key = teller.topic(event, voice) or place
        if teller.gathering is Gathering.LAST:
            if LOCK_EVENT.matches(event):
                locks[event.ship, event.target] = key
            key = key, rounds[key]
        elif HACK_EVENT.matches(event) and (event.ship, event.target) in locks:
            rounds[locks.pop((event.ship, event.target))] += 1
        if kind in _CONSEQUENCES and teller is TELLERS[kind]:
            key = causes.setdefault(event.ship, place)
        elif _by_fire(event) and fire.under_fire(event.ship) in groups:
            key = fire.under_fire(event.ship)
        elif kind not in (*SILENT, kinds.LEARNED_EVENT):
            run = run if run[0] == key else (key, place)
            key = run if teller.gathering is Gathering.RUNS else key
            causes = {_victim(event): key} if kind in _CAUSES else {}
        if teller is fire.VOLLEY:
            groups.setdefault(fire.LAUNCHES, [])
        if teller.gathering is Gathering.LAST:
            groups[key] = groups.pop(key, [])
        groups.setdefault(key, []).extend([*choices.pop(event.ship, ()), place])
    idle = sorted(place for places in choices.values() for place in places)
    return [sorted(places) for places in (*groups.values(), idle) if places]


def _by_fire(event: Event) -> bool:
    return FATE_EVENT.matches(event) and event.result in (Fate.DESTROYED, Fate.DISABLED)


def _victim(event: Event) -> str:
    return event.target if OVERRIDE_EVENT.matches(event) else event.ship


def _teller(event: Event, voice: Voice) -> Teller:
    if isinstance(kind := kind_of(event), NetworkEvent):
        return networks.TELLER
    special = (module.teller_of(event, voice) for module in (boarding, manoeuvres, warfare))
    return next(filter(None, special), None) or TELLERS.get(kind) or singly(_unknown)


def _branch(event: Event, voice: Voice) -> str:
    hidden, facts = kinds.BRANCH_EVENT.hidden(event), kinds.BRANCH_EVENT.facts(event)
    if hidden.get("amended"):  # The GM's edit tells of it.
        return ""
    changes = ["new orders" if c.startswith("orders.") else c for c in hidden.get("changes", [])]
    news = [*dict.fromkeys(changes), *(["new dice"] if hidden.get("reseeded") else [])]
    branches = "From here the story branches" + (f", with {listed(news)}." if news else ".")
    if "rules" not in facts:
        return branches
    rules = f"under rules version {facts['rules']}."
    if facts.get("taken_back"):
        rules += " Some of this turn could not stand under it, and is played again."
    return f"{branches} It is played {rules}" if news else f"From here the game goes on {rules}"


def _unknown(event: Event, voice: Voice) -> str:
    """An event from a later release is still shown, as well as it can be."""
    what = " ".join(filter(None, [event.event, event.target and f"on {event.target}"]))
    return f"{': '.join(filter(None, [event.ship, capital(what), event.result]))}."


TELLERS: Final[dict[AnyKind, Teller]] = {
    **manoeuvres.TELLERS,
    **boarding.TELLERS,
    **fire.TELLERS,
    **harm.TELLERS,
    **casualties.TELLERS,
    **repairs.TELLERS,
    **fates.TELLERS,
    **warfare.TELLERS,
    **intrusions.TELLERS,
    **viruses.TELLERS,
    **rulings.TELLERS,
    kinds.BRANCH_EVENT: singly(_branch),
}
