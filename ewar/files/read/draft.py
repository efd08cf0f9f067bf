"""The draft of a parsed file: keys as the classes spell them, values typed, other files read in.

A draft holds only what was written, so that paths can change it before any default is worked out.
"""

import re
from contextlib import suppress
from functools import reduce
from pathlib import Path

from ewar import limits, names
from ewar.errors import InputError
from ewar.files import disk, kinds, library
from ewar.files.edit import paths, use_and_add
from ewar.files.read import characters, hints, scalars, yaml
from ewar.files.read.field_types import Keyed, Leaf, Many, Maybe, Record, Shape, bare
from ewar.files.read.nodes import BAD, Faults, Node, Origin, same
from ewar.limits import too_many
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.doctrine_terms import BUILT_IN
from ewar.model.definitions.scenario import SideDefinition
from ewar.model.definitions.ship import Computer, Crew, Design, Member, Software
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.machines import Rig

_COMMA = re.compile(r"(?<!\d),|,(?!\d{3}(?!\d))")
"""Any but one that marks the thousands."""


class Drafter:
    """Makes drafts, and counts what it reads so that files cannot name files without end."""

    def __init__(self, faults: Faults, *, limited: bool = True) -> None:
        self.faults = faults
        self._limited = limited
        self._documents: dict[Path, Node] = {}
        self._reading: list[Path] = []
        self._values = 0
        self._files_named = 0

    def document(self, path: Path) -> Node:
        if path not in self._documents:
            origin = Origin(library.label(path), path.parent, library.is_bundled(path))
            self._documents[path] = yaml.parse(disk.read_text(path), origin, self.faults)
        return self._documents[path]

    def kind_of(self, path: Path, depth: int = 0) -> kinds.FileKind | None:
        """What a file holds. One that starts from another with `use` is of the other's kind."""
        document = self.document(path)
        used = document.find("use")
        if used and isinstance(used.value, str) and depth < limits.MOST_FILE_DEPTH:
            with suppress(ValueError):  # Drafting will report a file that cannot be read.
                other = library.locate(used.value, path.parent, *library.SHELVES)
                return kinds.recognise(document, or_else=self.kind_of(other, depth + 1))
        return kinds.recognise(document, or_else=None) or (kinds.SHIP if used else None)

    def whole_file(self, shape: Record, document: Node, path: Path) -> Node:
        """The draft of what a file holds, with its wrapper and its variants set aside."""
        if not isinstance(document.value, dict):
            held = "is empty" if document.value == "" else "should hold keys, such as 'name: ...'"
            return self.faults.add(document, f"this file {held}")
        aside = [key for key in document.entries if names.match(key, ("variants", "$schema"))]
        body = self._unwrapped(shape, document.without(*aside))
        self._reading.append(path.resolve())
        try:
            draft = self.draft(Many(shape) if shape.cls is Rig else shape, body)
        finally:
            self._reading.pop()
        if "name" in shape.fields and isinstance(draft.value, dict) and "name" not in draft.value:
            name = document.find("name") or document.holding(library.title(path))
            draft = draft.put("name", self.draft(shape.fields["name"].shape, name, "name"))
        return draft

    def _unwrapped(self, shape: Record, document: Node) -> Node:
        if not (wrapper := kinds.KINDS[shape.cls].wrapper):
            return document
        labels = [key for key in ("name", "note") if key not in shape.fields]
        inner = None if shape.field(wrapper) else document.find(wrapper)
        if inner is None:
            return document.without(*(key for key in document.entries if names.match(key, labels)))
        expected = (wrapper, "name", "note")
        for key, child in document.entries.items():
            if not names.match(key, expected):
                self.faults.add(child, names.unknown("key", key, expected))
        return inner

    def draft(self, shape: Shape, node: Node, key: str = "") -> Node:
        """The draft of one value. `key` is what messages call it."""
        self._values += 1
        if self._limited and self._values > limits.MOST_VALUES_IN_ALL:
            limit = too_many(limits.MOST_VALUES_IN_ALL, "values")
            raise node.error(f"with the files that it names, {limit}")
        if node.value is BAD:
            return node
        if node.value == "" and not node.quoted:
            return self._fail(node, key, "it has no value; give one, or take the line out")
        match shape:
            case Maybe(inner):
                return node.holding(None) if node.says_none else self.draft(inner, node, key)
            case Leaf():
                return self._leaf(shape, node, key)
            case Many():
                return self._many(shape, node, key)
            case Keyed(Leaf(scalars.ANY_SKILL)):
                return characters.skill_table(self, shape, node)
            case Keyed():
                return self._keyed(shape, node, key)
            case Record():
                return self._record(shape, node, key)

    def _fail(self, node: Node, key: str, message: str, advice: str = "") -> Node:
        return self.faults.add(node, f"{key}: {message}" if key else message, advice)

    def _leaf(self, shape: Leaf, node: Node, key: str) -> Node:
        if shape.prose and node.items and all(isinstance(it.value, str) for it in node.items):
            node = node.holding("\n".join(f"- {line.value}" for line in node.items))
        if not isinstance(node.value, str):
            found = "a list" if isinstance(node.value, list) else "keys"
            quote = " (quote text that has ': ')" if found == "keys" else ""
            advice = hints.example(shape, key) or quote
            return self._fail(node, key, f"one value is expected here, not {found}{advice}")
        try:
            return Node(scalars.read(shape, node.value), node.origin, node.line, typed=node.value)
        except ValueError as error:
            return self._fail(node, key, f"{error}{hints.besides(key)}")

    def _many(self, shape: Many, node: Node, key: str) -> Node:
        if node.says_none:
            return node.holding([])
        written = node.as_list
        if isinstance(node.value, str) and _parted_by_commas(shape.item, node):
            written = [node.holding(part) for part in _COMMA.split(node.value)]
        elif isinstance(node.value, str) and isinstance(shape.item, Many) and "," in node.value:
            both = f"write [{node.value}] for several, or [[{node.value}]] for one"
            return self._fail(node, key, f"this could be read two ways; {both}")
        if len(written) > limits.MOST_ENTRIES:
            return self._fail(node, key, too_many(limits.MOST_ENTRIES, "entries"))
        drafts = [self.draft(shape.item, each, key) for each in written]
        if isinstance(bare(shape.item), Record):  # One rig's file may hold several machines.
            drafts = [item for each in drafts for item in each.as_list]
        return node.holding(drafts)

    def _keyed(self, shape: Keyed, node: Node, key: str) -> Node:
        """A table. A row that says `none` is taken out."""
        if node.says_none or node.value == []:
            return node.holding({})
        if not isinstance(node.value, dict):
            return self._needs_keys(shape, node, key, "name")
        entries: dict[object, Node] = {}
        first: dict[object, Node] = {}
        for typed, child in node.entries.items():
            name = self._leaf(shape.key, child.holding(typed), key).value
            value = child.holding(None) if child.says_none else self.draft(shape.item, child, typed)
            if name is not BAD and first.setdefault(same(name), child) is not child:
                self.faults.add(child, yaml.repeated(typed, first[same(name)]))
            elif name is not BAD:
                entries[name] = value
        return node.holding(entries)

    def _record(self, shape: Record, node: Node, key: str) -> Node:
        if isinstance(node.value, dict) and shape.cls is Member:
            return self._fields(shape, characters.member_keys(node, self.faults))
        if isinstance(node.value, dict):
            return self._fields(shape, node)
        if shape.cls is Crew and node.items and all(each.entries for each in node.items):
            return self._fields(shape, node.holding({"members": node}))
        if shape.cls is HouseRules and (isinstance(node.value, list) or node.says_none):
            layers = (self.draft(shape, each, key) for each in node.items)
            return reduce(use_and_add.merged, layers, node.holding({}))
        if isinstance(node.value, list) and shape.cls is SideDefinition:
            return self._fields(shape, node.holding({"ships": node}))
        if isinstance(node.value, list):
            message = f"keys and values are expected here, not a list{hints.example(shape)}"
            return self._fail(node, key, message)
        if shape.cls in kinds.KINDS and not (shape.cls is Crew and node.value.isdecimal()):
            return self._named(shape, node, key)
        if shape.cls is Computer:
            return self._fields(shape, _computer(node))
        if shape.short:
            return self._fields(shape, node.holding({shape.short: node}))
        return self._needs_keys(shape, node, key, next(iter(shape.fields), "key"))

    def _needs_keys(self, shape: Shape, node: Node, key: str, first: str) -> Node:
        example = hints.example(shape, key) or f", as in {{{first}: ...}}"
        return self._fail(node, key, f"keys and values are expected here{example}")

    def _fields(self, shape: Record, node: Node) -> Node:
        entries: dict[str, Node] = {}
        others: dict[str, Node] = {}
        for typed, child in node.entries.items():
            if field := shape.field(typed):
                if field.key in entries:
                    self.faults.add(child, yaml.repeated(field.key, entries[field.key]))
                entries[field.key] = self.draft(field.shape, child, field.key)
            elif first := node.holding(others).find(typed):
                self.faults.add(child, yaml.repeated(typed, first))
            else:
                others[typed] = child
                if len(others) > limits.MOST_PATHS:
                    raise child.error(
                        too_many(limits.MOST_PATHS, "paths, or keys that are unknown")
                    )
        draft = node.holding(entries)
        return self._amended(shape, draft, node.holding(others)) if others else draft

    def _amended(self, shape: Record, draft: Node, others: Node) -> Node:
        """Apply the keys that are no field: `use`, `add` and paths. Any other is a mistake."""
        verbs = ("use", "add") if shape.cls in kinds.KINDS else ()
        if verbs and (used := others.find("use")):
            base = self._used(shape, used)
            if shape.cls is Design and use_and_add.alters_price([*draft.entries, *others.entries]):
                base = base.without("cost") if base.entries else base
            draft = use_and_add.laid_over(shape, base, draft)
        if verbs and (added := others.find("add")):
            draft = use_and_add.added(self.faults, draft, self.draft(shape, added, "add"))
        for typed, child in others.entries.items():
            if "." in typed:
                draft = paths.changed(self, shape, draft, typed, child)
            elif not names.match(typed, verbs):
                draft = self._unknown_key(shape, draft, typed, child, verbs)
        return draft

    def _unknown_key(
        self, shape: Record, draft: Node, typed: str, child: Node, verbs: tuple[str, ...]
    ) -> Node:
        message = hints.unknown_key(shape, typed, verbs)
        if child.value == "" and not child.quoted:
            message += " (a key needs a colon and a space; quote text that has a comma)"
        failed = self.faults.add(child, message)
        meant = names.nearest(typed, [*shape.fields, *verbs])
        if meant == "use":
            return failed
        lacking = meant in shape.fields and meant not in draft.entries and draft.value is not BAD
        return draft.put(meant, failed) if lacking else draft

    def _used(self, shape: Record, used: Node) -> Node:
        base = self.draft(shape, used, "use")
        if len(base.as_list) != 1:
            return self._fail(used, "use", "it holds several machines")
        return base.as_list[0]

    def _named(self, shape: Record, node: Node, key: str) -> Node:
        """What a path or a library name stands for."""
        kind, name, folder = kinds.KINDS[shape.cls], node.value.strip(), node.origin.folder
        if shape.cls is Doctrine and (built_in := names.match(name, BUILT_IN)):
            return node.holding({"name": node.holding(built_in)})
        if folder is None:
            return self._fail(node, key, f"'{name}' must be written out in full here")
        self._files_named += 1
        if self._files_named > limits.MOST_FILES_NAMED:
            raise node.error(too_many(limits.MOST_FILES_NAMED, "files"))
        try:
            path = library.locate(name, folder, kind.name)
        except InputError as error:
            if shape.cls is Doctrine and not Path(name).suffix:
                known = [*BUILT_IN, *library.shelf(kind.name)]
                return self.faults.add(node, names.unknown(kind.name, name, known))
            copies = hints.copies(name) if shape.cls is Design else ""
            return self._fail(node, key, error.faults[0].message + copies, error.faults[0].advice)
        if path.resolve() in self._reading:
            loop = [*self._reading[self._reading.index(path.resolve()) :], path]
            return self._fail(node, key, f"this loops: {' uses '.join(p.name for p in loop)}")
        if len(self._reading) > limits.MOST_FILE_DEPTH:
            limit = f"files name files past the limit of {limits.MOST_FILE_DEPTH}"
            return self._fail(node, key, limit)
        try:
            document = self.document(path)
        except InputError as error:
            self.faults.extend(error)
            return node.holding(BAD)
        if (found := self.kind_of(path)) and found != kind:
            fault = kinds.mismatch(name, found, kind)
            return self._fail(node, key, fault.message, fault.advice)
        return node.holding(self.whole_file(shape, document, path).value)


def _parted_by_commas(item: Shape, node: Node) -> bool:
    """Whether text is a list without its brackets. Quotes keep a name with a comma whole."""
    if not isinstance(item, Leaf):
        return False
    return not node.quoted or any(kind is Software or scalars.choices(kind) for kind in item.kinds)


def _computer(node: Node) -> Node:
    """A computer as ship descriptions print it: `Model/4`, `Model 3/fib`, `1 bis`."""
    model = node.value.lower()
    options = {option: node.holding("true") for option in ("bis", "fib") if option in model}
    for option in options:
        model = model.replace(option, "")
    return node.holding({"model": node.holding(model.strip(" /,-") or node.value), **options})
