"""Jumping out of the battle."""

from typing import Final

from ewar.dice.attempts import Chain
from ewar.model.decisions import Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.crew import CrewMember, holder, worker
from ewar.model.state.ship import DESTROYED, Ship
from ewar.model.terms import MANOEUVRE_SECOND, NEVER, TURN, Fate, Override, Skill, Trait
from ewar.rules.actions.action import PlainAction
from ewar.rules.actions.operators import Operator
from ewar.rules.checks import name_of, skill_check
from ewar.rules.turn.fates import leave

MISJUMP: Final = "misjump"
INACCURATE: Final = "inaccurate jump"
JUMP_EVENT: Final = EventKind("jump", Nothing, Family.MOVEMENT)


def jump_fuel(battle: Battle, ship: Ship) -> int:
    return fuel_for_a_parsec(ship.spec.design.tons, battle.rules.jump.fuel_percent)


def fuel_for_a_parsec(tons: int, percent: int) -> int:
    """In tenths of a ton."""
    return tons * percent // 10


def jump_turn(battle: Battle, ship: Ship | Contact) -> int:
    """The turn on which it is clear to jump, if it opens at its present Thrust; or NEVER.

    No note is kept of when a ship reached its limit, so it is taken to have done so just now.
    """
    if not (to_go := ship.to_jump_limit):
        return max(ship.jump_from, battle.turn) if ship.headway else ship.jump_from
    if not (thrust := ship.thrust):
        return NEVER
    moves_made = turns_to_cover(battle.agenda.now - MANOEUVRE_SECOND, TURN)
    return max(ship.jump_from, moves_made + turns_to_cover(to_go, thrust))


def turns_to_cover(amount: int, each_turn: int) -> int:
    return -(-amount // each_turn)


def could_jump(battle: Battle, ship: Ship) -> bool:
    """Whether it can jump before the turn limit, once whatever is in the way has been put right."""
    if jump_turn(battle, ship) > battle.turn_limit:
        return False
    wrecked = max(ship.j_drive.hits, ship.bridge.hits, ship.computer.hits) >= DESTROYED
    return not wrecked and ship.fuel >= jump_fuel(battle, ship) and bool(holder(ship.engineer))


class Jump(PlainAction):
    def objection(self, operator: Operator, order: Order) -> str:
        battle, ship = operator.battle, operator.ship
        if ship.jump_from == NEVER:
            return (
                "a jump needs a jump drive, and a jump_limit or can_jump_from_turn in the scenario"
            )
        if battle.turn < ship.jump_from:
            return "it is not yet clear to jump"
        if ship.to_jump_limit:
            return "it has not reached the jump limit"
        if ship.j_drive.out or ship.bridge.out:
            return "a jump needs the J-drive and the bridge in working order"
        if ship.overridden(Override.JUMP_DRIVE):
            return "an intruder holds the jump drive override"
        if ship.tank.holds or ship.fuel < jump_fuel(battle, ship):
            return "it cannot draw the fuel for a jump"
        if not ship.running(ship.loadout.jump_control):
            return "a jump needs Jump Control to be running"
        if ship.docked:
            return "a docked ship cannot jump"
        return "" if worker(ship.engineer) else "a jump needs an engineer to divert power"

    def doer(self, operator: Operator) -> CrewMember | None:
        return worker(operator.ship.engineer)

    def attempt(self, operator: Operator, order: Order) -> Chain:
        """The engineer's check, then the roll for accuracy. Any result but a misjump works."""
        battle, ship, engineer = operator.battle, operator.ship, self.doer(operator)
        figures, task = battle.rules.jump, battle.tables.task_against
        power = skill_check(battle, ship, engineer, "divert power", task, Skill.ENGINEER, Trait.EDU)
        accuracy = battle.check("jump", None)
        for check in (power, accuracy):
            check.add("damaged J-drive", figures.damaged_drive * ship.j_drive.hits)
        if ship.spec.design.unrefined_fuel:
            accuracy.add("unrefined fuel", figures.unrefined_fuel)
        return Chain(power, accuracy, figures.misjump + 1)

    def carry_out(self, operator: Operator, order: Order) -> None:
        battle, ship, attempt = operator.battle, operator.ship, self.attempt(operator, order)
        total = attempt.resolve(ship.dice.crew, ship.dice.crew)
        result = "accurate jump" if total >= battle.rules.jump.accurate else INACCURATE
        result = result if attempt.works(total) else MISJUMP
        ship.fuel -= jump_fuel(battle, ship)
        if battle.log:
            by = name_of(self.doer(operator))
            battle.log.tell(JUMP_EVENT, Audience.OWN_SIDE, ship, result=result, by=by)
        leave(battle, ship, Fate.JUMPED, result)


JUMP: Final = Jump("jump", Tactic.JUMP)


def can_jump(battle: Battle, ship: Ship) -> bool:
    """Whether it could jump with this turn's ship action."""
    return not JUMP.objection(Operator(battle, ship, None), JUMP.order)
