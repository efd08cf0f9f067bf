"""Finding where two pieces of plain data first differ."""

import json
from typing import Any, Final

_ABSENT: Final = object()
_LONGEST: Final = 60


def mismatch(recorded: Any, expected: Any, but: str, path: str = "") -> str:
    """`rolls.1.faces.2 is 6, but ... 2`, or "" if they are equal. Lists count from 1."""
    if recorded == expected:
        return ""
    if isinstance(recorded, list) and isinstance(expected, list):
        recorded, expected = dict(enumerate(recorded, 1)), dict(enumerate(expected, 1))
    if isinstance(recorded, dict) and isinstance(expected, dict):
        for key in expected | recorded:
            pair = recorded.get(key, _ABSENT), expected.get(key, _ABSENT)
            if found := mismatch(*pair, but, f"{path}.{key}".lstrip(".")):
                return found
    return f"{path} is {_shown(recorded)}, but {but} {_shown(expected)}"


def _shown(value: Any) -> str:
    text = "nothing" if value is _ABSENT else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."
