"""A replay ready to be drawn, in the app or as one file with its styles and scripts inside."""

import json
from base64 import b64encode
from hashlib import sha256
from typing import Final

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from ewar.coach.coaching import Coaching
from ewar.model.record.events import Json
from ewar.names import capital
from ewar.replay.format.replay import Replay
from ewar.report import coaching
from ewar.report.pages import render
from ewar.report.story.outline import outline_of
from ewar.report.story.passages import passages
from ewar.report.text import plain
from ewar.report.viewer import bundle
from ewar.report.viewer.backing import AnyBacking
from ewar.report.viewer.chance_chart import Chart, chart, luck
from ewar.report.viewer.reel import reel
from ewar.whatif.forecast import Outlook

_ANY_FILE: Final = "REPLAY"


class Viewer:
    """What the macros of viewer.html draw."""

    def __init__(self, replay: Replay, backing: AnyBacking) -> None:
        self.replay, self.backing = replay, backing
        self.outline = outline_of(replay)
        self._told = passages(replay.header, replay.events)

    def reel(self) -> Markup:
        """The scripts' data, as JSON that is safe inside a page."""
        data = disarmed(reel(self.replay, self.backing, self._told))
        return htmlsafe_json_dumps(data, json.dumps, separators=(",", ":"))

    def chart(self, outlooks: list[Outlook]) -> Chart:
        return chart(self.replay, outlooks, self.backing, self._told)

    def luck(self) -> list[Json]:
        return list(luck(self.replay, self.backing.cast))

    def coaching(self, found: Coaching) -> Json:
        """Players are not told the name of the GM's file, which usually holds the seed."""
        file = _ANY_FILE if self.replay.side else self.replay.file or _ANY_FILE
        return {
            "side": capital(found.side),
            "colour": self.backing.cast.colour(found.side),
            "verdict": coaching.verdict(found),
            "lessons": [coaching.told(lesson, file) for lesson in found.lessons],
            "otherwise": coaching.nothing_found(found),
            "method": coaching.method(found),
        }


def as_html(viewer: Viewer, outlooks: list[Outlook] | str, coached: list[Coaching]) -> str:
    """In place of `outlooks` there may be the reason why there are none, or nothing."""
    script = bundle.script()
    return render(
        "replay.html",
        viewer=viewer,
        outlooks=outlooks,
        coached=coached,
        styles=bundle.styles(),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def disarmed(data: object) -> object:
    """The data with its control characters spelled out, as the template's own text has them."""
    if isinstance(data, str):
        return plain(data)
    if isinstance(data, dict):
        return {key: disarmed(value) for key, value in data.items()}
    return list(map(disarmed, data)) if isinstance(data, list | tuple) else data
