"""One ship's paragraph or stat block, from pasted text to a commented ship file."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from attrs import fields

from ewar.errors import Fault, InputError
from ewar.files import kinds, library
from ewar.files.disk import save
from ewar.files.load import open_text
from ewar.files.paragraphs import campaign_notes, pasted, second_edition, stat_block
from ewar.files.paragraphs.armament import read_armament
from ewar.files.paragraphs.complement import read_craft, read_crew
from ewar.files.paragraphs.numbers import HULL_SIZE, TONS, WHOLE, in_digits, number
from ewar.files.paragraphs.paragraph import SET_ASIDE, Entry, Paragraph
from ewar.files.paragraphs.pasted import TECH_LEVEL, WHAT_IS_IMPORTED, Sentence
from ewar.files.paragraphs.systems import read_systems
from ewar.files.write.short_form import to_yaml
from ewar.limits import MOST_PARAGRAPH_LENGTH, too_many
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import ICE, SECURITY
from ewar.names import capital
from ewar.rules.design.legality import review

_WIDEST = 96
_COMMENT_COLUMN = 32
_EQUIPMENT = rf"{SET_ASIDE}|\b(?:(?:armed|fitted|equipped) with|turret|bay|laser|gun|screen|reflec)"


class Reading(NamedTuple):
    name: str
    entries: dict[str, Entry]
    """By the ship file's key."""
    purpose: str
    """What the paragraph says that the ship is for."""
    notes: list[str]
    not_understood: list[Sentence]


def read_paragraph(text: str, file: str) -> Reading:
    """Raises InputError with every combat figure that is missing or unclear."""
    excerpt = campaign_notes.ship_in(text)
    if len(excerpt.text.strip()) > MOST_PARAGRAPH_LENGTH:
        limit = too_many(MOST_PARAGRAPH_LENGTH, "characters")
        raise InputError(Fault(f"{limit}; give one ship's paragraph", file))
    if tabular := stat_block.is_stat_block(excerpt.text):
        heading, sentences, skipped = stat_block.split(excerpt.text, excerpt.heading)
    else:
        text, skipped = pasted.without_page_furniture(excerpt.text)
        heading, sentences = pasted.split(text)
        heading = excerpt.heading or heading
    name = _name_of(heading, sentences)
    paragraph = Paragraph(sentences, name, file)
    _require_one_ship(paragraph, excerpt.second_ship)
    if not name:
        name = " ".join(pasted.regular(library.title(Path(file))).split()) or "Imported Ship"
        paragraph.notes.append("The text gives no name, so the ship is named for its file.")
    paragraph.clear_what_is_not_aboard()
    # Each reader strikes out words that a later one could mistake, so the order matters.
    for read in (second_edition.convert, read_craft, read_systems, read_armament, read_crew):
        read(paragraph)
    if paragraph.faults:
        raise InputError(*dict.fromkeys(paragraph.faults))
    _read_tech_level(paragraph, heading)
    purpose = _read_purpose(paragraph)
    for wording in stat_block.NO_BEARING if tabular else ():
        paragraph.take(wording)
    left_out = [*paragraph.not_understood(), *skipped, *excerpt.left_out]
    left_out.sort(key=lambda part: part.line)
    return Reading(name, paragraph.entries, purpose, [*dict.fromkeys(paragraph.notes)], left_out)


def _require_one_ship(paragraph: Paragraph, second: int) -> None:
    openings = paragraph.find(rf"\busing an? {HULL_SIZE}|\bhull: {WHOLE}[ -]?{TONS}")
    if second := paragraph.sentence_at(openings[1].start()).line if openings[1:] else second:
        message = "a second ship starts here; give each a file of its own"
        raise InputError(Fault(message, paragraph.file, second))
    if campaign_notes.ship_marks(paragraph.text) <= 1:
        raise InputError(
            Fault(f"it holds no ship or character; {WHAT_IS_IMPORTED}", paragraph.file)
        )


def ship_file(reading: Reading, notes: Iterable[str]) -> str:
    """Each figure stands beside the words that it was read from."""
    left_out = [f"Not understood, and left out: {part.text}" for part in reading.not_understood]
    note = " ".join(["Imported from its printed description.", *notes])
    comments = [line for said in (capital(reading.purpose), *left_out) for line in _comment(said)]
    return "".join([*comments, to_yaml({"name": reading.name, "note": note}), *_figures(reading)])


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


def _name_of(heading: str, sentences: list[Sentence]) -> str:
    """The heading's name, or the capitalised words after `the` where the hull's size is given."""
    if name := re.sub(rf"(?i)\(?{TECH_LEVEL}\)?|\(type \w+\) ?[:.]$", "", heading).strip(" ,:-"):
        return " ".join(name.split())
    for text, _ in sentences:
        if re.search(rf"{HULL_SIZE}|\bis an? \d+-ton", in_digits(text), re.IGNORECASE):
            for article in re.finditer(r"\b[Tt]he ", text):
                words = re.split("[,(:;]", text[article.end() :])[0].split()
                if name := " ".join(takewhile(lambda word: not word[0].islower(), words)):
                    return name.rstrip(".")
    return ""


def _read_purpose(paragraph: Paragraph) -> str:
    """The opening's account of what the ship is for. Equipment in it is left to be listed."""
    for found in paragraph.find(r"\busing an? [^\n]*?(?P<clause>\bthe ship\b.*)"):
        if not re.search(_EQUIPMENT, found["clause"], re.IGNORECASE):
            paragraph.strike(*found.span("clause"))
        clause = re.search(r"\bthe .*", paragraph.sentence_at(found.start()).text, re.IGNORECASE)
        return clause[0] if clause else ""
    return ""


def _read_tech_level(paragraph: Paragraph, heading: str) -> None:
    if headed := re.search(TECH_LEVEL, heading, re.IGNORECASE):
        paragraph.entries["tl"] = Entry(number(headed), headed[0])
    else:
        own = paragraph.take(rf"(?m)(?:^|(?<=is a )|(?<=built at )){TECH_LEVEL}")
        paragraph.agreed("tl", number, own[:1])


class Imported(NamedTuple):
    ship: Design
    text: str
    """The ship file."""
    notes: list[str]
    """Where the printed figures break the design rules, or are played in a way worth knowing."""
    not_understood: list[Fault]
    """The words that were left out, each with its line."""
    ashore: tuple[str, ...] = ()
    """The characters whose sheets were in the text too."""


def import_ship(
    paragraph: str | Path, out: str | Path | None = None, *, overwrite: bool = False
) -> Imported:
    """Read a ship's paragraph or stat block from a text file, and write to `out` if given.

    Raises InputError, and writes nothing, if a combat figure is missing or unclear.
    """
    file, text = pasted.pasted_text(paragraph)
    reading = read_paragraph(text, file)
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
