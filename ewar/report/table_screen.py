"""What a table is shown after each input: the news, the situation and the next question."""

from collections.abc import Iterator
from itertools import groupby

from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import EDIT_EVENT, PAUSED_EVENT, UPKEEP_EVENT, kind_of
from ewar.names import capital
from ewar.play.questions import Question
from ewar.play.settings import GM
from ewar.play.table import Table
from ewar.replay.format.jsonl import event_data
from ewar.replay.format.replay import Replay
from ewar.report.question import question_data, question_text
from ewar.report.story import layout
from ewar.report.story.outline import outline_of
from ewar.report.story.passages import Passage, passages
from ewar.report.story.voice import Voice
from ewar.report.text import plain, wrap
from ewar.report.working import working

_HINTS = {
    "dice": "Type the faces, as in 3 4, or the total. Enter has ewar roll.",
    "gunnery": "Put 'all' before an order for every turret, or 'always' for every turn.",
}
"""Each is given once, with the first question of its kind."""
_KEYS = "Enter takes the order marked *.{} ? is help."


class TableScreen:
    """It remembers what it has shown, and shows only what is new. All of it is the side's view."""

    def __init__(self, game: Table, *, verbose: bool = False) -> None:
        self.game, self.verbose = game, verbose
        self.voice = Voice(game.view(game.first_turn).header)
        self.told = (game.first_turn, 0)
        """The turn that the story has come to, and how many of that turn's events it has told."""
        self.turn = 0
        self.ships: dict[str, str] = {}
        self.asked: Question | None = None
        self.offered: Question | None = None
        """The last question that had orders to choose from."""
        self.echoed: list[Roll] = []
        """The table's rolls that have been shown ahead of their event."""

    def greeting(self) -> str:
        view, side = self.game.view(), self.game.settings.side
        part = "You referee, and play every side." if side == GM else f"You play {side}."
        outline = outline_of(view)
        rules = [wrap(f"House rule: {rule}", hang="  ") for rule in outline.house_rules]
        keys = _KEYS.format(outline.more_keys)
        return "\n".join([plain(view.name), wrap(f"{outline.scene()} {part}"), *rules, keys])

    def repeat(self) -> None:
        """Have the whole situation and the question shown again."""
        self.ships, self.asked, self.offered = {}, None, None

    def rewind(self) -> None:
        """After an undo, what has been told is all that there is."""
        pending = self.game.pending
        self.told, self.turn = (pending.turn if pending else 1, 0), 0
        self.echoed = []
        self._news()
        self.repeat()

    def text(self) -> str:
        (view, news), pending = self._news(), self.game.pending
        lines = list(self._story(view, news))
        if pending is None:
            return "\n".join([*lines, "", layout.ending(view)])
        lines += self._heading(view, pending.turn) + self._half_resolved(view)
        edited = bool(news) and EDIT_EVENT.matches(news[0])
        if edited or not (self.ships and self.asked and self.asked.phase == pending.phase):
            # Every ship as a turn opens, and then those that have changed, once a phase.
            shown, self.ships = self.ships, outline_of(view).situation(pending.ship)
            lines += [told for name, told in self.ships.items() if shown.get(name) != told]
        if pending != self.asked or (news and not edited) or pending.dice:
            lines += [""] * bool(lines) + [question_text(pending, self.offered)]
        if hint := self.voice.once(f"hint: {pending.kind}", _HINTS.get(pending.kind, "")):
            lines.append(wrap(hint, "  "))
        self.asked, self.offered = pending, pending if pending.options else self.offered
        return "\n".join(lines)

    def data(self) -> Json:
        (view, news), pending = self._news(), self.game.pending
        told = passages(view.header, news, self.voice)
        return {
            "story": [passage.text for passage in told if passage.text],
            "events": [event_data(event) for event in news],
            "pending": pending and question_data(pending),
            "outcome": view.outcome,
        }

    def _news(self) -> tuple[Replay, list[Event]]:
        """The view starts a turn early, so that what was learned before is not taken for news."""
        turn, count = self.told
        view = self.game.view(turn - 1)
        events = [it for it in view.events if kind_of(it) not in (UPKEEP_EVENT, PAUSED_EVENT)]
        self.told = (view.turns, sum(event.turn == view.turns for event in events))
        return view, [event for event in events if event.turn >= turn][count:]

    def _story(self, view: Replay, news: list[Event]) -> Iterator[str]:
        for turn, told in groupby(passages(view.header, news, self.voice), lambda it: it.turn):
            if lines := [line for passage in told for line in self._lines(passage)]:
                yield from [*self._heading(view, turn), *lines]

    def _lines(self, passage: Passage) -> Iterator[str]:
        """Whoever types in a roll is shown what it came to."""
        yield from layout.lines([passage], verbose=self.verbose)
        for roll in _typed_in(passage.events):
            if roll in self.echoed:
                self.echoed.remove(roll)
            elif not self.verbose:
                yield _sum(roll)

    def _half_resolved(self, view: Replay) -> list[str]:
        """An attack is told once its damage is rolled, but the table sees at once if it hit."""
        thrown = _typed_in(view.events[-1:]) if view.paused else []
        fresh, self.echoed = thrown[len(self.echoed) :], thrown
        return [_sum(roll) for roll in fresh]

    def _heading(self, view: Replay, turn: int) -> list[str]:
        if turn == self.turn:
            return []
        self.turn, self.ships = turn, {}
        return ["", f"{outline_of(view).turn_word} {turn}"]


def _typed_in(events: list[Event]) -> list[Roll]:
    """The table's rolls, but for bare dice, which it can add up for itself."""
    rolls = [roll for event in events for roll in event.rolls if roll.supplied]
    return [roll for roll in rolls if roll.modifiers or roll.against is not None]


def _sum(roll: Roll) -> str:
    return wrap(f"{capital(roll.name)}: {working(roll)}", " " * 6, " " * 8)
