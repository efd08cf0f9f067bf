"""What a GM looks things up in: the bundled library, the house rules and the files' schemas."""

import json
from itertools import takewhile
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from ewar import names
from ewar.errors import InputError
from ewar.files import kinds
from ewar.files import library as shelves
from ewar.files.disk import read_text, save
from ewar.files.load import load_house_rules, open_file
from ewar.files.read.nodes import Faults, Origin
from ewar.files.read.yaml import parse
from ewar.files.write.house_rule_list import Figure, amendments, figures
from ewar.files.write.schemas import schemas
from ewar.files.write.short_form import as_written, to_yaml
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.report.check import rig_data
from ewar.report.library import starting_point
from ewar.rigs.legality import judge

LISTED_KINDS = ("ship", "rig", "encounter")


class LibraryEntry(NamedTuple):
    name: str
    kind: str
    about: str


class Shown(NamedTuple):
    """One file, resolved."""

    kind: str
    value: Any
    rules: HouseRules
    text: str
    """The file as it is written."""

    def as_data(self) -> dict[str, Any]:
        """Its value as plain data, under its file's keys, with nothing left to default."""
        if self.kind == kinds.RIG.name:
            return {"rig": to_data(self.value), **rig_data(judge(self.value, self.rules.rigs))}
        data: dict[str, Any] = to_data(self.value)
        if "house_rules" in data:
            data["house_rules"] = amendments(self.rules)
        return data


def library(kind: str | None = None) -> list[LibraryEntry]:
    """The bundled ships, rigs and encounters; or those of one kind, which may be `doctrine`."""
    wanted = [names.spelled("kind", kind.removesuffix("s"), shelves.SHELVES)] if kind else None
    return [
        LibraryEntry(name, each, _about(read_text(path), each))
        for each in wanted or LISTED_KINDS
        for name, path in shelves.shelf(each).items()
    ]


def show(name: str | Path, *, rules: HouseRules | None = None) -> Shown:
    """A library entry or a file, resolved. One that breaks a design rule is shown all the same."""
    source = open_file(name)
    value, rules, _ = source.inspect(rules=rules)
    if isinstance(value, Design):
        value = _with_tech_levels(value, rules)
    return Shown(source.kind.name, value, rules, read_text(source.path))


def copy_out(name: str | Path, file: str | Path, *, overwrite: bool = False) -> Path:
    """Write a commented starting point that works wherever it is put."""
    source = open_file(name)
    value, rules, _ = source.inspect()
    text = read_text(source.path)
    if not shelves.is_bundled(source.path):  # Its paths would not hold in another folder.
        rig = source.kind is kinds.RIG
        text = to_yaml({"rig": to_data(value, brief=True)} if rig else as_written(value, rules))
    written = parse(text, Origin(str(source.path)), Faults()).entries
    start = starting_point(text, source.kind, taken=[*written, *source.draft.entries])
    return save(file, start, overwrite=overwrite)


def _about(text: str, kind: str) -> str:
    """The first sentence of a file's opening comment, or of an encounter's note."""
    comment = takewhile(lambda line: line.startswith("#"), text.splitlines())
    about = " ".join(line.lstrip("# ") for line in comment)
    if kind == kinds.SCENARIO.name or not about:
        about = parse(text, Origin(""), Faults()).get("note", about)
    return str(about).split(". ")[0].removesuffix(".")


def _with_tech_levels(design: Design, rules: HouseRules) -> Design:
    suite, computer = design.electronics, design.computer
    suite = evolve(suite, tl=suite.tl or rules.electronics[suite.suite].tl)
    computer = evolve(computer, tl=computer.tl or rules.computers[computer.model].tl)
    return evolve(design, electronics=suite, computer=computer)


def list_rules(word: str = "", *, house_rules: str | Path | None = None) -> list[Figure]:
    """Every house rule with all these words in its path; failing that, in its source or meaning.

    With `house_rules`, a campaign file or a scenario, each figure's `value` is that file's.
    """
    every = list(figures(load_house_rules(house_rules)))
    wanted = [names.key(each) for each in word.split()]
    for text in (attrgetter("path"), attrgetter("source"), attrgetter("meaning")):
        if found := [rule for rule in every if all(w in names.key(text(rule)) for w in wanted)]:
            return found
    steps = dict.fromkeys(step for figure in every for step in figure.path.split("."))
    raise InputError(names.unknown("house rule", word, steps))


def write_schemas(folder: str | Path, *, overwrite: bool = False) -> list[Path]:
    """Write one schema for each kind of file."""
    return [
        save(Path(folder, name), json.dumps(schema) + "\n", overwrite=overwrite)
        for name, schema in schemas().items()
    ]
