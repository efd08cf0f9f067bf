"""Finding what someone means by part of a name, or by the dice that they read out."""

import re
from collections.abc import Iterable

from ewar import names
from ewar.errors import InputError
from ewar.model.decisions import Thrown

_MOST_LISTED = 6
_FACES = re.compile(r"\d{1,6}(?:[\s,+]+\d{1,6}){0,999}")


class AmbiguousError(InputError):
    """Part of a name that several names have."""

    def __init__(self, typed: str, matches: list[str]) -> None:
        more = "; ..." if len(matches) > _MOST_LISTED else ""
        super().__init__(f"'{typed}' could be: {'; '.join(matches[:_MOST_LISTED])}{more}")
        self.matches = matches


def matching(typed: str, among: Iterable[str]) -> list[str]:
    """The name that was typed, or else those whose words begin as the typed words do, in order."""
    choices = list(dict.fromkeys(among))
    if whole := names.match(typed, choices):
        return [whole]
    found = [name for name in choices if _words(typed) and _abbreviates(typed, name)]
    # `lock` means `lock Corsair`, though `break lock of Corsair` holds the same words.
    plainest = min(found, key=len, default="")
    return [plainest] if found and all(_within(plainest, name) for name in found) else found


def pick(what: str, typed: str, among: Iterable[str]) -> str:
    """The one name that is meant. Raises InputError if there is none, or several."""
    choices = list(among)
    found = matching(typed, choices)
    if len(found) > 1:
        raise AmbiguousError(typed, found)
    if not found:
        raise InputError(names.unknown(what, typed, choices))
    return found[0]


def thrown(typed: str, count: int, sides: int) -> Thrown:
    """Dice as their faces, `3 4`, or their total, `7`."""
    if not _FACES.fullmatch(typed.strip()):
        raise InputError(f"'{typed}' is not dice; type each face, as in 3 4, or their total")
    faces = tuple(int(face) for face in re.findall(r"\d+", typed))
    dice = Thrown(sum(faces), faces if len(faces) > 1 or count == 1 else ())
    if objection := dice.objection(count, sides):
        raise InputError(objection)
    return dice


def _words(name: str) -> list[str]:
    return [names.key(word) for word in re.findall(r"[^\W_]+", name.replace("'", ""))]


def _abbreviates(typed: str, name: str) -> bool:
    """A number is never short for a longer one."""
    words = iter(_words(name))
    return all(
        any(word == part if part.isdigit() else word.startswith(part) for word in words)
        for part in _words(typed)
    )


def _within(name: str, other: str) -> bool:
    """Whether the other says the same of the same thing, with more words before or between."""
    words, others = _words(name), _words(other)
    rest = iter(others)
    return words[-1:] == others[-1:] and all(word in rest for word in words)
