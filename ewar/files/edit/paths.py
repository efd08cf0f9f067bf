"""Changing one value of a draft by its path, as in `Big Macintosh.computer.software.ICE`."""

from typing import Any, Protocol

from attrs import define

from ewar import names
from ewar.errors import InputError
from ewar.files.edit import fleets, use_and_add
from ewar.files.edit.fleets import Steps
from ewar.files.read import hints, scalars
from ewar.files.read.field_types import Field, Keyed, Leaf, Many, Record, Shape, bare
from ewar.files.read.nodes import BAD, Faults, Node, Origin, node_of
from ewar.files.write.to_data import to_data
from ewar.limits import MOST_NESTING
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Design, Software


class ValueReader(Protocol):
    """Drafts the new value, once the path has shown what shape it must have."""

    faults: Faults

    def draft(self, shape: Shape, node: Node, key: str = "") -> Node: ...


def changed(reader: ValueReader, shape: Shape, draft: Node, path: str, value: Node) -> Node:
    """The draft with `value`, still as parsed, at `path`. A fault leaves the draft as it was."""
    steps: Steps = tuple(path.split("."))
    routes = [steps]
    try:
        if len(steps) > MOST_NESTING:
            raise ValueError(f"the path is past the limit of {MOST_NESTING} steps")
        if isinstance(shape, Record) and shape.cls is Scenario and draft.value is not BAD:
            draft, routes = fleets.routes(draft, steps)
        elif isinstance(shape, Record) and shape.cls is Design and not shape.field(str(steps[0])):
            _, rest = fleets.leading(steps, [draft.get("name", "")])
            routes = [rest or steps]
        for route in routes:
            draft = _Change(reader, value).within(shape, draft, route, "")
    except InputError:
        raise
    except ValueError as error:
        reader.faults.add(value, f"{path}: {error}" if value.line else str(error))
    return draft


@define
class _Change:
    """One walk down a path. A step that leads nowhere raises ValueError."""

    reader: ValueReader
    value: Node
    amending: bool = False

    def within(self, shape: Shape, node: Node | None, steps: Steps, key: str) -> Node:
        inner = bare(shape)
        self.amending |= isinstance(inner, Record) and inner.amends
        if not steps and node and not self.amending and _is_partial(inner, self.value):
            for path, value in self.value.entries.items():
                node = changed(self.reader, shape, node, path, value)
            return node
        if not steps:
            new = self.reader.draft(shape, self.value, key)
            return use_and_add.merged(node, new) if node and self.amending else new
        node = node or self.value.holding(None)
        if node.value is BAD:
            return node
        match inner:
            case Record():
                return self._record(inner, node, steps)
            case Keyed():
                return self._keyed(inner, node, steps)
            case Many():
                return self._many(inner, node, steps, key)
            case Leaf():
                raise ValueError(f"'{key}' is a single value, with no '{steps[0]}' inside it")

    def _record(self, shape: Record, node: Node, steps: Steps) -> Node:
        if (field := shape.field(str(steps[0]))) is None:
            raise ValueError(hints.unknown_key(shape, str(steps[0])))
        child = node.entries.get(field.key)
        if child is None and steps[1:] and not self.amending:
            child = self._default(field)
        return node.put(field.key, self.within(field.shape, child, steps[1:], field.key))

    def _default(self, field: Field) -> Node | None:
        """The draft of a default that is a fixed value, for a path to go into."""
        default: object = field.attribute and field.attribute.default
        if not default or hasattr(default, "factory"):
            return None
        written = node_of(to_data(default, brief=True), Origin(self.value.origin.label))
        return self.reader.draft(field.shape, written)

    def _keyed(self, shape: Keyed, node: Node, steps: Steps) -> Node:
        key: Any = None
        if shape.key.kinds == (str,):
            key, rest = fleets.leading(steps, node.entries)
        if key is None:
            dotted = shape.key.kinds == (str,) and isinstance(bare(shape.item), Leaf)
            typed, rest = (fleets.joined(steps), ()) if dotted else (str(steps[0]), steps[1:])
            key = scalars.read(shape.key, typed)
            records = isinstance(bare(shape.item), Record) and not self.amending
            if records and (rest or self.value.says_none) and key not in node.entries:
                raise ValueError(names.unknown("name", typed, map(str, node.entries)))
        if not rest and self.value.says_none:
            return node.put(key, self.value.holding(None)) if self.amending else node.without(key)
        return node.put(key, self.within(shape.item, node.entries.get(key), rest, str(key)))

    def _many(self, shape: Many, node: Node, steps: Steps, key: str) -> Node:
        if self.amending and not node.items:
            raise ValueError(f"give the whole of '{key}', as a list")
        items = list(node.items)
        software = isinstance(shape.item, Leaf) and shape.item.kinds == (Software,)
        if software and not str(steps[0]).strip().isdecimal():
            return node.holding(self._levelled(shape, items, fleets.joined(steps)))
        index, rest = _entry(shape, items, steps, key)
        if not rest and self.value.says_none:
            del items[index : index + 1]
        else:
            old = items[index] if index < len(items) else None
            new = self.within(shape.item, old, rest, key)
            several = isinstance(new.value, list) and isinstance(bare(shape.item), Record)
            items[index : index + 1] = new.items if several else [new]
        return node.holding(items)

    def _levelled(self, shape: Many, items: list[Node], program: str) -> list[Node]:
        """The programs with one of them at a new level, whether or not it was there."""
        level = self.value.value if not self.value.says_none else "0"
        if not isinstance(level, str) or not level.strip().removeprefix("+").isdecimal():
            raise ValueError(f"give the level of {program} as a number, or 0 to take it out")
        written = self.value.holding(f"{program}/{level.strip().removeprefix('+')}")
        new = self.reader.draft(shape.item, written)
        if new.value is BAD:
            return items
        same = [names.key(_name(item)) == names.key(_name(new)) for item in items]
        kept = [new if replaced else item for item, replaced in zip(items, same, strict=True)]
        return kept if any(same) else [*items, new]


def _is_partial(shape: Shape, value: Node) -> bool:
    """Whether these keys are too few for a whole ship or side, and so can only be changes."""
    if isinstance(shape, Keyed):
        return any(_is_partial(bare(shape.item), each) for each in value.entries.values())
    if not (isinstance(shape, Record) and shape.cls in (Design, SideDefinition) and value.entries):
        return False
    given = {field.key for typed in value.entries if (field := shape.field(typed))}
    return not value.find("use") and not given & {"tons", "ships"}


def _entry(shape: Many, items: list[Node], steps: Steps, key: str) -> tuple[int, Steps]:
    """Which entry of a list the steps go into, by name or by number, and the steps left."""
    if isinstance(steps[0], int):
        return steps[0], steps[1:]
    if steps[0].strip().isdecimal():
        last = len(items) + (len(steps) == 1)  # The number after the last adds an entry.
        if not 1 <= int(steps[0][:20]) <= last:
            held = f"it has {len(items)}, counted from 1"
            raise ValueError(f"'{key}' has no entry {steps[0]}: {held}")
        return int(steps[0]) - 1, steps[1:]
    known = [_name(item) for item in items]
    name, rest = fleets.leading(steps, filter(None, known))
    if name is not None:
        return known.index(name), rest
    item = bare(shape.item)
    if isinstance(item, Record) and item.field(steps[0]):
        if len(items) == 1:
            return 0, steps
        advice = f"say which, as in {key}.1.{steps[0]}" if items else "give the whole of one"
        raise ValueError(f"the file has {len(items)} under '{key}'; {advice}")
    if items and not any(known):
        raise ValueError(f"the entries of '{key}' go by number, from 1 to {len(items)}")
    raise ValueError(names.unknown(f"entry of {key}", steps[0], filter(None, known)))


def _name(item: Node) -> str:
    if isinstance(item.value, dict | list) or item.value is BAD:
        return str(item.get("name", ""))
    return item.value.name if isinstance(item.value, Software) else str(item.value)
