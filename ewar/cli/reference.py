"""`ewar rules` and `ewar schemas`."""

from ewar.api.reference import list_rules, write_schemas
from ewar.cli.options import Force, HouseRulesFile, Json
from ewar.cli.output import report
from ewar.report.rules import as_text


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
