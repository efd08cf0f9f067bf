"""What a ship is called, what it is for, and its TL."""

import re
from itertools import takewhile

from ewar.files.paragraphs.numbers import HULL_SIZE, in_digits, number
from ewar.files.paragraphs.paragraph import SET_ASIDE, Entry, Paragraph
from ewar.files.paragraphs.pasted import TECH_LEVEL, Sentence

_EQUIPMENT = rf"{SET_ASIDE}|\b(?:(?:armed|fitted|equipped) with|turret|bay|laser|gun|screen|reflec)"


def name_of(heading: str, sentences: list[Sentence]) -> str:
    """The heading's name, or the capitalised words after `the` where the hull's size is given."""
    if name := re.sub(rf"\(?{TECH_LEVEL}\)?", "", heading, flags=re.IGNORECASE).strip(" ,:-"):
        return " ".join(name.split())
    for text, _ in sentences:
        if re.search(rf"{HULL_SIZE}|\bis an? \d+-ton", in_digits(text), re.IGNORECASE):
            for article in re.finditer(r"\b[Tt]he ", text):
                words = re.split("[,(:;]", text[article.end() :])[0].split()
                if name := " ".join(takewhile(lambda word: not word[0].islower(), words)):
                    return name.rstrip(".")
    return ""


def read_purpose(paragraph: Paragraph) -> str:
    """The opening's account of what the ship is for. Equipment in it is left to be listed."""
    for found in paragraph.find(r"\busing an? [^\n]*?(?P<clause>\bthe ship\b.*)"):
        if not re.search(_EQUIPMENT, found["clause"], re.IGNORECASE):
            paragraph.strike(*found.span("clause"))
        clause = re.search(r"\bthe .*", paragraph.sentence_at(found.start()).text, re.IGNORECASE)
        return clause[0] if clause else ""
    return ""


def read_tech_level(paragraph: Paragraph, heading: str) -> None:
    if headed := re.search(TECH_LEVEL, heading, re.IGNORECASE):
        paragraph.entries["tl"] = Entry(number(headed), headed[0])
    else:
        own = paragraph.take(rf"(?m)(?:^|(?<=is a )|(?<=built at )){TECH_LEVEL}")
        paragraph.agreed("tl", number, own[:1])
