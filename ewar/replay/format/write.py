"""A replay as JSON Lines. A field that is empty is left out."""

import json
from collections.abc import Iterator
from typing import Final

from attrs import fields

from ewar.model.record.events import UNKNOWN, Event, Json, Modifier, Roll
from ewar.replay.format.replay import Replay

_EVENT_FIELDS: Final = tuple(field.name for field in fields(Event))
_encode: Final = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def to_line(data: Json) -> str:
    return f"{_encode(data)}\n"


def to_text(replay: Replay) -> str:
    return "".join(map(to_line, lines(replay)))


def lines(replay: Replay) -> Iterator[Json]:
    """Each line of the file, as data."""
    yield replay.header
    yield from map(event_data, replay.events)
    if replay.outcome is not None:
        yield {"turn": replay.outcome["turns"], "event": "outcome"} | replay.outcome


def event_data(event: Event) -> Json:
    data = {name: value for name in _EVENT_FIELDS if (value := getattr(event, name))}
    if event.rolls:
        data["rolls"] = [_roll_data(roll) for roll in event.rolls]
    return data


def _roll_data(roll: Roll) -> Json:
    data = _without_defaults(roll)
    if roll.modifiers:
        data["modifiers"] = [_without_defaults(modifier) for modifier in roll.modifiers]
    if UNKNOWN in roll.modifiers:
        del data["total"]
    return data


def _without_defaults(record: Roll | Modifier) -> Json:
    return {
        field.name: value
        for field in fields(type(record))
        if (value := getattr(record, field.name)) != field.default
    }
