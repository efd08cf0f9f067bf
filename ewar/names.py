"""Names: the one rule for matching them as people type them, and their place in a sentence."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from ewar.errors import InputError
from ewar.windows import is_device

Name = TypeVar("Name", bound=str)

_SEPARATORS = re.compile(r"[\s_/'\u2018\u2019\u201c\u201d\u2010-\u2015-]+")
_SPELLINGS = {
    "armor": "armour",
    "defense": "defence",
    "maneuver": "manoeuvre",
    "specialized": "specialised",
}
_VARIANT = re.compile("|".join(_SPELLINGS))
_MOST_LISTED = 30
_LEAST_LIKENESS = 0.65
_LEAST_PART = 4
_LONGEST_SLUG = 50


def visible(text: str) -> str:
    """Text as it looks: in ordinary characters, and without those that take up no room."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(char for char in plain if unicodedata.category(char) != "Cf")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What is left of a name without its case, its separators and its American spelling."""
    bare = _SEPARATORS.sub("", visible(name).casefold())
    return _VARIANT.sub(lambda found: _SPELLINGS[found[0]], bare)


def match(typed: str, names: Iterable[Name]) -> Name | None:
    """The name that `typed` spells, if any."""
    wanted = key(typed)
    return next((name for name in names if key(name) == wanted), None)


def nearest(typed: str, names: Iterable[Name]) -> Name | None:
    """The name most like `typed`, if any is much like it or is a part of it."""
    wanted, by_key = key(typed)[:200], {key(name): name for name in names}
    close = get_close_matches(wanted, by_key, n=1, cutoff=_LEAST_LIKENESS)
    if not close and len(wanted) >= _LEAST_PART:
        parts = [each for each in by_key if len(each) >= _LEAST_PART]
        parts = [each for each in parts if wanted in each or each in wanted]
        close = get_close_matches(wanted, parts, n=1, cutoff=0)
    return by_key[close[0]] if close else None


def unknown(what: str, typed: str, names: Iterable[str]) -> str:
    """The message for a name that matches nothing: the nearest, or else the choices."""
    choices = [str(name) for name in names]
    message = f"unknown {what} '{typed}'"
    if (close := nearest(typed, choices)) is not None:
        return f"{message}; did you mean '{close}'?"
    if not choices:
        return f"{message}; there are none"
    more = ", ..." if len(choices) > _MOST_LISTED else ""
    return f"{message}; the choices are {', '.join(choices[:_MOST_LISTED])}{more}"


def a(noun: str) -> str:
    """`a ship`, `an encounter`."""
    return f"an {noun}" if noun[:1].lower() in "aeiou" else f"a {noun}"


def capital(text: str) -> str:
    """The text with its first letter raised, and the rest as it is."""
    return text[:1].upper() + text[1:]


def third_person(phrase: str) -> str:
    """`break in` becomes `breaks in`."""
    verb, space, rest = phrase.partition(" ")
    regular = verb + ("es" if verb.endswith(("s", "ch", "sh", "o")) else "s")
    return {"are": "is", "have": "has"}.get(verb, regular) + space + rest


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 turn`, `3 turns`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def spelled(what: str, typed: str, names: Iterable[Name]) -> Name:
    """The name that `typed` spells. Raises InputError, with the nearest, if there is none."""
    choices = list(names)
    if (name := match(typed, choices)) is None:
        raise InputError(unknown(what, typed, choices))
    return name


def slug(name: str, or_else: str) -> str:
    """`The Duke's Ledger` becomes `the-dukes-ledger`. No slash or dot is left in it."""
    words = re.findall(r"[^\W_]+", name.lower().replace("'", ""))
    stem = "-".join(words)[:_LONGEST_SLUG] or or_else
    return f"{stem}-{or_else}" if is_device(stem) else stem
