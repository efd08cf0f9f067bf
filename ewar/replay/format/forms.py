"""Checking what a replay's JSON holds against the types that declare it.

A form is a type: a scalar, an enum, a `Literal`, a union, a list, a tuple, a dict, a `TypedDict`,
an attrs class or a `Keys`. Keys that a form lacks are a later release's, and are skipped.
"""

import typing
from collections.abc import Callable, Collection, Mapping
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, NotRequired, Union

import attrs

from ewar.model.record.events import Keys
from ewar.names import listed

Reader = Callable[[Any], Any]
"""Gives back a value that fits its form, as a tuple or an attrs object if the form is one."""

_WORDS: Final[dict[type, str]] = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    dict: "an object",
    list: "a list",
    NoneType: "null",
}
_ABSENT: Final = object()


class _MisfitError(Exception):
    def __init__(self, wanted: str) -> None:
        self.wanted = wanted
        self.path: list[object] = []
        """The keys that lead to the value. Lists count from 1."""


class Forms:
    """`known` has the values that each sort of reference, such as a `ShipName`, may have.

    Where the forms are `whole`, and not just the parts to be checked, other keys are taken out.
    """

    def __init__(self, known: Mapping[str, Collection[object]], whole: bool = False) -> None:
        self.known = known
        self.whole = whole
        self._reader: Callable[[Any], Reader] = cache(self._made)

    def read(self, form: object, value: object, what: str, key: str = "") -> Any:
        """Raises ValueError, naming the key at fault. `value` is `what`, or a `key` of it."""
        try:
            return self._reader(form)(value)
        except _MisfitError as misfit:
            path = ".".join(map(str, [key, *misfit.path] if key else misfit.path))
            raise ValueError(f"{what} needs '{path}' to be {misfit.wanted}") from None

    def _made(self, form: Any) -> Reader:
        origin, inner = typing.get_origin(form), typing.get_args(form)
        if form is Any or form is object:
            return lambda value: value
        if form in _WORDS:
            return partial(_of_type, form)
        if isinstance(form, Keys):
            return self._keys(form.forms, form.optional)
        if typing.is_typeddict(form):
            return self._keys(form.__annotations__, form.__optional_keys__)
        if origin is NotRequired:
            return self._reader(inner[0])
        if origin is Annotated:
            return self._annotated(*inner)
        if origin is Literal:
            return partial(_one_of, inner, listed([f"'{word}'" for word in inner], "or"))
        if origin in (Union, UnionType):
            return partial(_either, [self._reader(each) for each in inner])
        if origin is dict:
            return partial(_mapping, *map(self._reader, inner))
        if origin is list or (origin is tuple and inner[-1] is ...):
            return partial(_sequence, origin, self._reader(inner[0]))
        if origin is tuple:
            return partial(_row, [self._reader(each) for each in inner])
        if issubclass(form, Enum):
            return self._reader(Literal[tuple(member.value for member in form)])
        assert attrs.has(form), f"a replay cannot hold a {form}"
        return self._object(form)

    def _annotated(self, form: object, note: Any) -> Reader:
        """The note is the keys of an object, a sort of reference, or a function that parses it."""
        if isinstance(note, Keys):
            return self._reader(note)
        if isinstance(note, str):
            further = partial(_one_of, self.known[note], f"a {note} of this game")
        else:
            further = partial(_parsed, note)
        read = self._reader(form)
        return lambda value: further(read(value))

    def _keys(self, forms: Mapping[str, object], optional: Collection[str]) -> Reader:
        # Most values are of a plain type, and are passed without a call.
        parts = [(key, form, self._reader(form)) for key, form in forms.items()]
        marked = [key for key, form in forms.items() if typing.get_origin(form) is NotRequired]
        optional = {*optional, *marked}

        def read(data: Any) -> Any:
            _of_type(dict, data)
            for key, form, reader in parts:
                value = data.get(key, _ABSENT)
                if type(value) is not form and not (value is _ABSENT and key in optional):
                    _at(key, reader, value)
            if self.whole:
                keep_only(data, forms)
            return data

        return read

    def _object(self, cls: Any) -> Reader:
        """A field that has a default may be left out, or be null."""
        parts = [
            (field.name, field.type, self._reader(field.type), field.default is attrs.NOTHING)
            for field in attrs.fields(cls)
        ]

        def read(data: Any) -> Any:
            _of_type(dict, data)
            given = {}
            for key, form, reader, needed in parts:
                value = data.get(key)
                if value is not None or needed:
                    given[key] = value if type(value) is form else _at(key, reader, value)
            return cls(**given)

        return read


NO_REFERENCES: Final = Forms({})
"""For what names no ship and no side."""


def keep_only(data: dict[str, Any], keys: Collection[str]) -> None:
    for key in data.keys() - keys:
        del data[key]


def _of_type(cls: type, value: object) -> Any:
    if type(value) is not cls:
        raise _MisfitError(_WORDS[cls])
    return value


def _at(key: object, reader: Reader, value: object) -> Any:
    try:
        return reader(value)
    except _MisfitError as misfit:
        misfit.path.insert(0, key)
        raise


def _one_of(values: Collection[object], wanted: str, value: object) -> Any:
    if value not in values:
        raise _MisfitError(wanted)
    return value


def _parsed(parse: Callable[[Any], object], value: object) -> Any:
    try:
        parse(value)
    except ValueError as error:
        raise _MisfitError(f"otherwise: {error}") from None
    return value


def _either(readers: list[Reader], value: object) -> Any:
    wanted = []
    for reader in readers:
        try:
            return reader(value)
        except _MisfitError as misfit:
            if misfit.path:  # It is of this sort, and the fault is further in.
                raise
            wanted.append(misfit.wanted)
    raise _MisfitError(listed(wanted, "or"))


def _mapping(key_reader: Reader, reader: Reader, data: object) -> Any:
    for key, value in _of_type(dict, data).items():
        _at(key, key_reader, key)
        _at(key, reader, value)
    return data


def _sequence(cls: type, reader: Reader, data: object) -> Any:
    return cls([_at(place, reader, value) for place, value in enumerate(_of_type(list, data), 1)])


def _row(readers: list[Reader], data: object) -> Any:
    if type(data) is not list or len(data) != len(readers):
        raise _MisfitError(f"a list of {len(readers)}")
    return tuple([_at(place + 1, readers[place], value) for place, value in enumerate(data)])
