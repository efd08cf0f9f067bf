"""The electronics, the computer and its software, and the screens."""

import re
from collections.abc import Iterable

from ewar import names
from ewar.files.paragraphs.numbers import COUNT, WHOLE, count
from ewar.files.paragraphs.paragraph import Entry, Match, Paragraph
from ewar.model.figures.equipment import MODELS, SOFTWARE, SUITES
from ewar.model.terms import ICE, Screen

_OPTIONS = {"bis": "bis", "fib": "fib|hardened"}
_LACKING = r"\b(?:no|not|cannot|without|lacks?)(?: (?:run|have|carry|include|load|any)){0,2} "


def read_systems(paragraph: Paragraph) -> None:
    _read_electronics(paragraph)
    _read_computer(paragraph)
    _read_screens(paragraph)


def _any_of(terms: Iterable[str]) -> str:
    """A pattern for any of the terms, whether its words are spaced, hyphenated or run together."""
    return "(?:" + "|".join(re.sub("[ -]", "[ -]?", term) for term in terms) + ")"


def _read_electronics(paragraph: Paragraph) -> None:
    suites = _any_of(name.replace("measures", "measures?") for name in SUITES)
    kit = r"(?:sensors?|electronics)(?: suite| package)?"
    dm = r"(?: \((?:DM ?)?(?P<dm>[+-]? ?\d{1,2})(?: ?DM)?\.?\))?"

    def suite(found: Match) -> str | None:
        printed = found["suite"] or found["later"]
        name = names.match(printed, SUITES) or names.match(f"{printed}s", SUITES)
        if name and found["dm"] and int(found["dm"].replace(" ", "")) != SUITES[name].dm:
            remark = f"{name} electronics are played at DM {SUITES[name].dm:+}, not {found['dm']}."
            paragraph.notes.append(remark)
        return name

    wording = (
        rf"\b(?:(?P<suite>{suites}) (?:{kit}|suite)|{kit}(?: are| is|:) (?P<later>{suites}))\b"
    )
    if paragraph.figure("electronics", suite, wording + dm) is None:
        paragraph.missing(f"the electronics ({', '.join(SUITES)})", "Basic Civilian sensors")


def _read_computer(paragraph: Paragraph) -> None:
    option = "|".join(_OPTIONS.values())

    def computer(found: Match) -> dict[str, object]:
        fitted = (key for key, word in _OPTIONS.items() if re.search(word, found[0], re.I))
        return {"model": int(found["n"]), **dict.fromkeys(fitted, True)}

    model = (
        rf"(?:hardened (?:computer )?)?model[ /-]?(?P<n>\d{{1,9}})(?![.,]?\d)"
        rf"(?:(?:[ /-]?|, | with (?:the )?)(?:{option})(?: option| against radiation)?"
        rf"| \((?:{option})\)){{0,2}}(?!\w)"
    )
    beside_computer = rf"(?:\bcomputer(?: is|:)?(?: an?)? |(?=[^\n]{{0,40}}computer)){model}"
    fitted = paragraph.figure("computer", computer, beside_computer, rf"\b{model}")
    if fitted is None:
        paragraph.missing("the computer", "a computer Model 2")
    elif fitted["model"] not in MODELS:
        paragraph.refuse(
            f"there is no Model {fitted['model']}; computers go from 1 to {max(MODELS)}"
        )
    elif software := _software(paragraph):
        fitted["software"] = software
        paragraph.entries["computer"] = Entry(fitted, paragraph.entries["computer"].printed)


def _software(paragraph: Paragraph) -> list[str]:
    levels: dict[str, int] = {}
    wording = (
        rf"\b(?:TL ?\d+ )?(?:intrusion counter[ -]?measures|(?P<name>{_any_of(SOFTWARE)}))"
        r"[ /-](?P<level>\d)\b(?![.,]\d| ?-?ton)"
    )
    for found in paragraph.find(wording):
        name, level = names.match(found["name"] or ICE, SOFTWARE), int(found["level"])
        if paragraph.around(found, _LACKING):
            continue
        if name and (level == 0 or level in SOFTWARE[name]):
            levels[name] = max(level, levels.get(name, 0))
            paragraph.strike(*found.span())
    return [f"{name}/{level}" for name, level in levels.items() if level]


def _read_screens(paragraph: Paragraph) -> None:
    matches = paragraph.take(rf"(?:(?P<n>{COUNT}) )?\b(?P<screen>{_any_of(Screen)})s?\b")
    screens = {str(names.match(found["screen"], Screen)) for found in matches}
    if screens:
        printed = ", ".join(found[0] for found in matches)
        paragraph.entries["screens"] = Entry(sorted(screens), printed)
        paragraph.take(rf"{WHOLE} screens?\b")
    if any(count(found["n"] or "a") > 1 for found in matches):
        paragraph.notes.append("A second screen of one kind adds nothing, so one is fitted.")
