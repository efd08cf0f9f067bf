"""A replay from its file. No rule is run, and one that is cut short opens as far as it goes.

A state's ranges and agenda give ships and sides by their place. The header's `ships` is a list, so
it still has them in order.
"""

import codecs
import json
import re
from itertools import pairwise
from pathlib import Path
from types import NoneType
from typing import Any, Final

from ewar import names
from ewar.errors import Fault, InputError, os_fault
from ewar.limits import MOST_REPLAY_BYTES
from ewar.model.record.events import Event, Json, Modifier, Roll
from ewar.replay.format.header import leg_at, legs
from ewar.replay.format.replay import BATTLE, FORMAT, HACK, Replay

SUFFIX: Final = ".jsonl"

_Form = dict[str, tuple[type, ...]]
"""The types that each key of an object may hold. One that may be None may be left out."""


def _form(needed: dict[type, str], optional: dict[type, str]) -> _Form:
    form: _Form = {key: (cls,) for cls, keys in needed.items() for key in keys.split()}
    return form | {key: (cls, NoneType) for cls, keys in optional.items() for key in keys.split()}


_HEADER: Final = _form(
    {int: "format rules seed", str: "ewar kind", dict: "scenario tables", list: "ships"},
    {int: "from_turn", list: "house_rules earlier"},
)
_EVENT: Final = _form(
    {int: "turn", str: "event"},
    {
        str: "phase ship target by result reason",
        dict: "facts secrets hidden changes state",
        list: "rolls seen_by",
    },
)
_ROLL: Final = _form(
    {str: "name ship", int: "count sides rolled total", list: "faces"},
    {list: "modifiers", int: "against effect", bool: "supplied"},
)
_MODIFIER: Final = _form({str: "name", int: "value"}, {bool: "hidden"})
_OUTCOME: Final = _form(
    {int: "turn seed turns", str: "event reason detail", list: "ships"}, {str: "winner"}
)
_WORDS: Final = {
    int: "a whole number",
    str: "text",
    dict: "an object",
    list: "a list",
    bool: "true or false",
}
_NOT_A_REPLAY: Final = "this is not a replay; 'ewar run' writes one"
_OPENS_A_REPLAY: Final = re.compile(r'\s*\{\s*"(format|earlier|ewar)"\s*:')
"""As it is written, or with its keys sorted."""


def is_replay(path: str | Path) -> bool:
    """Whether a file is meant for a replay, by its name or its opening, and not a scenario."""
    if str(path).lower().endswith(SUFFIX):
        return True
    try:
        if not Path(path).is_file():
            return False
        with Path(path).open("rb") as file:
            opening = file.read(64)
    except (OSError, ValueError):
        return False
    return bool(_OPENS_A_REPLAY.match(opening.decode(json.detect_encoding(opening), "ignore")))


def read(path: str | Path) -> Replay:
    """Raises InputError if the file is no replay, or is damaged before its last line."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_REPLAY_BYTES + 1)
    except OSError as error:
        raise InputError(os_fault(error, "cannot read it", path)) from error
    if len(data) > MOST_REPLAY_BYTES:
        raise InputError(Fault(f"this is past the limit of {MOST_REPLAY_BYTES:,} bytes", str(path)))
    # An incremental decoder lets the end of a cut file fall within a character.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    try:
        return parse(decoder.decode(data), str(path))
    except UnicodeDecodeError:
        message = "this text is in another encoding; a replay is UTF-8"
        raise InputError(Fault(message, str(path))) from None


def parse(text: str, file: str = "replay") -> Replay:
    lines = _records(text)
    if not lines:
        raise InputError(Fault("this file is empty", file))
    number, first = lines[0]
    events: list[Event] = []
    outcome = None
    try:
        header = _header(first)
        for number, line in lines[1:]:
            if outcome is not None:
                raise ValueError("nothing may follow the outcome")
            data = _object(line)
            if data is None and number == lines[-1][0] and _is_cut(line):
                break
            if data is None:
                raise ValueError("this line is damaged: it is not a JSON object")
            if data.get("event") == "outcome":
                outcome = _outcome(data)
            else:
                events.append(_event(data, events[-1].turn if events else 0))
    except ValueError as error:
        raise InputError(Fault(str(error), file, number)) from None
    starts = tuple(number for number, _ in lines[1 : len(events) + 1])
    replay = Replay(header, events, outcome, file, starts)
    with replay.trusted():
        restore_order(replay)
    return replay


def _records(text: str) -> list[tuple[int, str]]:
    """Each object's text, and its first line. `jq` spreads one over many, from a lone brace."""
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines = [(n, line) for n, line in numbered if line.strip()]
    if not lines or lines[0][1].strip() != "{":
        return lines
    starts = [0, *[n for n in range(1, len(lines)) if lines[n][1].startswith("{")], len(lines)]
    return [(lines[a][0], "\n".join(line for _, line in lines[a:b])) for a, b in pairwise(starts)]


def _object(line: str) -> Json | None:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def _is_cut(line: str) -> bool:
    """Whether a line that is no object stops short of one, and has not run on past one."""
    try:
        json.JSONDecoder().raw_decode(line.lstrip())
    except (ValueError, RecursionError):
        return line.lstrip().startswith("{")
    return False


def _header(line: str) -> Json:
    header = _object(line)
    if header is None and _OPENS_A_REPLAY.match(line):
        raise ValueError("this replay's first line is damaged or cut short, so none of it opens")
    if header is None or "format" not in header:
        raise ValueError(_NOT_A_REPLAY)
    if type(header["format"]) is not int or header["format"] < 1:
        raise ValueError(f"the header needs 'format' to be a whole number, such as {FORMAT}")
    if header["format"] > FORMAT:
        newer = f"this replay is in format {header['format']}, from a newer ewar"
        raise ValueError(f"{newer}; this one reads format {FORMAT}, so upgrade it")
    for leg in (header, *(_checked(header, _HEADER, "the header").get("earlier", ()))):
        if _checked(leg, _HEADER, "the header")["kind"] not in (BATTLE, HACK):
            raise ValueError(names.unknown("kind of replay", leg["kind"], (BATTLE, HACK)))
        _checked(leg["scenario"], {"name": (str,)}, "the scenario")
    return header


def _event(data: Json, last_turn: int) -> Event:
    given = _checked(data, _EVENT, "an event")
    opens = given["event"] in ("turn", "branch")
    if given["turn"] < max(1, last_turn) or given["turn"] > last_turn + opens:
        raise ValueError(f"turn {given['turn']} is out of place after turn {last_turn}")
    if "rolls" in given:
        given["rolls"] = tuple([_roll(each) for each in given["rolls"]])
    given["seen_by"] = _all(given.get("seen_by", []), str, "seen_by")
    return Event(**given)


def _roll(data: object) -> Roll:
    given = _checked(data, _ROLL, "a roll")
    given["faces"] = _all(given["faces"], int, "faces")
    modifiers = [_checked(each, _MODIFIER, "a modifier") for each in given.get("modifiers", ())]
    given["modifiers"] = tuple([Modifier(**each) for each in modifiers])
    return Roll(**given)


def _outcome(data: Json) -> Json:
    _checked(data, _OUTCOME, "the outcome")
    _all(data["ships"], dict, "ships")
    # The line's turn only repeats `turns`. One that does not is kept, for verifying to find.
    dropped = ("event", "turn") if data["turn"] == data["turns"] else ("event",)
    return {key: value for key, value in data.items() if key not in dropped}


def _checked(data: object, form: _Form, what: str) -> Json:
    """The keys of a form that an object has. Any others are a later release's, and are skipped."""
    if not isinstance(data, dict):
        raise ValueError(f"{what} must be {_WORDS[dict]}")
    given = {}
    for key, types in form.items():
        value = data.get(key)
        if type(value) not in types:
            raise ValueError(f"{what} needs '{key}' to be {_WORDS[types[0]]}")
        if value is not None:
            given[key] = value
    return given


def _all(values: list[Any], cls: type, key: str) -> tuple[Any, ...]:
    if any(type(value) is not cls for value in values):
        raise ValueError(f"each of '{key}' must be {_WORDS[cls]}")
    return tuple(values)


def restore_order(replay: Replay) -> None:
    if replay.kind != BATTLE:
        return
    for leg in legs(replay.header):
        places, sides = _places(leg), leg["scenario"]["sides"]
        first = {name: places.get(side["ships"][0]["name"], 0) for name, side in sides.items()}
        leg["scenario"]["sides"] = _ordered(sides, first)
    for event in replay.events:
        if event.event == "turn":
            places = _places(leg_at(replay.header, event.turn))
            event.state["ships"] = _ordered(event.state["ships"], places)


def _places(header: Json) -> dict[str, int]:
    return {ship["name"]: place for place, ship in enumerate(header["ships"])}


def _ordered(entries: Json, places: dict[str, int]) -> Json:
    return {name: entries[name] for name in sorted(entries, key=lambda name: places.get(name, 0))}
