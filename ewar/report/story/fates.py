"""How ships leave the fight."""

from collections.abc import Hashable
from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import AnyKind
from ewar.model.terms import Fate
from ewar.names import capital
from ewar.report.story.casualties import DEAD
from ewar.report.story.hails import yielding
from ewar.report.story.teller import DECISIVE, ORDINARY, Teller, by_camp
from ewar.report.story.voice import Voice, hurt
from ewar.report.story.words import numbered
from ewar.rules.turn.fates import FATE_EVENT
from ewar.rules.turn.jump import INACCURATE, JUMP_EVENT, MISJUMP
from ewar.rules.turn.surrender import BREAK_OFF_EVENT

FATES: Final[dict[str, str]] = {
    Fate.DESTROYED: "break up",
    Fate.DISABLED: "drift out of the fight",
    Fate.SURRENDERED: "surrender",
    Fate.CAPTURED: "are captured",
    Fate.ESCAPED: "get away",
    Fate.JUMPED: "jump away",
}
_MOST_MOURNED: Final = 8
_DETAILS: Final = {
    "power plant destroyed": ", without power",
    "nobody conscious": ", with nobody conscious aboard",
}
_JUMPS: Final = {
    MISJUMP: ", but something goes badly wrong: it is a misjump",
    INACCURATE: ", though it will come out wide of the mark",
}


def fate(events: list[Event], voice: Voice) -> str:
    first = events[0]
    told = voice.subject((event.ship for event in events), FATES[first.result])
    if len(events) > 1:
        return f"{told}."
    if first.result == Fate.DESTROYED:
        return _all_hands(first.ship, told, voice)
    if first.result == Fate.SURRENDERED:
        return told + yielding(first, voice)
    return f"{told}{_DETAILS.get(FATE_EVENT.secrets(first).get('detail', ''), '')}."


def _all_hands(ship: str, told: str, voice: Voice) -> str:
    """Someone who came to the battle hurt may have been dead all along."""
    lost = [n for s, n in voice.named if s == ship and voice.health.get((s, n)) != DEAD]
    unsure = any(hurt(voice.first_seen.get(ship, {}), name) for name in lost)
    if 0 < len(lost) <= _MOST_MOURNED and not unsure:
        return f"{told} with all hands, {numbered(lost)} among them."
    return f"{told} with all hands."


def _leaving(events: list[Event], voice: Voice) -> str:
    first = events[0]
    if BREAK_OFF_EVENT.matches(first):
        does = ("give up the chase",) if first.result == "chase" else ("break off", "are let go")
        return f"{voice.subject((event.ship for event in events), *does)}."
    changed = [ship for event in events for ship in event.changes.get("ships", {}).values()]
    recalled = any(ship.get("boarding", True) is None for ship in changed)
    if recalled and events[-1].result in (Fate.JUMPED, Fate.ESCAPED):
        return f"The boarders get back just in time. {capital(_departure(events, voice))}"
    return _departure(events, voice)


def _departure(events: list[Event], voice: Voice) -> str:
    first = events[0]
    if not JUMP_EVENT.matches(first):
        return fate(events, voice)
    engineer = f"{voice.aboard(first)} fires the J-drive and " if voice.name(first) else ""
    return f"{engineer}{first.ship} jumps away{_JUMPS.get(first.result, '')}."


def _same_end(event: Event, voice: Voice) -> Hashable:
    """A ship's escape is told with the jump, or the giving up, that it comes of."""
    leaves = JUMP_EVENT.matches(event) or event.result in (Fate.JUMPED, Fate.ESCAPED, "fight")
    return ("leaving", event.ship) if leaves else by_camp(event, voice)


def _weigh(events: list[Event], voice: Voice) -> int:
    return ORDINARY if events[0].result == "chase" else DECISIVE


TELLERS: Final[dict[AnyKind, Teller]] = dict.fromkeys(
    (FATE_EVENT, JUMP_EVENT, BREAK_OFF_EVENT), Teller(_leaving, _same_end, _weigh)
)
