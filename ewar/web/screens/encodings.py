"""Mending a file that is not UTF-8. Nothing is guessed: the GM picks the reading that is right."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from typing import Final, NamedTuple

from ewar.errors import Fault, InputError
from ewar.web.campaign.store import digest
from ewar.web.routes import Visit, call
from ewar.web.screens.files import OneFile

_ENCODINGS: Final = {
    "cp1252": "Windows, Western European",
    "mac_roman": "An older Mac",
    "cp850": "DOS",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
}
_MOST_LINES: Final = 3
_WIDTH: Final = 100


class Recoding(OneFile):
    encoding: str
    version: str
    """Of the bytes that were shown."""


class Rendering(NamedTuple):
    encoding: str
    label: str
    lines: list[str]
    """The first few that are not plain ASCII."""


def chooser(visit: Visit) -> str:
    data = visit.campaign.bytes_of(visit.file)
    renderings = [Rendering(name, label, _sample(text)) for name, label, text in _texts(data)]
    return visit.page(
        "encodings.html", file=visit.file, renderings=renderings, version=digest(data)
    )


def recode(visit: Visit, asked: Recoding) -> OneFile:
    """Save a file again as UTF-8. The original goes to the folder's .trash."""
    data = visit.campaign.bytes_of(asked.file)
    texts = {encoding: text for encoding, _, text in _texts(data)}
    if asked.encoding not in texts:
        raise InputError(Fault("it cannot be read in that encoding", asked.file))
    visit.campaign.supersede(asked.file, texts[asked.encoding], asked.version)
    return OneFile(asked.file)


def _texts(data: bytes) -> Iterator[tuple[str, str, str]]:
    """Each encoding that gives another text, with its label and that text."""
    data, seen = data.removeprefix(codecs.BOM_UTF8), set()
    # A few strays, pasted into a file that is otherwise UTF-8, need not garble the rest.
    texts = [("utf-8", "As it is, marking what cannot be read", data.decode(errors="replace"))]
    for encoding, label in _ENCODINGS.items():
        with suppress(UnicodeError):
            texts.insert(-1, (encoding, label, data.decode(encoding)))
    for encoding, label, text in texts:
        if text not in seen:
            seen.add(text)
            yield encoding, label, text


def _sample(text: str) -> list[str]:
    lines = [line.strip() for line in text.split("\n") if not line.isascii()][:_MOST_LINES]
    firsts = (next((n for n, it in enumerate(line) if not it.isascii()), 0) for line in lines)
    return [line[max(0, n - _WIDTH // 2) :][:_WIDTH] for line, n in zip(lines, firsts, strict=True)]


ROUTES = [call("/api/files/recode", recode)]
