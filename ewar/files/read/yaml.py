"""The parser of YAML text, which gives a tree of nodes.

The tree is built from the parser's events, because PyYAML's own composer cannot be stopped at a
limit: deep nesting overflows its stack.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from ewar import names
from ewar.errors import Fault, InputError
from ewar.files.read.nodes import TOO_DEEP, Faults, Node, Origin, Spot
from ewar.limits import MOST_NESTING, MOST_NOTE_LENGTH, MOST_VALUES, too_many

_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_SURROGATES = re.compile(r"(?<!\\)\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})")
_NO_BREAK = re.compile("[\xa0\u2007\u202f]")
_NO_WIDTH = re.compile("[\xad\u200b\u2060\ufeff]")
_IDLE_TABS = re.compile(r"^ *\t[ \t]*(?=[#\r\n]|\Z)", re.MULTILINE)
_BULLET = re.compile(r"^( *)[*\u2022\u25e6\u2010-\u2015\u2212][ \t]", re.MULTILINE)
_ODD_INDENT = re.compile(r"^ *([\t\u2000-\u200a\u3000])\s*[^\s#]")
_LEADING_DIGITS = re.compile(r"\D*\d{1,3}(,\d{3})*")
_THOUSANDS = re.compile(r"\d{3}(?!\d).*")


def parse(text: str, origin: Origin, faults: Faults) -> Node:
    """The one document in some text. Broken syntax raises InputError; lesser faults are noted."""
    text = _spaced(text)
    if text.lstrip().startswith("{"):  # JSON escapes an emoji in two halves, which YAML refuses.
        text = _SURROGATES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    try:
        events = yaml.parse(_with_hyphens(text), Loader=_LOADER)
        return _Composer(iter(events), origin, faults).document()
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError(_explained(error, text, origin.label)) from None


def tidied(text: str) -> str:
    """Text that `parse` takes, as any YAML parser would take it."""
    return _with_hyphens(_spaced(text))


def _spaced(text: str) -> str:
    text = _NO_WIDTH.sub("", _NO_BREAK.sub(" ", text))  # Web pages are full of both.
    return _IDLE_TABS.sub(" ", text)


def _with_hyphens(text: str) -> str:
    """Lists with Markdown's or a word processor's bullets, as YAML's. One within text stays."""
    hyphened = _BULLET.sub(r"\1- ", text)
    if hyphened == text:
        return text
    tokens = yaml.scan(hyphened, Loader=_LOADER)
    marks = [each.start_mark for each in tokens if isinstance(each, yaml.BlockEntryToken)]
    entries = {mark.line for mark in marks if mark}
    lines = zip(text.split("\n"), hyphened.split("\n"), strict=True)
    return "\n".join(new if number in entries else old for number, (old, new) in enumerate(lines))


def _explained(error: Exception, text: str, file: str) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        before = text.encode("utf-8", "replace")[: getattr(error, "position", 0)]
        message = "this holds a control character, or is not UTF-8 text"
        return Fault(message, file, before.count(b"\n") + 1)
    lines = text.split("\n")
    line = min(error.problem_mark.line + 1, len(lines))
    opened = error.context_mark.line + 1 if error.context_mark else line
    for number in range(min(opened, line), line + 1):
        if odd := _ODD_INDENT.match(lines[number - 1]):
            return Fault(_odd_indent(odd[1]), file, number)
    if lines[line - 1].startswith("```"):
        fence = "this line is a Markdown fence, and no part of the file; take it out"
        return Fault(fence, file, line)
    problem, context = error.problem or "", error.context or ""
    if "nesting depth" in problem:  # The parser looks ahead, and may meet its own limit first.
        return Fault(TOO_DEEP, file, line)
    if "mapping values" in problem:
        problem = "a colon is out of place; check the indentation, or quote text that holds one"
    elif "flow" in context or "quoted" in context:
        problem = f"{problem}; the bracket or quote opened on line {opened} is not closed properly"
    elif "block" in context:
        problem = f"{problem}; check the indentation"
    elif "simple key" in context:
        problem, line = "a key needs a colon and then a space", opened
    return Fault(f"this is not valid YAML: {problem}", file, line)


def _odd_indent(char: str) -> str:
    what = "a tab" if char == "\t" else "a wide space"
    return f"this line is indented with {what}; use ordinary spaces"


class _Composer:
    def __init__(self, events: Iterator[Any], origin: Origin, faults: Faults) -> None:
        self.events = events
        self.origin = origin
        self.faults = faults
        self.values = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each one's node, with how many values it holds and how deep they go."""

    def document(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        documents = (self.node(next(self.events), 0) for _ in starts)
        written = (each for each in documents if each.value != "" or each.quoted)
        first = next(written, Node("", self.origin))
        if (second := next(written, None)) is not None:
            raise second.error("a second document starts here; give each its own file")
        return first

    def node(self, event: Any, depth: int) -> Node:
        spot = Spot(event.start_mark.line + 1)
        spot.ordinal = self.values
        node = Node(None, self.origin, spot)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.error(f"*{event.anchor} needs a finished &{event.anchor} above it")
            target, size, height = self.anchors[event.anchor]
            self.count(node, size, depth + height)
            return Node(target.value, self.origin, node.line, target.quoted)
        values, deepest, self.deepest = self.values, self.deepest, 0
        self.count(node, 1, depth)
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:[a-z]+", event.tag):
            self.faults.add(node, "tags are not read; quote text that starts with '!'")
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.quoted = event.value, bool(event.style)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self.children(depth))
        else:
            node.value = self.mapping(self.children(depth))
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return node

    def count(self, node: Node, size: int, depth: int) -> None:
        if depth > MOST_NESTING:
            raise node.error(TOO_DEEP)
        self.deepest = max(self.deepest, depth)
        self.values += size
        if self.values > MOST_VALUES:
            raise node.error(f"with aliases written out, {too_many(MOST_VALUES, 'values')}")

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def mapping(self, children: Iterator[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: list[Node] = []
        last = Node(None, self.origin)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                self.faults.add(key, "a key must be a word, not a list or a mapping")
            elif len(key.value) > MOST_NOTE_LENGTH:
                self.faults.add(key, too_many(MOST_NOTE_LENGTH, "characters"))
            elif _splits_number(last, key, value):
                last.value += f",{key.value}"
            elif key.value[:1].isspace() and not key.quoted:
                raise key.error(_odd_indent(key.value[0]))
            elif key.value == "<<" and not key.quoted:
                merged += value.as_list
            elif key.value in entries:
                self.faults.add(key, repeated(key.value, entries[key.value]))
            else:
                last = entries[key.value] = Node(value.value, self.origin, key.line, value.quoted)
        return self.inherited(merged, entries) | entries if merged else entries

    def inherited(self, merged: list[Node], own: dict[str, Node]) -> dict[str, Node]:
        """What `<<` brings in. A mapping's own keys win, however they are spelled."""
        taken = set(map(names.key, own))
        entries: dict[str, Node] = {}
        for source in merged:
            if not isinstance(source.value, dict):
                self.faults.add(source, "'<<' takes a mapping, such as *name")
            entries |= {k: node for k, node in source.entries.items() if names.key(k) not in taken}
            taken.update(map(names.key, source.entries))
        return entries


def _splits_number(last: Node, key: Node, value: Node) -> bool:
    """Within braces, YAML reads `{sand: 1,000}` as `sand: 1` and then an empty key `000`."""
    if value.value != "" or last.line != key.line or not isinstance(last.value, str):
        return False
    return bool(_LEADING_DIGITS.fullmatch(last.value) and _THOUSANDS.fullmatch(key.value))


def repeated(key: object, first: Node) -> str:
    where = f"; the first is on line {first.line}" if first.line else ""
    return f"'{key}' is given twice{where}"
