"""What a table is shown after each input: the news, the situation and the next question."""

from collections.abc import Iterator
from itertools import groupby

from ewar.model.events import Event, Json
from ewar.play.questions import Question
from ewar.play.settings import GM
from ewar.play.table import Table
from ewar.replay.editing import EDIT
from ewar.replay.record import HACK, Replay
from ewar.replay.writing import event_data
from ewar.report.play import question_data, question_text
from ewar.report.play_situation import situation
from ewar.report.story import opening, terminal
from ewar.report.story.passages import passages
from ewar.report.story.voice import Voice
from ewar.report.text import plain, wrap

_DICE = "  Type the faces, as in 3 4, or the total. Enter has ewar roll."
_KEYS = "Enter takes the order marked *.{} ? is help."


class Screen:
    """It remembers what it has shown, and shows only what is new. All of it is the side's view."""

    def __init__(self, game: Table, *, verbose: bool = False) -> None:
        self.game, self.verbose = game, verbose
        view = game.view
        self.voice = Voice(view.header)
        self.told = view.opening(game.first_turn)
        self.turn = 0
        self.ships: dict[str, str] = {}
        self.asked: Question | None = None
        self.offered: Question | None = None
        """The last question that had orders to choose from."""

    def greeting(self) -> str:
        view, side = self.game.view, self.game.settings.side
        part = "You referee, and play every side." if side == GM else f"You play {side}."
        rules = [wrap(f"House rule: {rule}", hang="  ") for rule in opening.house_rules(view)]
        keys = _KEYS.format("" if view.kind == HACK else " Tab takes the rest of the turn.")
        return "\n".join([plain(view.name), wrap(f"{opening.scene(view)} {part}"), *rules, keys])

    def repeat(self) -> None:
        """Have the whole situation and the question shown again."""
        self.ships, self.asked, self.offered = {}, None, None

    def rewind(self) -> None:
        """After an undo, what has been told is all that there is."""
        self.told, self.turn = len(self.game.view.events), 0
        self.repeat()

    def text(self) -> str:
        view, pending = self.game.view, self.game.pending
        news = self._news(view)
        lines = list(self._story(view, news))
        if pending is None:
            return "\n".join([*lines, "", terminal.ending(view)])
        lines += self._heading(view, pending.turn)
        edited = bool(news) and news[0].event == EDIT
        if edited or not (self.ships and self.asked and self.asked.phase == pending.phase):
            lines += self._situation(view, pending)
        if pending != self.asked or (news and not edited) or pending.dice:
            lines += [""] * bool(lines) + [question_text(pending, self.offered)]
        if pending.dice and self.voice.once("dice", _DICE):
            lines.append(_DICE)
        self.asked, self.offered = pending, pending if pending.options else self.offered
        return "\n".join(lines)

    def data(self) -> Json:
        view, pending = self.game.view, self.game.pending
        news = self._news(view)
        told = passages(view.header, news, self.voice)
        return {
            "story": [passage.text for passage in told if passage.text],
            "events": [event_data(event) for event in news],
            "pending": pending and question_data(pending),
            "outcome": view.outcome,
        }

    def _situation(self, view: Replay, pending: Question) -> list[str]:
        """Every ship as a turn opens, and then those that have changed, once a phase."""
        shown, self.ships = self.ships, situation(view, pending.ship)
        return [told for name, told in self.ships.items() if shown.get(name) != told]

    def _news(self, view: Replay) -> list[Event]:
        news, self.told = view.events[self.told :], len(view.events)
        return news

    def _story(self, view: Replay, news: list[Event]) -> Iterator[str]:
        for turn, told in groupby(passages(view.header, news, self.voice), lambda it: it.turn):
            if lines := list(terminal.lines(told, verbose=self.verbose)):
                yield from [*self._heading(view, turn), *lines]

    def _heading(self, view: Replay, turn: int) -> list[str]:
        if turn == self.turn:
            return []
        self.turn, self.ships = turn, {}
        return ["", f"{'Step' if view.kind == HACK else 'Turn'} {turn}"]
