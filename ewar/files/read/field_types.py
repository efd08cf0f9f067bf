"""What a field's declared type says about how its value is written in a file.

A field's metadata may add `range` (the least and the most), `also` (other names for its key)
and `units` (words that may stand beside its number). Text that defaults to "" is prose, which may
be long or empty.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeAlias, Union, get_args, get_origin, get_type_hints

import attrs

from ewar import names
from ewar.limits import MOST_NUMBER, MOST_SHIPS
from ewar.model.definitions.ship import Design

_MONEY = ("Cr", "kCr", "MCr", "credits")


class Leaf(NamedTuple):
    """One scalar, of the first of these types that it can be read as."""

    kinds: tuple[Any, ...]
    bounds: tuple[int, int] = (-MOST_NUMBER, MOST_NUMBER)
    units: frozenset[str] = frozenset()
    prose: bool = False


class Many(NamedTuple):
    item: "Shape"


class Keyed(NamedTuple):
    key: Leaf
    item: "Shape"


class Maybe(NamedTuple):
    inner: "Shape"


class Field(NamedTuple):
    key: str
    """Its name in a file."""
    shape: "Shape"
    attribute: "attrs.Attribute[Any] | None" = None
    """None for a key that loading uses up, as it does a ship's `count`."""

    @property
    def required(self) -> bool:
        return self.attribute is not None and self.attribute.default is attrs.NOTHING


class Record:
    """An attrs class. Its fields are looked into only when a file uses it."""

    def __init__(self, cls: type) -> None:
        self.cls = cls

    @cached_property
    def fields(self) -> dict[str, Field]:
        hints = get_type_hints(self.cls)
        fields = {key_of(each): _field(each, hints[each.name]) for each in stored_fields(self.cls)}
        if self.cls is Design:
            fields["count"] = Field("count", Leaf((int,), (0, MOST_SHIPS)))
        return fields

    @cached_property
    def _spellings(self) -> dict[str, Field]:
        others = {
            names.key(word): field
            for field in self.fields.values()
            if field.attribute
            for word in field.attribute.metadata.get("also", ())
        }
        return others | {names.key(key): field for key, field in self.fields.items()}

    def field(self, typed: str) -> Field | None:
        return self._spellings.get(names.key(typed))

    @cached_property
    def short(self) -> str | None:
        """The key that a bare value fills, as in `electronics: Advanced`."""
        required = [key for key, field in self.fields.items() if field.required]
        only = required[0] if len(required) == 1 and self.cls is not Design else None
        return getattr(self.cls, "SHORT", only)


Shape: TypeAlias = Leaf | Many | Keyed | Maybe | Record


@cache
def record(cls: type) -> Record:
    return Record(cls)


def shape_of(hint: Any) -> Shape:
    return _shape(hint, "", {})


def bare(shape: Shape) -> Leaf | Many | Keyed | Record:
    """The shape of the value itself, where None is allowed too."""
    return bare(shape.inner) if isinstance(shape, Maybe) else shape


def key_of(attribute: "attrs.Attribute[Any]") -> str:
    return attribute.name.removesuffix("_")


@cache
def stored_fields(cls: type) -> tuple["attrs.Attribute[Any]", ...]:
    return tuple(each for each in attrs.fields(cls) if each.init)


def is_record(cls: Any) -> bool:
    """Whether a class is written as a mapping. One with `parse` is written as one scalar."""
    return isinstance(cls, type) and attrs.has(cls) and not hasattr(cls, "parse")


def _field(attribute: "attrs.Attribute[Any]", hint: Any) -> Field:
    metadata = {"prose": attribute.default == "", **attribute.metadata}
    return Field(key_of(attribute), _shape(hint, key_of(attribute), metadata), attribute)


def _shape(hint: Any, key: str, metadata: Mapping[str, Any]) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        kinds = tuple(each for each in arguments if each is not NoneType)
        inner = _shape(kinds[0], key, metadata) if len(kinds) == 1 else _leaf(kinds, key, metadata)
        return Maybe(inner) if NoneType in arguments else inner
    if origin in (tuple, Sequence):
        return Many(_shape(arguments[0], key, metadata))
    if origin in (dict, Mapping):
        keys = _leaf(arguments[:1], key, {"units": ("model", "level", "TL")})
        return Keyed(keys, _shape(arguments[1], key, metadata))
    return record(hint) if is_record(hint) else _leaf((hint,), key, metadata)


def _leaf(kinds: tuple[Any, ...], key: str, metadata: Mapping[str, Any]) -> Leaf:
    units = (key, *metadata.get("units", ()), *(_MONEY if key in ("cost", "price") else ()))
    return Leaf(
        kinds,
        metadata.get("range", (-MOST_NUMBER, MOST_NUMBER)),
        frozenset(map(names.key, units)),
        metadata.get("prose", False),
    )
