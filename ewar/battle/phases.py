"""The turn: its phases in order, and what falls due between them."""

from typing import Final

from ewar.model.state.agenda import Due, Entry
from ewar.model.state.battle import Battle
from ewar.model.terms import TURN, Fate
from ewar.rules.actions.act_step import act
from ewar.rules.combat.boarding import board
from ewar.rules.combat.gunnery import work_mounts
from ewar.rules.combat.missiles import salvoes_arrive
from ewar.rules.computers.kick_outs import defend_computer
from ewar.rules.computers.shutdown import restart
from ewar.rules.computers.viruses import run_viruses
from ewar.rules.damage.casualties import sicken
from ewar.rules.damage.dependencies import lapse
from ewar.rules.damage.heat import overheat
from ewar.rules.damage.hits import land_blows, take_stock
from ewar.rules.damage.repair import auto_repair
from ewar.rules.turn.arrivals import launch_craft, reinforce
from ewar.rules.turn.initiative import ready, sort_by_initiative
from ewar.rules.turn.movement import change_ranges, move
from ewar.rules.turn.piloting import pilot
from ewar.rules.turn.posts import change_posts, take_up_posts
from ewar.rules.turn.software import swap_software

_MANOEUVRE: Final = 10
_COMBAT: Final = 120
_DAMAGE: Final = 180
_SHIP_ACTION: Final = 250
PHASES: Final = [
    (_MANOEUVRE, "Manoeuvre"),
    (_COMBAT, "Combat"),
    (_DAMAGE, "Combat"),
    (_SHIP_ACTION, "Ship Action"),
    (TURN, "Ship Action"),
]
"""The seconds of a turn at which the clock stops, and the phase that each belongs to."""


def manoeuvre(battle: Battle) -> None:
    for ship in battle.fighting:
        ready(battle, ship)
    sort_by_initiative(battle)
    for ship in battle.fighting:
        if not ship.settled:
            take_up_posts(battle, ship)
            lapse(battle, ship)
        if len(ship.spec.loadouts) > 1 and ship.computer_runs:
            swap_software(battle, ship)
        ship.fuel = max(0, ship.fuel - ship.leak)
    for ship in battle.fighting:
        if ship.active:
            move(battle, ship)
    change_ranges(battle)
    for ship in battle.fighting:
        if ship.spec.craft:
            launch_craft(battle, ship)
    sort_by_initiative(battle)
    if battle.log:
        battle.log.settle()


def combat(battle: Battle) -> None:
    """Boarding comes before the guns, since it can cost the defender its reactions."""
    for ship in battle.fighting:
        ship.fire_control = ship.running(ship.loadout.fire_control)
        ship.evasions = ship.running(ship.loadout.evade)
        if ship.side.enemies:
            pilot(battle, ship)
    for ship in battle.fighting:
        if ship.spec.marines and ship.active:
            board(battle, ship)
    for ship in battle.fighting:
        if ship.side.enemies:
            work_mounts(battle, ship)


def damage(battle: Battle) -> None:
    """Every blow lands before any fate is settled, so the order of the ships changes nothing."""
    for ship in battle.ships:
        land_blows(battle, ship)
    for ship in battle.ships:
        if ship.blows:
            ship.blows.clear()
            take_stock(battle, ship)


def ship_action(battle: Battle) -> None:
    """Defend, then Act, then viruses run. Restarts have come just before, from the agenda."""
    for ship in battle.fighting:
        if ship.intruders or ship.infections:
            defend_computer(battle, ship)
    for ship in battle.fighting:
        if ship.loadout.auto_repair:
            auto_repair(battle, ship)
        act(battle, ship)
    for ship in battle.fighting:
        if ship.infections:
            run_viruses(battle, ship)
        if not ship.settled:
            change_posts(battle, ship)


def run_phase(battle: Battle, second: int) -> None:
    if second == _MANOEUVRE:
        manoeuvre(battle)
    elif second == _COMBAT:
        combat(battle)
    elif second == _DAMAGE:
        damage(battle)
    elif second == _SHIP_ACTION:
        ship_action(battle)


def fall_due(battle: Battle, entry: Entry) -> None:
    _, due, subject, number = entry
    if due is Due.WAVE:
        reinforce(battle, battle.sides[subject], number)
        return
    ship = battle.ships[subject]
    if due is Due.HEAT and ship.fate is Fate.FIGHTING:
        overheat(battle, ship)
    elif not ship.active:
        return
    elif due is Due.SALVOES:
        salvoes_arrive(battle, ship)
    elif due is Due.RESTART:
        restart(battle, ship)
    elif due is Due.SICKNESS and not ship.crew[number].dead:
        sicken(battle, ship, ship.crew[number])
        take_stock(battle, ship)
    elif due is Due.NETWORK:
        access = ship.datacasters[number - 1].access
        if access is not None and access.route is not None:
            access.route.fall_due()
