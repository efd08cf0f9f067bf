"""A game as far as its next question, and the `paused` event that keeps its place."""

from contextlib import suppress
from typing import Final, NamedTuple

from attrs import frozen

from ewar.doctrine.script import Script
from ewar.errors import InputError
from ewar.files.write.to_data import to_data
from ewar.intrusion.core.system import Step
from ewar.model.decisions import PASS, Chooser, Decision, Order, Thrown, Verb
from ewar.model.game import Engine, Game
from ewar.model.record.events import Event, Roll
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT, PAUSED_EVENT
from ewar.model.record.log import Log
from ewar.model.record.results import Result
from ewar.play.questions import Menu, Question
from ewar.play.settings import GM, Settings
from ewar.replay.edits import start_edited
from ewar.replay.format.forms import NO_REFERENCES
from ewar.replay.format.replay import Replay
from ewar.replay.start.rerun import Feed, opening_of, state_of
from ewar.rules.combat.reactions import Reaction

ORDERED: Final = "ordered at the table"
STANDING: Final = "a standing order"
_NO_RESULT: Final = (CHOICE_EVENT.name, EDIT_EVENT.name)

Answer = str | Thrown
"""An order's name, or dice. Where dice are wanted, "" has ewar roll them."""


@frozen
class Position:
    """A moment of a turn, as `ewar.replay.edits` counts them, and the settings that held."""

    settings: Settings
    turn: int
    moment: int = 0
    edits: int = 0
    """How many edits the GM had made in that turn."""


class UnansweredError(Exception):
    """The game is waiting for the table. Its `Asker` says for what."""


class Asker(Chooser):
    """Gives a turn's inputs again up to a position, then one answer, then what needs no asking."""

    game: Game

    def __init__(
        self, doctrines: Chooser, inputs: list[Event], position: Position, answer: Answer | None
    ) -> None:
        self.doctrines = doctrines
        self.feed = Feed(inputs)
        self.settings = position.settings
        self.to_feed = position.moment
        self.answer = answer
        self.log = Log()
        self.moment = 0
        self.causes: dict[str, tuple[Decision | None, Order, int]] = {}
        """Each ship's last order this turn, and how many events there were before it."""
        self.question: Question | None = None
        self.menu: Menu | None = None
        """The question's orders. None if it is for dice."""

    def choose(self, decision: Decision) -> Order:
        # A scenario's script has to see every decision, to cross off the orders that it has given.
        fed = self.moment < self.to_feed
        needless = decision.moot() or (fed and not isinstance(self.doctrines, Script))
        chosen = PASS if needless else self.doctrines.choose(decision)
        order = self.feed.choose(decision) if fed else self._decide(decision, chosen)
        if order is not PASS and decision.kind() != "fire control":
            self.causes[decision.actor.name] = (decision, order, len(self.log.events))
        self.moment += 1
        return order

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        thrown = self.doctrines.supply(turn, actor, roll, count, sides)
        if self.moment < self.to_feed:
            thrown = self.feed.supply(turn, actor, roll, count, sides)
        elif self.answer is not None:
            thrown, self.answer = self.answer if isinstance(self.answer, Thrown) else thrown, None
        elif thrown is None and count and sides > 1 and self.settings.dice == "table":
            self._offer(turn, actor, roll, (count, sides))
        self.moment += 1
        return thrown

    def close_turn(self, turn: int, over: bool = False) -> None:
        self.moment = self.to_feed = 0
        self.causes.clear()
        # The table may leave a scenario's script behind, so what it had no use for is no fault.
        with suppress(InputError):
            self.doctrines.close_turn(turn, over)

    def _offer(self, turn: int, actor: str, roll: str, dice: tuple[int, int]) -> None:
        """Ask the table for a roll, if it is theirs to make.

        The roll is taken to be for the ship's last order, unless that has had a result already.
        """
        roller = next(each for each in self.game.actors() if each.name == actor)
        decision, order, place = self.causes.get(actor, (None, PASS, 0))
        since = [event for event in self.log.events[place:] if event.event not in _NO_RESULT]
        if any(event.ship == actor for event in since):
            decision = None
        # The GM makes a roll for a hacker if its dice would give a secret away.
        secret = isinstance(order, Step) and roll == order.act.secret_roll
        unseen = secret and self.settings.side != GM
        if self.settings.rolls(roller, turn, roll, decision) and not unseen:
            cause, side = _cause(decision, order), roller.friends[0]
            text = f"{actor} rolls {dice[0]}d{dice[1]}, {roll}{cause}."
            self.question = Question(turn, self.log.phase, side, actor, "dice", text, dice=dice)
            raise UnansweredError

    def _decide(self, decision: Decision, chosen: Order) -> Order:
        settings = self.settings
        if not settings.plays(decision.actor) or decision.moot() or self.game.decided():
            self.answer = None
            return chosen
        menu = Menu(decision, chosen)
        if self.answer is not None:
            name, self.answer = str(self.answer), None
            order = menu.orders.get(name) or decision.find(name)
            assert order is not None, "an answer is checked before it is given"
            return _given(menu, order, ORDERED)
        if (order := settings.standing_order(menu)) is not None:
            return _given(menu, order, STANDING)
        # Skipping one turn's questions is no reason to give up the ship unasked.
        last = decision.turn() + (chosen.verb is Verb.SURRENDER)
        skipped = last <= settings.orders_until
        if not skipped and menu.has_choice() and settings.asks(menu):
            self.menu, self.question = menu, menu.question(self.log.phase, settings.side == GM)
            raise UnansweredError
        return chosen


def _cause(decision: Decision | None, order: Order) -> str:
    """What a roll is for, as an aside. A reaction names its attack, which is yet to be told."""
    if isinstance(decision, Reaction):
        return f" (against {decision.coming} from {decision.attacker.name})"
    return f" ({decision.who()}: {order.name})" if decision and decision.who() else ""


def _given(menu: Menu, order: Order, reason: str) -> Order:
    menu.decision.reason = menu.reason if order is menu.chosen else reason
    return order


@frozen
class Pause:
    at: Position
    earlier: tuple[Position, ...] = ()
    """Where the game stood before each input that can still be undone."""


def paused(pause: Pause, rolls: list[Roll]) -> Event:
    """The event that keeps a game's place, with any rolls that no event has carried yet."""
    hidden = to_data(pause, brief=True)
    return Event(pause.at.turn, PAUSED_EVENT.name, hidden=hidden, rolls=tuple(rolls))


def pause_of(replay: Replay, usual: Settings) -> Pause:
    """Where an unfinished replay stands. One that was merely cut short gets the usual settings."""
    events = replay.events[replay.opening(replay.turns) :]
    if not replay.paused:
        return Pause(position_after(events, usual))
    line = replay.line_of(len(replay.events) - 1)
    try:
        pause: Pause = NO_REFERENCES.read(Pause, events[-1].hidden, "this paused event", "hidden")
    except ValueError as error:
        raise replay.error(str(error), line) from None
    reached = all(1 <= each.turn <= replay.turns for each in pause.earlier)
    if pause.at.turn != replay.turns or not reached:
        raise replay.error("this replay is damaged: it is paused in the wrong turn", line)
    return pause


def position_after(turn: list[Event], settings: Settings) -> Position:
    """Where the events of a turn so far lead."""
    return Position(settings, turn[0].turn, moments_among(turn), len(EDIT_EVENT.among(turn)))


def moments_among(events: list[Event]) -> int:
    return sum(len(event.rolls) + CHOICE_EVENT.matches(event) for event in events)


class Progress(NamedTuple):
    """A game as far as it could be played."""

    events: list[Event]
    position: Position
    asker: Asker
    """Its game stopped in the middle of a turn, so that can be read, but not played on."""
    result: Result | None


def play_on(
    engine: Engine,
    seed: int,
    events: list[Event],
    position: Position,
    answer: Answer | None = None,
    edit: Event | None = None,
) -> Progress:
    """Play from a position among some events, which may run on past it, with one new input."""
    opening = opening_of(events, position.turn)
    inputs = [event for event in events[opening:] if event.turn == position.turn]
    edits = EDIT_EVENT.among(inputs)[: position.edits]
    asker = Asker(engine.doctrines(), inputs, position, answer)
    log = asker.log
    edits += [edit] if edit else []
    game = asker.game = start_edited(engine, seed, log, asker, state_of(inputs[0]), edits)
    with suppress(UnansweredError):
        game.play()
    result = None if asker.question else game.result()
    latest = log.events[opening_of(log.events, game.turn) :]
    reached = Position(position.settings, game.turn, asker.moment, len(EDIT_EVENT.among(latest)))
    return Progress(events[:opening] + log.events, reached, asker, result)
