"""What a battle and a hack have in common, so that every job can treat them alike."""

from ewar.errors import IllegalOrderError
from ewar.model.decisions import Chooser, Decision, Order
from ewar.model.record.events import Json
from ewar.model.record.log import Log
from ewar.model.record.results import Result
from ewar.model.terms import Reason


class Outcome:
    def __init__(self, reason: Reason, detail: str, winner: str | None = None) -> None:
        self.reason = reason
        self.detail = detail
        self.winner = winner


class Game:
    """One playing of a scenario."""

    seed: int
    chooser: Chooser
    log: Log | None
    turn: int
    """The turn being played; between turns, the last one played."""
    outcome: Outcome | None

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

    def release(self) -> None:
        """Untangle a game that will not be read again.

        Its memory is then freed at once and not by the garbage collector, which in a long run of
        short battles would cost a tenth of the time.
        """


class Engine:
    """A scenario made ready to play. It holds whatever all its games share."""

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

    def play(self, game: Game, last_turn: int | None = None) -> None:
        """Play to the end, or to the end of `last_turn`, in a new simpy Environment."""
        raise NotImplementedError

    def save(self, game: Game) -> Json:
        """The state of a game that is between turns."""
        raise NotImplementedError

    def result(self, game: Game) -> Result:
        """How a finished game ended."""
        raise NotImplementedError
