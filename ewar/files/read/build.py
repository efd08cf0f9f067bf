"""The last step of reading a file: making the frozen objects that its draft describes."""

from collections.abc import Callable, Mapping
from typing import Any

import attrs

from ewar import names
from ewar.errors import InputError
from ewar.files.read.field_types import Field, Keyed, Leaf, Many, Maybe, Record, Shape, bare
from ewar.files.read.nodes import BAD, Faults, Node, same
from ewar.limits import MOST_ROWS, too_many

Speller = Callable[[Any], Any]
"""Gives a name as the tables spell it. Raises ValueError for one that they lack."""
Finisher = Callable[[Any, Node], Any]


@attrs.define
class Builder:
    """Builds whatever is sound, and notes the faults of the rest.

    `spellers` act on the values of a class's field (on its keys, if it is a mapping), and
    `finishers` on each finished object of a class.
    """

    faults: Faults
    spellers: Mapping[tuple[type, str], Speller] = attrs.Factory(dict)
    finishers: Mapping[type, Finisher] = attrs.Factory(dict)
    built: dict[tuple[Node, int], Any] = attrs.field(factory=dict, init=False)

    def build(
        self, shape: Shape, node: Node, base: Any = None, spell: Speller | None = None
    ) -> Any:
        """The value, or BAD. Given a `base`, the draft holds only amendments to it."""
        if node.value is BAD or node.value is None:
            return node.value
        match shape := bare(shape):
            case Leaf():
                return self._spelled(node, node.value, spell)
            case Many():
                items = tuple(self.build(shape.item, each, spell=spell) for each in node.items)
                return BAD if any(each is BAD for each in items) else items
            case Keyed():
                return self._keyed(shape, node, base, spell)
            case Record():
                finished = isinstance(node.value, shape.cls)
                return node.value if finished else self._record(shape, node, base)

    def _spelled(self, node: Node, value: Any, spell: Speller | None) -> Any:
        try:
            return spell(value) if spell else value
        except ValueError as error:
            return self.faults.add(node, str(error)).value

    def _keyed(self, shape: Keyed, node: Node, base: Any, spell: Speller | None) -> Any:
        if len(node.entries) > MOST_ROWS:
            return self.faults.add(node, too_many(MOST_ROWS, "rows")).value
        table = dict(base or {})
        known = {same(key): key for key in table}
        given = set()
        for typed, child in node.entries.items():
            key = self._spelled(child, typed, spell)
            key = known.get(same(key), key)
            if key in given and key is not BAD:
                self.faults.add(child, f"'{key}' is given twice, once as '{typed}'")
            given.add(key)
            if base and type(key) is str and key not in base and not _defines(shape.item, child):
                table[key] = self.faults.add(child, _not_in_table(shape, key, base)).value
            elif child.value is None and not isinstance(shape.item, Maybe):
                if base and not isinstance(key, int):
                    table[key] = self.faults.add(child, f"the rules need '{key}'").value
                else:
                    table.pop(key, None)
            else:
                table[key] = self.build(shape.item, child, table.get(key) if base else None)
        if base and not table:
            return self.faults.add(node, "this table must keep at least one row").value
        if BAD in table or any(value is BAD for value in table.values()):
            return BAD
        # A table keyed by numbers is read in steps, from the lowest.
        return dict(sorted(table.items())) if shape.key.kinds == (int,) else table

    def _record(self, shape: Record, node: Node, base: Any) -> Any:
        values = {
            field.attribute.alias: self._field(shape, field, child, base)
            for key, child in node.entries.items()
            if (field := shape.fields[key]).attribute
        }
        missing = [key for key in shape.required if base is None and key not in node.entries]
        if missing:
            whose = f"'{node.get('name')}'" if node.get("name") else "this"
            needs = " and ".join(f"'{key}'" for key in missing)
            otherwise = ", or 'use' to start from another design" if "tons" in missing else ""
            self.faults.add(node, f"{whose} needs {needs}{otherwise}")
        if missing or any(value is BAD for value in values.values()):
            return BAD
        try:
            made = shape.cls(**values) if base is None else attrs.evolve(base, **values)
            finish = self.finishers.get(shape.cls)
            return finish(made, node) if finish else made
        except InputError as error:
            for fault in error.faults:
                self.faults.add(node, fault.message, fault.advice)
        except ValueError as error:
            self.faults.add(node, str(error.args[0]))
        return BAD

    def _field(self, shape: Record, field: Field, child: Node, base: Any) -> Any:
        spell = self.spellers.get((shape.cls, field.key))
        if base is not None and field.attribute:
            return self.build(field.shape, child, getattr(base, field.attribute.name), spell)
        # The copies of a ship share their nodes, so each part is built once.
        if (memo := (child, id(field))) not in self.built:
            self.built[memo] = self.build(field.shape, child, spell=spell)
        return self.built[memo]


def _defines(shape: Shape, node: Node) -> bool:
    """Whether an entry is whole, and so a new row of its table rather than a mistyped name."""
    shape = bare(shape)
    if isinstance(shape, Keyed):
        return bool(node.entries) and all(_defines(shape.item, n) for n in node.entries.values())
    if not isinstance(shape, Record) or not node.entries:
        return node.value is BAD
    return bool(shape.required) and all(key in node.entries for key in shape.required)


def _not_in_table(shape: Keyed, key: str, base: Mapping[str, object]) -> str:
    message = names.unknown("entry", key, base)
    item = bare(shape.item)
    item = bare(item.item) if isinstance(item, Keyed) else item
    needs = item.required if isinstance(item, Record) else []
    return f"{message} (a new one needs {', '.join(needs)})" if needs else message
