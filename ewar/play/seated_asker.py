"""The chooser of a table with seats, which puts each question to the person whose it is."""

from functools import partial
from typing import Final

from ewar.model.decisions import PASS, Actor, Chooser, Decision, Order, Verb
from ewar.model.record.events import Event
from ewar.model.record.kinds import roll_kind
from ewar.play.asker import ORDERED, STANDING, Answer, Asker, with_reason
from ewar.play.order_book import Matter, OrderBook, matter_of
from ewar.play.prompts import Prompt, reaction_prompts
from ewar.play.questions import Menu
from ewar.play.seats import Seat, Seating
from ewar.play.settings import Settings
from ewar.replay.called_checks import is_called
from ewar.rules.combat.reactions import Reaction
from ewar.rules.turn.posts import Posting, Relief

_ROUTINE: Final = ("initiative", "missile", "attack", "launch", "damage", "sand cloud", "screens")
"""When no character makes these, they go only to a seat that has asked for all its rolls."""
_MOST_IDLE_TURNS: Final = 2
"""After these, a seat is asked even a routine decision."""


class SeatedAsker(Asker):
    def __init__(
        self,
        doctrines: Chooser,
        inputs: list[Event],
        settings: Settings,
        moment: int,
        answer: Answer | None,
        seats: tuple[Seat, ...],
        book: OrderBook,
        held: bool,
    ) -> None:
        super().__init__(doctrines, inputs, settings, moment, answer)
        self.seating = Seating(seats, lambda it: book.turns_idle(it.id, self.game.turn - 1))
        self.book = book
        self.held = held
        """Whether to stop where the inputs run out. A question that is no seat's is the GM's."""
        self.raised: dict[Matter, int] = {}
        """The moment at which each matter last came up in this turn."""

    def choose(self, decision: Decision) -> Order:
        order = super().choose(decision)
        self.raised[matter_of(decision)] = self.moment - 1
        return order

    def close_turn(self, turn: int, over: bool = False) -> None:
        self.raised.clear()
        super().close_turn(turn, over)

    def _decide(self, decision: Decision, chosen: Order) -> Order:
        if decision.moot() or self.game.decided():
            self.answer, self.held = None, False
            return chosen
        if self.answer is not None:
            return self._answered(Menu(decision, chosen))
        if isinstance(decision, Reaction):
            chosen = self._react(decision, chosen)
        seat = self.seating.deciding(decision)
        moved = None
        if isinstance(chosen, Posting) and isinstance(decision, Relief):
            moved = self.seating.unsettled_by(decision.ship, chosen)
            seat = moved or seat
        if seat is None and chosen.verb is Verb.SURRENDER:
            seat = self.seating.commander(decision.actor)
        if isinstance(decision, Reaction) and seat is not None and seat.crews:
            seat = None
        if seat is None and not self.held:
            return chosen

        only = partial(_is_for, chosen) if moved else None
        menu, matter = Menu(decision, chosen, only), matter_of(decision)
        raised = self.raised.get(matter, -1)
        prompt = self._prompt(menu)._replace(seat=seat, occasion=raised)
        if seat is None:
            self._stop(prompt)
        if isinstance(decision, Reaction):
            if not self.held and (order := self.settings.standing_order(menu)) is not None:
                return with_reason(menu, order, STANDING)
        else:
            standing = self.book.standing(matter, menu, seat.id, prompt.turn, raised)
            prompt = prompt._replace(standing=standing)
            if standing.order is not None and not self.held:
                return _carried_out(prompt)
        left_out = self.book.turns_idle(seat.id, prompt.turn) > _MOST_IDLE_TURNS
        pressing = moved or (self.settings.asks(menu) and not menu.is_formality())
        if self.held or (self._may_ask(menu) and (left_out or pressing)):
            self._stop(prompt)
        return chosen

    def _react(self, reaction: Reaction, chosen: Order) -> Order:
        """The seated crew go first. The doctrine's order is left only if it is for someone else."""
        prompts = list(reaction_prompts(reaction, chosen, self.seating, self.book, self.log.phase))
        for prompt in prompts:
            assert prompt.menu is not None
            order = prompt.standing.order
            if order is None and not self._may_ask(prompt.menu):
                order = prompt.menu.chosen
                prompt = prompt._replace(standing=prompt.standing._replace(order=order))
            if order is None or (self.held and (order is not PASS or prompt is prompts[-1])):
                self._stop(prompt)
            if order is not PASS:
                return _carried_out(prompt)
        if chosen is not PASS and any(it.menu and chosen is it.menu.chosen for it in prompts):
            reaction.reason = ORDERED
            return PASS
        return chosen

    def _may_ask(self, menu: Menu) -> bool:
        skipped = self._skips(menu.decision, menu.chosen)
        return not skipped and menu.has_choice() and not self.settings.leaves(menu.decision)

    def _offer(self, roller: Actor, roll: str) -> None:
        seat = self._rolling(roller, roll)
        if seat is not None or (self.held and not is_called(roll)):
            self._ask_for_dice(roller, seat)

    def _rolling(self, roller: Actor, roll: str) -> Seat | None:
        """Whose hand the dice are in."""
        if roll_kind(roll).by_gm or self.game.turn <= self.settings.dice_until:
            return None
        if character := self._character(roller):
            seat = self.seating.playing(roller, character)
            # A whole ship leaves its sand to the doctrine, so nobody has chosen that roll.
            routine = roll == "sand" and seat is not None and not seat.crews
        else:
            keen = (it for it in self.seating.aboard(roller) if it.rolls == "all" and not it.away)
            mine = roll in _ROUTINE or (self.step is not None and self.step[0] is roller)
            seat, routine = next(keen, None) if mine else None, True
        if seat is None or seat.rolls == "none" or (routine and seat.rolls != "all"):
            return None
        unseen = self._is_secret(roll) and seat.role != "gm"
        return (
            None
            if unseen or self.settings.leaves_roll(roller, roll, self._cause(roller)[0])
            else seat
        )


def _is_for(advised: Order, order: Order) -> bool:
    """A player who is asked to change posts may only agree or refuse."""
    return order.name == advised.name


def _carried_out(prompt: Prompt) -> Order:
    menu, standing = prompt.menu, prompt.standing
    assert menu is not None
    assert standing.order is not None
    reason = STANDING if standing.carried_over else ORDERED
    order = with_reason(menu, standing.order, reason if standing.given else menu.reason)
    if standing.given and standing.given.by_gm and prompt.seat:
        menu.decision.reason = f"ordered by the GM for {prompt.seat.name}"
    return order
