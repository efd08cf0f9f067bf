"""Ships coming, going and changing range."""

from collections.abc import Callable, Hashable
from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import AnyKind
from ewar.model.terms import Fate
from ewar.names import listed
from ewar.report.story.voice import Teller, Topic, Voice, by_camp, saying, singly
from ewar.report.story.words import number, owned, pick, some, worked
from ewar.rules.combat.boarding import BOARD_EVENT, BOARDING_EVENT
from ewar.rules.turn.arrivals import ARRIVAL_EVENT, CRAFT_LAUNCHED_EVENT, DISTRESS_CALL_EVENT
from ewar.rules.turn.fates import FATE_EVENT
from ewar.rules.turn.initiative import INITIATIVE_EVENT, LEADERSHIP_EVENT, TACTICS_EVENT
from ewar.rules.turn.jump import INACCURATE, JUMP_EVENT, MISJUMP
from ewar.rules.turn.movement import MOVE_EVENT, RANGE_EVENT
from ewar.rules.turn.piloting import DOCK_EVENT, LINE_UP_EVENT, UNDOCK_EVENT
from ewar.rules.turn.software import SOFTWARE_EVENT
from ewar.rules.turn.surrender import BREAK_OFF_EVENT


def _initiative(events: list[Event], voice: Voice) -> str:
    facts = INITIATIVE_EVENT.facts
    ranked = sorted(events, key=lambda event: -facts(event)["initiative"])
    ambush = [event.ship for event in events if facts(event)["ambush"]]
    opening = voice.subject(ambush, "springs", "spring") + " an ambush. " if ambush else ""
    scores = [f"{event.ship} ({facts(event)['initiative']})" for event in ranked]
    if len(scores) > 4:
        return f"{opening}Initiative runs from {scores[0]} down to {scores[-1]}."
    return f"{opening}Initiative: {', '.join(scores)}."


def _captaincy(event: Event, voice: Voice) -> str:
    if TACTICS_EVENT.matches(event):
        effect = TACTICS_EVENT.facts(event)["effect"]
        did = "reads the situation well" if effect >= 0 else "misreads the situation"
        gains = "the side's Initiative"
    else:
        effect = LEADERSHIP_EVENT.facts(event)["effect"]
        did = "rallies the crew" if effect >= 0 else "only flusters the crew"
        gains = "next turn's Initiative"
    result = f"{effect:+} to {gains}" if effect else f"no change to {gains}"
    return f"Aboard {event.ship}, {voice.person(event)} {did}: {result}."


def _software(events: list[Event], voice: Voice) -> str:
    ships = voice.subject((event.ship for event in events), "switches", "switch")
    return f"{ships} to running {SOFTWARE_EVENT.facts(events[0])['running'] or 'no ship software'}."


def _move(events: list[Event], voice: Voice) -> str:
    """A ship that goes on as it was is not worth a sentence."""
    first, thrust = events[0], MOVE_EVENT.facts(events[0])["thrust"]
    if first.target:
        course = {"close": "drags it closer", "open": "flies it away"}.get(first.result)
        doing = f"{course} at Thrust {thrust}" if course else "cuts its drive"
        return f"{first.target} has {owned(first.ship)} helm, and {doing}."
    ships = [event.ship for event in events if MOVE_EVENT.facts(event)["changed"]]
    if not ships:
        return ""
    if first.result == "hold":
        return voice.subject(ships, "stops thrusting, and coasts.", "stop thrusting, and coast.")
    if first.result == "close":
        verb = pick(first, "close{} in", "bear{} down", "drive{} in")
    else:
        verb = pick(first, "pull{} away", "draw{} off", "run{} for open space")
    return f"{voice.subject(ships, verb.format('s'), verb.format(''))} at Thrust {thrust}."


def _range(events: list[Event], voice: Voice) -> str:
    first, facts = events[0], RANGE_EVENT.facts(events[0])
    pairs = sum(RANGE_EVENT.facts(event)["pairs"] for event in events)
    verb = "closes" if first.result == "closed" else "opens"
    change = f"{verb} from {facts['from']} to {facts['to']}"
    if len(voice.sides) == 2:
        return f"The range {change}."
    if pairs == 1:
        return f"Between {first.ship} and {first.target}, the range {change}."
    sides = listed(facts["sides"])
    return f"The range between {sides} {change}, for {some(pairs, 'pair')} of ships."


def _craft(events: list[Event], voice: Voice) -> str:
    craft = [event.target for event in events]
    launched = listed(craft) if len(craft) <= 2 else f"{len(craft)} craft"
    return f"{events[0].ship} launches {launched}."


def _arrival(events: list[Event], voice: Voice) -> str:
    ships = voice.subject((event.ship for event in events), "joins", "join")
    band = ARRIVAL_EVENT.facts(events[0]).get("range")
    return f"Reinforcements: {ships} the battle" + (f" at {band} range." if band else ".")


def _line_up(events: list[Event], voice: Voice) -> str:
    first, dm = events[0], LINE_UP_EVENT.facts(events[0])["dm"]
    aim = f"{dm:+} to hit" if dm else "no help to the gunners"
    if len(events) > 1:
        good = sum(LINE_UP_EVENT.facts(event)["dm"] > 0 for event in events)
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
    if DOCK_EVENT.matches(event):
        did = "comes alongside and docks with" if worked(event) else "tries and fails to dock with"
    else:
        did = "breaks away from" if worked(event) else "strains, but cannot break away from"
    return f"{event.ship} {did} {event.target}."


def _board(event: Event, voice: Voice) -> str:
    facts = BOARD_EVENT.facts(event)
    sent, across = facts["sent"], facts["across"]
    way = "through the airlock into" if facts["docked"] else "across open space to"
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
        MISJUMP: "something goes badly wrong: it is a misjump",
        INACCURATE: "the jump will come out wide",
    }.get(event.result, "the jump is true")
    return f"Aboard {event.ship}, {voice.person(event)} diverts power to the J-drive; {how}."


_FATES: Final[dict[str, tuple[str, str]]] = {
    Fate.DESTROYED: ("breaks up, and is destroyed", "break up, and are destroyed"),
    Fate.DISABLED: ("is disabled, and drifts out of the fight", "are disabled, and drift"),
    Fate.SURRENDERED: ("surrenders", "surrender"),
    Fate.CAPTURED: ("is captured", "are captured"),
    Fate.ESCAPED: ("gets away", "get away"),
    Fate.JUMPED: ("jumps away", "jump away"),
}


def _fate(events: list[Event], voice: Voice) -> str:
    first = events[0]
    told = voice.subject((event.ship for event in events), *_FATES[first.result])
    detail = FATE_EVENT.secrets(first).get("detail")
    explained = detail and len(events) == 1 and first.result != Fate.JUMPED
    return f"{told} ({detail})." if explained else f"{told}."


def _break_off(events: list[Event], voice: Voice) -> str:
    ships = [event.ship for event in events]
    if events[0].result == "chase":
        return voice.subject(ships, "breaks off the chase.", "break off the chase.")
    return voice.subject(
        ships, "has had enough, and breaks off.", "have had enough, and break off."
    )


def _alike(fact: Callable[[Event], object]) -> Topic:
    """The topic of what a side's ships do with one result and one fact, and no target."""
    return lambda e, voice: None if e.target else (e.event, voice.side_of(e), e.result, fact(e))


def _same_change(event: Event, voice: Voice) -> Hashable:
    facts = RANGE_EVENT.facts(event)
    return event.event, facts["from"], facts["to"], *sorted(facts["sides"])


def _same_fate(event: Event, voice: Voice) -> Hashable:
    return (by_camp(event, voice), event.result) if voice.fleet else None


TELLERS: Final[dict[AnyKind, Teller]] = {
    INITIATIVE_EVENT: Teller(_initiative, lambda event, voice: event.event),
    TACTICS_EVENT: singly(_captaincy),
    LEADERSHIP_EVENT: singly(_captaincy),
    SOFTWARE_EVENT: Teller(_software, _alike(lambda event: SOFTWARE_EVENT.facts(event)["running"])),
    MOVE_EVENT: Teller(_move, _alike(lambda event: MOVE_EVENT.facts(event)["thrust"])),
    RANGE_EVENT: Teller(_range, _same_change),
    CRAFT_LAUNCHED_EVENT: Teller(_craft, lambda event, voice: (event.event, event.ship)),
    ARRIVAL_EVENT: Teller(_arrival, _alike(lambda event: ARRIVAL_EVENT.facts(event).get("range"))),
    LINE_UP_EVENT: Teller(_line_up, by_camp),
    DOCK_EVENT: singly(_dock),
    UNDOCK_EVENT: singly(_dock),
    BOARD_EVENT: singly(_board),
    BOARDING_EVENT: singly(_boarding),
    JUMP_EVENT: singly(_jump),
    BREAK_OFF_EVENT: Teller(_break_off, by_camp),
    FATE_EVENT: Teller(_fate, _same_fate),
    DISTRESS_CALL_EVENT: saying("{ship} gets out a distress call."),
}
