"""A GM's edits, in words."""

from ewar.model.events import Event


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
