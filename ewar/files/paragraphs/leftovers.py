"""The words that give no figure: some have no bearing on a battle, and the rest are listed."""

import re
from collections.abc import Iterator

from ewar.files.paragraphs.numbers import COUNT, DECIMAL, TONS
from ewar.files.paragraphs.paragraph import REST, SET_ASIDE, STRUCK, Paragraph
from ewar.files.paragraphs.pasted import TECH_LEVEL, Sentence

_OPTION = r"(?:(?:stealth|reflec)(?:[ -]coat(?:ing|ed))?|(?:meson )?screens?|nuclear dampers?)"
_NOT_ABOARD = (
    rf"\(?\bif weapons are [a-z]+,? {REST}",
    rf"\bships may also wish to carry {REST}",
    rf"\bbarracks for {COUNT} [a-z]+",
    r"\([^()\n]{0,60}\bwith gunners\)",
    rf"{_OPTION} (?:is|are|has|have) not (?:been )?(?:fitted|installed|carried|applied)",
    r"\b(?:no|0|not|neither|without|lacks?)"
    rf"(?: (?:have|carry|possess|mount|come|fitted|equipped|with|an?|any)){{0,3}} {_OPTION}"
    rf"(?:,? n?or(?: an?| any)? {_OPTION}){{0,3}}",
)
_HYPOTHETICAL = (
    r"^\(?(?:if|when|some|other)\b.*|^.*\b(?:variants?|versions?)\b.*"
    r"|(?:^|(?<=[,;(]))[^\n\0,;(]*\b(?:(?:can|could|may|might) (?:also )?be "
    r"(?:fitted|refitted|installed|added|armed|upgraded|mounted|replaced)|optional(?:ly)?"
    r"|can (?:also )?(?:carry|hold|embark)(?=[^\n,;]*(?:marine|troop))"
    r"|(?:room|space|provision) for(?=[^\n,;]*(?:turret|bay|laser|screen|craft|marine|troop)))"
    rf"\b{REST}"
)

_SOME = rf"(?:(?:{DECIMAL}|\ban?|\bno) )?(?:{TONS} of )?"
_FITTING = (
    r"(?:staterooms?|(?:emergency )?low berths?|escape pods?|armou?r(?:y|ies)|laborator(?:y|ies)"
    r"|(?:detention|security containment) cells?|(?:probe|mining) drones?|smelter|luxuries"
    r"|fuel scoops?|control cabin|cockpit|cabin space|module berth|library|vault|workshop"
    r"|(?:additional |high |middle |(?:emergency )?low )?passengers?|prisoners|noble)"
)
_NO_BEARING = (
    rf"{_SOME}(?:\d+-(?:man|ton) )?\b{_FITTING}\b(?: \([^()\n\0]*\))?",
    rf"\bcargo (?:capacity|space|hold)(?: is| of|:)? {DECIMAL} {TONS}|{_SOME}\bcargo(?: capacity)?",
    rf"{_SOME}(?:{TONS} (?:is |are )?)?(?:allocated|set aside|reserved) (?:to|for) fire control",
    rf"{COUNT} (?:weeks?|months?|days?)\b",
    r"\((?:including|(?:all|also) included)[^()\n\0]*\)|\bnot including module costs",
    rf"(?<={STRUCK}) that absorbs radar{REST}",
    rf"\bin keeping with its {TECH_LEVEL} design",
    rf"\bin addition, there are \d+ individuals in {STRUCK}+ serving in the frozen watch{REST}",
)
_FILLER_WORDS = """
    a an the its it them they this there these and or but with without of in on to for at as by
    also any all each both no not up is are has have been be does can cannot which that plus using
    ship ship's vessel craft small boat hull hardpoint hardpoints bridge computer software crew
    mounts mounted mount giving gives give performance supports support operation adjacent next
    equipped fitted installed armed armored armoured armor armour carried carry carries carrying
    ammunition addition additional possesses comes come special features include includes
    including requires needs takes build built standard streamlined distributed configuration
    double occupancy pilot engineer acceleration capable rated runs uses protected by aboard
    screens
    she her running along magazine magazines
"""
_FILLER = frozenset(_FILLER_WORDS.split())


def clear_what_is_not_aboard(paragraph: Paragraph) -> None:
    """Keep the readers from taking what the ship lacks, or might one day have, as fitted."""
    for wording in _NOT_ABOARD:
        paragraph.take(wording)
    for found in paragraph.find(f"(?m){_HYPOTHETICAL}"):
        if found[0].strip(STRUCK):
            paragraph.strike(*found.span(), SET_ASIDE)


def not_understood(paragraph: Paragraph) -> Iterator[Sentence]:
    """Whatever is still unread and might matter: whole sentences, or the parts left of them."""
    before = paragraph.unread
    for wording in _NO_BEARING:
        paragraph.take(wording)
    for sentence, start, end in paragraph.spans():
        parts = [
            paragraph.text[start + part.start() : start + part.end()]
            for part in re.finditer(f"[^{STRUCK}]+", paragraph.unread[start:end])
        ]
        unknown = [_trimmed(part) for part in parts if not _FILLER.issuperset(_words(part))]
        if unknown and STRUCK not in before[start:end]:
            yield sentence
        else:
            yield from (Sentence(part, sentence.line) for part in unknown)


def _words(text: str) -> list[str]:
    return re.findall(r"\w[\w']*", text.lower())


def _trimmed(part: str) -> str:
    return re.sub(r"^and | and$", "", part.strip(" ,.;:)"))
