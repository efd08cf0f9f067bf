"""`ewar replay html`."""

from ewar.cli.options import Force, Json, Side
from ewar.cli.output import report, warn


def html(
    file: str,
    *,
    out: str,
    side: Side = None,
    battles: int | None = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Write a replay as one page, to step through in a browser.

    Parameters
    ----------
    file
        The replay.
    out
        The page to write.
    battles
        How many to play from each turn for the chart of chances; 0 for no chart. By default, as
        many as take a few seconds.
    """
    from ewar.api.replay_page import make_page
    from ewar.report.story.closing import verdict

    page = make_page(file, out, side, battles, force)
    standing = page.verification.standing
    report(json, lambda: {"page": out, "standing": standing}, lambda: f"Page: {out}")
    if page.shown.outcome is None:
        warn(f"{file}: {verdict(page.shown)}")
    if standing == "failed":
        warn(f"{file}: This replay does not verify; 'ewar replay verify' says why.")
