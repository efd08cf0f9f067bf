"""`ewar import`."""

from pathlib import Path

from ewar.cli.options import Force, Json
from ewar.cli.output import report
from ewar.files import library
from ewar.files.paragraphs import ship_file
from ewar.files.write.to_data import to_data
from ewar.report.text import wrap


def import_ship(
    file: str, /, *, out: str | None = None, force: Force = False, json: Json = False
) -> None:
    """Write a ship's file from its paragraph in a book.

    Args:
        file: A text file that holds one ship's paragraph, in the Cepheus Engine's format.
        out: The ship file to write. Left out, it is named for FILE, in the current folder.
    """
    path = out or f"{library.title(Path(file))}.yaml"
    ship, _, notes, left_out = ship_file.import_ship(file, path, overwrite=force)

    def data() -> dict[str, object]:
        unread = [{"line": part.line, "text": part.message} for part in left_out]
        return {"file": path, "ship": to_data(ship), "notes": notes, "not_understood": unread}

    def text() -> str:
        unread = [f"line {part.line}: {part.message}" for part in left_out]
        lines = [f"Wrote {ship.name} to {path}."]
        for title, items in (("Notes:", notes), ("Not understood, and left out:", unread)):
            if items:
                lines += ["", title, *(wrap(item, "  - ", "    ") for item in items)]
        return "\n".join(lines)

    report(json, data, text)
