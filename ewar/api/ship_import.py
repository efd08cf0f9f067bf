"""Writing a ship's file from its paragraph in a book."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ewar.errors import Fault, InputError
from ewar.files import kinds
from ewar.files.disk import save
from ewar.files.load import open_text
from ewar.files.paragraphs.ship_file import read_paragraph, ship_file
from ewar.files.read.yaml import read_text
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import ICE, SECURITY
from ewar.names import capital
from ewar.rules.design.legality import review


class Imported(NamedTuple):
    ship: Design
    text: str
    """The ship file."""
    notes: list[str]
    """Where the printed figures break the design rules, or are played in a way worth knowing."""
    not_understood: list[Fault]
    """The words that were left out, each with its line."""


def import_ship(
    paragraph: str | Path, out: str | Path | None = None, *, overwrite: bool = False
) -> Imported:
    """Read the Cepheus ship paragraph in a text file, and write its ship file to `out` if given.

    Raises InputError, and writes nothing, if a combat figure is missing or unclear.
    """
    file = str(paragraph)
    reading = read_paragraph(read_text(paragraph), file)
    notes = [*_oddities(_loaded(ship_file(reading, []), file)), *reading.notes]
    text = ship_file(reading, notes)
    ship = _loaded(text, file)
    if out is not None:
        save(out, text, overwrite=overwrite)
    unread = [Fault(part.text, file, part.line) for part in reading.not_understood]
    return Imported(ship, text, notes, unread)


def _loaded(text: str, file: str) -> Design:
    try:
        ship: Design = open_text(text, kinds.SHIP, file).build()
    except InputError as error:
        # Their lines are those of a ship file that the user will never see.
        raise InputError(*(Fault(fault.message, file) for fault in error.faults)) from None
    return ship


def _oddities(ship: Design) -> Iterator[str]:
    by_tonnage = Design(ship.name, ship.tons)
    if (ship.hull, ship.structure) != (by_tonnage.hull, by_tonnage.structure):
        yield (
            f"Hull {ship.hull} and Structure {ship.structure} are as printed, though "
            f"{ship.tons:,} tons give {by_tonnage.hull} and {by_tonnage.structure}."
        )
    for remark in review(ship, HouseRules()):
        yield f"{capital(remark.message)}."
    if not any(program.name in (SECURITY, ICE) for program in ship.computer.software):
        yield "No Security program is printed, so none is fitted."
