"""What happens inside a network. Each sentence is declared with its kind of event, or its act."""

import re
from typing import Any, Final

from ewar.dice.throws import written_sum
from ewar.intrusion.core.record import NetworkEvent, span, terms, under_facts
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import EVENT_KINDS, AnyKind
from ewar.names import capital, listed
from ewar.replay.views.disclosure import UNNAMED
from ewar.report.story.voice import Teller, Voice, singly
from ewar.rules.computers.overrides import MIMICKED_EVENT

_IN_A_NETWORK: Final[dict[str, NetworkEvent[Any]]] = {
    name: kind for name, kind in EVENT_KINDS.items() if isinstance(kind, NetworkEvent)
}


def _sentence(event: Event, voice: Voice) -> str:
    """Some kinds say nothing. A defender's view has no name for the hacker, so needs a capital."""
    told = _IN_A_NETWORK[event.event].sentence(event)
    return re.sub(rf"(^|\. ){UNNAMED}", rf"\1{capital(UNNAMED)}", told)


def _mimicked(event: Event, voice: Voice) -> str:
    return "A fake shell took that override, and nothing real has changed."


TELLERS: Final[dict[AnyKind, Teller]] = {
    **dict.fromkeys(_IN_A_NETWORK.values(), singly(_sentence)),
    MIMICKED_EVENT: singly(_mimicked),
}


def working(event: Event) -> list[str]:
    """How a target was reached, where the dice's own record does not show it."""
    kind = _IN_A_NETWORK.get(event.event)
    if kind is None:
        return []
    if (facts := under_facts(event)) is not None:
        total = written_sum("", terms(facts["working"]))
        total = f"({total}) x {facts['percent']}%" if "percent" in facts else total
        return [f"{total} = {facts['target']} or less; rolled {facts['rolled']}"]
    line = kind.working(event)
    return [line] if line else []


def situation(state: Json) -> list[str]:
    """Where a hacker stands, from the intruder's entry in a state."""
    inside = [f"{computer} ({level})" for computer, level in state["access"].items()]
    rows = {
        "Access": inside,
        "Past": state["passed"] + state["admitted"],
        "Loaded": state["loaded"],
        "Hunted by": [name for name in state["hunting"] if name not in state["disabled"]],
        "Locked out of": state["locked"],
        "Copied": state["copied"],
    }
    lines = [f"At {state['terminal']}, with {span(state['clock'])} gone."]
    return lines + [f"{label}: {listed(items)}." for label, items in rows.items() if items]
