"""A file's values as a tree, in which each value remembers where it was written."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final, NamedTuple

from attrs import define

from ewar import names
from ewar.errors import Fault, InputError
from ewar.limits import MOST_FAULTS, MOST_NESTING, too_many

TOO_DEEP: Final = f"this is nested past the limit of {MOST_NESTING} levels"
BAD: Final = object()
"""Stands for a value whose fault has been reported, so that it causes no second one."""


class Origin(NamedTuple):
    label: str
    """What a message calls it: a file's name, or the option that it was typed after."""
    folder: Path | None = None
    """Where the paths in it start from. None if it may name no other file."""
    bundled: bool = False


class Spot(int):
    """A line's number that also tells apart the values on the line, for a fault to carry."""

    ordinal: int = 0
    """How many of the file's keys and values come before this one."""


@define(eq=False)
class Node:
    """A list of nodes, a dict of them, or one value. Trees share nodes, so none is ever changed.

    As parsed, every key and value is text. In a draft they are field names and typed values.
    """

    value: Any
    origin: Origin
    line: int = 0
    quoted: bool = False
    typed: str = ""
    """In a draft, the text that one value was read from."""

    def holding(self, value: Any) -> "Node":
        """Another value at the same place."""
        return Node(value, self.origin, self.line)

    def fault(self, message: str, advice: str = "") -> Fault:
        return Fault(message, self.origin.label, self.line, advice)

    def error(self, message: str) -> InputError:
        """For a fault after which reading cannot go on."""
        return InputError(self.fault(message))

    @property
    def entries(self) -> dict[Any, "Node"]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list["Node"]:
        return self.value if isinstance(self.value, list) else []

    @property
    def as_list(self) -> list["Node"]:
        """Its items, where one value may stand for a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    def get(self, key: object, default: Any = None) -> Any:
        """The value under a key, if there is a sound one."""
        child = self.entries.get(key)
        return default if child is None or child.value is BAD else child.value

    def find(self, name: str) -> "Node | None":
        """The entry whose key spells `name`."""
        typed = names.match(name, self.entries)
        return None if typed is None else self.entries[typed]

    def at(self, *steps: object) -> "Node":
        """The node that these keys and list indexes lead to, or the last one on the way."""
        node = self
        for step in steps:
            if isinstance(step, int) and 0 <= step < len(node.items):
                node = node.items[step]
            elif step in node.entries:
                node = node.entries[step]
            else:
                break
        return node

    def put(self, key: object, child: "Node") -> "Node":
        return self.holding(self.entries | {key: child})

    def without(self, *keys: object) -> "Node":
        return self.holding({key: child for key, child in self.entries.items() if key not in keys})

    @property
    def says_none(self) -> bool:
        text = self.value
        return isinstance(text, str) and not self.quoted and text.lower() in ("none", "null", "~")

    @property
    def size(self) -> int:
        """How many values it holds, itself included."""
        return 1 + sum(child.size for child in self.items or self.entries.values())

    @property
    def sound(self) -> bool:
        """Whether it has no reported fault anywhere in it."""
        children = self.items or self.entries.values()
        return self.value is not BAD and all(child.sound for child in children)


class Faults:
    """Gathers faults, so that all of them can be reported at once."""

    def __init__(self, *earlier: Fault) -> None:
        self.found = dict.fromkeys(earlier)

    def add(self, node: Node, message: str, advice: str = "") -> Node:
        """Note a fault, and return what stands in for the node."""
        if len(self.found) >= MOST_FAULTS:
            stop = f"reading stopped, as {too_many(MOST_FAULTS, 'faults')}"
            raise InputError(*self.found, Fault(stop, node.origin.label))
        self.found[node.fault(message, advice)] = None
        return node.holding(BAD)

    def extend(self, error: InputError) -> None:
        self.found.update(dict.fromkeys(error.faults))

    def settle(self) -> None:
        """Raise whatever was found, file by file and in order of line."""
        if self.found:
            files = [fault.file for fault in self.found]
            raise InputError(*sorted(self.found, key=lambda at: (files.index(at.file), at.line)))


def same(key: object) -> object:
    """A key in the form in which all of its spellings are equal."""
    return names.key(key) if isinstance(key, str) else key


def node_of(data: object, origin: Origin, line: int = 0, depth: int = 0) -> Node:
    """Plain Python or JSON data, as though it had been parsed from a file."""
    if depth > MOST_NESTING:
        raise Node(None, origin, line).error(TOO_DEEP)
    if isinstance(data, Mapping):
        entries = {str(key): node_of(each, origin, line, depth + 1) for key, each in data.items()}
        return Node(entries, origin, line)
    if isinstance(data, list | tuple):
        return Node([node_of(each, origin, line, depth + 1) for each in data], origin, line)
    return Node("null" if data is None else str(data), origin, line, isinstance(data, str))
