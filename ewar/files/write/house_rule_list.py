"""House rules as a list of figures, and as the amendments that turn stock into them."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import Any, NamedTuple

import attrs

from ewar.fields import about, meanings
from ewar.files.read.field_types import is_record, key_of, stored_fields
from ewar.files.write.to_data import to_data
from ewar.model.figures.house_rules import SWITCHES, HouseRules, stock


class Difference(NamedTuple):
    """One house rule that is not stock. Both values are plain data; None stands for no entry."""

    steps: tuple[str, ...]
    stock: Any
    value: Any

    def __str__(self) -> str:
        return f"{'.'.join(self.steps)}: {written(self.value)} (stock: {written(self.stock)})"


class Figure(NamedTuple):
    """One house rule. Both values are plain data."""

    path: str
    default: Any
    value: Any
    source: str
    meaning: str


def differences(rules: HouseRules) -> list[Difference]:
    """What differs from stock. A High Guard switch stands for all the figures that it changes."""
    on = [switch for switch in SWITCHES if getattr(rules, switch)]
    return [*[Difference((it,), False, True) for it in on], *_differing((), stock(on), rules)]


def number_among(told: list[str], path: str) -> int:
    """The figure at a path, given the `differences` in words. A side's view has no more."""
    changed = re.search(rf"(?m)^{re.escape(path)}: (\d{{1,9}}) ", "\n".join(told))
    return int(changed[1] if changed else attrgetter(path)(HouseRules()))


def amendments(rules: HouseRules) -> dict[str, Any]:
    """What a file would have under `house_rules` to give these."""
    amended: dict[str, Any] = {}
    for steps, _, value in differences(rules):
        table = amended
        for step in steps[:-1]:
            table = table.setdefault(step, {})
        table[steps[-1]] = value
    return amended


def figures(rules: HouseRules) -> Iterator[Figure]:
    """Every value that can be amended, under its path."""
    yield from _figures(("house_rules",), HouseRules(), rules, "", "")


def written(value: object) -> str:
    """Plain data as it would be typed after `--set PATH=`."""
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {written(each)}' for key, each in value.items())}}}"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _parts(value: Any) -> dict[str, Any] | None:
    """The rows of a table or the fields of a group; None for a single figure."""
    if isinstance(value, dict):
        return {str(to_data(key)): each for key, each in value.items()}
    if is_record(cls := value.__class__):
        return {key_of(field): getattr(value, field.name) for field in stored_fields(cls)}
    return None


def _differing(steps: tuple[str, ...], before: Any, after: Any) -> Iterator[Difference]:
    if before == after:
        return
    old, new = _parts(before), _parts(after)
    if old is None or new is None:
        yield Difference(steps, to_data(before), to_data(after, brief=True))
        return
    for key in old | new:
        if key in old or new[key] is not None:
            yield from _differing((*steps, key), old.get(key), new.get(key))
        else:
            yield Difference((*steps, key), None, None)


def _figures(
    steps: tuple[str, ...], default: Any, value: Any, source: str, meaning: str
) -> Iterator[Figure]:
    defaults, values = _parts(default) or {}, _parts(value) or {}
    if not values:
        yield Figure(".".join(steps), to_data(default), to_data(value), source, meaning)
    fields = attrs.fields(type(value)) if is_record(type(value)) else ()
    sources = {key_of(field): about(field).source for field in fields}
    explained = meanings(type(value)) if fields else {}
    for key in defaults | values:
        said = explained.get(key, "") if fields else meaning
        row = defaults.get(key), values.get(key)
        yield from _figures((*steps, key), *row, sources.get(key) or source, said)
