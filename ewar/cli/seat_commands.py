"""What seated players type at a shared terminal, out of their turn."""

from typing import Final

from ewar.errors import InputError
from ewar.names import listed
from ewar.play.questions import Question
from ewar.play.seats import Seat
from ewar.play.table import Table
from ewar.play.typed_input import matching, pick
from ewar.report.question import question_text

HELP: Final = (
    ("NAME: ORDER", "that player's order, ahead of its moment or changed"),
    ("NAME:", "all that they could order now"),
)


def _players(game: Table) -> dict[str, Seat]:
    return {seat.name: seat for seat in game.seats if seat.role == "player"}


def _open_to(game: Table, seat: Seat) -> list[Question]:
    station = game.station(seat.id)
    return [it for it in (*station.questions, *station.orders) if it.options]


def addressed(game: Table, line: str) -> tuple[Seat, str] | None:
    """The player and the order, in a line such as `Ana: close 2`."""
    name, colon, order = line.partition(":")
    if not colon or not matching(name, players := _players(game)):
        return None
    return players[pick("player", name, players)], order.strip()


def order_ahead(game: Table, seat: Seat, typed: str, *, always: bool) -> str:
    """It goes to each of their decisions that has it, such as every turret that they work."""
    questions = _open_to(game, seat)
    if not questions:
        raise InputError(f"{seat.name} has nothing to order just now")
    if not typed:
        return "\n".join(map(question_text, questions))
    order = pick("order", typed, {option.name: 0 for it in questions for option in it.options})
    able = [it for it in questions if any(option.name == order for option in it.options)]
    if len(kinds := dict.fromkeys(it.kind for it in able)) > 1:
        raise InputError(f"'{order}' could be for {listed(kinds, 'or')}; give it when asked")
    for question in able:
        game.order(seat.id, question.id, order, always)
    return f"{seat.name}: {order}."


def given(game: Table) -> list[str]:
    """The orders that stand, or that have been given ahead."""
    seats = _players(game).values()
    orders = (
        f"{it.given} ({it.seat})" for seat in seats for it in _open_to(game, seat) if it.given
    )
    return list(dict.fromkeys(orders))


def withdraw_all(game: Table, name: str) -> None:
    """Those of the player of that name, if there is one."""
    if seat := _players(game).get(name):
        for question in _open_to(game, seat):
            game.withdraw(seat.id, question.id)
