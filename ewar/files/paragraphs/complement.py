"""Who and what is aboard: the crew, and the small craft carried."""

import re
from collections import Counter

from ewar import names
from ewar.files.load import load_ship
from ewar.files.paragraphs.numbers import COUNT, WHOLE, count, number
from ewar.files.paragraphs.paragraph import Entry, Match, Paragraph

_LIBRARY_CRAFT = ("fighter", "launch", "ships-boat", "pinnace", "cutter", "shuttle")
CRAFT_NAME = r"fighter|launch|life ?boat|ship'?s boat|pinnace|cutter|shuttle"
_CRAFT = (
    rf"(?:(?P<n>{COUNT}) )?(?:(?P<tons>\d{{1,2}})-ton )?"
    r"(?:life ?boats?/|modular )?"
    rf"(?P<craft>{CRAFT_NAME})"
    r"(?:e?s)?\b(?! pilot)"
)
_AND = r"(?:,? and |, )"
_ANY_CRAFT = re.sub(r"\?P<\w+>", "?:", _CRAFT)
_CRAFT_LIST = rf"(?P<list>{_ANY_CRAFT}(?:{_AND}{_ANY_CRAFT}){{0,9}})"
_HANGARS = r"(?:small[ -]?craft )?hang[ae]rs?"
_HOLDING = r"(?:(?:hold|contain)(?:s|ing)?|carr(?:y|ies|ying)|hous(?:es?|ing))"
_CARRIED = (
    rf"(?P<hangars>{COUNT})(?: {_HANGARS}[,:]?)?(?P<each> each)? (?:{_HOLDING}|for|with) "
    rf"{_CRAFT_LIST}(?P<apiece> each| apiece)?",
    rf"(?:(?<!can )(?<!not )\b{_HOLDING}|\b(?:vehicles?|craft):|{_HANGARS}(?::| for| with)) "
    + _CRAFT_LIST,
    rf"{_CRAFT_LIST} (?:is|are) (?:also )?(?:carried|housed|stowed|berthed)",
)

_MARINES = r"(?:ship'?s )?(?:marines?|troops|troopers?)\b"
_BESIDES = r"\b(?:crew|complement)(?: of| is|:) \d+,? (?:plus|and)(?: [a-z]+){0,3} "
_CAPTAIN = r"\b(?:commanding officers?|captain|commander)\b"
_POST = (
    r"(?:(?!(?:and|of|an?|has|with|includ\w+) )[a-z']+[ /]){0,3}?"
    r"(?:officer|pilot|(?:navi|astro)gator|engineer|gunner"
    r"|medic|steward|scientist|mechanic|operator|staff|crew|marine|troop|trooper"
    r"|captain|commander)s?\b"
)


def read_craft(paragraph: Paragraph) -> None:
    carried: Counter[str] = Counter()
    printed = []
    for wording in _CARRIED:
        for found in paragraph.find(wording):
            parts = found.groupdict()
            hangars = count(parts["hangars"]) if "hangars" in parts else None
            each = bool(parts.get("each") or parts.get("apiece"))
            if craft := _craft(found["list"], hangars, each):
                carried += craft
                printed.append(found[0])
                paragraph.strike(*found.span())
    if carried:
        entries = [{"use": name, "count": n} for name, n in carried.items()]
        paragraph.entries["craft"] = Entry(entries, "; ".join(printed))
        paragraph.notes.append("The carried craft are the library's designs of those names.")
        paragraph.take(rf"(?:{COUNT} )?{_HANGARS}|{COUNT} ship's(?= \0)")


def _craft(listed: str, hangars: int | None, each: bool) -> Counter[str] | None:
    """The craft listed, unless their number is unclear or they are not the library's."""
    matches = list(re.finditer(_CRAFT, listed, re.IGNORECASE))
    craft: Counter[str] = Counter()
    for found in matches:
        name = names.match(found["craft"], _LIBRARY_CRAFT) or "launch"
        if found["tons"] and int(found["tons"]) != load_ship(name).tons:
            return None
        if found["n"]:
            craft[name] += count(found["n"]) * (hangars if each and hangars else 1)
        elif hangars and len(matches) == 1 and not each:
            craft[name] += hangars
        else:
            return None
    return craft


def read_crew(paragraph: Paragraph) -> None:
    crew: dict[str, object] = {"skill": 1}
    rosters = paragraph.find(r"(?m)^.*\b(?:crew(?:ed)?|complement|manned)\b.*")

    def rostered(wording: str) -> list[Match]:
        matches = paragraph.find(wording)
        return [m for m in matches if any(r.start() <= m.start() < r.end() for r in rosters)]

    size = paragraph.figure(
        "crew",
        number,
        rf"\b(?:crew|complement)(?: of| is| numbers|:) (?P<n>{WHOLE})(?! {_POST})",
        rf"(?P<n>{WHOLE})(?:[ -](?:man|person))? crew(?: ?members|men)?\b",
    )
    printed = [] if size is None else [paragraph.entries["crew"].printed]
    posts = rostered(rf"(?<!\(including )(?P<n>{COUNT}) {_POST}")
    if size is not None:
        size += sum(count(found["n"]) for found in posts if paragraph.around(found, _BESIDES))
        crew["size"] = size
        listed = sum(count(found["n"]) for found in posts)
        # A post or two after the total are usually some of the crew, and not the whole list.
        if listed > size or (listed < size and len(posts) > 2):
            note = f"The crew is {size} as printed, but its posts come to {listed}."
            paragraph.notes.append(note)
    if rostered(_CAPTAIN):
        crew["captain"] = True
    # Those whom a number of marines includes are not counted again.
    marines = paragraph.take(
        rf"(?P<n>{COUNT}) (?:(?:of (?:whom|them) )?are )?{_MARINES}"
        r"(?:,? \(?(?:including|of whom)\b[^\n,;()]*\)?)?"
    )
    if marines:
        crew["marines"] = sum(count(found["n"]) for found in marines)
    for found in (*posts, *rostered(rf"(?:(?<=[:,(/] )|(?<=[(/])|\band ){_POST}")):
        paragraph.strike(*found.span())
    paragraph.entries["crew"] = Entry(crew, ", ".join(printed + [each[0] for each in marines]))
