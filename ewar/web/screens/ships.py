"""Ships: the campaign's and the library's, those that are pasted in, their crews and sheets."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Final

from msgspec import Meta, Struct

from ewar import names
from ewar.api.reference import show
from ewar.errors import InputError
from ewar.files import disk, kinds, library
from ewar.files.check.file import check_file
from ewar.files.importing import import_file
from ewar.files.paragraphs.ship_file import Imported
from ewar.files.revise.edits import Revision, revised
from ewar.files.revise.manuscript import Manuscript
from ewar.files.sheets.crew_file import ImportedCrew, import_characters, member_as_written
from ewar.files.write.short_form import as_written, to_yaml
from ewar.limits import MOST_NAME_LENGTH, MOST_NESTING
from ewar.model.definitions.ship import Design
from ewar.model.terms import System, Trait
from ewar.report.library import sheet_rows
from ewar.web.cards import library_cards, shelved
from ewar.web.forms.starters import RIG
from ewar.web.layout import fragment
from ewar.web.portraits import portrait
from ewar.web.routes import Visit, call, page
from ewar.web.screens.editor import Drafted
from ewar.web.screens.files import OneFile

_PASTED: Final = "Pasted ship.txt"
"""What pasted text is read as. A ship that the text does not name is named for it."""
_ABOARD: Final = "the ship.yaml"
_BLANK: Final = {"tons": 200, "thrust": 1, "jump": 1}
_HIT_TRACKS: Final = (
    *(System.SENSORS, System.BRIDGE, System.POWER_PLANT, System.M_DRIVE),
    *(System.J_DRIVE, System.FUEL, System.HOLD, System.COMPUTER),
)


class NewShip(Struct):
    name: Annotated[str, Meta(max_length=MOST_NAME_LENGTH)] = ""
    use: str = ""
    """A library ship to start from."""


class NewRig(Struct):
    pass


class Pasted(Struct):
    pasted: str


class PastedInto(Drafted):
    pasted: str
    crew: Annotated[list[str | int], Meta(max_length=MOST_NESTING)]
    """The path to the crew that they join."""


class Understood(Drafted):
    html: str
    """What was made of the pasted text."""


def ships(visit: Visit) -> str:
    contents = visit.campaign.contents
    return visit.page(
        "ships.html",
        own=shelved(contents.of("ship")),
        parts=shelved(contents.of("rig", "crew", "virus", "program")),
        library=library_cards("ship"),
        rigs=library_cards("rig"),
    )


def sheet(visit: Visit) -> str:
    """A ship of the campaign's or, by `library`, of the library's."""
    name = visit.query.get("library")
    bundled = name and names.spelled("library ship", name, library.shelf("ship"))
    shown = show(library.shelf("ship")[bundled] if bundled else visit.file)
    if not isinstance(ship := shown.value, Design):
        raise InputError(f"only a ship has a sheet, and this is {names.a(shown.kind)}")
    rows = {label: [*filter(None, lines)] for label, lines in sheet_rows(ship, shown.rules).items()}
    mounts = {System.TURRET: ship.turrets, System.BAY: ship.bays}
    numbered = [f"{kind} {n + 1}" for kind, held in mounts.items() for n in range(len(held))]
    return visit.page(
        "sheet.html",
        ship=ship,
        rows=rows,
        portrait=portrait(ship, shown.rules),
        tracks=[*_HIT_TRACKS, *numbered],
        traits=[trait.lower() for trait in Trait],
        bundled=bundled,
    )


def new_ship(visit: Visit, asked: NewShip) -> OneFile:
    """Start a ship's file, from one of the library's or from a bare hull."""
    used = asked.use and names.spelled("library ship", asked.use, library.shelf("ship"))
    name = asked.name.strip() or "New ship"
    written = {"use": used, "name": name} if used else {"name": name, **_BLANK}
    return OneFile(visit.campaign.create(name, to_yaml(written)))


def new_rig(visit: Visit, asked: NewRig) -> OneFile:
    """Start a rig's file."""
    return OneFile(visit.campaign.create("rig", to_yaml({"name": "New rig", "rig": RIG})))


def paste(visit: Visit, asked: Pasted) -> Understood:
    """Make a ship's file from its description or its text, or a crew's from character sheets."""
    with disk.unsaved({_PASTED: asked.pasted, _ABOARD: asked.pasted}), _in_the_paste():
        imported = _ship_file(asked.pasted) or import_file(_PASTED)
    title = imported.ship.name if isinstance(imported, Imported) else "party"
    file = visit.campaign.create(title, imported.text)
    return Understood(file, imported.text, _account(imported, file))


def _ship_file(pasted: str) -> Imported | None:
    """Text that is already a ship's file is kept whole."""
    manuscript = Manuscript(_ABOARD, pasted)
    if manuscript.kind is not kinds.SHIP or check_file(_ABOARD).faults:
        return None
    ship = manuscript.built(Design, manuscript.draft)
    return Imported(ship, pasted, [], []) if ship else None


def seat(visit: Visit, asked: PastedInto) -> Understood:
    """Add pasted characters to a draft's crew, each at a post that suits them. Nothing is saved."""
    manuscript = Manuscript(visit.campaign.checked(asked.file), asked.text)
    holder, texts = manuscript.part(asked.crew[:-1]), {_PASTED: asked.pasted}
    if asked.crew and holder and (ship := manuscript.built(Design, holder)):
        texts[_ABOARD] = to_yaml(as_written(ship, manuscript.rules))
    with disk.unsaved(texts), _in_the_paste():
        legal = _ABOARD in texts and check_file(_ABOARD).ok
        imported = import_characters(_PASTED, ship=_ABOARD if legal else None)
    members = manuscript.part([*asked.crew, "members"])
    for place, (member, _) in enumerate(imported.characters, len(members.items) if members else 0):
        revision = Revision((*asked.crew, "members", place), member_as_written(member))
        manuscript = revised(manuscript, revision)
    return Understood(manuscript.file, manuscript.text, _account(imported, None))


@contextmanager
def _in_the_paste() -> Iterator[None]:
    """Faults are placed by their line alone, as the GM has seen no file."""
    try:
        yield
    except InputError as error:
        raise InputError(*(fault._replace(file="") for fault in error.faults)) from None


def _account(imported: Imported | ImportedCrew, file: str | None) -> str:
    characters = imported.characters if isinstance(imported, ImportedCrew) else None
    return fragment("understood.html", imported=imported, file=file, characters=characters)


ROUTES = [
    page("/ships", ships),
    page("/sheet", sheet),
    call("/api/ships/new", new_ship),
    call("/api/ships/paste", paste),
    call("/api/rigs/new", new_rig),
    call("/api/drafts/seat", seat),
]
