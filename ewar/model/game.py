"""What a battle and a hack have in common, so that every job can treat them alike."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from ewar.dice.sources import Dice, Seeded
from ewar.errors import IllegalOrderError
from ewar.model.decisions import Actor, Chooser, Decision, Order
from ewar.model.record.events import Json
from ewar.model.record.log import Log, TableDice
from ewar.model.record.results import Result, ShipResult
from ewar.model.state.ship import Ship
from ewar.model.terms import Reason

Portrayed = TypeVar("Portrayed", bound=Actor)


class GameKind(StrEnum):
    """The key of any table of jobs that differ between the two."""

    BATTLE = "battle"
    HACK = "hack"


class Outcome:
    def __init__(self, reason: Reason, detail: str, winner: str | None = None) -> None:
        self.reason = reason
        self.detail = detail
        self.winner = winner


class Game:
    """One playing of a scenario."""

    def __init__(
        self, kind: GameKind, seed: int, chooser: Chooser, log: Log | None, supplied: bool
    ) -> None:
        """`supplied` is whether the scenario has dice of its own."""
        self.kind = kind
        self.seed = seed
        self.chooser = chooser
        self.log = log
        self.streams: list[Seeded] = []
        self._at_table = supplied or log is not None
        self.turn = 0
        """The turn being played; between turns, the last one played."""
        self.outcome: Outcome | None = None
        self.ships: list[Ship] = []
        """A hack has none."""
        self.attacks = 0
        """Attack rolls made since the game was started or resumed."""
        self.attempts: list[tuple[str, str, bool]] = []
        """Electronic warfare since then: the side, what it tried, and whether that worked."""

    def dice(self, owner: str, purpose: str) -> Dice:
        """Open a stream of dice, which is recorded and open to the table's where there is need."""
        stream = Seeded(self.seed, owner, purpose)
        self.streams.append(stream)
        return self._on_table(stream) if self._at_table else stream

    def _on_table(self, stream: Seeded) -> Dice:
        return TableDice(stream, lambda: self.turn, self.chooser, self.log)

    def watch(self, sides: Callable[[], Json], portray: Callable[[Portrayed], Json]) -> None:
        """Have any log follow the state, of which `sides` and `portray` give the parts."""
        log = self.log
        if log is not None:
            log.watch(lambda: {"turn": log.turn} | self.state(), sides, portray)

    def play(self, last_turn: int | None = None) -> None:
        """Play from the start of a turn to the end of the game, or of `last_turn`."""
        while self.outcome is None and (last_turn is None or self.turn < last_turn):
            if self.log:
                self.log.open_turn(self.turn + 1)
            self.close_turn(self.play_turn())

    def close_turn(self, outcome: Outcome | None) -> None:
        self.outcome = outcome
        if self.log:
            self.log.settle()
        self.chooser.close_turn(self.turn, outcome is not None)

    def ask(self, decision: Decision, chooser: Chooser) -> Order:
        """Have a chooser decide, refuse what is illegal, and record the choice."""
        order = chooser.choose(decision)
        if not decision.allows(order):
            who = ", ".join(filter(None, [decision.actor.name, decision.who()]))
            raise IllegalOrderError(
                f"turn {self.turn}, {who}: cannot {order.name}: {decision.objection(order)}"
            )
        if self.log is not None:
            self.log.choice(decision, order)
        return order

    def count(self, actor: Actor, action: str, worked: bool) -> None:
        """Keep the tally of electronic warfare that a what-if reports."""
        self.attempts.append((actor.friends[0], action, worked))

    def save(self) -> Json:
        """The state of a game that is between turns."""
        return {"turn": self.turn + 1} | self.state()

    def result(self) -> Result:
        """How a finished game ended."""
        outcome, ships = self.outcome, self.ship_results()
        assert outcome is not None, "the game is not over"
        return Result(self.seed, self.turn, outcome.winner, outcome.reason, outcome.detail, ships)

    def discard(self) -> None:
        """Untie the parts of a game that nobody will read again, so that they are freed at once.

        Whatever is left tied is for the garbage collector, which costs more.
        """

    # What each kind of game supplies

    def play_turn(self) -> Outcome | None:
        """Run the clock through one turn. Returns the outcome, if there is one."""
        raise NotImplementedError

    def state(self) -> Json:
        """All that `save` holds but the turn."""
        raise NotImplementedError

    def ship_results(self) -> tuple[ShipResult, ...]:
        raise NotImplementedError

    def decided(self) -> bool:
        """Whether the game will end this turn in the same way, whatever is chosen."""
        raise NotImplementedError

    def actors(self) -> list[Actor]:
        """A battle's ships, or the two parties to a hack."""
        raise NotImplementedError

    def fates(self) -> list[str]:
        """The ways in which a GM may end a ship's fight, or a hacker's intrusion."""
        raise NotImplementedError

    def end_fight(self, actor: Actor, fate: str, announce: Callable[[], None]) -> None:
        """Give an actor one of the `fates`. Raises ValueError if it has no fight to end.

        `announce` records the ruling, and is called before anything that follows from it.
        """
        raise NotImplementedError


class Engine:
    """A scenario made ready to play. It holds whatever all its games share."""

    def at_once(self) -> int:
        """How many games it is worth giving to `play_together`."""
        return 1

    def play_together(self, games: list[Game]) -> None:
        """Play games that have no log, and start at one turn. Each ends as it would have alone."""
        for game in games:
            game.play()

    def doctrines(self) -> Chooser:
        """The scenario's own chooser: its scripted orders and dice, then each side's doctrine."""
        raise NotImplementedError

    def start(
        self,
        seed: int,
        log: Log | None = None,
        chooser: Chooser | None = None,
        state: Json | None = None,
    ) -> Game:
        """A new game, or one resumed from the `state` in a `turn` event.

        A `chooser` takes every side's decisions, in place of `doctrines`.
        """
        raise NotImplementedError
