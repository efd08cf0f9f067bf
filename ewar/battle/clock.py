"""simpy owns time. One process runs the phases, and waits for the agenda's entries between them."""

from collections.abc import Generator
from typing import cast

from mypy_extensions import mypyc_attr
from simpy import Environment, Event, Timeout

from ewar.battle.endings import decided, ending
from ewar.battle.phases import PHASES, fall_due, run_phase
from ewar.model.state.battle import Battle
from ewar.model.terms import TURN


@mypyc_attr(native_class=False)
class _Environment(Environment):
    """simpy binds its own class's event types to each instance, and skips that for a subclass.

    A battle makes too few events to repay it.
    """


def play(battle: Battle, last_turn: int | None) -> None:
    """Play from the start of a turn. The clock keeps nothing that a saved state would need."""
    env = _Environment(battle.turn * TURN)
    turns = env.process(_turns(env, battle, last_turn))
    while turns.is_alive:
        env.step()
    if not turns.ok:
        raise cast(BaseException, turns.value)


def _turns(
    env: Environment, battle: Battle, last_turn: int | None
) -> Generator[Event, object, None]:
    # simpy breaks ties by when they were scheduled, which differs in a resumed battle. So there
    # is one timeout for each second at which something is due, and the agenda settles the order.
    agenda, log, now = battle.agenda, battle.log, battle.turn * TURN
    while battle.outcome is None and (last_turn is None or battle.turn < last_turn):
        start = battle.turn * TURN
        _open_turn(battle)
        for second, phase in PHASES:
            if log:
                log.phase = phase
            while agenda.due_by(start + second):
                entry = agenda.entries.pop(0)
                if entry[0] > now:
                    yield Timeout(env, entry[0] - now)
                    now = entry[0]
                fall_due(battle, entry)
            fighting = len(battle.fighting)
            run_phase(battle, second)
            if len(battle.fighting) < fighting and decided(battle):
                break
        _close_turn(battle)


def _open_turn(battle: Battle) -> None:
    if battle.log:
        battle.log.open_turn(battle.turn + 1)
    battle.turn += 1
    battle.menace = False


def _close_turn(battle: Battle) -> None:
    battle.outcome = ending(battle)
    if battle.log:
        battle.log.settle()
    battle.chooser.close_turn(battle.turn, battle.outcome is not None)
