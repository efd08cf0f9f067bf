"""What every screen of one side has alike: the picture, the story and the ending."""

import json
from collections.abc import Iterable
from typing import Final, Self

from ewar.model.record.events import Json
from ewar.play.seats import Seat
from ewar.replay.format.replay import Replay
from ewar.report.story.outline import COLUMNS, outline_of
from ewar.report.story.passages import Passage
from ewar.report.story.serial import Instalment, Serial
from ewar.report.viewer.backing import Reader
from ewar.report.viewer.live import live_reel
from ewar.web.layout import fragment
from ewar.web.table.outturns import effects

_RECENT_TURNS: Final = 2


class Scene:
    """It is drawn from the view alone, but for the little that a `Backing` passes on."""

    view: Replay
    state: Json
    panels: dict[str, str]
    recent: list[Passage]

    def __init__(self, read: Reader) -> None:
        self._read, self._serial = read, Serial()
        self._pages: dict[int, tuple[Instalment, str]] = {}

    def follow(self, view: Replay, whole: Replay) -> Self:
        if hasattr(self, "view") and (view.events, view.outcome) == (
            self.view.events,
            self.view.outcome,
        ):
            return self
        self.view, self.state, self.outline = view, view.last_state(), outline_of(view)
        told = self._serial.so_far(view)
        self.recent = [passage for turn in told[-_RECENT_TURNS:] for passage in turn.passages]
        pages = [page for turn in reversed(told) if (page := self._page(turn))]
        self.panels = {
            "reel": json.dumps(live_reel(view, whole, self._read), separators=(",", ":")),
            "story": "".join(pages[:_RECENT_TURNS]),
            "earlier": "".join(pages[_RECENT_TURNS:])
            + fragment("table/opening.html", outline=self.outline),
        }
        return self

    def ending(self, links: list[tuple[str, str, str]], seats: Iterable[Seat]) -> str:
        """Each link is its icon, its words and its address."""
        if self.view.outcome is None:
            return ""
        made = effects(self.view.events, {(it.ship, it.character) for it in seats if it.character})
        values = {"outline": self.outline, "columns": COLUMNS, "effects": made}
        return fragment("table/ending.html", links=links, **values)

    def _page(self, turn: Instalment) -> str:
        """Empty if there is nothing to read aloud."""
        if self._pages.get(turn.turn, (None,))[0] is not turn:
            told = [passage for passage in turn.passages if passage.read_aloud]
            word = self.outline.turn_word
            page = fragment("table/turn.html", word=word, turn=turn.turn, told=told) if told else ""
            self._pages[turn.turn] = turn, page
        return self._pages[turn.turn][1]
