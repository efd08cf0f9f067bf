"""One value's text, read as the type that its field declares."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin

from ewar import names
from ewar.files.shapes import Leaf
from ewar.files.spellings import OTHER_WORDS
from ewar.limits import MOST_NAME_LENGTH, MOST_NOTE_LENGTH

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(
    r"(?:([^\W\d_]+)[\s/_-]*)?"
    r"([+-]?(?:\d{1,3}(?:[,_ ]\d{3})+|\d+|(?=\.))(?:\.\d+)?(?:e[+-]\d\d)?)"
    r"[\s-]*([^\W\d_]+|%)?"
)
_WORD_START = re.compile(r"\B(?=[A-Z])")
_MULTIPLES = {"kcr": 1_000, "mcr": 1_000_000}


def read(leaf: Leaf, typed: str) -> Any:
    """Raises ValueError, saying what was expected, if the text is none of the leaf's kinds."""
    if len(typed) > (most := MOST_NOTE_LENGTH if leaf.prose else MOST_NAME_LENGTH):
        raise ValueError(f"this is past the limit of {most:,} characters")
    text = unicodedata.normalize("NFC", typed).strip()
    if not text and not leaf.prose:
        raise ValueError("it has no value; give one, or take the line out")
    complaints = []
    for kind in leaf.kinds:
        try:
            return _READERS[kind](leaf, text) if kind in _READERS else _term(leaf, kind, text)
        except ValueError as error:
            complaints.append(str(error))
    raise ValueError("; or ".join(complaints))


def choices(kind: Any) -> list[Any]:
    """The values of an enumeration or a Literal; none for any other type."""
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return list(kind) if isinstance(kind, type) and issubclass(kind, Enum) else []


def _truth(leaf: Leaf, text: str) -> bool:
    if text.lower() not in _TRUTHS:
        raise ValueError(f"'{text}' is neither true nor false")
    return _TRUTHS[text.lower()]


def _amount(leaf: Leaf, text: str) -> Decimal:
    """A number, alone or with its field's name or unit: `+2`, `1,000`, `TL12`, `MCr1.5`."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).replace("\u2212", "-"))
    units = [names.key(word) for word in (found[1], found[3]) if word] if found else []
    if not found or not found[2].strip("+-") or not set(units) <= leaf.units:
        raise ValueError(f"'{text}' is not a number")
    amount = Decimal(re.sub("[,_ ]", "", found[2]))
    for unit in units:
        amount *= _MULTIPLES.get(unit, 1)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", found[2]) and int in leaf.kinds and amount < 1000:
        raise ValueError(f"'{text}' could be read two ways; write it without the dot")
    least, most = leaf.bounds
    if not least <= amount <= most:
        raise ValueError(f"{text} is out of range; the limits are {least:,} and {most:,}")
    return amount


def _whole(leaf: Leaf, text: str) -> int:
    amount = _amount(leaf, text)
    if amount != int(amount):
        raise ValueError(f"'{text}' is not a whole number")
    return int(amount)


def _term(leaf: Leaf, kind: Any, text: str) -> Any:
    if not (known := _vocabulary(kind)):
        return kind.parse(text)
    if names.key(text) not in known:
        what = _WORD_START.sub(" ", kind.__name__).lower() if isinstance(kind, type) else "choice"
        raise ValueError(names.unknown(what, text, map(str, choices(kind))))
    return known[names.key(text)]


@cache
def _vocabulary(kind: Any) -> dict[str, Any]:
    words = OTHER_WORDS.get(kind, {}) | {str(choice): choice for choice in choices(kind)}
    return {names.key(word): choice for word, choice in words.items()}


_READERS: dict[type, Callable[[Leaf, str], Any]] = {
    bool: _truth,
    int: _whole,
    float: lambda leaf, text: float(_amount(leaf, text)),
    str: lambda leaf, text: text,
}
