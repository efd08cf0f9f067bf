"""What `ewar import` made of some pasted text."""

from ewar.files.paragraphs.ship_file import Imported
from ewar.files.sheets.crew_file import ImportedCrew
from ewar.files.write.to_data import to_data
from ewar.names import counted, listed
from ewar.report.text import wrap


def as_data(imported: Imported | ImportedCrew, file: str) -> dict[str, object]:
    data: dict[str, object] = {"file": file, "ship": to_data(imported.ship)}
    if isinstance(imported, ImportedCrew):
        data["characters"] = [
            to_data(member) | {"reason": reason} for member, reason in imported.characters
        ]
    unread = [{"line": part.line, "text": part.message} for part in imported.not_understood]
    return data | {"notes": _notes(imported), "not_understood": unread}


def as_text(imported: Imported | ImportedCrew, file: str) -> str:
    if isinstance(imported, Imported):
        lines = [f"Wrote {imported.ship.name} to {file}."]
    else:
        lines = _crew(imported, file)
    unread = [f"line {part.line}: {part.message}" for part in imported.not_understood]
    for title, items in (("Notes:", _notes(imported)), ("Not understood, and left out:", unread)):
        if items:
            lines += ["", title, *map(_item, items)]
    return "\n".join(lines)


def _notes(imported: Imported | ImportedCrew) -> list[str]:
    if not (isinstance(imported, Imported) and imported.ashore):
        return imported.notes
    ashore = f"The file also holds {listed(imported.ashore)}, whom --add-to can put aboard."
    return [*imported.notes, ashore]


def _crew(imported: ImportedCrew, file: str) -> list[str]:
    people = counted(len(imported.characters), "character")
    posts = [_item(f"{who.name}: {listed(who.post)} ({why})") for who, why in imported.characters]
    if imported.ship:
        return [f"Added {people} to {imported.ship.name}, in {file}.", *posts]
    return [f"Wrote {people} to {file}.", *posts, f"A ship takes them with 'crew: {file}'."]


def _item(text: str) -> str:
    return wrap(text, "  - ", "    ")
