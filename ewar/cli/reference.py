"""`ewar library`, `ewar rules` and `ewar schemas`."""

from ewar.api.reference import copy_out, list_rules, show, write_schemas
from ewar.api.reference import library as bundled
from ewar.cli.options import Force, HouseRulesFile, Json
from ewar.cli.output import report
from ewar.errors import InputError
from ewar.files.load import load_house_rules
from ewar.model.definitions.ship import Design
from ewar.report.library import listing, sheet
from ewar.report.rules import as_text

_MORE = """
'ewar library NAME' shows one, and --copy FILE writes it out to edit.
'ewar library --kind doctrine' lists the doctrines."""


def library(
    name: str | None = None,
    /,
    *,
    copy: str | None = None,
    kind: str | None = None,
    house_rules: HouseRulesFile = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Browse the bundled ships and encounters, or copy one.

    Args:
        name: A library name, or a path.
        copy: Write it to this file, as a commented starting point.
        kind: List only ships, rigs, encounters or doctrines.
    """
    if name is None and copy is not None:
        raise InputError("ewar library: say what to copy, as in 'ewar library scout --copy FILE'")
    if name is None:
        entries, more = bundled(kind), "" if kind else f"\n{_MORE}"
        report(json, lambda: [each._asdict() for each in entries], lambda: listing(entries) + more)
    elif copy is not None:
        path = copy_out(name, copy, overwrite=force)
        report(json, lambda: {"name": name, "file": str(path)}, lambda: f"Wrote {path}")
    else:
        shown = show(name, rules=load_house_rules(house_rules))
        ship = isinstance(shown.value, Design)
        report(json, shown.as_data, lambda: sheet(shown.value, shown.rules) if ship else shown.text)


def rules(*words: str, house_rules: HouseRulesFile = None, json: Json = False) -> None:
    """Every house rule's path, default and source.

    Args:
        words: Show only the rules that mention these.
    """
    figures = list_rules(" ".join(words), house_rules=house_rules)
    report(json, lambda: [figure._asdict() for figure in figures], lambda: as_text(figures))


def schemas(folder: str = "schemas", /, *, force: Force = False, json: Json = False) -> None:
    """Write JSON Schemas, so that an editor can complete and check your files.

    Args:
        folder: Where to put them.
    """
    written = [str(path) for path in write_schemas(folder, overwrite=force)]
    report(json, lambda: written, lambda: "\n".join(f"Wrote {path}" for path in written))
