"""Something that a seat could be asked. It is put into words only when someone looks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from ewar.model.decisions import PASS, Order, Verb
from ewar.play.order_book import Matter, OrderBook, Standing
from ewar.play.questions import Menu, Question
from ewar.play.seats import Seat, Seating
from ewar.play.settings import REACTION, REACTIONS
from ewar.rules.combat.reactions import Reaction

_WORDS: Final[dict[str, str]] = {verb: word for word, verb in REACTIONS.items()}


class Prompt(NamedTuple):
    matter: Matter
    turn: int
    words: Callable[[bool], Question]
    """The question as the GM would have it, or else as its side may."""
    menu: Menu | None = None
    """None if it is for dice."""
    seat: Seat | None = None
    standing: Standing = Standing()
    occasion: int = -1
    """What tells it from the same matter earlier in the turn."""


def reaction_prompts(
    reaction: Reaction, chosen: Order, seating: Seating, book: OrderBook, phase: str
) -> Iterator[Prompt]:
    """One for each way in which each of a seated crew could react, the doctrine's choice first."""
    shares: dict[tuple[Seat, str], set[str]] = {}
    for order in [chosen, *reaction.options()]:
        seat = None if order is PASS else seating.reacting(reaction.ship, order)
        if seat is not None and seat.crews:
            shares.setdefault((seat, Verb(order.verb)), set()).add(order.name)
    turn, threat = reaction.turn(), reaction.threat.value
    for (seat, verb), share in shares.items():
        post = seat.character or ", ".join(seat.posts)
        matter = Matter(reaction.ship.name, REACTION, f"{post}: {_WORDS[verb]} against {threat}")
        menu = Menu(reaction, chosen, partial(_among, share))
        standing = book.standing(matter, menu, seat.id, turn, -1)
        yield Prompt(matter, turn, partial(menu.question, phase), menu, seat, standing)


def _among(share: set[str], order: Order) -> bool:
    return order.name in share
