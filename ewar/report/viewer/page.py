"""The page itself: one file, with its styles, scripts and data inside."""

import json
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from typing import Final

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from ewar.replay.format.replay import Replay
from ewar.report.pages import render
from ewar.report.story.outline import outline_of
from ewar.report.story.passages import passages
from ewar.report.text import plain
from ewar.report.viewer.backing import AnyBacking
from ewar.report.viewer.chance_chart import chart, luck
from ewar.report.viewer.page_data import reel
from ewar.whatif.forecast import Outlook

_STYLES: Final = ("page", "pictures", "panels")
_SCRIPTS: Final = (
    *("elements", "reel", "ranges", "lines", "markers", "field", "network"),
    *("cards", "events", "timeline", "controls", "main"),
)
"""They share one scope, and the last sets the others going."""


def as_html(replay: Replay, backing: AnyBacking, outlooks: list[Outlook] | str) -> str:
    """In place of `outlooks` there may be the reason why there are none, or nothing."""
    outline = outline_of(replay)
    told = passages(replay.header, replay.events)
    data = reel(replay, backing, told)
    script = _joined("scripts", _SCRIPTS, "js")
    return render(
        "replay.html",
        title=outline.title,
        scene=outline.scene(),
        verdict=outline.verdict(),
        cut_short=replay.outcome is None,
        house_rules=outline.house_rules,
        seed=replay.seed,
        standing=backing.standing,
        checks=backing.checks,
        chart=None if isinstance(outlooks, str) else chart(replay, outlooks, backing, told),
        no_chart=outlooks if isinstance(outlooks, str) else "",
        luck=list(luck(replay, backing.cast)),
        reel=data,
        data=htmlsafe_json_dumps(_disarmed(data), json.dumps, separators=(",", ":")),
        styles=_joined("styles", _STYLES, "css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _joined(folder: str, names: tuple[str, ...], ending: str) -> Markup:
    home = files("ewar.report.viewer") / folder
    return Markup("\n".join((home / f"{name}.{ending}").read_text("utf-8") for name in names))


def _disarmed(data: object) -> object:
    """The data with its control characters spelled out, as the template's own text has them."""
    if isinstance(data, str):
        return plain(data)
    if isinstance(data, dict):
        return {key: _disarmed(value) for key, value in data.items()}
    return list(map(_disarmed, data)) if isinstance(data, list | tuple) else data
