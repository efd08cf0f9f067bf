"""`ewar odds`."""

from typing import Annotated

from cyclopts import Parameter

from ewar.api.odds import odds as exact_odds
from ewar.cli.options import Changes, Json
from ewar.cli.output import report
from ewar.exact_odds.duel import Particulars
from ewar.report.odds import as_data, as_text

_USUAL = Particulars()


def odds(
    action: str,
    ship: str,
    target: str,
    /,
    *,
    range: str | None = None,
    changes: Changes = (),
    particulars: Annotated[Particulars, Parameter(name="*")] = _USUAL,
    json: Json = False,
) -> None:
    """The exact chances of one action, with its modifiers and every result.

    Args:
        action: lock, break, jam, missiles, overload, hack, override, virus, kick-out or attack.
        ship: The ship that acts: a path, or a library name. In a path for --set it is also `first`.
        target: The other ship, which is also `second`.
        range: The range band. Left out, Medium.
    """
    found = exact_odds(action, ship, target, range=range, changes=changes, **particulars._asdict())
    report(json, lambda: as_data(found), lambda: as_text(found))
