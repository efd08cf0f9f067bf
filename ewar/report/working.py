"""The working of a roll, and the reason for a choice."""

from collections.abc import Iterable, Iterator
from typing import Final

from ewar.dice.throws import written_sum
from ewar.intrusion.core.record import ATTEMPT_EVENT, NetworkEvent, hacker_of, terms, under_facts
from ewar.model.decisions import Verb
from ewar.model.record.events import UNKNOWN, Event, Roll
from ewar.model.record.kinds import CHOICE_EVENT, kind_of
from ewar.rules.turn.initiative import Generalship
from ewar.rules.turn.surrender import Quarter

_PASSING: Final = {Generalship.KIND: "to roll Tactics", Quarter.KIND: "to take the surrender"}
"""The decisions at which to pass is to do something."""


def working(roll: Roll) -> str:
    """`2d6 (4+5) + Comms 3 + Int 1 - range 1 = 12 against 8, Effect 4`."""
    shown = "+".join(map(str, roll.faces)) or roll.rolled
    dice = f"{roll.count}d{roll.sides} ({shown})" if roll.count else ""
    added = [
        ("something unknown", None) if each == UNKNOWN else (each.name, each.value)
        for each in roll.modifiers
        if each.value or each == UNKNOWN
    ]
    text = written_sum(dice, added) or "0"
    if UNKNOWN not in roll.modifiers:
        text += f" = {roll.total}"
    if roll.against is not None:
        text += f" against {roll.against}"
    return text if roll.effect is None else f"{text}, Effect {roll.effect}"


def details(events: Iterable[Event]) -> Iterator[str]:
    """A line for each roll in some events, and for each choice but an unexplained pass or wait."""
    for event in events:
        if CHOICE_EVENT.matches(event):
            yield from _choice(event)
        for roll in event.rolls:
            table = " (the table's dice)" if roll.supplied else ""
            yield f"{_roller(event, roll)}, {roll.name}: {working(roll)}{table}"
        kind = kind_of(event)
        if isinstance(kind, NetworkEvent) and (line := _target(event) or kind.working(event)):
            yield line


def _roller(event: Event, roll: Roll) -> str:
    """A hacker's dice serve for the helpers too."""
    helped = ATTEMPT_EVENT.matches(event) and not event.by and hacker_of(event) != event.ship
    return f"{roll.ship}'s team" if helped and roll.ship == event.ship else roll.ship


def _target(event: Event) -> str:
    """How a number to roll under was reached, which the dice's own record does not show."""
    if (facts := under_facts(event)) is None:
        return ""
    total = written_sum("", terms(facts["working"]))
    total = f"({total}) x {facts['percent']}%" if "percent" in facts else total
    return f"{total} = {facts['target']} or less; rolled {facts['rolled']}"


def _choice(event: Event) -> Iterator[str]:
    who = f"{event.ship} ({event.by})" if event.by else event.ship
    facts = CHOICE_EVENT.facts(event)
    order = facts["order"]
    if event.reason or order not in (Verb.PASS, Verb.WAIT):
        passing = _PASSING.get(facts["decision"], f"to pass ({facts['decision']})")
        what = passing if order == Verb.PASS else f'"{order}"'
        yield f"{who} chooses {what}" + (f": {event.reason}" if event.reason else "")
