"""`ewar replay html`."""

from ewar.cli.options import Force, Json
from ewar.cli.output import report
from ewar.cli.story_options import Side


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
    from ewar.api.replay_page import replay_page

    replay_page(file, out, side=side, battles=battles, force=force)
    report(json, lambda: {"page": out}, lambda: f"Page: {out}")
