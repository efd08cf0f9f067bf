"""What a pilot does with spare Thrust before the guns fire: lining up, docking and undocking."""

from typing import Final, TypedDict

from mypy_extensions import mypyc_attr

from ewar.dice.attempts import Attempt, Contest
from ewar.dice.checks import Check
from ewar.model.decisions import NO_SUCH_ENEMY, NOT_NOW, PASS, Order, Verb
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.crew import worker
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision, target_of
from ewar.model.terms import ADJACENT, Skill, Trait
from ewar.rules.checks import name_of, skill_check, verdict
from ewar.rules.turn.fates import cast_off
from ewar.rules.turn.movement import helm_objection

LINE_UP: Final = Order(Verb.LINE_UP)
UNDOCK: Final = Order(Verb.UNDOCK)

LineUpFacts = TypedDict("LineUpFacts", {"dm": int})
LINE_UP_EVENT: Final = EventKind("line-up", LineUpFacts, Family.FIRE)
DOCK_EVENT: Final = EventKind("dock", Nothing, Family.MOVEMENT)
UNDOCK_EVENT: Final = EventKind("undock", Nothing, Family.MOVEMENT)


def pilot_check(battle: Battle, ship: Ship, name: str, opposed: bool = False) -> Check:
    against = None if opposed else battle.tables.task_against
    return skill_check(battle, ship, worker(ship.pilot), name, against, Skill.PILOT, Trait.DEX)


@mypyc_attr(free_list_len=1)
class Piloting(ShipDecision):
    """Whether to spend a point of spare Thrust now, or keep it for dodging."""

    KIND = "piloting"
    NEEDS_ENEMY = True

    def __init__(self, battle: Battle, ship: Ship, lined_up: bool, grappled: bool) -> None:
        super().__init__(battle, ship)
        self.lined_up = lined_up
        self.grappled = grappled
        """Whether it has tried to dock or undock this turn."""

    def who(self) -> str:
        return name_of(worker(self.ship.pilot))

    def answers_to(self) -> list[str]:
        return [self.who(), "pilot"]

    def question(self) -> str:
        return f"Spend one of {self.ship.spare_thrust} spare Thrust now, or keep it for dodging?"

    def candidates(self) -> list[Order]:
        docks = [Order(Verb.DOCK, enemy) for enemy in self.ship.side.enemies]
        return [PASS, LINE_UP, *docks, UNDOCK]

    def objection(self, order: Order) -> str:
        ship = self.ship
        if order.verb is Verb.LINE_UP:
            if self.lined_up:
                return "a shot is lined up once a turn"
            return "" if any(mount.spec.armed for mount in ship.mounts) else "it has no weapons"
        if order.verb is not Verb.DOCK and order.verb is not Verb.UNDOCK:
            return NOT_NOW
        if self.grappled:
            return "a pilot has one try a turn at docking or undocking"
        if order.verb is Verb.UNDOCK:
            return "" if ship.docked else "it is not docked"
        target = self.enemy(order)
        if target is None:
            return NO_SUCH_ENEMY
        if ship.docked or target.docked:
            return "a ship docks with one other at a time"
        return "" if ship.band(target) == ADJACENT else "docking needs Adjacent range"

    def attempt(self, order: Order) -> Attempt | None:
        lining_up = order.verb is Verb.LINE_UP
        return Attempt(pilot_check(self.battle, self.ship, "")) if lining_up else None


def pilot(battle: Battle, ship: Ship) -> None:
    lined_up = grappled = False
    while ship.spare_thrust and ship.active:
        decision = Piloting(battle, ship, lined_up, grappled)
        order = decision.decide()
        if order is PASS:
            return
        ship.spare_thrust -= 1
        if order.verb is Verb.LINE_UP:
            lined_up = True
            _line_up(battle, ship, decision.who())
        else:
            grappled = True
            _grapple(battle, ship, ship.docked or target_of(order), decision.who())
        if lined_up and (grappled or not alongside(ship)):
            return


def alongside(ship: Ship) -> bool:
    return any(ship.band(enemy) == ADJACENT for enemy in ship.side.enemies)


def _line_up(battle: Battle, ship: Ship, by: str) -> None:
    effect = ship.dice.helm.check(pilot_check(battle, ship, "line up"))
    ship.lined_up = battle.tables.chain.at(effect)
    if battle.log:
        result, facts = verdict(effect >= 0), LineUpFacts(dm=ship.lined_up)
        battle.log.tell(LINE_UP_EVENT, Audience.OWN_SIDE, ship, None, result, by, facts)


def _grapple(battle: Battle, ship: Ship, other: Ship, by: str) -> None:
    """Dock, or break away. An enemy that can still fly resists."""
    kind = UNDOCK_EVENT if ship.docked else DOCK_EVENT
    resisted = other.thrust > 0 and not helm_objection(other)
    check = pilot_check(battle, ship, kind.name, opposed=resisted)
    if resisted:
        check.add("resisted", battle.rules.movement.resisted_docking)
        rival = pilot_check(battle, other, f"resist {kind.name}", opposed=True)
        worked = Contest(check, rival).resolve(ship.dice.helm, other.dice.helm) > 0
    else:
        worked = ship.dice.helm.passes(check)
    if worked and ship.docked:
        cast_off(ship)
    elif worked:
        ship.docked, other.docked = other, ship
    if battle.log:
        battle.log.tell(kind, Audience.EVERYONE, ship, other, verdict(worked), by)
