"""Keeping a long record small: what its events have in common is held once."""

from marshal import dumps
from typing import Any, Final, cast, final

from attrs import fields_dict

from ewar.limits import MOST_SHIPS
from ewar.model.record.events import Event, Json, Roll

_EVENT_FIELDS: Final = [name for name in fields_dict(Event) if name != "rolls"]
_ROLL_FIELDS: Final = list(fields_dict(Roll))
_STATES: Final = frozenset({"state", "changes"})
_WITHOUT_REFERENCES: Final = 2
"""The last version of `marshal` in which equal values are always written alike."""
_swap: Final[Any] = cast(Any, object).__setattr__
"""A record is frozen, but it does not change when a part gives way to its equal."""


@final
class CommonParts:
    """The parts of one record's events. They are shared, so none may be changed in place."""

    def __init__(self) -> None:
        self._values: dict[object, object] = {}
        self._containers: dict[int, object] = {}
        """Each list and dict, by the hash of its bytes, which tell 1 from True."""
        self._pairs: dict[int, list[int]] = {}
        """The latest range of each pair of ships."""
        self._ranges: list[list[int]] = []

    def share(self, event: Event) -> Event:
        """The same event, whose parts are now those of earlier events wherever they are equal."""
        if event.rolls:
            rolls = tuple([self._roll(roll) for roll in event.rolls])
            _swap(event, "rolls", self._value(rolls))
        for name in _EVENT_FIELDS:
            self._share(event, name)
        return event

    def _roll(self, roll: Roll) -> object:
        held = self._values.setdefault(roll, roll)
        if held is roll:
            for name in _ROLL_FIELDS:
                self._share(roll, name)
        return held

    def _share(self, record: object, name: str) -> None:
        value = getattr(record, name)
        try:
            if isinstance(value, dict) and name in _STATES and "ranges" in value:
                held: object = self._state(value)
            else:
                held = self._value(value)
        except (ValueError, RecursionError):  # It is not plain data, or is nested very deep.
            return
        if held is not value:
            _swap(record, name, held)

    def _value(self, value: object) -> object:
        if type(value) is str or type(value) is tuple:
            return self._values.setdefault(value, value)
        if not isinstance(value, dict) and not isinstance(value, list):
            return value
        key = hash(dumps(value, _WITHOUT_REFERENCES))
        held = self._containers.get(key)
        if held != value:
            if isinstance(value, dict):
                held = {self._value(name): self._value(each) for name, each in value.items()}
            else:
                held = [self._value(each) for each in value]
            self._containers[key] = held
        return held

    def _state(self, state: Json) -> Json:
        """Ranges grow with the square of the fleet, so they are only compared with the last."""
        if state["ranges"] != self._ranges:
            self._ranges = [self._pair(pair) for pair in state["ranges"]]
        return {
            part: self._ranges if part == "ranges" else self._value(value)
            for part, value in state.items()
        }

    def _pair(self, pair: list[int]) -> list[int]:
        ships = pair[0] * MOST_SHIPS + pair[1]
        held = self._pairs.get(ships)
        if held is None or held != pair:
            held = self._pairs[ships] = pair
        return held
