"""Playing a game with a log, from a record's choices, dice and edits as far as they go."""

from collections import defaultdict, deque
from collections.abc import Iterable

from ewar.errors import InputError
from ewar.files.write.to_data import to_data
from ewar.model.decisions import Chooser, Decision, Order, Thrown
from ewar.model.game import Engine, Game
from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT, TURN_EVENT
from ewar.model.record.log import Log
from ewar.model.record.results import Result
from ewar.replay.edits import start_edited
from ewar.replay.format.replay import Replay


class Feed(Chooser):
    """Answers from the events of whole turns, or of a turn so far, and then leaves it to `then`."""

    def __init__(self, events: Iterable[Event], then: Chooser | None = None) -> None:
        self.then = then
        self.choices: deque[Event] = deque()
        self.rolls: defaultdict[tuple[int, str, str], deque[Roll]] = defaultdict(deque)
        self.last_turn = 0
        for event in events:
            self.last_turn = event.turn
            if CHOICE_EVENT.matches(event):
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
            raise InputError(f"turn {turn}, {ship}: the record lacks a '{kind}' choice here")
        name = str(choice.facts.get("order"))
        order = decision.find(name)
        if order is None:
            raise InputError(f"turn {choice.turn}, {choice.ship}: '{name}' is no order here")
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


def play_again(
    engine: Engine,
    seed: int,
    log: Log,
    state: Json | None,
    inputs: list[Event],
    *,
    then: Chooser | None = None,
    last_turn: int | None = None,
) -> Game:
    """Play from a state with the choices, dice and edits in `inputs`, and after them by `then`."""
    chooser = Feed(inputs, then) if inputs or then is None else then
    if EDIT_EVENT.among(inputs):
        game = start_edited(engine, seed, log, chooser, state, inputs)
    else:
        game = engine.start(seed, log, chooser, state)
    game.play(last_turn)
    return game


def replay_of(header: Json, events: list[Event], result: Result | None) -> Replay:
    return Replay(header, events, None if result is None else to_data(result))


def opening_of(events: list[Event], turn: int) -> int:
    """The place of the event that opens a turn. It is sought from the end, where it usually is."""
    places = range(len(events) - 1, -1, -1)
    return next(n for n in places if TURN_EVENT.matches(events[n]) and events[n].turn == turn)


def state_of(opening: Event) -> Json | None:
    """The state from which to play a turn again. The first turn starts from the scenario."""
    return opening.state if opening.turn > 1 else None
