"""The jobs behind a replay's page: the viewer, its chart, the coach and a page to send."""

from functools import partial

from ewar.api.coach import coach_replay
from ewar.api.replay import read_replay
from ewar.api.replay_page import outlooks, replay_page, viewer_of
from ewar.coach.coaching import Coaching, Lesson
from ewar.games import assets
from ewar.names import slug
from ewar.replay.format.replay import scenario_of
from ewar.report import coaching
from ewar.report.viewer.page import Viewer
from ewar.web.jobs.replies import Download, Reply, telling
from ewar.web.jobs.worker import Tell
from ewar.web.knobs import knobs
from ewar.web.layout import address, fragment
from ewar.web.screens.files import OneFile


class SideOf(OneFile):
    side: str | None = None
    """Left out, the GM, who sees everything."""


class CoachQuestion(OneFile):
    side: str
    battles: int | None = None


def watch(asked: SideOf, tell: Tell) -> Reply:
    """The viewer of a replay, as a side saw it."""
    whole = read_replay(asked.file)
    scenario = scenario_of(whole.header, whole.file)
    values = {"viewer": viewer_of(whole, asked.side), "sides": assets(scenario)}
    html = fragment("review/watch.html", file=asked.file, knobs=knobs(scenario), **values)
    return Reply(html=html)


def chances(asked: OneFile, tell: Tell) -> Reply:
    """The chart of each side's chance, turn by turn."""
    viewer = viewer_of(read_replay(asked.file))
    course = outlooks(viewer.replay, viewer.backing)
    return Reply(html=fragment("review/chances.html", viewer=viewer, outlooks=course))


def coach(asked: CoachQuestion, tell: Tell) -> Reply:
    """The decisions that cost a side most, as `ewar replay coach` finds them."""
    whole = read_replay(asked.file)
    draw = partial(_coaching_drawn, viewer_of(whole))
    found = coach_replay(whole, asked.side, battles=asked.battles, progress=telling(tell, draw))
    return Reply(coaching.as_data(found, asked.file), draw(found))


def _coaching_drawn(viewer: Viewer, found: Coaching) -> str:
    links = [_link(viewer.replay.file, lesson) for lesson in found.lessons]
    return fragment("review/coaching.html", side=viewer.coaching(found), links=links)


def _link(file: str, lesson: Lesson) -> str:
    """Where to watch the better order being given, unless only a player could give it."""
    if lesson.command != "run":
        return ""
    options = list(zip(lesson.options[::2], lesson.options[1::2], strict=True))
    changes, orders = ([it for key, it in options if key == name] for name in ("--set", "--order"))
    turn = lesson.choice.turn
    return address("/review", file=file, turn=turn, change=changes, order=orders, run=1)


def page(asked: SideOf, tell: Tell) -> Reply:
    """One file that opens in any browser. Its name, unlike the replay's, does not hold the seed."""
    whole = read_replay(asked.file)
    name = slug(f"{whole.name} {asked.side or 'GM'}", "replay")
    return Reply(download=Download(f"{name}.html", replay_page(whole, side=asked.side)))
