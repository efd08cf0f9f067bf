"""A file's text while it is being edited: what it says so far, and where each fault lies."""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from itertools import pairwise, takewhile
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from ewar.errors import Fault, InputError
from ewar.files import disk, kinds, library
from ewar.files.check.file import Checked, check_file
from ewar.files.check.ship import Complaint
from ewar.files.edit.fleets import Steps
from ewar.files.load import open_file
from ewar.files.read import yaml
from ewar.files.read.field_types import Many, Shape, record
from ewar.files.read.nodes import Faults, Node, Origin, Spot
from ewar.files.source import Source
from ewar.model.figures.house_rules import HouseRules


class Marginal(NamedTuple):
    """A fault, a broken rule or a note, and the value that it is about."""

    fault: Fault
    serious: bool
    path: Steps | None
    """Keys and list indexes in the draft. None for what the draft lacks, such as an unknown key."""


class Manuscript:
    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        self.source: Source[Any] | None = None
        """None if the text cannot be parsed, or is no file of ewar's."""
        self._written: dict[Origin, dict[int, Node]] = {}
        try:
            with disk.unsaved({file: text}):
                self.source = open_file(file)
        except InputError:
            return

    @property
    def kind(self) -> kinds.FileKind | None:
        return self.source.kind if self.source else None

    @property
    def draft(self) -> Node:
        return self.source.draft if self.source else Node(None, Origin(self.file))

    @property
    def shape(self) -> Shape:
        kind = self.kind or kinds.SHIP
        return Many(record(kind.cls)) if kind is kinds.RIG else record(kind.cls)

    @cached_property
    def document(self) -> Node:
        """As it is parsed, with nothing of any other file."""
        origin = Origin(library.label(Path(self.file)), Path(self.file).parent)
        return yaml.parse(self.text, origin, Faults()) if self.source else Node(None, origin)

    @cached_property
    def rules(self) -> HouseRules:
        """Its house rules, even while it has faults elsewhere; or else stock."""
        own = (
            self.draft if self.kind is kinds.HOUSE_RULES else self.draft.entries.get("house_rules")
        )
        return (own and _built(kinds.HOUSE_RULES, own, None)) or HouseRules()

    def part(self, path: Iterable[str | int]) -> Node | None:
        top: Node | None = self.draft
        return reduce(child_of, path, top)

    def built(self, cls: type, node: Node) -> Any:
        """The ship, rig or network that part of the draft describes, or None if it is faulty."""
        return _built(kinds.KINDS[cls], node, self.rules)

    @cached_property
    def checked(self) -> Checked:
        with disk.unsaved({self.file: self.text}):
            return check_file(self.file)

    @cached_property
    def marginals(self) -> list[Marginal]:
        """All that `ewar check` would say, the serious first."""
        found = [*map(Complaint, self.checked.faults), *self.checked.findings]
        placed = [Marginal(each.priced(), each.broken, self._path(each)) for each in found]
        return sorted(placed, key=lambda each: not each.serious)

    def written(self, node: Node) -> Node | None:
        """What was typed, in whichever file, to give a value of the draft."""
        origin = node.origin
        if not isinstance(node.line, Spot) or origin.folder is None:
            return None
        if origin not in self._written:
            document = self.document
            if origin != document.origin:
                text = disk.read_text(origin.folder / PurePath(origin.label).name)
                document = yaml.parse(text, origin, Faults())
            # An alias repeats its anchor's values, which are the same wherever they are met.
            self._written[origin] = {_ordinal(it.line): it for _, it in _every(document, ())}
        return self._written[origin].get(node.line.ordinal)

    def reference(self, node: Node) -> str | None:
        """The file or library entry that a value names, alone or with `use`, as it was typed."""
        written = self.written(node)
        named = written and (written.find("use") or written)
        return named.value if named and isinstance(named.value, str) else None

    def naming(self, path: Path) -> str:
        """How this file would name another."""
        return library.named_from(Path(self.file).parent, path)

    def _path(self, complaint: Complaint) -> Steps | None:
        top, file, line = self.draft, complaint.fault.file, complaint.fault.line
        if (file, _ordinal(line)) == (top.origin.label, _ordinal(top.line)):
            return complaint.beyond
        ways = self._ways.get((file, _ordinal(line)))
        return (*_meeting(ways), *complaint.beyond) if ways else None

    @cached_property
    def _ways(self) -> dict[tuple[str, int], list[Steps]]:
        ways: dict[tuple[str, int], list[Steps]] = {}
        for steps, node in _every(self.draft, ()):
            if isinstance(node.line, Spot):
                ways.setdefault((node.origin.label, node.line.ordinal), []).append(steps)
        return ways


def child_of(node: Node | None, step: str | int) -> Node | None:
    """A draft's tables have typed keys, which a path gives as text."""
    if node is None:
        return None
    if isinstance(step, int):
        return node.items[step] if 0 <= step < len(node.items) else None
    return next((child for key, child in node.entries.items() if str(key) == step), None)


def _built(kind: kinds.FileKind, node: Node, rules: HouseRules | None) -> Any:
    try:
        return Source(kind, node, Faults()).inspect(rules=rules).value if node.sound else None
    except InputError:
        return None


def _meeting(ways: list[Steps]) -> Steps:
    """The deepest place that covers what one typed value gave: for `Model/3`, the model itself."""
    ends = [way for way, after in pairwise([*ways, ()]) if after[: len(way)] != way] or ways
    shared = takewhile(lambda steps: len(set(steps)) == 1, zip(*ends, strict=False))
    return tuple(steps[0] for steps in shared)


def _ordinal(line: int) -> int:
    return line.ordinal if isinstance(line, Spot) else -1


def _every(node: Node, steps: Steps) -> Iterator[tuple[Steps, Node]]:
    yield steps, node
    for index, item in enumerate(node.items):
        yield from _every(item, (*steps, index))
    for key, child in node.entries.items():
        yield from _every(child, (*steps, str(key)))
