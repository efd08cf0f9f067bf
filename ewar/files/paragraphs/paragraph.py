"""A paragraph being read. Readers strike out the words they use, so the rest can be listed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

from ewar.errors import Fault
from ewar.files.paragraphs.numbers import in_digits
from ewar.files.paragraphs.pasted import Sentence

Value = TypeVar("Value")
Match = re.Match[str]

STRUCK = "\0"
"""Stands in for each character that has been read."""
SET_ASIDE = "\1"
"""Stands in for each character that no reader may use, but that is still to be listed."""
REST = r"[^\n\0\1]*"
"""The rest of a sentence, as far as it is unread."""

_NEAR = 80


class Entry(NamedTuple):
    """The value of one key of the ship file, and the words that it was read from."""

    value: object
    printed: str = ""


class Paragraph:
    def __init__(self, sentences: list[Sentence], name: str, file: str) -> None:
        self.sentences = sentences
        self.file = file
        # A name such as `Jump-4 Courier` or `Seven Sisters` must not be read as a figure.
        named = re.compile(rf"\bthe {re.escape(name or 'ship')}(?!\w)", re.IGNORECASE)
        lines = [in_digits(named.sub("the ship", text)) + "\n" for text, _ in sentences]
        self.text = self.unread = "".join(lines)
        """One sentence a line, with its numbers in digits."""
        self._starts = [0, *accumulate(map(len, lines))]
        self.entries: dict[str, Entry] = {}
        self.notes: list[str] = []
        self.faults: list[Fault] = []

    def find(self, pattern: str) -> list[Match]:
        return list(re.finditer(pattern, self.unread, re.IGNORECASE))

    def take(self, pattern: str) -> list[Match]:
        """Every unread match, now struck out."""
        matches = self.find(pattern)
        for found in matches:
            self.strike(*found.span())
        return matches

    def strike(self, start: int, end: int, mark: str = STRUCK) -> None:
        self.unread = self.unread[:start] + mark * (end - start) + self.unread[end:]

    def around(self, found: Match, before: str, after: str = "(?!)") -> Match | None:
        """Words of its sentence, read or not, that come just before a match or just after."""
        start = self.text.rfind("\n", 0, found.start()) + 1
        leading = re.compile(rf"(?:{before})\Z", re.IGNORECASE)
        return leading.search(self.text, max(start, found.start() - _NEAR), found.start()) or (
            re.compile(after, re.IGNORECASE).match(self.text, found.end())
        )

    def figure(self, what: str, read: Callable[[Match], Value], *wordings: str) -> Value | None:
        """The figure under the first of the wordings that is used. The surest come first."""
        matches = next(filter(None, map(self.take, wordings)), [])
        return self.agreed(what, read, matches)

    def agreed(
        self, what: str, read: Callable[[Match], Value], matches: list[Match]
    ) -> Value | None:
        """The figure that the matches give, noted for the file. They must not differ."""
        if not matches:
            return None
        first = matches[0]
        if other := next((found for found in matches if read(found) != read(first)), None):
            self.refuse(f"two figures for {what}: '{first[0]}' and '{other[0]}'", other)
        self.entries[what] = Entry(read(first), first[0])
        return read(first)

    def refuse(self, message: str, found: Match | None = None) -> None:
        line = self.sentence_at(found.start()).line if found else 0
        self.faults.append(Fault(message, self.file, line))

    def missing(self, what: str, example: str) -> None:
        self.refuse(f"the paragraph does not give {what}; add it, in words like '{example}'")

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[bisect_right(self._starts, position) - 1]

    def spans(self) -> Iterator[tuple[Sentence, int, int]]:
        """Each sentence, with where it starts and ends in the text."""
        for sentence, (start, after) in zip(self.sentences, pairwise(self._starts), strict=True):
            yield sentence, start, after - 1
