"""What the GM does at the table: edits, checks that are called for, and a captain's own words."""

from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import CALLED_EVENT, EDIT_EVENT, SPEECH_EVENT, AnyKind
from ewar.names import a
from ewar.report.story.teller import Teller, singly
from ewar.report.story.voice import Voice
from ewar.report.story.words import owned, worked


def _edit(event: Event, voice: Voice) -> str:
    if EDIT_EVENT.hidden(event).get("carried"):
        return ""
    facts = EDIT_EVENT.facts(event)
    value, who = facts.get("value", 0), facts.get("who", event.ship)
    signed = f"{value:+}" if isinstance(value, int) else value
    return {
        "set": f"The GM sets {facts.get('path')} to {value}.",
        "dm": f"The GM gives {who} {signed} on a roll: {facts.get('reason')}.",
        "fate": f"The GM ends {event.ship}'s fight.",
        "note": f"The GM notes: {facts.get('text')}",
        "change": f"The GM changes the scenario: {facts.get('text')}",
    }.get(facts["edit"], "")


def _check(event: Event, voice: Voice) -> str:
    who = (
        event.by
        if voice.name(event) or event.by == event.ship
        else f"{owned(event.ship)} {event.by}"
    )
    check = a(f"{CALLED_EVENT.facts(event)['check']} check")
    return f"{who} {'passes' if worked(event) else 'fails'} {check}."


def _speech(event: Event, voice: Voice) -> str:
    return f'{voice.captain(event.ship) or event.ship}: "{SPEECH_EVENT.facts(event)["text"]}"'


TELLERS: Final[dict[AnyKind, Teller]] = {
    EDIT_EVENT: singly(_edit),
    CALLED_EVENT: singly(_check),
    SPEECH_EVENT: singly(_speech),
}
