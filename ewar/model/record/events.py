"""The record of a battle. Every report is drawn from these, so reading one never runs a rule.

An event is the GM's alone unless `seen_by` names a side. A side that it names sees the kind, the
ships, the `result` and the `facts`. The acting ship's own side also sees `by`, `secrets` and
`reason`. What is `hidden` is always the GM's alone. A roll is seen only by the side that rolled it,
and a hidden modifier hides its total.
"""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Final

from attrs import Factory, field, frozen

Json = dict[str, Any]
ShipName = Annotated[str, "ship"]
SideName = Annotated[str, "side"]
"""Reading a replay checks that its game has a ship, or a side, of that name."""


@frozen(eq=False)
class Keys:
    """Declares the types of an object's keys, as a `TypedDict` does, where they are computed."""

    forms: Mapping[str, object]
    optional: Collection[str] = ()

    def some(self) -> "Keys":
        """The same keys, of which any may be left out."""
        return Keys(self.forms, self.forms)


@frozen
class Modifier:
    name: str
    value: int
    hidden: bool = False
    """Whether it is an enemy's secret, which the side that rolled does not know."""


UNKNOWN: Final = Modifier("unknown", 0, hidden=True)
"""In a side's view, it stands for whatever was hidden in a roll, whose total is then unknown."""


@frozen
class Roll:
    """`total` is `rolled` plus the modifiers; `effect`, if there is a target, is the excess."""

    name: str
    ship: str
    count: int
    sides: int
    faces: tuple[int, ...]
    """Empty if the table gave only their sum."""
    rolled: int
    modifiers: tuple[Modifier, ...] = field(default=(), kw_only=True)
    total: int
    against: int | None = None
    effect: int | None = None
    supplied: bool = False
    """Whether the dice came from the table, and so are an input."""


@frozen
class Event:
    turn: int
    event: str
    """The kind, such as "attack" or "hack"."""
    phase: str = ""
    ship: str = ""
    target: str = ""
    by: str = ""
    """The crew member, mount or program that did it."""
    result: str = ""
    facts: Json = Factory(dict)
    secrets: Json = Factory(dict)
    hidden: Json = Factory(dict)
    reason: str = ""
    rolls: tuple[Roll, ...] = ()
    changes: Json = Factory(dict)
    """What it did to the state, as a patch for `patched`."""
    state: Json = Factory(dict)
    """In a `turn` event, the whole state that a branch loads."""
    seen_by: tuple[str, ...] = ()


def patch(before: Json, after: Json) -> Json:
    """The changes between two states.

    A state's `ships` and `sides` are patched field by field; its other parts are replaced whole.
    """
    changes: Json = {}
    for part, value in after.items():
        if value == before[part]:
            continue
        if part in _BY_NAME:
            was = before[part]
            changed = {n: difference(was[n], now) for n, now in value.items() if now != was[n]}
            changes[part] = {name: fields for name, fields in changed.items() if fields}
        else:
            changes[part] = value
    return changes


def difference(before: Json, after: Json) -> Json:
    return {key: value for key, value in after.items() if key not in before or value != before[key]}


def patched(state: Json, changes: Json) -> Json:
    """The state after some changes, which in a side's view may bring a ship that is new to it."""
    after = state | changes
    for part in _BY_NAME:
        if part in changes:
            merged = {name: state[part].get(name, {}) | new for name, new in changes[part].items()}
            after[part] = state[part] | merged
    return after


_BY_NAME = ("ships", "sides")
