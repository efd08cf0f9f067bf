"""Ships coming, going and changing range."""

from collections.abc import Sequence
from typing import Final

from ewar.model.record.events import Event
from ewar.names import listed
from ewar.report.story.voice import Teller, Voice, number, owned, pick, singly, some, worked


def _initiative(events: Sequence[Event], voice: Voice) -> str:
    ranked = sorted(events, key=lambda event: -event.facts["initiative"])
    ambush = [event.ship for event in events if event.facts["ambush"]]
    opening = voice.subject(ambush, "springs", "spring") + " an ambush. " if ambush else ""
    scores = [f"{event.ship} ({event.facts['initiative']})" for event in ranked]
    if len(scores) > 4:
        return f"{opening}Initiative runs from {scores[0]} down to {scores[-1]}."
    return f"{opening}Initiative: {', '.join(scores)}."


def _captaincy(event: Event, voice: Voice) -> str:
    effect = event.facts["effect"]
    if event.event == "tactics":
        did = "reads the situation well" if effect >= 0 else "misreads the situation"
        gains = "the side's Initiative"
    else:
        did = "rallies the crew" if effect >= 0 else "only flusters the crew"
        gains = "next turn's Initiative"
    result = f"{effect:+} to {gains}" if effect else f"no change to {gains}"
    return f"Aboard {event.ship}, {voice.person(event)} {did}: {result}."


def _software(events: Sequence[Event], voice: Voice) -> str:
    ships = voice.subject((event.ship for event in events), "switches", "switch")
    return f"{ships} to running {events[0].facts['running'] or 'no ship software'}."


def _move(events: Sequence[Event], voice: Voice) -> str:
    """A ship that goes on as it was is not worth a sentence."""
    first, thrust = events[0], events[0].facts["thrust"]
    if first.target:
        course = {"close": "drags it closer", "open": "flies it away"}.get(first.result)
        doing = f"{course} at Thrust {thrust}" if course else "cuts its drive"
        return f"{first.target} has {owned(first.ship)} helm, and {doing}."
    ships = [event.ship for event in events if event.facts["changed"]]
    if not ships:
        return ""
    if first.result == "hold":
        return voice.subject(ships, "stops thrusting, and coasts.", "stop thrusting, and coast.")
    if first.result == "close":
        verb = pick(first, "close{} in", "bear{} down", "drive{} in")
    else:
        verb = pick(first, "pull{} away", "draw{} off", "run{} for open space")
    return f"{voice.subject(ships, verb.format('s'), verb.format(''))} at Thrust {thrust}."


def _range(events: Sequence[Event], voice: Voice) -> str:
    first, pairs = events[0], sum(event.facts["pairs"] for event in events)
    verb = "closes" if first.result == "closed" else "opens"
    change = f"{verb} from {first.facts['from']} to {first.facts['to']}"
    if len(voice.sides) == 2:
        return f"The range {change}."
    if pairs == 1:
        return f"Between {first.ship} and {first.target}, the range {change}."
    sides = listed(first.facts["sides"])
    return f"The range between {sides} {change}, for {some(pairs, 'pair')} of ships."


def _craft(events: Sequence[Event], voice: Voice) -> str:
    craft = [event.target for event in events]
    launched = listed(craft) if len(craft) <= 2 else f"{len(craft)} craft"
    return f"{events[0].ship} launches {launched}."


def _arrival(events: Sequence[Event], voice: Voice) -> str:
    ships = voice.subject((event.ship for event in events), "joins", "join")
    band = events[0].facts.get("range")
    return f"Reinforcements: {ships} the battle" + (f" at {band} range." if band else ".")


def _line_up(events: Sequence[Event], voice: Voice) -> str:
    first, dm = events[0], events[0].facts["dm"]
    aim = f"{dm:+} to hit" if dm else "no help to the gunners"
    if len(events) > 1:
        good = sum(event.facts["dm"] > 0 for event in events)
        ships = voice.subject((event.ship for event in events), "tries", "try")
        return f"{ships} to line up shots; it helps {number(good) if good else 'none'} of them."
    if worked(first):
        did = pick(
            first, "lines up the shot", "brings the guns to bear", "rolls to give a clear shot"
        )
    else:
        did = pick(first, "fails to line up the shot", "misjudges the firing run")
    return f"{voice.who(first)} {did}: {aim}."


def _dock(event: Event, voice: Voice) -> str:
    if event.event == "dock":
        did = "comes alongside and docks with" if worked(event) else "tries and fails to dock with"
    else:
        did = "breaks away from" if worked(event) else "strains, but cannot break away from"
    return f"{event.ship} {did} {event.target}."


def _board(event: Event, voice: Voice) -> str:
    sent, across = event.facts["sent"], event.facts["across"]
    way = "through the airlock into" if event.facts["docked"] else "across open space to"
    arrive = {0: "none gets", 1: "one gets"}.get(across, f"{number(across)} get")
    lost = "" if across == sent else f"; {arrive} there"
    return f"{event.ship} sends {some(sent, 'marine')} {way} {event.target}{lost}."


def _boarding(event: Event, voice: Voice) -> str:
    boarders = f"{owned(event.ship)} boarders"
    return {
        "taken": f"{boarders} overrun {event.target}: it will be theirs next turn.",
        "repelled": f"{boarders} are thrown off {event.target}.",
        "gaining": f"{boarders} gain ground aboard {event.target}, which cannot react to fire.",
        "held": f"{owned(event.target)} crew hold the line against {boarders}.",
    }[event.result]


def _jump(event: Event, voice: Voice) -> str:
    how = {
        "misjump": "something goes badly wrong: it is a misjump",
        "inaccurate jump": "the jump will come out wide",
    }.get(event.result, "the jump is true")
    return f"Aboard {event.ship}, {voice.person(event)} diverts power to the J-drive; {how}."


_FATES: Final = {
    "destroyed": ("breaks up, and is destroyed", "break up, and are destroyed"),
    "disabled": ("is disabled, and drifts out of the fight", "are disabled, and drift"),
    "surrendered": ("surrenders", "surrender"),
    "captured": ("is captured", "are captured"),
    "escaped": ("is out of reach, and escapes", "are out of reach, and escape"),
    "jumped": ("jumps away", "jump away"),
}


def _fate(events: Sequence[Event], voice: Voice) -> str:
    first = events[0]
    told = voice.subject((event.ship for event in events), *_FATES[first.result])
    detail = first.secrets.get("detail") if len(events) == 1 and first.result != "jumped" else ""
    return f"{told} ({detail})." if detail else f"{told}."


def _call(event: Event, voice: Voice) -> str:
    return f"{event.ship} gets out a distress call."


TELLERS: Final[dict[str, Teller]] = {
    "initiative": _initiative,
    "tactics": singly(_captaincy),
    "leadership": singly(_captaincy),
    "software": _software,
    "move": _move,
    "range": _range,
    "craft-launched": _craft,
    "arrival": _arrival,
    "line-up": _line_up,
    "dock": singly(_dock),
    "undock": singly(_dock),
    "board": singly(_board),
    "boarding": singly(_boarding),
    "jump": singly(_jump),
    "fate": _fate,
    "distress-call": singly(_call),
}
