"""Telling whether pasted text is a ship or some characters."""

from pathlib import Path

from ewar.files.paragraphs.campaign_notes import SURE_MARKS, ship_marks
from ewar.files.paragraphs.pasted import pasted_text
from ewar.files.paragraphs.ship_file import Imported, import_ship
from ewar.files.sheets.crew_file import ImportedCrew, import_characters
from ewar.files.sheets.pasted_sheets import PastedSheets


def import_file(
    pasted: str | Path, out: str | Path | None = None, *, overwrite: bool = False
) -> Imported | ImportedCrew:
    """Import whatever a text file holds. Of a ship and characters, it is the ship."""
    file, text = pasted_text(pasted)
    reading = PastedSheets(file)
    reading.read(text)
    is_ship = ship_marks(text) >= SURE_MARKS
    people = [sheet.name for sheet in reading.sheets if sheet.scores or not is_ship]
    if people and not is_ship:
        return import_characters(pasted, out, overwrite=overwrite)
    imported = import_ship(pasted, out, overwrite=overwrite)
    return imported._replace(ashore=tuple(filter(None, people)))
