"""The turn: its phases in order, and what falls due between them."""

from collections.abc import Callable
from typing import Final, assert_never, final

from ewar.battle.endings import decided
from ewar.battle.goals import aim
from ewar.model.state.battle import Battle, Due, Entry
from ewar.model.state.ship import Ship
from ewar.model.terms import MANOEUVRE_SECOND, TURN, Fate
from ewar.rules.actions.act_step import act
from ewar.rules.combat.boarding import board
from ewar.rules.combat.gunnery import work_mounts
from ewar.rules.combat.missiles import salvoes_arrive
from ewar.rules.computers.kick_outs import defend_computer
from ewar.rules.computers.shutdown import black_out, restart
from ewar.rules.computers.viruses import run_viruses
from ewar.rules.damage.casualties import sicken
from ewar.rules.damage.dependencies import lapse
from ewar.rules.damage.heat import overheat
from ewar.rules.damage.hits import land_blows, take_stock
from ewar.rules.damage.repair import auto_repair
from ewar.rules.turn.arrivals import launch_craft, reinforce
from ewar.rules.turn.initiative import offer_tactics, ready, sort_by_initiative
from ewar.rules.turn.movement import change_ranges, move, plot
from ewar.rules.turn.piloting import pilot
from ewar.rules.turn.posts import change_posts, take_up_posts
from ewar.rules.turn.software import swap_software


def manoeuvre(battle: Battle) -> None:
    offer_tactics(battle)
    for ship in battle.fighting:
        ready(battle, ship)
        ship.fuel = max(0, ship.fuel - ship.leak)
    if battle.log:
        battle.log.note(battle.ships)
    sort_by_initiative(battle)
    for ship in battle.fighting:
        if not ship.settled:
            take_up_posts(battle, ship)
            lapse(battle, ship)
        if len(ship.spec.loadouts) > 1 and ship.computer_runs:
            swap_software(battle, ship)
    for ship in battle.fighting:
        if ship.active:
            plot(battle, ship)
    for ship in battle.fighting:
        move(battle, ship)
    change_ranges(battle)
    for ship in battle.fighting:
        if ship.spec.craft:
            launch_craft(battle, ship)
    sort_by_initiative(battle)
    if battle.log:
        battle.log.settle()


def combat(battle: Battle) -> None:
    """Piloting, boarding, then the guns. Boarding can cost the defender its reactions."""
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
    """Land every blow, and only then settle fates, so that the ships' order changes nothing."""
    for ship in battle.ships:
        land_blows(battle, ship)
    for ship in battle.ships:
        if ship.blows:
            ship.blows.clear()
            take_stock(battle, ship)


def ship_action(battle: Battle) -> None:
    """Defend, then Act, then viruses run. Restarts have come just before, from the agenda."""
    spent: list[Ship] = []
    for ship in battle.fighting:
        if ship.intruders or ship.infections:
            defend_computer(battle, ship)
        if ship.active and black_out(battle, ship):
            spent.append(ship)
    for ship in battle.fighting:
        if ship.loadout.auto_repair:
            auto_repair(battle, ship)
        act(battle, ship, ship not in spent)
    for ship in battle.fighting:
        if ship.infections:
            run_viruses(battle, ship)
        if not ship.settled:
            change_posts(battle, ship)


def end_turn(battle: Battle) -> None:
    battle.agenda.stop()


@final
class Phase:
    """A part of the turn, with the rulebook's name for it and its second of the turn."""

    def __init__(self, name: str, second: int, rules: Callable[[Battle], None]) -> None:
        self.name = name
        self.second = second
        self.rules = rules

    def play(self, battle: Battle) -> None:
        """Play the phase, and end the turn if the loss of a ship has decided the battle."""
        if battle.log:
            battle.log.phase = self.name
        aim(battle)
        fighting = len(battle.fighting)
        self.rules(battle)
        if len(battle.fighting) < fighting and decided(battle):
            end_turn(battle)


PHASES: Final = [
    Phase("Manoeuvre", MANOEUVRE_SECOND, manoeuvre),
    Phase("Combat", 120, combat),
    Phase("Combat", 180, damage),
    Phase("Ship Action", 250, ship_action),
    Phase("Ship Action", TURN, end_turn),
]


@final
class Turns:
    """The phases of every turn to come, on one simpy clock for battles that are at the same turn.

    Each phase is one event, in which they all play it. Nothing else passes between them.
    """

    def __init__(self, battles: list[Battle]) -> None:
        self._agenda = battles[0].agenda
        self._playing: list[Battle] = []
        for battle in battles[1:]:
            battle.agenda.keep_time_with(self._agenda)
        for phase in PHASES:
            self._schedule(phase)

    def play(self, battles: list[Battle]) -> None:
        """Run the clock through the next turn of those that are still being fought."""
        for battle in battles:
            _begin_turn(battle)
        self._playing, step = battles, self._agenda.env.step
        while self._playing:
            step()

    def _schedule(self, phase: Phase) -> None:
        self._agenda.repeat(self._agenda.now + phase.second, TURN, lambda: self._play(phase))

    def _play(self, phase: Phase) -> None:
        ended = False
        for battle in self._playing:
            phase.play(battle)
            ended = ended or not battle.agenda.running
        if ended:
            self._playing = [battle for battle in self._playing if battle.agenda.running]


def _begin_turn(battle: Battle) -> None:
    if battle.opening is not None:
        battle.opening = battle.save()
    battle.turn, battle.menace = battle.turn + 1, False
    battle.agenda.start(lambda entry: fall_due(battle, entry))


def fall_due(battle: Battle, entry: Entry) -> None:
    """Carry out an entry of the agenda. It is recorded under the phase that comes next."""
    _, due, subject, number = entry
    if battle.log:
        second = battle.agenda.now % TURN
        battle.log.phase = next(phase.name for phase in PHASES if phase.second > second)
    if due is Due.WAVE:
        reinforce(battle, battle.sides[subject], number)
        return
    ship = battle.ships[subject]
    # A rig overheats even in a ship that has yet to join the battle.
    if not (ship.fate is Fate.FIGHTING if due is Due.HEAT else ship.active):
        return
    if due is Due.SALVOES:
        salvoes_arrive(battle, ship)
    elif due is Due.RESTART:
        restart(battle, ship)
    elif due is Due.NETWORK:
        access = ship.datacasters[number - 1].access
        if access is not None and access.route is not None:
            access.route.fall_due()
    elif due is Due.HEAT:
        overheat(battle, ship)
    elif due is Due.SICKNESS:
        if not ship.crew[number].dead:
            sicken(battle, ship, ship.crew[number])
            take_stock(battle, ship)
    else:
        assert_never(due)
