"""The commented ship file for a paragraph that has been read."""

import textwrap
from collections.abc import Iterable, Iterator

from attrs import fields

from ewar.files.paragraphs.reading import Reading
from ewar.files.writing import to_yaml
from ewar.model.design import Design

_WIDEST = 96
_COMMENT_COLUMN = 32


def ship_file(reading: Reading, notes: Iterable[str]) -> str:
    """Each figure stands beside the words that it was read from."""
    left_out = [f"Not understood, and left out: {part.text}" for part in reading.not_understood]
    note = " ".join(["Imported from a ship paragraph.", *notes])
    return "".join(
        [
            *_comment(reading.purpose[:1].upper() + reading.purpose[1:]),
            *(line for remark in left_out for line in _comment(remark)),
            to_yaml({"name": reading.name, "note": note}),
            *_figures(reading),
        ]
    )


def _figures(reading: Reading) -> Iterator[str]:
    for field in fields(Design):
        if entry := reading.entries.get(field.name):
            first, _, rest = to_yaml({field.name: entry.value}).partition("\n")
            beside = f'{first:<{_COMMENT_COLUMN}} # "{entry.printed}"'
            if not entry.printed:
                yield f"{first}\n{rest}"
            elif len(beside) <= _WIDEST and not rest:
                yield f"{beside}\n"
            else:
                yield from (*_comment(f'"{entry.printed}"'), f"{first}\n{rest}")


def _comment(text: str) -> list[str]:
    return [f"# {line}\n" for line in textwrap.wrap(text, _WIDEST, break_on_hyphens=False)]
