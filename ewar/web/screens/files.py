"""Calls on the campaign's files as wholes: listing, reading, saving, deleting and checking."""

from pathlib import Path

from msgspec import Struct

from ewar.files.check.file import check_file
from ewar.files.glance import glance_at
from ewar.web.campaign.renames import follow_ship
from ewar.web.campaign.store import ABSENT
from ewar.web.cards import examined
from ewar.web.jobs.worker import Tell
from ewar.web.layout import fragment
from ewar.web.routes import Visit, call, job


class OneFile(Struct):
    file: str
    """Its path from the campaign's folder."""


class SomeFiles(Struct):
    files: list[str]


class FileListing(Struct):
    kinds: list[str] = []


class ListedFile(OneFile):
    kind: str
    title: str
    about: str
    changed: float


class FileText(OneFile):
    text: str
    version: str = ABSENT


class Saved(FileText):
    renamed_in: list[str] = []
    """The encounters into which a ship's new name has been written."""


class Receipt(Struct):
    receipt: str


def listing(visit: Visit, asked: FileListing) -> list[ListedFile]:
    """The folder's files, of any kind or of those named, the latest changed first."""
    return [ListedFile(*each) for each in visit.campaign.contents.of(*asked.kinds)]


def read(visit: Visit, asked: OneFile) -> FileText:
    """A file's text and its version, which is empty if the file is not there."""
    return FileText(asked.file, *visit.campaign.read(asked.file))


def save(visit: Visit, asked: FileText) -> Saved:
    """Replace the version that was read or, given none, make a file. 409 if another is there."""
    campaign, was = visit.campaign, visit.campaign.read(asked.file)
    stored = campaign.save(asked.file, asked.text, asked.version)
    return Saved(asked.file, *stored, list(follow_ship(campaign, asked.file, was, stored)))


def save_beside(visit: Visit, asked: FileText) -> OneFile:
    """Make a file under that name or, if a different file has it, the next like it."""
    return OneFile(visit.campaign.save_beside(asked.file, asked.text))


def delete(visit: Visit, asked: OneFile) -> Receipt:
    """Move a file to the folder's .trash."""
    return Receipt(visit.campaign.delete(asked.file).receipt)


def restore(visit: Visit, asked: Receipt) -> OneFile:
    """Bring a deleted file back."""
    return OneFile(visit.campaign.restore(asked.receipt))


def check(asked: SomeFiles, tell: Tell) -> dict[str, list[str]]:
    """The problems of each of these files that has any."""
    found = {}
    for file in asked.files:
        if problems := check_file(file).problems:
            found[file] = [each.message for each in problems]
            tell(found)
    return found


def cards(asked: SomeFiles, tell: Tell) -> dict[str, str]:
    """Each file's card as HTML, with its picture and its problems."""
    drawn = {}
    for file in asked.files:
        if glance := glance_at(Path(file)):
            drawn[file] = fragment("card.html", card=examined(file, glance))
            tell(drawn)
    return drawn


ROUTES = [
    call("/api/files/list", listing),
    call("/api/files/read", read),
    call("/api/files/save", save),
    call("/api/files/save-beside", save_beside),
    call("/api/files/delete", delete),
    call("/api/files/restore", restore),
    job("/api/files/check", check),
    job("/api/files/cards", cards),
]
