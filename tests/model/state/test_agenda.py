"""simpy runs the game. These read its Environment, and not what ewar makes of it."""

from itertools import permutations

import pytest
import simpy

import ewar
from ewar.battle.phases import PHASES
from ewar.games import engine_for
from ewar.model.decisions import PASS, Chooser
from ewar.model.state.agenda import Agenda
from ewar.model.state.battle import SECOND_OF_TURN, Due
from ewar.model.terms import TURN
from support.fights import duel, scenario_of, ship, side
from support.gambits import STANDARD
from support.hacks import Hack, scenario


@pytest.fixture
def steps(monkeypatch):
    """The second of each event that simpy processes."""
    seconds, step = [], simpy.Environment.step

    def noted(env):
        seconds.append(env.peek())
        step(env)

    monkeypatch.setattr(simpy.Environment, "step", noted)
    return seconds


def fired(agenda, until):
    happened = []
    agenda.stop_after(until)
    agenda.run(lambda entry: happened.append((agenda.env.now, entry[1])))
    return happened


def test_booking_an_entry_schedules_it_once():
    agenda = Agenda()
    agenda.enter((40, "alarm"))
    agenda.enter((40, "alarm"))
    assert agenda.env.peek() == 40
    assert (fired(agenda, 39), fired(agenda, 40), agenda.entries) == ([], [(40, "alarm")], [])


@pytest.mark.parametrize("entries", list(permutations([(9, "a"), (9, "b"), (5, "c")])))
def test_the_order_of_booking_settles_no_tie(entries):
    agenda = Agenda()
    agenda.restart(0, entries)
    assert fired(agenda, 9) == [(5, "c"), (9, "a"), (9, "b")]


def test_a_phase_comes_before_the_entries_of_its_second_and_after_any_that_are_overdue():
    agenda, happened = Agenda(), []
    agenda.restart(60, [(60, "due"), (30, "overdue")])
    agenda.stop_after(60)
    agenda.phase(60, lambda: happened.append("phase"))
    agenda.run(lambda entry: happened.append(entry[1]))
    assert (happened, agenda.env.now) == (["overdue", "phase", "due"], 60)


def test_a_cancelled_entry_does_not_fall_due_unless_it_is_booked_again():
    agenda = Agenda()
    agenda.restart(0, [(5, "dropped"), (5, "renewed")])
    for entry in agenda.entries:
        agenda.cancel(entry)
    agenda.enter((5, "renewed"))
    assert fired(agenda, 9) == [(5, "renewed")]


def test_all_that_can_fall_due_has_a_second_of_its_own():
    seconds = [*SECOND_OF_TURN.values(), *[phase.second for phase in PHASES]]
    assert set(Due) == set(SECOND_OF_TURN)
    assert len(set(seconds)) == len(seconds)


class Timekeeper(Chooser):
    def __init__(self):
        self.asked = set()

    def choose(self, decision):
        self.asked.add((decision.battle.agenda.env.now, decision.turn(), decision.kind()))
        return PASS


@pytest.mark.parametrize("turn", [1, 7])
def test_env_now_is_each_phases_own_second_even_in_a_resumed_battle(turn):
    ships = {f"{name}s": side(ship(name, "turrets: [[beam laser]]")) for name in ("Red", "Blue")}
    engine, keeper = engine_for(scenario_of({"sides": ships})), Timekeeper()
    state = None if turn == 1 else engine.start(1).save() | {"turn": turn}
    engine.start(1, None, keeper, state).play(turn)
    start = (turn - 1) * TURN
    seconds = {"move": 10, "gunnery": 120, "ship action": 250}
    assert {each for each in keeper.asked if each[2] in seconds} == {
        (start + second, turn, kind) for kind, second in seconds.items()
    }


def test_each_phase_and_each_entry_of_a_battle_is_one_simpy_event(steps):
    fight = duel(STANDARD, range="Medium")
    fight.play("Red: fire at Blue", "Blue: shut down computer")
    assert steps == [10, 120, 180, 250, 360]
    steps.clear()
    fight.play()
    assert [second - TURN for second in steps] == [10, 120, 150, 180, 240, 250, 360]


def test_battles_that_are_played_together_share_each_phases_event(steps):
    engine = engine_for(ewar.load_scenario("gun-duel", {"turn_limit": 1}))
    engine.play_together([engine.start(seed) for seed in range(3)])
    assert steps == [10, 120, 180, 250, 360]


@pytest.mark.parametrize("encounter", ["missile-swarm", "behind-the-firewall", "mayday"])
@pytest.mark.parametrize("turns_played", [0, 3])
def test_battles_that_are_played_together_end_as_each_would_alone(encounter, turns_played):
    engine = engine_for(ewar.load_scenario(encounter))
    earlier = engine.start(1)
    earlier.play(turns_played)
    state = earlier.save() if turns_played else None
    alone, together = ([engine.start(seed, state=state) for seed in range(4)] for _ in range(2))
    for game in alone:
        game.play()
    engine.play_together(together)
    assert [(it.result(), it.save()) for it in together] == [
        (it.result(), it.save()) for it in alone
    ]


def test_a_hacks_attempts_and_timers_are_simpy_events(steps):
    hack = Hack(scenario("traveller", time_limit=15))
    assert hack.run.agenda.env.peek() == 900
    for _ in range(3):
        hack.take("wait")
    assert steps == [360, 360, 720, 720, 900]
    assert (hack.run.agenda.env.now, hack.result.detail) == (900, "Ann ran out of time")
