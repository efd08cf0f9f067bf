"""The ways in to the file reader: by path or library name, from text, or from plain data."""

from pathlib import Path
from typing import Any, TypeVar, cast

from ewar.errors import Fault, InputError
from ewar.files import kinds, library
from ewar.files.check.house_rules import hold_to_limits
from ewar.files.fight import Fight, Named
from ewar.files.kinds import FileKind
from ewar.files.read import yaml
from ewar.files.read.build import Builder
from ewar.files.read.draft import Drafter
from ewar.files.read.field_types import Keyed, Many, Record, Shape, bare, record, shape_of
from ewar.files.read.nodes import Faults, Node, Origin, node_of
from ewar.files.source import Changes, Source
from ewar.files.write.short_form import as_written
from ewar.games import Encounter
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.machines import Rig

Loaded = TypeVar("Loaded")


def load_scenario(ref: Named, changes: Changes = (), variant: str | None = None) -> Encounter:
    """A battle or a hack. Raises InputError with all of the file's faults."""
    return open_scenario(ref).build(changes, variant)


def load_ship(
    ref: str | Path,
    changes: Changes = (),
    variant: str | None = None,
    rules: HouseRules | None = None,
) -> Design:
    source: Source[Design] = open_file(ref, kinds.SHIP)
    return source.build(changes, variant, rules)


def load_rigs(ref: str | Path, rules: HouseRules | None = None) -> tuple[Rig, ...]:
    """The machines of a rig file. Raises InputError if they break a rule."""
    source: Source[tuple[Rig, ...]] = open_file(ref, kinds.RIG)
    return source.build(rules=rules)


def load(cls: type[Loaded], ref: str | Path, changes: Changes = ()) -> Loaded:
    """A virus, program, network, doctrine or set of house rules from a file of its own."""
    source: Source[Loaded] = open_file(ref, kinds.KINDS[cls])
    return source.build(changes)


def load_house_rules(ref: str | Path | None = None, changes: Changes = ()) -> HouseRules:
    """Those of a campaign file or a scenario, or stock. Paths may start with `house_rules`."""
    rules = HouseRules()
    if ref is not None:
        source = open_file(ref)
        if source.kind is not kinds.HOUSE_RULES and source.kind.name != kinds.SCENARIO.name:
            raise InputError(kinds.mismatch(str(ref), source.kind, kinds.HOUSE_RULES))
        rules = source.inspect().rules
    return source_of(rules).build(changes)


def open_scenario(ref: Named) -> Source[Encounter]:
    source: Source[Any] = ref.source() if isinstance(ref, Fight) else open_file(ref, kinds.SCENARIO)
    return source


def open_file(ref: str | Path, wanted: FileKind | None = None) -> Source[Any]:
    """Read a file of the kind wanted, or of any kind. Most of its faults are raised on building."""
    path = library.locate(ref, Path(), *([wanted.name] if wanted else library.SHELVES))
    if path.suffix == ".jsonl":
        advice = "'ewar replay' shows and verifies those"
        raise InputError(Fault("this is a replay", str(ref), advice=advice))
    drafter = Drafter(Faults())
    document = drafter.document(path)
    found = drafter.kind_of(path)
    if wanted and found and found.name != wanted.name:
        raise InputError(kinds.mismatch(str(ref), found, wanted))
    if not (found or wanted) and document.entries:
        raise document.error("this is no ship, rig, scenario or other file of ewar's")
    return _source(found or wanted or kinds.SHIP, drafter, document, path)


def open_text(text: str, kind: FileKind, file: str) -> Source[Any]:
    """As `open_file`, for text that has not been saved under that name yet."""
    drafter, path = Drafter(Faults()), Path(file)
    document = yaml.parse(text, Origin(file, path.parent), drafter.faults)
    return _source(kind, drafter, document, path)


def _source(kind: FileKind, drafter: Drafter, document: Node, path: Path) -> Source[Any]:
    draft = drafter.whole_file(record(kind.cls), document, path)
    return Source(kind, draft, drafter.faults, document, path)


def source_of(made: Loaded, label: str = "") -> Source[Loaded]:
    """A scenario or ship that is already loaded, as from a replay's header, ready for changes.

    Building it checks it afresh, and with no changes gives an equal one.
    """
    kind, faults = kinds.KINDS.get(type(made)), Faults()
    if kind is None:
        raise TypeError(f"a scenario or a ship is needed here, not {type(made).__name__}")
    document = node_of(as_written(made), Origin(label))
    return Source(kind, Drafter(faults).draft(record(kind.cls), document), faults)


def from_data(cls: type[Loaded], data: object, file: str = "", line: int = 0) -> Loaded:
    """The object that `to_data` was given. Raises InputError if the data do not fit its types.

    It reads no other file and applies no rule, so an illegal ship comes back as it was written.
    Keys that the class lacks are a later release's, and are skipped.
    """
    faults, shape = Faults(), shape_of(cls)
    # With every default written out, a scenario has more values than its file was allowed.
    drafter = Drafter(faults, limited=False)
    draft = drafter.draft(shape, node_of(_known(shape, data), Origin(file), line))
    if rules := draft.entries.get("house_rules"):
        hold_to_limits(shape_of(HouseRules), rules, faults)
    value = Builder(faults).build(shape, draft)
    faults.settle()
    return cast(Loaded, value)


def _known(shape: Shape, data: object) -> object:
    match bare(shape), data:
        case Record(fields=fields), dict(entries):
            return {k: _known(fields[k].shape, it) for k, it in entries.items() if k in fields}
        case Keyed(item=item), dict(entries):
            return {key: _known(item, each) for key, each in entries.items()}
        case Many(item=item), list(entries):
            return [_known(item, each) for each in entries]
        case Many(item=item), _:
            return _known(item, data)
    return data
