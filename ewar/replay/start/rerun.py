"""What it takes to play a record again: its choices and dice, and the state of a turn."""

from collections import defaultdict, deque
from collections.abc import Iterable

from ewar.errors import InputError
from ewar.files.write.to_data import to_data
from ewar.model.decisions import Chooser, Decision, Order, Thrown
from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import CHOICE_EVENT, TURN_EVENT
from ewar.model.record.results import Result
from ewar.replay.format.replay import Replay


class Feed(Chooser):
    """Answers from the events of whole turns, or of a turn so far, and then leaves it to `then`."""

    def __init__(self, events: Iterable[Event], then: Chooser | None = None) -> None:
        self.then = then
        self.choices: deque[Event] = deque()
        self.rolls: defaultdict[tuple[int, str, str], list[Roll]] = defaultdict(list)
        self.last_turn = 0
        for event in events:
            self.last_turn = event.turn
            if CHOICE_EVENT.matches(event):
                self.choices.append(event)
            for roll in event.rolls:
                self.rolls[event.turn, roll.ship, roll.name].append(roll)

    def choose(self, decision: Decision) -> Order:
        asked = turn, ship, kind = decision.turn(), decision.actor.name, decision.kind()
        if not self.choices and self.then is not None:
            return self.then.choose(decision)
        choice = self.choices.popleft() if self.choices else None
        if choice is None or (choice.turn, choice.ship, choice.facts.get("decision")) != asked:
            raise InputError(f"turn {turn}, {ship}: the record lacks a '{kind}' choice here")
        name = str(choice.facts.get("order"))
        if (order := decision.find(name)) is None:
            raise InputError(f"turn {turn}, {ship}: '{name}' is no order here")
        decision.reason = choice.reason
        return order

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        if recorded := self.rolls.get((turn, actor, roll)):
            made = recorded.pop(0)
            return Thrown(made.rolled, made.faces) if made.supplied else None
        return None if self.then is None else self.then.supply(turn, actor, roll, count, sides)

    def close_turn(self, turn: int, over: bool = False) -> None:
        if self.then is not None and turn > self.last_turn:
            self.then.close_turn(turn, over)


def replay_of(header: Json, events: list[Event], result: Result | None) -> Replay:
    return Replay(header, events, None if result is None else to_data(result))


def opening_of(events: list[Event], turn: int) -> int:
    """The place of the event that opens a turn. It is sought from the end, where it usually is."""
    places = range(len(events) - 1, -1, -1)
    return next(n for n in places if TURN_EVENT.matches(events[n]) and events[n].turn == turn)


def state_of(opening: Event) -> Json | None:
    """The state from which to play a turn again. The first turn starts from the scenario."""
    return opening.state if opening.turn > 1 else None
