"""Writing one value into a file as it is laid out, with its short forms, `use` and `add`."""

from typing import Any

from attrs import define

from ewar import names
from ewar.errors import InputError
from ewar.files import kinds
from ewar.files.edit.fleets import Steps
from ewar.files.read.field_types import Keyed, Many, Maybe, Record, Shape, bare
from ewar.files.read.nodes import Node
from ewar.files.revise.manuscript import Manuscript, child_of
from ewar.files.revise.plain import plain, within
from ewar.files.revise.round_trip import RoundTrip
from ewar.model.definitions.scenario import SideDefinition
from ewar.model.definitions.ship import Crew
from ewar.model.figures.house_rules import HouseRules

_LISTS = {SideDefinition: "ships", Crew: "members", HouseRules: "use"}
"""The key that a record stands for when it is written as a list."""


@define
class Pen:
    """Each method takes a value as it is `written` and as it is drafted, and gives it as changed.

    None is a value that is not there.
    """

    manuscript: Manuscript
    trip: RoundTrip
    value: Any
    new_key: str | None
    gentle: bool
    """Whether to keep `add`, and the names of other files, in a list that has to be written out."""

    def write(self, shape: Shape, written: Any, draft: Node | None, steps: Steps) -> Any:
        if not steps:
            return None if self.value is None else self.trip.fresh(self.value)
        changed = self._inside(shape, written, draft, steps)
        return self.trip.roomy(changed) if isinstance(self.value, dict | list) else changed

    def _inside(self, shape: Shape, written: Any, draft: Node | None, steps: Steps) -> Any:
        within(shape, steps[0])
        match bare(shape):
            case Record() as fields:
                return self._record(fields, self._mapping(fields, written, draft), draft, steps)
            case Keyed() as table:
                return self._keyed(table, written, draft, steps)
            case Many() as items:
                return self._many(items, written, draft, steps)

    def _written_out(self, shape: Shape, draft: Node | None, empty: Any) -> Any:
        data = draft and plain(self.manuscript, shape, draft, references=self.gentle)
        return self.trip.fresh(data if isinstance(data, type(empty)) else empty)

    def _many(self, shape: Many, written: Any, draft: Node | None, steps: Steps) -> Any:
        index, held = int(steps[0]), len(draft.items) if draft else 0
        if not 0 <= index <= held:
            raise InputError(f"the list has no entry {index + 1}")
        if held == 1 and not isinstance(written, list | None) and self.gentle:
            if index == 0 and (steps[1:] or (self.value and isinstance(self.value, str))):
                return self.write(shape.item, written, child_of(draft, 0), steps[1:])
            written = self.trip.fresh([written]) if isinstance(written, str) else [written]
        if not isinstance(written, list) or len(written) != held:
            written = self._written_out(shape, draft, [])
        old = written[index] if index < held else None
        new = self.write(shape.item, old, child_of(draft, index), steps[1:])
        if index == held:
            written.extend([] if new is None else [new])
        elif new is None:
            del written[index]
        else:
            written[index] = new
        return written

    def _keyed(self, shape: Keyed, written: Any, draft: Node | None, steps: Steps) -> Any:
        key, row = str(steps[0]), child_of(draft, str(steps[0]))
        if not isinstance(written, dict) or (row and not names.match(key, written)):
            written = self._written_out(shape, draft, {})
        key = names.match(key, written) or key
        if self.new_key is not None and not steps[1:]:
            return renamed(written, key, self.new_key)
        _put(written, key, self.write(shape.item, written.get(key), row, steps[1:]))
        return written

    def _mapping(self, shape: Record, written: Any, draft: Node | None) -> Any:
        """A record with its keys, in place of any short form."""
        if isinstance(written, dict):
            return written
        if isinstance(written, list) and shape.cls in _LISTS:
            return {_LISTS[shape.cls]: written}
        names_a_file = isinstance(written, str) and shape.cls in kinds.KINDS
        if names_a_file and not written.isdecimal() and not names.match(written, ["none"]):
            return self.trip.fresh({"use": written})
        data = draft and plain(self.manuscript, shape, draft)
        return self.trip.fresh(data if isinstance(data, dict) else {})

    def _record(self, shape: Record, written: Any, draft: Node | None, steps: Steps) -> Any:
        """A value that is inherited or amended is set by a path, such as `computer.model`."""
        route, inner, node = _route(shape, draft, steps)
        keys = {key: _spelled(shape, key.split(".")) for key in written}
        own = next((key for key, way in keys.items() if way == route[:1]), None)
        paths = [key for key, way in keys.items() if "." in key and _overlap(way, route)]
        add = names.match("add", written)
        added = _branch(shape, written[add], route) if add else []
        uses, first = names.match("use", written), child_of(draft, route[0])
        if not (paths or added or (uses and first and own is None and route[1:])) and (
            own or not first or not steps[1:]
        ):
            key, field = own or route[0], within(shape, route[0])
            new = self.write(field, written.get(key), first, steps[1:])
            idle = self.value is None and not uses and route[0] not in shape.required
            _put(written, key, None if idle and new == {} else self._or_none(field, new, uses))
            return written
        rest = steps[len(route) :]
        if added and not paths and self.gentle and self._in_added(inner, added, node, rest):
            return written
        exact = next((key for key, way in keys.items() if way == route), None)
        deeper = [key for key in paths if len(keys[key]) > len(route)]
        current = written[exact] if exact and not (deeper or added) else None
        for key in deeper:
            del written[key]
        for table, key in reversed([(written, add), *added] if added else []):
            del table[key]
            if table:
                break
        new = self._or_none(inner, self.write(inner, current, node, rest), uses)
        _put(written, exact or ".".join(route), new)
        return written

    def _in_added(self, shape: Shape, added: list[Any], draft: Node | None, steps: Steps) -> bool:
        """Make the change under `add`, if it is to one of the entries that are there."""
        table, key = added[-1]
        if not (draft and steps and isinstance(steps[0], int) and isinstance(table[key], list)):
            return False
        if not 0 <= (before := len(draft.items) - len(table[key])) <= steps[0]:
            return False
        own = draft.holding(draft.items[before:])
        table[key] = self.write(shape, table[key], own, (steps[0] - before, *steps[1:]))
        return True

    def _or_none(self, shape: Shape, new: Any, inherits: object) -> Any:
        """Merely to leave a key out would bring back the value that `use` gives it."""
        return "none" if new is None and inherits and isinstance(shape, Maybe) else new


def _route(
    shape: Shape, draft: Node | None, steps: Steps
) -> tuple[tuple[str, ...], Shape, Node | None]:
    """The first steps, as far as they go through records; and the shape and value there."""
    route: tuple[str, ...] = ()
    while steps[len(route) :] and isinstance(bare(shape), Record):
        key = str(steps[len(route)])
        route, shape, draft = (*route, key), within(shape, key), child_of(draft, key)
    return route, shape, draft


def _spelled(shape: Shape, typed: list[str]) -> tuple[str, ...]:
    """Typed keys as their classes spell them, for as long as they are the keys of records."""
    inner = bare(shape)
    if typed and isinstance(inner, Record) and (field := inner.field(typed[0])):
        return (field.key, *_spelled(field.shape, typed[1:]))
    return tuple(typed)


def _overlap(one: Steps, other: Steps) -> bool:
    return all(mine == theirs for mine, theirs in zip(one, other, strict=False))


def _branch(shape: Shape, table: Any, route: tuple[str, ...]) -> list[tuple[Any, str]]:
    """Each table and key on the way to `route` under `add`; none if it does not go that far."""
    for key in table if isinstance(table, dict) else ():
        way = _spelled(shape, key.split("."))
        if way == route:
            return [(table, key)]
        if way == route[:1] and (rest := _branch(within(shape, way[0]), table[key], route[1:])):
            return [(table, key), *rest]
    return []


def _put(table: Any, key: str, value: Any) -> None:
    if value is not None:
        table[key] = value
    elif key in table:
        del table[key]


def renamed(table: Any, old: str, new: str) -> Any:
    if not (new := new.strip()) or names.match(new, [key for key in table if key != old]):
        raise InputError(f"there is already one called '{new}'" if new else "it needs a name")
    if old not in table:
        raise InputError(names.unknown("name", old, table))
    for key in list(table):
        table[new if key == old else key] = table.pop(key)
    return table
