"""What hits do to a ship and its crew, and the work of mending it."""

from collections import defaultdict
from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import AnyKind, kind_of
from ewar.model.state.ship import DESTROYED
from ewar.model.terms import AUTO_REPAIR
from ewar.names import capital, listed
from ewar.report.story.voice import Teller, Voice, routine, singly
from ewar.report.story.words import number, owned, pick, sentences, some, worked
from ewar.rigs.parts import Mishap
from ewar.rules.damage.casualties import CASUALTY_EVENT, CREW_HIT_EVENT
from ewar.rules.damage.heat import HEAT_EVENT
from ewar.rules.damage.hits import HIT_EVENT
from ewar.rules.damage.repair import REPAIR_EVENT
from ewar.rules.turn.posts import POST_EVENT

HARM: Final = (HIT_EVENT, CREW_HIT_EVENT, CASUALTY_EVENT)

_POINTS: Final = {"hull": "Hull", "structure": "Structure", "armour": "armour"}
_CALLED: Final = {"m-drive": "M-drive", "j-drive": "J-drive", "fuel": "fuel tank"}
_USUAL: Final = ("damaged", "disabled", "destroyed")
_BY_HITS: Final = {
    "m-drive": ("damaged", "down to half power", "disabled"),
    "fuel": ("leaking", "pouring fuel", "destroyed"),
    "hold": ("holed", "spilling cargo", "destroyed"),
    "power plant": ("damaged", "leaking radiation", "destroyed"),
    "computer": ("damaged", "down", "destroyed"),
}
_HEALTH: Final = {"dead": "killed", "unconscious": "knocked out", "wounded": "wounded"}
_MOST_NAMED: Final = 3


def system(name: str) -> str:
    """`the M-drive`, `turret 2`."""
    return name if name[-1:].isdecimal() else f"the {_CALLED.get(name, name)}"


def harm(events: list[Event], voice: Voice, named: bool = True) -> str:
    """The hits and casualties among some events on one ship, which is `named` or already was."""
    hits = {hit["name"]: hit["now"] for hit in map(HIT_EVENT.facts, HIT_EVENT.among(events))}
    crew = [event for event in events if kind_of(event) in (CREW_HIT_EVENT, CASUALTY_EVENT)]
    if hits.get("structure", 1) <= 0:  # Nothing else matters aboard a ship that is breaking up.
        hits, crew = {"structure": 0}, []
    told = list(filter(None, [_hits(hits), _crew(crew, voice)]))
    if crew and not told:
        told = ["the crew have a narrow escape"]
    if named and told:
        ship = next(event.ship for event in events if kind_of(event) in HARM)
        told[0] = f"aboard {ship}, {told[0]}"
    return sentences(*[f"{capital(clause)}." for clause in told])


def _hits(hits: dict[str, int]) -> str:
    """`now` is the points left of Hull, Structure or armour, or else a system's hits."""
    by_state: dict[str, list[str]] = defaultdict(list)
    for name, now in hits.items():
        if name in _POINTS:
            by_state[f"down to {now}" if now > 0 else "gone"].append(_POINTS[name])
        else:
            stage = _BY_HITS.get(name, _USUAL)[min(max(now, 1), DESTROYED) - 1]
            by_state[stage].append(system(name))
    clauses = [
        f"{listed(parts)} {'are' if parts[1:] or parts == ['the sensors'] else 'is'} {state}"
        for state, parts in by_state.items()
    ]
    return "; ".join(clauses) if any(" and " in clause for clause in clauses) else listed(clauses)


def _crew(events: list[Event], voice: Voice) -> str:
    casualties = {event.by: event for event in CASUALTY_EVENT.among(events)}
    by_health: dict[str, list[Event]] = defaultdict(list)
    for event in casualties.values():
        dosed = CASUALTY_EVENT.facts(event)["cause"] == "radiation" and event.result == "wounded"
        by_health["irradiated" if dosed else _HEALTH.get(event.result, "shaken")].append(event)
    clauses = [
        f"{_people(hurt, voice)} {'is' if len(hurt) == 1 else 'are'} {health}"
        for health, hurt in by_health.items()
    ]
    if not clauses and any(CREW_HIT_EVENT.facts(event)["victims"] for event in events):
        return "the crew are hit"
    return "; ".join(clauses)


def _people(events: list[Event], voice: Voice) -> str:
    unnamed = [event for event in events if not voice.has_name(event)]
    if len(unnamed) <= _MOST_NAMED:
        return listed(map(voice.person, events))
    named = [event.by for event in events if voice.has_name(event)]
    return listed([*named, f"{number(len(unnamed))} {'others' if named else 'of the crew'}"])


def _repair(events: list[Event], voice: Voice) -> str:
    first = events[0]
    if len({event.ship for event in events}) > 1:
        ships = voice.ships(event.ship for event in events)
        if not worked(first):
            return f"Repairs get nowhere aboard {ships}."
        return f"Damage control makes {some(len(events), 'repair')} aboard {ships}."
    who = first.by if voice.has_name(first) or first.by == AUTO_REPAIR else "damage control"
    left = {system(facts["name"]): facts["left"] for facts in map(REPAIR_EVENT.facts, events)}
    if not worked(first):
        failing = pick(first, "cannot mend", "gets nowhere with", "works in vain on")
        return f"Aboard {first.ship}, {who} {failing} {listed(left)}."
    done = [f"{'partly mends' if hits else 'patches up'} {name}" for name, hits in left.items()]
    return f"Aboard {first.ship}, {who} {listed(done)}."


def _post(event: Event, voice: Voice) -> str:
    post = POST_EVENT.facts(event)["post"]
    takes = f"takes over {post}" if post[-1:].isdecimal() else f"takes over as {post}"
    return f"Aboard {event.ship}, {voice.person(event)} {takes}."


def _heat(event: Event, voice: Voice) -> str:
    mishap = {
        Mishap.NOTHING: "but holds up",
        Mishap.SHUTDOWN: "and its cut-out trips",
        Mishap.CIRCUIT_BLOWN: "and blows a circuit: it is down until repaired",
        Mishap.PERIPHERAL_FRIED: "and fries a peripheral",
        Mishap.CASE_RUINED: "and its case is ruined: it is down until repaired",
        Mishap.PROCESSOR_DESTROYED: "and burns out a processor",
    }[Mishap(event.result)]
    return f"{owned(event.ship)} computer is running hot, {mishap}."


TELLERS: Final[dict[AnyKind, Teller]] = {
    **dict.fromkeys(HARM, Teller(harm)),
    REPAIR_EVENT: Teller(_repair, routine),
    POST_EVENT: singly(_post),
    HEAT_EVENT: singly(_heat),
}
