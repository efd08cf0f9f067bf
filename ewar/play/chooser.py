"""The chooser of a game at the table. When it has no answer yet, it raises."""

from contextlib import suppress
from typing import Final

from ewar.doctrine.script import Script
from ewar.errors import InputError
from ewar.model.decisions import PASS, Chooser, Decision, Order, Thrown, Verb
from ewar.model.game import Game
from ewar.model.record.events import Event
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT
from ewar.model.record.log import Log
from ewar.play import automation
from ewar.play.questions import Menu, Question
from ewar.play.settings import GM, Position
from ewar.replay.start.rerun import Feed
from ewar.rules.combat.reactions import Reaction

ORDERED: Final = "ordered at the table"
STANDING: Final = "a standing order"
_NO_RESULT: Final = (CHOICE_EVENT.name, EDIT_EVENT.name)

Answer = str | Thrown
"""An order's name, or dice. Where dice are wanted, "" has ewar roll them."""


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
        unseen = self.settings.side != GM and automation.secret(order, roll)
        if automation.rolls(self.settings, roller, turn, roll, decision) and not unseen:
            cause, side = _cause(decision, order), roller.friends[0]
            text = f"{actor} rolls {dice[0]}d{dice[1]}, {roll}{cause}."
            self.question = Question(turn, self.log.phase, side, actor, "dice", text, dice=dice)
            raise UnansweredError

    def _decide(self, decision: Decision, chosen: Order) -> Order:
        settings = self.settings
        played = automation.plays(settings, decision.actor)
        if not played or decision.moot() or self.game.decided():
            self.answer = None
            return chosen
        menu = Menu(decision, chosen)
        if self.answer is not None:
            name, self.answer = str(self.answer), None
            order = menu.orders.get(name) or decision.find(name)
            assert order is not None, "an answer is checked before it is given"
            return _given(menu, order, ORDERED)
        if (order := automation.standing_order(settings, menu)) is not None:
            return _given(menu, order, STANDING)
        # Skipping one turn's questions is no reason to give up the ship unasked.
        last = decision.turn() + (chosen.verb is Verb.SURRENDER)
        skipped = last <= settings.orders_until
        if not skipped and menu.has_choice() and automation.asks(settings, decision):
            self.menu, self.question = menu, menu.question(self.log.phase)
            raise UnansweredError
        return chosen


def _cause(decision: Decision | None, order: Order) -> str:
    """What a roll is for, as an aside. A reaction names its attack, which is yet to be told."""
    if isinstance(decision, Reaction):
        threat = decision.warhead.name if decision.warhead else decision.threat.value
        return f" (against {decision.count} x {threat} from {decision.attacker.name})"
    return f" ({decision.who()}: {order.name})" if decision and decision.who() else ""


def _given(menu: Menu, order: Order, reason: str) -> Order:
    menu.decision.reason = menu.reason if order is menu.chosen else reason
    return order
