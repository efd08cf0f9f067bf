"""Tables with seats, and people to sit at them."""

from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from attrs import evolve

import ewar

HARRIER = Path(__file__).parent.parent / "examples" / "harrier.yaml"
GM = ewar.Seat("gm", role="gm")


def seated(table, *seats):
    """With the GM and these, and played on to the first question that is a player's."""
    for seat in (GM, *seats):
        table.seat(seat)
    table.go_on()
    return table


def party(seed, ship=HARRIER, **options):
    """The Harrier against two corsairs. Each of its five has a seat, whose id is their name."""
    table = ewar.open_table(ewar.Fight([str(ship)], ["corsair"] * 2), seed=seed, **options)
    return seated(table, *[evolve(it, id=it.name) for it in table.places("Party") if it.character])


def asked(table, seat, kind):
    """A seat's question of that kind, whether or not it wants an answer."""
    station = table.station(seat)
    return next(it for it in (*station.questions, *station.orders) if it.kind == kind)


class Evening:
    """A game in which each player answers all that they are shown, as the doctrine advises.

    The `stubborn` never surrender.
    """

    def __init__(self, table, stubborn=False):
        self.orders, self.rolls, self.busy = Counter(), Counter(), defaultdict(set)
        self.players = [seat.id for seat in table.seats if seat.role == "player"]
        while table.pending:
            for seat in self.players:
                for question in table.station(seat).questions:
                    yields = question.default and question.default.name == "surrender"
                    if table.order(seat, question.id, "hold" if yields and stubborn else ""):
                        (self.rolls if question.dice else self.orders)[seat] += 1
                        self.busy[seat].add(question.turn)
        self.turns = table.replay.turns
        fought = max(it.turn for it in table.replay.events if it.phase == "Combat")
        self.last_turns = dict.fromkeys(self.players, fought)
        """Nobody has anything to do once their ship has given up, or their character is down."""
        for event in reversed(table.replay.events):
            if event.event == "casualty" and event.result in ("unconscious", "dead"):
                self.last_turns[event.by] = event.turn

    def longest_wait(self, seat):
        """In whole turns with nothing to decide or roll."""
        last = self.last_turns[seat]
        marks = [0, *sorted(it for it in self.busy[seat] if it <= last), last + 1]
        return max(later - earlier - 1 for earlier, later in pairwise(marks))
