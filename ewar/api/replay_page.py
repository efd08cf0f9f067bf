"""A replay as a page to step through."""

from pathlib import Path
from typing import Any, NamedTuple, cast

from attrs import evolve

from ewar.api.coach import coach_replay
from ewar.api.replay import Ref, read_replay
from ewar.coach.coaching import Coaching
from ewar.errors import InputError
from ewar.files import disk
from ewar.files.load import source_of
from ewar.games import assets
from ewar.limits import MOST_BATTLES
from ewar.model.record.kinds import TURN_EVENT
from ewar.replay.format.replay import Replay, leg_at, legs, scenario_of
from ewar.replay.verify.audit import Verification, verify
from ewar.report.viewer import page
from ewar.report.viewer.backing import AnyBacking, backing_for
from ewar.version import RULES_VERSION
from ewar.whatif.forecast import Outlook, TurnStart, forecast
from ewar.whatif.study import Progress
from ewar.whatif.variants import Version


class Page(NamedTuple):
    html: str
    shown: Replay
    verification: Verification


def replay_page(
    replay: Ref,
    out: str | Path | None = None,
    *,
    side: str | None = None,
    battles: int | None = None,
    coach: bool | int = False,
    force: bool = False,
) -> str:
    """The page's HTML, which is also written to `out` if that is given.

    `battles` are played from each turn for the chart of chances, and 0 leaves the chart out.
    By default there are as many as take a few seconds. With `coach`, the page also has the
    coaching of its side, or on the GM's page of every side; a number is the budget for each.
    """
    return make_page(replay, out, side, battles, coach, force).html


def make_page(
    replay: Ref,
    out: str | Path | None,
    side: str | None,
    battles: int | None,
    coach: bool | int,
    force: bool,
    progress: Progress | None = None,
) -> Page:
    if battles is not None and not 0 <= battles <= MOST_BATTLES:
        raise InputError(f"the number of battles must be from 0 to {MOST_BATTLES:,}")
    if battles and side is not None:
        raise InputError("a side's page has no chart of chances, so it plays no battles")
    whole = read_replay(replay)
    source = Path(whole.file)
    if out is not None and source.is_file() and Path(out).exists() and source.samefile(out):
        raise whole.error("this is the replay itself; give the page another name")
    verification = verify(whole)
    viewer = viewer_of(whole, side, verification)
    shown = viewer.replay
    course = outlooks(whole, viewer.backing, battles) if shown.side is None else ""
    if out is not None:
        disk.require_free(out, overwrite=force)
    coached = _coached(whole, shown, coach, progress) if coach else []
    html = page.as_html(viewer, course, coached)
    if out is not None:
        disk.save(out, html, overwrite=force)
    return Page(html, shown, verification)


def viewer_of(
    whole: Replay, side: str | None = None, verification: Verification | None = None
) -> page.Viewer:
    """A replay ready to be drawn, as a side saw it."""
    shown = read_replay(whole, side=side)
    return page.Viewer(shown, backing_for(shown, whole, verification or verify(whole)))


def _coached(
    whole: Replay, shown: Replay, coach: bool | int, progress: Progress | None
) -> list[Coaching]:
    battles, every = None if coach is True else coach, assets(scenario_of(whole.header, whole.file))
    sides = [shown.side] if shown.side else [side for side, own in every.items() if own.chooses]
    return [coach_replay(whole, side, battles=battles, progress=progress) for side in sides]


def outlooks(
    replay: Replay, backing: AnyBacking, battles: int | None = None
) -> list[Outlook] | str:
    """The chances turn by turn, or why there are none."""
    if versions := {leg["rules"] for leg in legs(replay.header)} - {RULES_VERSION}:
        return (
            f"This was played under rules version {min(versions)}. Chances worked out under "
            f"today's, version {RULES_VERSION}, would not be its chances."
        )
    if battles == 0 or not replay.turns:
        return "No battles were played for it."
    if backing.standing == "failed":
        return "This replay does not verify, so its turns cannot be played on from."
    try:
        found = forecast(_positions(replay), replay.seed or 0, battles)
    except InputError as error:
        return f"A battle could not be played on: {error}"
    return found or "This battle is too large to chart in a few seconds."


def _positions(replay: Replay) -> list[TurnStart]:
    cases: dict[int, Version] = {}
    positions = []
    for event in replay.events:
        if TURN_EVENT.matches(event):
            leg = leg_at(replay.header, event.turn)
            if (since := leg.get("from_turn", 1)) not in cases:
                # Scripted orders and dice belong to the battle that happened, and to no other.
                scenario = source_of(scenario_of(leg, replay.file)).build()
                unscripted = evolve(cast(Any, scenario), orders=(), dice=())
                cases[since] = Version("", unscripted, None, None, None)
            case = evolve(cases[since], label=f"from turn {event.turn}", state=event.state)
            positions.append(TurnStart(event.turn, case))
    return positions
