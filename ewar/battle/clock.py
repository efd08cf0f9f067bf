"""simpy owns time. One process runs the phases; the agenda's entries are timeouts between them."""

from collections.abc import Generator
from typing import cast

from mypy_extensions import mypyc_attr
from simpy import Environment, Event

from ewar.battle.endings import decided, ending
from ewar.battle.phases import STEPS, fall_due
from ewar.model.battle import Battle
from ewar.model.terms import TURN


@mypyc_attr(native_class=False)
class _Environment(Environment):
    """simpy binds its own class's event types to each instance, and skips that for a subclass.

    A battle makes too few events to repay it.
    """


class Clock:
    """Plays a battle from the start of a turn. It keeps nothing that a saved state would need.

    The process waits only when something is to fall due before its next phase.
    """

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.now = battle.turn * TURN
        self.env = _Environment(self.now)

    def run(self, last_turn: int | None) -> None:
        agenda = self.battle.agenda
        for entry in agenda.entries:
            self._set_alarm(entry[0])
        agenda.alarm = self._set_alarm
        turns = self.env.process(self._turns(last_turn))
        try:
            while turns.is_alive:
                self.env.step()
        finally:
            agenda.alarm = None
        if not turns.ok:
            raise cast(BaseException, turns.value)

    def _set_alarm(self, second: int) -> None:
        self.env.timeout(max(0, second - int(self.env.now))).callbacks.append(self._ring)

    def _ring(self, _: Event) -> None:
        # simpy breaks ties by when they were scheduled, which differs in a resumed battle, so an
        # alarm takes the agenda's first entry and not one of its own.
        fall_due(self.battle, self.battle.agenda.entries.pop(0))

    def _until(self, second: int) -> Event:
        delay, self.now = second - self.now, second
        return self.env.timeout(delay)

    def _turns(self, last_turn: int | None) -> Generator[Event, object, None]:
        battle, log = self.battle, self.battle.log
        while battle.outcome is None and (last_turn is None or battle.turn < last_turn):
            start = battle.turn * TURN
            if log:
                log.open_turn(battle.turn + 1)
            battle.turn += 1
            battle.menace = False
            for step in STEPS:
                if log:
                    log.phase = step.phase
                if battle.agenda.due_by(start + step.second):
                    yield self._until(start + step.second)
                fighting = len(battle.fighting)
                step.run(battle)
                if len(battle.fighting) < fighting and decided(battle):
                    break
            else:
                if battle.agenda.due_by(start + TURN):
                    yield self._until(start + TURN)
            battle.outcome = ending(battle)
            if log:
                log.settle()
            battle.chooser.close_turn(battle.turn, battle.outcome is not None)
