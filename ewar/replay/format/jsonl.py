"""A replay as JSON Lines. Reading runs no rule, and a cut file opens as far as it goes."""

import codecs
import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from io import BufferedReader, StringIO, TextIOWrapper
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Final, NamedTuple

from attrs import fields

from ewar.errors import Fault, InputError, os_fault
from ewar.files.bounds import require_within
from ewar.files.library import as_saved
from ewar.files.write.to_data import to_data
from ewar.limits import MOST_REPLAY_BYTES, too_many
from ewar.model.record.common_parts import CommonParts
from ewar.model.record.events import UNKNOWN, Event, Json, Modifier, Roll
from ewar.model.record.kinds import BRANCH_EVENT, TURN_EVENT, kind_of
from ewar.model.record.results import Result
from ewar.replay.format.fleet_ranges import FLEET_FORMAT, has_fleets, packed
from ewar.replay.format.forms import NO_REFERENCES
from ewar.replay.format.lines import Leg, legs_by_turn
from ewar.replay.format.replay import FORMAT, Replay

SUFFIX: Final = ".jsonl"

_MAY_BE_CUT: Final = "ewar-may-be-cut"
_OPENS_A_REPLAY: Final = re.compile(r'\s*\{\s*"(format|earlier|ewar)"\s*:')
"""As it is written, or with its keys sorted."""


def is_replay(path: str | Path) -> bool:
    """Whether a file is meant for a replay, by its name or its opening, and not a scenario."""
    if str(path).lower().endswith(SUFFIX):
        return True
    path = as_saved(path)
    try:
        if not Path(path).is_file():
            return False
        require_within(path)
        with Path(path).open("rb") as file:
            opening = file.read(64)
    except (OSError, ValueError):
        return False
    return bool(_OPENS_A_REPLAY.match(opening.decode(json.detect_encoding(opening), "ignore")))


def read(path: str | Path) -> Replay:
    """Raises InputError if the file is no replay, or is damaged before its last line."""
    path = as_saved(path)
    try:
        require_within(path)
        with Path(path).open("rb") as file:
            return _parsed(_lines(file, str(path)), str(path))
    except OSError as error:
        raise InputError(os_fault(error, "cannot read it", path)) from error


def _drop_half_a_character(error: UnicodeError) -> tuple[str, int]:
    """The end of a cut file may fall within one."""
    assert isinstance(error, UnicodeDecodeError)
    if error.reason not in ("unexpected end of data", "truncated data"):
        raise error
    return "", error.end


codecs.register_error(_MAY_BE_CUT, _drop_half_a_character)


def _lines(file: BufferedReader, name: str) -> Iterator[str]:
    """One at a time, since the whole text takes as much room as all its events."""
    size, room = os.fstat(file.fileno()).st_size, MOST_REPLAY_BYTES
    with TextIOWrapper(file, json.detect_encoding(file.peek(4)), _MAY_BE_CUT) as text:
        try:
            while size <= MOST_REPLAY_BYTES and (line := text.readline(room + 1)):
                yield line
                room -= len(line)  # A pipe has no size.
        except UnicodeDecodeError:
            message = "this text is in another encoding; a replay is UTF-8"
            raise InputError(Fault(message, name)) from None
    if size > MOST_REPLAY_BYTES or room < 0:
        raise InputError(Fault(too_many(MOST_REPLAY_BYTES, "bytes"), name))


def parse(text: str, file: str = "replay") -> Replay:
    return _parsed(StringIO(text, newline=None), file)


def _parsed(text: Iterable[str], file: str) -> Replay:
    lines = _records(text)
    number, first = next(lines, (0, ""))
    if not first:
        raise InputError(Fault("this file is empty", file))
    events: list[Event] = []
    starts, common = [], CommonParts()
    outcome = None
    try:
        header = _header(first)
        legs = legs_by_turn(header)
        leg = legs[1]
        for number, line in lines:
            if outcome is not None:
                raise ValueError("nothing may follow the outcome")
            data = _object(line)
            if data is None and _is_cut(line) and next(lines, None) is None:
                break
            if data is None:
                raise ValueError("this line is damaged: it is not a JSON object")
            if data.get("event") == "outcome":
                outcome = _outcome(data, leg)
            else:
                event = _event(data, events[-1] if events else None)
                leg = legs.get(event.turn, leg)
                leg.check(event)
                events.append(common.share(event))
                starts.append(number)
    except InputError:
        raise
    except ValueError as error:
        raise InputError(Fault(str(error), file, number)) from None
    return Replay(header, events, outcome, file, tuple(starts))


def _records(text: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each object's text, and its first line. `jq` spreads one over many, from a lone brace."""
    numbered = enumerate((line.removesuffix("\n") for line in text), 1)
    lines = ((number, line) for number, line in numbered if line.strip())
    start, first = next(lines, (0, ""))
    parts, spread = [first], first.strip() == "{"
    for number, line in lines:
        if not spread or line.startswith("{"):
            yield start, "\n".join(parts)
            start, parts = number, []
        parts.append(line)
    yield start, "\n".join(parts)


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
        raise ValueError("this is not a replay; 'ewar run' writes one")
    if type(header["format"]) is not int or header["format"] < 1:
        raise ValueError(f"the header needs 'format' to be a whole number, such as {FORMAT}")
    if header["format"] > FLEET_FORMAT:
        newer = f"this replay is in format {header['format']}, from a newer ewar"
        raise ValueError(f"{newer}; this one reads up to format {FLEET_FORMAT}, so upgrade it")
    return header | {"format": FORMAT}


def _event(data: Json, last: Event | None) -> Event:
    event: Event = NO_REFERENCES.read(Event, data, "an event")
    last_turn = last.turn if last else 0
    if last and BRANCH_EVENT.matches(last) and not TURN_EVENT.matches(event):
        raise ValueError(f"a turn event must follow the branch in turn {last_turn}")
    if BRANCH_EVENT.matches(event) and (event.state or event.changes):
        raise ValueError("a branch event holds no state and no changes")
    opens = kind_of(event) in (TURN_EVENT, BRANCH_EVENT)
    if not max(1, last_turn) <= event.turn <= last_turn + opens:
        raise ValueError(f"turn {event.turn} is out of place after turn {last_turn}")
    return event


def _outcome(data: Json, leg: Leg) -> Json:
    outcome: Json = to_data(leg.forms.read(Result, data, "the outcome"))
    turn = NO_REFERENCES.read(int, data.get("turn"), "the outcome", "turn")
    # The line's turn only repeats `turns`. One that does not is kept, for verifying to find.
    return outcome if turn == outcome["turns"] else outcome | {"turn": turn}


_EVENT_FIELDS: Final = tuple(field.name for field in fields(Event))
_ROLL_FIELDS: Final = [(field.name, field.default) for field in fields(Roll)]
_encode: Final = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def event_line(event: Event) -> str:
    return _encode(packed(event_data(event)))


def _header_line(replay: Replay) -> str:
    layout = {"format": FLEET_FORMAT} if any(map(has_fleets, replay.events)) else {}
    return _encode(replay.header | layout)


def _outcome_lines(replay: Replay) -> list[str]:
    if (outcome := replay.outcome) is None:
        return []
    return [_encode({"turn": outcome["turns"], "event": "outcome"} | outcome)]


def to_text(replay: Replay) -> str:
    lines = [_header_line(replay), *map(event_line, replay.events), *_outcome_lines(replay)]
    return "\n".join(lines) + "\n"


class Transcript:
    """A replay's file, which comes a turn at a time, and is held compressed until then.

    Raises InputError if it is more than `read` would open. A turn that an `earlier` transcript
    has, with the same objects for events, is not written again.
    """

    def __init__(self, replay: Replay, earlier: "Transcript | None" = None) -> None:
        known = {} if earlier is None else earlier._turns
        self._size = 0
        self._turns: dict[int, tuple[list[Event], _Piece]] = {}
        self._pieces: list[_Piece] = []
        self._add(_piece([_header_line(replay)]))
        for turn, events in groupby(replay.events, attrgetter("turn")):
            now, then = list(events), known.get(turn)
            if then is None or list(map(id, now)) != list(map(id, then[0])):
                then = now, _piece(map(event_line, now))
            self._turns[turn] = then
            self._add(then[1])
        self._add(_piece(_outcome_lines(replay)))

    def __iter__(self) -> Iterator[bytes]:
        return (zlib.decompress(piece.compressed) for piece in self._pieces)

    def _add(self, piece: "_Piece") -> None:
        self._pieces.append(piece)
        self._size += piece.size
        if self._size > MOST_REPLAY_BYTES:
            limit = f"the replay would be past the limit of {MOST_REPLAY_BYTES:,} bytes"
            raise InputError(f"{limit}; lower the turn_limit, or field fewer ships")


class _Piece(NamedTuple):
    size: int
    compressed: bytes


def _piece(lines: Iterable[str]) -> _Piece:
    data = b"".join([f"{line}\n".encode(errors="backslashreplace") for line in lines])
    return _Piece(len(data), zlib.compress(data, 3))


def event_data(event: Event) -> Json:
    """A field that is empty is left out."""
    data = {name: value for name in _EVENT_FIELDS if (value := getattr(event, name))}
    if event.rolls:
        data["rolls"] = [_roll_data(roll) for roll in event.rolls]
    return data


def _roll_data(roll: Roll) -> Json:
    data = {name: value for name, usual in _ROLL_FIELDS if (value := getattr(roll, name)) != usual}
    if roll.modifiers:
        data["modifiers"] = [_modifier_data(each) for each in roll.modifiers]
    if UNKNOWN in roll.modifiers:
        del data["total"]
    return data


def _modifier_data(modifier: Modifier) -> Json:
    data: Json = {"name": modifier.name, "value": modifier.value}
    return data | {"hidden": True} if modifier.hidden else data
