"""A chooser that gives a record's inputs again: its choices, and the dice from the table."""

from collections import defaultdict, deque
from collections.abc import Iterable

from ewar.errors import InputError
from ewar.model.choices import Chooser, Decision, Order, Thrown
from ewar.model.events import Event, Roll


class RecordError(InputError):
    """The game has asked for something that the record does not hold."""


class Feed(Chooser):
    """Answers from the events of whole turns, or of a turn so far, and then leaves it to `then`."""

    def __init__(self, events: Iterable[Event], then: Chooser | None = None) -> None:
        self.then = then
        self.choices: deque[Event] = deque()
        self.rolls: defaultdict[tuple[int, str, str], deque[Roll]] = defaultdict(deque)
        self.last_turn = 0
        for event in events:
            self.last_turn = event.turn
            if event.event == "choice":
                self.choices.append(event)
            for roll in event.rolls:
                self.rolls[event.turn, roll.ship, roll.name].append(roll)

    def choose(self, decision: Decision) -> Order:
        asked = (decision.turn(), decision.actor.name, decision.kind())
        if not self.choices and self.then is not None:
            return self.then.choose(decision)
        choice = self.choices.popleft() if self.choices else None
        if choice is None or (choice.turn, choice.ship, choice.facts.get("decision")) != asked:
            turn, ship, kind = asked
            raise RecordError(f"turn {turn}, {ship}: the record lacks a '{kind}' choice here")
        name = str(choice.facts.get("order"))
        order = decision.find(name)
        if order is None:
            raise RecordError(f"turn {choice.turn}, {choice.ship}: '{name}' is no order here")
        decision.reason = choice.reason
        return order

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        if recorded := self.rolls.get((turn, actor, roll)):
            made = recorded.popleft()
            return Thrown(made.rolled, made.faces) if made.supplied else None
        return None if self.then is None else self.then.supply(turn, actor, roll, count, sides)

    def close_turn(self, turn: int, over: bool = False) -> None:
        if self.then is not None and turn > self.last_turn:
            self.then.close_turn(turn, over)
