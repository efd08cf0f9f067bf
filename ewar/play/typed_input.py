"""Finding what someone means by part of a name, or by the dice that they read out."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ewar import names
from ewar.errors import InputError
from ewar.model.decisions import Thrown

_MOST_LISTED = 6
_NUMBER = re.compile(r"(total=?|=)?(\d{1,6})")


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


class DiceNumber(NamedTuple):
    """One of the numbers that someone reads out from their dice."""

    value: int
    is_total: bool
    """Whether it was marked as the total of a roll, as in `total=9`."""


def dice_numbers(typed: str) -> list[DiceNumber]:
    """The numbers in `3 4`, `3,4`, `3+4` or `total=7`. Raises InputError for anything else."""
    numbers = []
    for word in re.findall(r"[^\s,+]+", re.sub(r"(total|=)\s+", r"\1", typed.lower())):
        if not (found := _NUMBER.fullmatch(word)):
            raise InputError(f"'{word}' is not a die; write them like 4,5 or total=9")
        numbers.append(DiceNumber(int(found[2]), bool(found[1])))
    return numbers


def as_roll(numbers: Sequence[DiceNumber], count: int, sides: int) -> Thrown:
    """One roll, from its faces or its total. Raises InputError if the dice cannot show that."""
    if len(numbers) == 1 < count:
        dice = Thrown(numbers[0].value)
    elif count > 1 and any(number.is_total for number in numbers):
        raise InputError(f"give {count} faces or one total, not both")
    else:
        # A ten-sided die shows its 10 as 0, and a pair of them their 100 as 00.
        faces = tuple(face or (sides if sides in (10, 100) else 0) for face, _ in numbers)
        dice = Thrown(sum(faces), faces)
    if objection := dice.objection(count, sides):
        raise InputError(objection)
    return dice


def thrown(typed: str, count: int, sides: int) -> Thrown:
    """One roll, typed as its faces, `3 4`, or as their total, `7`."""
    try:
        numbers = dice_numbers(typed)
    except InputError:
        numbers = []
    if not numbers:
        raise InputError(f"'{typed}' is not dice; type each face, as in 3 4, or their total")
    return as_roll(numbers, count, sides)


def _words(name: str) -> list[str]:
    return [names.key(word) for word in re.findall(r"[^\W_]+", name.replace("'", ""))]


def _abbreviates(typed: str, name: str) -> bool:
    """Whether the typed words begin words of the name, in order. A number must be whole."""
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
