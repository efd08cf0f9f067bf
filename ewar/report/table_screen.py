"""What a table is shown after each input: the news, the situation and the next question."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import EDIT_EVENT, PAUSED_EVENT, UPKEEP_EVENT, kind_of
from ewar.names import capital
from ewar.play.questions import Question
from ewar.play.settings import GM
from ewar.play.table import Table
from ewar.replay.format.jsonl import event_data
from ewar.replay.format.replay import Replay
from ewar.report.question import question_text
from ewar.report.story import layout
from ewar.report.story.brief import in_brief
from ewar.report.story.outline import outline_of
from ewar.report.story.passages import SILENT, Passage, is_fire, narrate, passages
from ewar.report.story.voice import Voice
from ewar.report.text import plain, wrap
from ewar.report.working import working
from ewar.rules.combat.attacks import ATTACK_EVENT

_HINTS = {
    "dice": "Type the faces, as in 3 4, or the total. Enter has ewar roll.",
    "gunnery": "Put 'all' before an order for every turret, or 'always' for every turn.",
}
"""Each is given once, with the first question of its kind."""
_KEYS = "Enter takes the order marked *.{} ? is help."


class TableScreen:
    """It remembers what it has shown, and shows only what is new. All of it is the side's view."""

    def __init__(self, game: Table, *, verbose: bool = False, brief: bool = False) -> None:
        self.game, self.verbose, self.brief = game, verbose, brief
        self.voice = self._voice_at(game.first_turn)
        self.held: list[Event] = []
        """Fire that is yet to be told, since its damage has not landed."""
        self.hints = dict(_HINTS)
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
        turn = pending.turn if pending else 1
        self.told, self.turn, self.voice = (turn, 0), 0, self._voice_at(turn)
        self.held, self.echoed = [], []
        list(self._news()[2])
        self.repeat()

    def text(self) -> str:
        (view, news, story), pending = self._news(), self.game.pending
        lines = list(self._story(view, story))
        if pending is None:
            return "\n".join([*lines, "", layout.ending(view)])
        lines += self._heading(view, pending.turn) + self._half_resolved(view)
        lines += (
            [_score(self.held)]
            if ATTACK_EVENT.among(self.held) and ATTACK_EVENT.among(news)
            else []
        )
        edited = bool(news) and EDIT_EVENT.matches(news[0])
        if edited or not (self.ships and self.asked and self.asked.phase == pending.phase):
            # Every ship as a turn opens, and then those that have changed, once a phase.
            shown, self.ships = self.ships, outline_of(view).situation(pending.ship)
            lines += [told for name, told in self.ships.items() if shown.get(name) != told]
        if pending != self.asked or (news and not edited) or pending.dice:
            lines += [""] * bool(lines) + [question_text(pending, self.offered)]
        if hint := self.hints.pop(pending.kind, ""):
            lines.append(wrap(hint, "  "))
        self.asked, self.offered = pending, pending if pending.options else self.offered
        return "\n".join(lines)

    def data(self) -> Json:
        (view, news, story), pending = self._news(), self.game.pending
        texts, self.asked = [passage.text for passage in story if passage.text], pending
        return {
            "story": texts,
            "events": [event_data(event) for event in news],
            "pending": pending and pending.data(),
            "outcome": view.outcome,
        } | ({"brief": story_so_far(self.game)} if self.brief else {})

    def _voice_at(self, turn: int) -> Voice:
        """One that knows all that came before a turn, so that no captain says a thing twice."""
        view = self.game.view()
        voice = Voice(view.header)
        passages(view.header, [event for event in view.events if event.turn < turn], voice)
        return voice

    def _news(self) -> tuple[Replay, list[Event], Iterator[Passage]]:
        """The view, its new events, and the passages that are now to be shown, as they are told.

        The view starts a turn early, so that what was learned before is not taken for news.
        Upkeep is not counted, since a paused turn may have less of it, but the voice needs it.
        """
        turn, count = self.told
        view = self.game.view(turn - 1)
        events = [it for it in view.events if it.turn >= turn and not PAUSED_EVENT.matches(it)]
        counted = (place for place, event in enumerate(events) if not UPKEEP_EVENT.matches(event))
        fresh = events[max(islice(counted, count), default=-1) + 1 :]
        news = [event for event in fresh if not UPKEEP_EVENT.matches(event)]
        latest = (event for event in events if event.turn == view.turns)
        self.told = (view.turns, sum(not UPKEEP_EVENT.matches(event) for event in latest))
        told = narrate(self._ready(chain(self.held, fresh)), self.voice)
        answer = next((event for event in news if kind_of(event) not in SILENT), None)
        return view, news, (passage for passage in told if self._shows(passage, answer))

    def _ready(self, events: Iterable[Event]) -> list[Event]:
        """Those that can be told. A volley waits for the end of its phase, and is told whole."""
        ready: list[Event] = []
        pending, self.held = self.game.pending, []
        for event in events:
            still_open = pending and (pending.turn, pending.phase) == (event.turn, event.phase)
            waits = still_open and (self.held or is_fire(event, self.voice))
            (self.held if waits and not EDIT_EVENT.matches(event) else ready).append(event)
        return ready

    def _shows(self, passage: Passage, answer: Event | None) -> bool:
        """However routine, the table is told what came of its own order, and of its own dice."""
        if passage.read_aloud or self.verbose or _typed_in(passage.events):
            return True
        return bool(
            answer and self.asked and self.asked.ship == answer.ship and answer in passage.events
        )

    def _story(self, view: Replay, story: Iterator[Passage]) -> Iterator[str]:
        for turn, told in groupby(story, lambda passage: passage.turn):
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
        """An attack is told once its damage lands, but the table sees at once if it hit."""
        thrown = _typed_in([*self.held, *view.events[-1:]]) if view.paused else []
        fresh, self.echoed = thrown[len(self.echoed) :], thrown
        return [_sum(roll) for roll in fresh]

    def _heading(self, view: Replay, turn: int) -> list[str]:
        if turn == self.turn:
            return []
        self.turn, self.ships = turn, {}
        return ["", f"{outline_of(view).turn_word} {turn}"]


def story_so_far(game: Table) -> str:
    """In one paragraph, as the table's side knows it."""
    view = game.view()
    return in_brief(view, passages(view.header, view.events))


def _score(held: list[Event]) -> str:
    """What a gunner needs to know of fire that is yet to be told."""
    shots: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    for attack in ATTACK_EVENT.among(held):
        shots[attack.target] += len(ATTACK_EVENT.facts(attack)["weapons"])
        hits[attack.target] += len(ATTACK_EVENT.facts(attack)["damage"])
    score = ", ".join(f"{hits[ship]} of {fired} on {ship}" for ship, fired in shots.items())
    return wrap(f"hits so far: {score}", "  | ")


def _typed_in(events: list[Event]) -> list[Roll]:
    """The table's rolls, but for bare dice, which it can add up for itself."""
    rolls = [roll for event in events for roll in event.rolls if roll.supplied]
    return [roll for roll in rolls if roll.modifiers or roll.against is not None]


def _sum(roll: Roll) -> str:
    return wrap(f"{capital(roll.name)}: {working(roll)}", " " * 6, " " * 8)
