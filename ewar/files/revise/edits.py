"""A form's change, made to a file's text. It is kept only if it alters nothing else."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, Final, NamedTuple

from ruamel.yaml.error import YAMLError

from ewar import names
from ewar.errors import InputError
from ewar.files import kinds
from ewar.files.edit.fleets import Steps
from ewar.files.read.field_types import Leaf, Many, bare, record
from ewar.files.revise.manuscript import Manuscript, child_of
from ewar.files.revise.pen import Pen, renamed
from ewar.files.revise.plain import plain, within
from ewar.files.revise.round_trip import RoundTrip

_LABELS: Final = ("name", "note", "variants", "$schema")
"""The keys that any file may have, beside what it holds."""
_BEYOND_THE_FORM: Final = (
    "this file is laid out in a way that the form cannot change safely; make that change as text"
)


class Revision(NamedTuple):
    path: Steps
    """Keys as the classes spell them, and list indexes from 0. One past the end adds an entry."""
    value: Any = None
    """Plain data, or None to take the value out."""
    new_key: str | None = None
    """Another name for a table's row, such as a side."""


def revised(manuscript: Manuscript, revision: Revision) -> Manuscript:
    """Raises InputError if the change cannot be made. One that brings a fault can."""
    if not (manuscript.kind and manuscript.document.entries and revision.path):
        raise InputError("the text has to be mended before the form can change it")
    try:
        return _written(manuscript, revision)
    except InputError:
        if not (paths := _named_paths(manuscript)):
            raise
    new = _written(_settled(manuscript, paths), revision)
    if not _only_change(manuscript, new, revision):
        raise InputError(_BEYOND_THE_FORM)
    return new


def _named_paths(manuscript: Manuscript) -> list[str]:
    """An encounter's keys that start with a side or a ship, and so override what `sides` says."""
    if manuscript.kind is not kinds.SCENARIO:
        return []
    own = [*record(manuscript.kind.cls).fields, *_LABELS, "use", "add"]
    keys = map(str, manuscript.document.entries)
    return [key for key in keys if not names.match(key.partition(".")[0], own)]


def _settled(manuscript: Manuscript, paths: list[str]) -> Manuscript:
    """The same encounter, with what those paths set written where a form would write it."""
    try:
        trip = RoundTrip(manuscript.text)
        for path in paths:
            trip.data.pop(path, None)
        new = Manuscript(manuscript.file, trip.text())
    except YAMLError:
        raise InputError(_BEYOND_THE_FORM) from None
    without, wanted = (plain(each, each.shape, each.draft) for each in (new, manuscript))
    return reduce(_written, _differences(without, wanted, ()), new)


def _differences(old: Any, new: Any, path: Steps) -> Iterator[Revision]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (one, other) in enumerate(zip(old, new, strict=True)):
            yield from _differences(one, other, (*path, index))
    elif old != new:
        yield Revision(path, new)


def _written(manuscript: Manuscript, revision: Revision) -> Manuscript:
    for gentle in (True, False):
        try:
            trip = RoundTrip(manuscript.text)
            _write(Pen(manuscript, trip, revision.value, revision.new_key, gentle), revision.path)
            new = Manuscript(manuscript.file, trip.text())
        except YAMLError:
            break
        if new.kind is manuscript.kind and _only_change(manuscript, new, revision):
            return new
    raise InputError(_BEYOND_THE_FORM)


def _is_label(manuscript: Manuscript, path: Steps) -> bool:
    assert manuscript.kind
    return path[0] in _LABELS and path[0] not in record(manuscript.kind.cls).fields


def _write(pen: Pen, path: Steps) -> None:
    manuscript, top = pen.manuscript, pen.trip.data
    assert manuscript.kind
    if _is_label(manuscript, path):
        return _write_label(pen, top, path)
    wrapper, shape = manuscript.kind.wrapper, manuscript.shape
    key = names.match(wrapper, top) if wrapper else None
    if key is None and isinstance(shape, Many):  # One machine's keys, which may become two's.
        top[key := wrapper] = {it: top.pop(it) for it in list(top) if not names.match(it, _LABELS)}
    if key is None:
        pen.write(shape, top, manuscript.draft, path)
    else:
        top[key] = pen.write(shape, top[key], manuscript.draft, path)
    return None


def _write_label(pen: Pen, table: Any, path: Steps) -> None:
    key = names.match(str(path[0]), table) or str(path[0])
    if path[1:]:
        if not isinstance(table.setdefault(key, {}), dict):
            table[key] = {}
        _write_label(pen, table[key], path[1:])
    elif pen.new_key is not None:
        renamed(table, key, pen.new_key)
    elif pen.value is not None:
        table[key] = pen.trip.fresh(pen.value)
    if pen.value is None and pen.new_key is None and not (path[1:] and table[key]):
        table.pop(key, None)


def _only_change(old: Manuscript, new: Manuscript, revision: Revision) -> bool:
    before, after = (plain(each, each.shape, each.draft) for each in (old, new))
    if _is_label(old, revision.path):
        return bool(before == after)
    return _same_beside(before, after, revision.path, revision) and _took(new, revision)


def _same_beside(old: Any, new: Any, steps: Steps, revision: Revision) -> bool:
    """Whether two drafts differ only at the end of these steps."""
    if not steps or not isinstance(old, dict | list):
        return True
    step, rest = steps[0], steps[1:]
    if isinstance(old, list):
        new, index = new if isinstance(new, list) else [], int(step)
        after = old[index + 1 :]
        others = old[:index] == new[:index] and after == new[len(new) - len(after) :]
        if not rest:
            return others and (revision.value is not None or len(new) == index + len(after))
        inner = old[index] if index < len(old) else None
        return others and len(new) > index and _same_beside(inner, new[index], rest, revision)
    new = new if isinstance(new, dict) else {}
    # A refit loses the published price of the design that it starts from.
    free = {step, "cost", None if rest else (revision.new_key or "").strip()}
    others = all(old.get(key) == new.get(key) for key in (old.keys() | new.keys()) - free)
    return others and _same_beside(old.get(step), new.get(step), rest, revision)


def _took(new: Manuscript, revision: Revision) -> bool:
    """Whether a single value is now as it was written, and no path elsewhere overrides it."""
    shape, node = new.shape, new.draft
    for step in revision.path:
        if (child := child_of(node, step)) is None:
            return True
        shape, node = within(shape, step), child
    single = isinstance(bare(shape), Leaf) and isinstance(revision.value, str)
    return not (single and node.typed) or node.typed == revision.value
