"""`ewar replay`."""

from typing import Annotated

from cyclopts import App, Parameter

from ewar.api.replay import show_replay, surviving_ships, verify_replay
from ewar.cli.options import Force, Json, Side, Verbose
from ewar.cli.output import OK, RULE_BROKEN, report
from ewar.errors import InputError

app = App(name="replay", help="Review, verify or share a replay.")
app.command("ewar.cli.replay_html:html", name="html")

Repeated = Annotated[tuple[str, ...], Parameter(json_list=False, show_default=False)]


@app.command
def show(
    file: str,
    *,
    side: Side = None,
    turns: Annotated[str, Parameter(name=["--turns", "--turn"], show_default=False)] = "",
    ship: Repeated = (),
    kind: Repeated = (),
    verbose: Verbose = False,
    markdown: bool = False,
    json: Json = False,
) -> None:
    """Tell a replay again, or part of it.

    Parameters
    ----------
    file
        The replay.
    turns
        Only these turns, such as 3, 2-5 or 1,4-6.
    ship
        Only what this ship did or suffered. May be given again.
    kind
        Only one kind of event, such as hack, or a family of them: movement, fire, harm, ew,
        intrusion or viruses. May be given again.
    markdown
        Write Markdown, for a campaign log.
    """
    if markdown and json:
        raise InputError("ewar replay show: give --markdown or --json, and not both")
    review = show_replay(file, side=side, turns=turns, ships=ship, kinds=kind)
    with review.replay.trusted():
        report(json, review.as_data, lambda: review.text(verbose=verbose, markdown=markdown))


@app.command
def verify(file: str, *, json: Json = False) -> int:
    """Check a replay's rigs, rolls and outcome, and play it again. Exits with 1 if any fails.

    Parameters
    ----------
    file
        The replay.
    """
    from ewar.report import verification

    found = verify_replay(file)
    report(
        json, lambda: verification.as_data(file, found), lambda: verification.as_text(file, found)
    )
    return OK if found.ok else RULE_BROKEN


@app.command
def ships(
    file: str, *, out: str, side: Side = None, force: Force = False, json: Json = False
) -> None:
    """Write each ship that was not destroyed as a ship file, with its lasting damage.

    Parameters
    ----------
    file
        The replay.
    out
        The folder for the ship files.
    """
    from ewar.report import survivors

    written = surviving_ships(file, out, side=side, force=force)
    report(json, lambda: survivors.as_data(written), lambda: survivors.as_text(written))
