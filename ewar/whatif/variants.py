"""The versions of a scenario that a what-if compares: its baseline, variants and grid."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from attrs import field, frozen

from ewar import names
from ewar.errors import Fault, InputError
from ewar.games import Encounter, engine_for
from ewar.limits import MOST_VARIANTS
from ewar.model.decisions import Chooser
from ewar.model.record.events import Json
from ewar.windows import command_line

BASELINE = "baseline"

_SPAN = re.compile(r"([+-]?\d{1,12})\s*\.\.\s*([+-]?\d{1,12})")
_THOUSANDS = re.compile(r"0\d\d")


class Axis(NamedTuple):
    """A path, and the values that it takes in turn."""

    path: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Axis":
        """From `PATH=A,B,C`, in which `1..4` stands for the whole numbers from 1 to 4."""
        path, _, listed = (part.strip() for part in text.partition("="))
        try:
            if not path or not listed:
                raise ValueError("write a path and its values, such as range=Short,Medium")
            values = [value for piece in _pieces(listed) for value in _values(piece)]
        except ValueError as error:
            raise InputError(f"{text}: {error}") from None
        return cls(path, tuple(dict.fromkeys(values)))


@frozen
class Version:
    """One version of a scenario, with all that a worker needs to play it."""

    label: str
    scenario: Encounter
    state: Json | None
    doctrines: Mapping[str, Chooser] | None
    arguments: tuple[str, ...] | None
    """What `ewar run` needs, but for a seed. None if no command could play it."""
    values: tuple[str, ...] = ()
    """Its place in the grid."""
    variant: str | None = None
    changes: tuple[str, ...] = ()
    """With its `variant`, how it differs from its file."""
    token: bytes = field(factory=lambda: os.urandom(16), eq=False)
    """By this a worker knows the engine that it has already made."""

    def repeats(self, other: "Version") -> bool:
        return (self.scenario, self.state) == (other.scenario, other.state)

    def command(self, seed: int) -> str | None:
        """The command that plays its battle with that seed."""
        if self.arguments is None:
            return None
        return command_line(["ewar", "run", *self.arguments, "--seed", str(seed)])


@frozen
class Subject:
    """The scenario that is asked about, from which each case is built."""

    build: Callable[[Sequence[str], str | None], tuple[Encounter, Json | None]]
    """Gives the scenario and its opening state, with some changes and perhaps a variant."""
    variants: Sequence[str]
    arguments: tuple[str, ...] | None
    changes: tuple[str, ...] = ()
    variant: str | None = None
    doctrines: Mapping[str, Chooser] | None = None

    def baseline(self) -> Version:
        return self._case(BASELINE, self.variant)

    def named_cases(self) -> list[Version]:
        return [self._case(name, name) for name in self.variants]

    def at(self, paths: Sequence[str], values: Sequence[str]) -> Version:
        """The baseline with each path at its value."""
        changes = [f"{path}={value}" for path, value in zip(paths, values, strict=True)]
        return self._case(", ".join(changes), self.variant, changes, values)

    def grid(self, axes: Sequence[Axis]) -> list[Version]:
        paths = [axis.path for axis in axes]
        if len({names.key(path) for path in paths}) < len(paths):
            raise InputError("a path is varied twice; give all its values at once, as PATH=A,B")
        if empty := [axis.path for axis in axes if not axis.values]:
            raise InputError(f"{empty[0]} has no values to try")
        if (size := prod(len(axis.values) for axis in axes)) > MOST_VARIANTS:
            raise InputError(f"a grid of {size:,} is past the limit of {MOST_VARIANTS:,} variants")
        places = product(*(axis.values for axis in axes)) if axes else ()
        return [self.at(paths, values) for values in places]

    def _case(
        self, label: str, variant: str | None, more: Iterable[str] = (), values: Iterable[str] = ()
    ) -> Version:
        changes = (*self.changes, *more)
        try:
            scenario, state = self.build(changes, variant)
            engine_for(scenario)  # A network's rules are not judged until then.
        except InputError as error:
            raise InputError(*(_in_case(label, fault) for fault in error.faults)) from None
        arguments = None if self.doctrines else self.arguments
        if arguments is not None:
            options = [("--variant", variant)] if variant else []
            for name, value in options + [("--set", change) for change in changes]:
                arguments += (f"{name}={value}",) if value.startswith("-") else (name, value)
        return Version(
            label, scenario, state, self.doctrines, arguments, tuple(values), variant, changes
        )


def _in_case(label: str, fault: Fault) -> Fault:
    """A fault that names its variant, so that a sound file does not seem to be to blame."""
    if label == BASELINE or fault.file == f"--set {label}":
        return fault
    return fault._replace(message=f"with {label}: {fault.message}")


def _pieces(listed: str) -> Iterator[str]:
    """The text between commas, but for those inside brackets or a quoted value."""
    start, depth, quote = 0, 0, ""
    for place, char in enumerate(listed):
        if quote:
            quote = "" if char == quote else quote
        elif char in "\"'" and listed[:place].rstrip()[-1:] in ",[{:":
            quote = char
        elif char == "," and not depth:
            yield listed[start:place].strip()
            start = place + 1
        else:
            depth += (char in "[{") - (char in "]}")
    yield listed[start:].strip()


def _values(piece: str) -> list[str]:
    if not piece:
        raise ValueError("one of the values is empty")
    if _THOUSANDS.fullmatch(piece):
        raise ValueError("commas part the values here, so write 1000 and not 1,000")
    if not (span := _SPAN.fullmatch(piece)):
        return [piece]
    first, last = int(span[1]), int(span[2])
    if abs(last - first) >= MOST_VARIANTS:
        raise ValueError(f"{piece} is past the limit of {MOST_VARIANTS:,} variants")
    step = 1 if first <= last else -1
    return [str(number) for number in range(first, last + step, step)]
