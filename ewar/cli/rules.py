"""`ewar rules`."""

from ewar.api.rules import list_rules
from ewar.cli.options import HouseRulesFile, Json
from ewar.cli.output import report
from ewar.report.rules import as_text


def rules(*words: str, house_rules: HouseRulesFile = None, json: Json = False) -> None:
    """Every house rule's path, default and source.

    Parameters
    ----------
    words
        Show only the rules that mention these.
    """
    figures = list_rules(" ".join(words), house_rules=house_rules)
    report(json, lambda: [figure._asdict() for figure in figures], lambda: as_text(figures))
