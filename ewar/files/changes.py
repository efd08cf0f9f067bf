"""Changes as `--set` takes them, however they were given."""

import json
from collections.abc import Mapping

from ewar.files.sources import Changes
from ewar.files.unstructuring import to_data


def as_typed(changes: Changes) -> tuple[str, ...]:
    """Each as `PATH=VALUE`, so that a command can repeat it."""
    if isinstance(changes, Mapping):
        return tuple(f"{path}={typed(value)}" for path, value in changes.items())
    return (changes,) if isinstance(changes, str) else tuple(changes)


def typed(value: object) -> str:
    """A Python value as it would be typed after `PATH=`."""
    data = to_data(value)
    if isinstance(data, str) and not data.startswith(("[", "{", '"', "'")):
        return data
    return json.dumps(data, ensure_ascii=False)
