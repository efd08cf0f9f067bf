"""`ewar odds`."""

from ewar.api.odds import odds as exact_odds
from ewar.cli.options import Changes, Json
from ewar.cli.output import report
from ewar.report.odds import as_data, as_text


def odds(
    action: str,
    ship: str,
    target: str,
    /,
    *,
    range: str | None = None,
    changes: Changes = (),
    lock: bool = False,
    datacaster: int | None = None,
    missiles: int | None = None,
    override: str = "weapons",
    virus: str | None = None,
    breach: int | None = None,
    mount: str | None = None,
    json: Json = False,
) -> None:
    """The exact chances of one action, with its modifiers and every result.

    Args:
        action: lock, break, jam, missiles, overload, hack, override, virus, kick-out or attack.
        ship: The ship that acts: a path, or a library name. In a path for --set it is also `first`.
        target: The other ship, which is also `second`.
        range: The range band. Left out, Medium.
        lock: The ship holds a lock on the target.
        datacaster: Which datacaster acts. Left out, the first.
        missiles: For `missiles`, how many are coming. Left out, all that the target launches in a
            turn.
        override: For `override`, which one.
        virus: For `virus`, which of those carried. Left out, the first that would run.
        breach: For `kick-out`, the intruder's breach. Left out, whatever its hack would make it.
        mount: For `attack`, which turret or bay. Left out, the first that can fire.
    """
    found = exact_odds(
        action,
        ship,
        target,
        range=range,
        changes=changes,
        lock=lock,
        datacaster=datacaster,
        missiles=missiles,
        override=override,
        virus=virus,
        breach=breach,
        mount=mount,
    )
    report(json, lambda: as_data(found), lambda: as_text(found))
