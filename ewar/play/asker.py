"""The chooser of a game at the table, which stops the game when someone has to answer."""

from contextlib import suppress
from functools import partial
from typing import Final, NoReturn

from ewar.doctrine.script import Script
from ewar.errors import InputError
from ewar.intrusion.core.system import Step
from ewar.model.decisions import PASS, Actor, Chooser, Decision, Order, Thrown, Verb
from ewar.model.game import Game
from ewar.model.record.events import Event
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT
from ewar.model.record.log import Log
from ewar.play.order_book import ROLL, Matter, matter_of
from ewar.play.prompts import Prompt
from ewar.play.questions import Menu, Question
from ewar.play.seats import THE_GM, Seat
from ewar.play.settings import GM, Settings
from ewar.play.wanted_rolls import WantedRoll, first_roll, intrusion_of, wanted_for
from ewar.replay.called_checks import is_called
from ewar.replay.edits import is_at_rest
from ewar.replay.start.rerun import Feed
from ewar.rules.combat.reactions import Reaction

ORDERED: Final = "ordered at the table"
STANDING: Final = "a standing order"
_NO_RESULT: Final = (CHOICE_EVENT.name, EDIT_EVENT.name)
_FOLLOWING: Final = ("damage", "breach", "overload damage", "jump", "boarding damage")
"""Each is made by whoever made the ship's last check."""

Answer = str | Thrown
"""An order's name, or dice. Where dice are wanted, "" has ewar roll them."""


class UnansweredError(Exception):
    """The game is waiting for the table. Its `Asker` says for what."""


class Asker(Chooser):
    """Gives a turn's inputs again up to a moment, then one answer, then what needs no asking."""

    game: Game

    def __init__(
        self,
        doctrines: Chooser,
        inputs: list[Event],
        settings: Settings,
        moment: int,
        answer: Answer | None,
    ) -> None:
        self.doctrines = doctrines
        self.feed = Feed(inputs)
        self.settings = settings
        self.to_feed = moment
        self.answer = answer
        self.log = Log()
        self.moment = 0
        self.rested: int | None = None
        """This turn's latest moment at which no attack or roll was under way."""
        self.causes: dict[str, tuple[Decision | None, Order, int]] = {}
        """Each ship's last order this turn, and how many events there were before it."""
        self.hands: dict[str, str] = {}
        """Who made each ship's last check."""
        self.step: tuple[Actor, Step, str, WantedRoll | None] | None = None
        """If the last order was a step in a network: who takes it, and the roll they expect."""
        self.prompt: Prompt | None = None

    def choose(self, decision: Decision) -> Order:
        if is_at_rest(decision):
            self.rested = self.moment
        # A scenario's script has to see every decision, to cross off the orders that it has given.
        fed = self.moment < self.to_feed
        needless = decision.moot() or (fed and not isinstance(self.doctrines, Script))
        chosen = PASS if needless else self.doctrines.choose(decision)
        order = self.feed.choose(decision) if fed else self._decide(decision, chosen)
        if order is not PASS and decision.kind() != "fire control":
            self.causes[decision.actor.name] = (decision, order, len(self.log.events))
        self.step = None
        if isinstance(order, Step) and (run := intrusion_of(decision)):
            self.step = (decision.actor, order, order.doer(run), first_roll(decision, order, False))
        self.moment += 1
        return order

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        thrown = self.doctrines.supply(turn, actor, roll, count, sides)
        if roll not in _FOLLOWING:
            self.hands[actor] = self.log.rolling.by
        if self.moment < self.to_feed:
            thrown = self.feed.supply(turn, actor, roll, count, sides)
        elif self.answer is not None:
            thrown, self.answer = self.answer if isinstance(self.answer, Thrown) else thrown, None
        elif thrown is None and count and sides > 1:
            self._offer(next(each for each in self.game.actors() if each.name == actor), roll)
        self.moment += 1
        return thrown

    def close_turn(self, turn: int, over: bool = False) -> None:
        self.moment = self.to_feed = 0
        self.causes.clear()
        self.step = self.rested = None
        # The table may leave a scenario's script behind, so what it had no use for is no fault.
        with suppress(InputError):
            self.doctrines.close_turn(turn, over)

    # Orders

    def _decide(self, decision: Decision, chosen: Order) -> Order:
        settings = self.settings
        if not settings.plays(decision.actor) or decision.moot() or self.game.decided():
            self.answer = None
            return chosen
        menu = Menu(decision, chosen)
        if self.answer is not None:
            return self._answered(menu)
        if (order := settings.standing_order(menu)) is not None:
            return with_reason(menu, order, STANDING)
        if not self._skips(decision, chosen) and menu.has_choice() and settings.asks(menu):
            self._stop(self._prompt(menu))
        return chosen

    def _answered(self, menu: Menu) -> Order:
        order, self.answer = menu.named(str(self.answer)), None
        assert order is not None, "an answer is checked before it is given"
        return with_reason(menu, order, ORDERED)

    def _skips(self, decision: Decision, chosen: Order) -> bool:
        """Skipping one turn's questions is no reason to give up the ship unasked."""
        return decision.turn() + (chosen.verb is Verb.SURRENDER) <= self.settings.orders_until

    def _prompt(self, menu: Menu) -> Prompt:
        words = partial(menu.question, self.log.phase)
        return Prompt(matter_of(menu.decision), self.game.turn, words, menu)

    def _stop(self, prompt: Prompt) -> NoReturn:
        self.prompt = prompt
        raise UnansweredError

    # Dice

    def _offer(self, roller: Actor, roll: str) -> None:
        """Ask the table for a roll, if it is theirs to make."""
        seen = self.settings.side == GM or not self._is_secret(roll)
        if seen and self.settings.rolls(roller, self.game.turn, roll, self._cause(roller)[0]):
            self._ask_for_dice(roller)

    def _cause(self, roller: Actor) -> tuple[Decision | None, Order]:
        """A roll is taken to be for the ship's last order, unless that has had a result already."""
        decision, order, place = self.causes.get(roller.name, (None, PASS, 0))
        since = [event for event in self.log.events[place:] if event.event not in _NO_RESULT]
        return None if any(event.ship == roller.name for event in since) else decision, order

    def _is_secret(self, roll: str) -> bool:
        """The GM makes a roll for a hacker if its dice would give a secret away."""
        return self.step is not None and roll == self.step[1].act.secret_roll

    def _character(self, roller: Actor) -> str:
        """Who makes the roll in hand. A routine one is nobody's."""
        check = self.log.rolling
        if self.step and self.step[0] is roller and not check.by:
            return "" if check.name == "time" else self.step[2]
        return self.hands.get(roller.name, "")

    def _ask_for_dice(self, roller: Actor, seat: Seat | None = None) -> NoReturn:
        check, turn, phase = self.log.rolling, self.game.turn, self.log.phase
        by, side, dice = self._character(roller), roller.friends[0], (check.count, check.sides)
        cause = "" if is_called(check.name) else _aside(*self._cause(roller), check.name, by)
        text = f"{by or roller.name} rolls {check.count}d{check.sides}, {check.name}{cause}."
        asked = Question(turn, phase, side, roller.name, ROLL, text, dice=dice, who=by)
        throws = {truly: self._wanted(truly)._replace(by=by) for truly in (False, True)}
        matter = Matter(roller.name, ROLL, f"{by} {check.name}")

        def words(truly: bool) -> Question:
            return asked._replace(throw=throws[truly])

        self._stop(Prompt(matter, turn, words, seat=seat, occasion=self.moment))

    def _wanted(self, truly: bool) -> WantedRoll:
        """In a network, a roll's true figures are secret until it has been made."""
        check = self.log.rolling
        dms = [(reason if truly else THE_GM, value) for reason, value in self.log.next_dms]
        if self.step is None or check.by:
            return wanted_for(check, truly, dms)
        expected, dice = self.step[3], (check.count, check.sides)
        if truly and check.against is not None:
            return wanted_for(check, truly, dms)
        if expected is None or (expected.name, expected.dice) != (check.name, dice):
            return WantedRoll(check.name, "", dice)
        if expected.needs is None or expected.under:
            return expected
        needs = expected.needs - sum(value for _, value in dms)
        return expected._replace(modifiers=(*expected.modifiers, *dms), needs=needs)


def _aside(decision: Decision | None, order: Order, roll: str, by: str) -> str:
    """What a roll is for. A reaction names its attack, which is yet to be told."""
    if isinstance(decision, Reaction):
        return f" (against {decision.coming} from {decision.attacker.name})"
    if decision is None or order.name == roll or not (decision.who() or order.target):
        return ""
    return (
        f" ({order.name})" if decision.who() in ("", by) else f" ({decision.who()}: {order.name})"
    )


def with_reason(menu: Menu, order: Order, reason: str) -> Order:
    menu.decision.reason = menu.reason if order is menu.chosen else reason
    return order
