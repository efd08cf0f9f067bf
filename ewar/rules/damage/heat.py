"""Cases that run hot, rolled for once an hour: every tenth turn."""

from typing import Final, TypedDict

from ewar.model.record.kinds import EventKind, Family
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import ANY_SIZE, Ship
from ewar.model.terms import TURNS_AN_HOUR
from ewar.rigs.heat import hour_of_use, largest_program, runs_hot
from ewar.rigs.parts import Mishap
from ewar.rules.computers.shutdown import shut_down
from ewar.rules.damage.dependencies import lapse

_NEED_REPAIR: Final = (Mishap.CIRCUIT_BLOWN, Mishap.CASE_RUINED)

HeatFacts = TypedDict("HeatFacts", {"machine": int, "case": str})
HEAT_EVENT: Final = EventKind("heat", HeatFacts, Family.HARM, results=Mishap)


def book_next_hour(battle: Battle, ship: Ship) -> None:
    turn = (battle.turn // TURNS_AN_HOUR + 1) * TURNS_AN_HOUR
    battle.book(Due.HEAT, turn, ship.spec.index)


def overheat(battle: Battle, ship: Ship) -> None:
    """Roll for each hot case. One that is down, or not yet in the battle, rolls nothing."""
    book_next_hour(battle, ship)
    parts = battle.rules.rigs
    for machine, rig in enumerate(ship.spec.design.computer.rig):
        if not ship.active or not ship.computer_runs or not runs_hot(rig, parts):
            continue
        mishap = hour_of_use(ship.dice.hits, rig, parts)
        if mishap in _NEED_REPAIR:
            ship.computer_broken = True
        elif mishap is Mishap.PROCESSOR_DESTROYED:
            lose_processors(battle, ship, [*ship.lost_processors, machine])
        if battle.log:
            facts = HeatFacts(machine=machine + 1, case=rig.case)
            battle.log.tell(HEAT_EVENT, Audience.OWN_SIDE, ship, result=mishap, facts=facts)
        if mishap is Mishap.SHUTDOWN:
            shut_down(battle, ship, "heat")
        lapse(battle, ship)


def lose_processors(battle: Battle, ship: Ship, machines: list[int]) -> None:
    """Burn out those machines' processors. A program that fits none of the rest stops."""
    rigs = ship.spec.design.computer.rig
    lost = [machines.count(machine) for machine in range(len(rigs))]
    ship.lost_processors = list(machines)
    ship.largest_program = largest_program(rigs, battle.rules.rigs, lost) if machines else ANY_SIZE
