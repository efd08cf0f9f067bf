"""`ewar replay`."""

from contextlib import nullcontext
from typing import Annotated, Final

from cyclopts import App, Parameter

from ewar.api.replay import read_replay, show_replay, surviving_ships, verify_replay
from ewar.cli.build import say_if_slow
from ewar.cli.long_job import Cluster, Jobs, carry_out, progress_bar
from ewar.cli.options import Brief, Force, Json, Repeated, Side, Verbose
from ewar.cli.output import OK, RULE_BROKEN, report, warn
from ewar.errors import InputError
from ewar.report import survivors, verification
from ewar.report.story.outline import outline_of

app = App(name="replay", help="Review, verify or share a replay.")
File = Annotated[str, Parameter(help="The replay.")]

_UNSOUND: Final = "This replay does not verify; 'ewar replay verify' says why."


@app.command
def show(
    file: File,
    *,
    side: Side = None,
    turns: Annotated[str, Parameter(name=["--turns", "--turn"], show_default=False)] = "",
    ship: Repeated = (),
    kind: Repeated = (),
    verbose: Verbose = False,
    brief: Brief = False,
    markdown: bool = False,
    json: Json = False,
) -> None:
    """Tell a replay again, or part of it.

    Args:
        turns: Only these turns, such as 3, 2-5 or 1,4-6.
        ship: Only what this ship did or suffered. May be given again.
        kind: Only one kind of event, such as hack, or a family of them: movement, fire, harm, ew,
            intrusion or viruses. May be given again.
        markdown: Write Markdown, for a campaign log.
    """
    if markdown and json:
        raise InputError("ewar replay show: give --markdown or --json, and not both")
    whole = read_replay(file)
    review = show_replay(whole, side=side, turns=turns, ships=ship, kinds=kind)
    report(
        json,
        lambda: review.as_data(brief=brief),
        lambda: review.text(verbose=verbose, brief=brief, markdown=markdown),
    )
    try:
        sound = verify_replay(whole).standing != "failed"
    except InputError:  # Telling it needs less of its header than playing it does.
        sound = False
    if not sound:
        warn(f"{file}: {_UNSOUND}")


@app.command
def verify(file: File, *, json: Json = False) -> int:
    """Check a replay's rigs, rolls and outcome, and play it again. Exits with 1 if any fails."""
    found = verify_replay(file)
    report(
        json, lambda: verification.as_data(file, found), lambda: verification.as_text(file, found)
    )
    return OK if found.ok else RULE_BROKEN


@app.command
def ships(
    file: File, *, out: str, side: Side = None, force: Force = False, json: Json = False
) -> None:
    """Write each ship that was not destroyed as a ship file, with its lasting damage.

    Args:
        out: The folder for the ship files.
    """
    written = surviving_ships(file, out, side=side, force=force)
    report(json, lambda: survivors.as_data(written), lambda: survivors.as_text(written))


@app.command
def coach(
    file: File,
    *,
    side: str,
    battles: int | None = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    json: Json = False,
) -> int:
    """The decisions that cost a side most, by what it knew then, and what would have been better.

    Args:
        side: The side to coach.
        battles: How many to play in all. Left out, up to 9,000; fewer for fleets or long fights.
    """
    from ewar.api.coach import coach_replay
    from ewar.report.coaching import as_data, as_text

    return carry_out(
        lambda bar: coach_replay(
            file, side, battles=battles, jobs=jobs, cluster=cluster, progress=bar
        ),
        lambda found: report(json, lambda: as_data(found, file), lambda: as_text(found, file)),
        {},
        False,
    )


@app.command
def html(
    file: File,
    *,
    out: str,
    side: Side = None,
    battles: int | None = None,
    coach: bool = False,
    force: Force = False,
    json: Json = False,
) -> None:
    """Write a replay as one page, to step through in a browser.

    Args:
        out: The page to write.
        battles: How many to play from each turn for the chart of chances; 0 for no chart. By
            default, as many as take a few seconds.
        coach: Add what 'ewar replay coach' says of the page's side or, for the GM, of each side.
    """
    from ewar.api.replay_page import make_page

    if battles != 0 or coach:
        say_if_slow()
    with progress_bar() if coach else nullcontext() as bar:
        page = make_page(file, out, side, battles, coach, force, bar)
    standing = page.verification.standing
    report(json, lambda: {"page": out, "standing": standing}, lambda: f"Page: {out}")
    if page.shown.outcome is None:
        warn(f"{file}: {outline_of(page.shown).verdict()}")
    if standing == "failed":
        warn(f"{file}: {_UNSOUND}")
