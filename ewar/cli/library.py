"""`ewar library`."""

from ewar.api import library as bundled
from ewar.cli.options import Force, HouseRulesFile, Json
from ewar.cli.output import report
from ewar.errors import InputError
from ewar.files.load import load_house_rules
from ewar.model.definitions.ship import Design
from ewar.report.library import listing, sheet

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
    if name is None:
        if copy is not None:
            raise InputError(
                "ewar library: say what to copy, as in 'ewar library scout --copy FILE'"
            )
        entries = bundled.library(kind)
        report(
            json,
            lambda: [entry._asdict() for entry in entries],
            lambda: listing(entries) + ("" if kind else f"\n{_MORE}"),
        )
    elif copy is not None:
        path = bundled.copy_out(name, copy, overwrite=force)
        report(json, lambda: {"name": name, "file": str(path)}, lambda: f"Wrote {path}")
    else:
        shown = bundled.show(name, rules=load_house_rules(house_rules))
        ship = isinstance(shown.value, Design)
        report(json, shown.as_data, lambda: sheet(shown.value, shown.rules) if ship else shown.text)
