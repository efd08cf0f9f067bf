"""Damage control in battle, by hand and by Auto-Repair."""

from typing import Final, TypedDict

from ewar.dice.attempts import Attempt
from ewar.dice.checks import Check
from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.record.kinds import EventKind, Family
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import VISIBLE
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import DESTROYED, Ship, Track
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import AUTO_REPAIR, Skill, Trait
from ewar.rules.actions.action import Action
from ewar.rules.actions.operators import Operator
from ewar.rules.checks import name_of, skill_check, verdict

ASSIST: Final = Order(Verb.ASSIST, amount=1)
_UNMANNED: Final = "nobody is on damage control"

RepairFacts = TypedDict("RepairFacts", {"name": str, "mended": int, "left": int})
REPAIR_EVENT: Final = EventKind("repair", RepairFacts, Family.HARM)


def mendable(ship: Ship, track: Track) -> int:
    """How many hits could be repaired. Nothing destroyed can be, and an M-drive never is."""
    if track.hits >= DESTROYED and track is not ship.m_drive:
        return 0
    if track is ship.sensors:
        return ship.sensor_hits
    return track.hits + 1 if track is ship.computer and ship.computer_broken else track.hits


def track_named(ship: Ship, name: str) -> Track | None:
    return next((track for track in ship.tracks if track.name == name), None)


def _repair_objection(ship: Ship, order: Order) -> str:
    track = track_named(ship, order.detail)
    if track is None or not mendable(ship, track):
        return "only a system that is damaged, and not destroyed, can be repaired in battle"
    return ""


def repair_check(battle: Battle, ship: Ship) -> Check:
    member, against = worker(ship.damage_control), battle.rules.repair.against
    check = skill_check(battle, ship, member, "repair", against, Skill.MECHANIC, Trait.EDU)
    check.add(AUTO_REPAIR, ship.repair_help)
    return check


def auto_repair_check(battle: Battle) -> Check:
    check = battle.check("auto-repair", battle.rules.repair.against)
    check.add(AUTO_REPAIR, battle.rules.repair.auto_repair)
    return check


def _repair(battle: Battle, ship: Ship, order: Order, check: Check, by: str) -> None:
    track = track_named(ship, order.detail)
    assert track is not None
    mended = min(battle.tables.repairs.at(ship.dice.crew.check(check)), mendable(ship, track))
    left = mended
    if left and track is ship.computer and ship.computer_broken:
        ship.computer_broken = False
        left -= 1
    patched = min(left, track.hits)
    track.hits -= patched
    track.patched += patched
    if track is ship.sensors:
        ship.overloads -= left - patched
    elif track is ship.tank and not track.hits:
        ship.leak = 0
    if battle.log:
        shows = mended > 0 and track.system in VISIBLE
        audience = Audience.EVERYONE if shows else Audience.OWN_SIDE
        facts = RepairFacts(name=track.name, mended=mended, left=mendable(ship, track))
        battle.log.tell(REPAIR_EVENT, audience, ship, None, verdict(mended > 0), by, facts)


class DamageControl(Action):
    def orders(self, operator: Operator) -> list[Order]:
        return _repair_orders(operator.ship)

    def objection(self, operator: Operator, order: Order) -> str:
        return _repair_objection(operator.ship, order) if self.doer(operator) else _UNMANNED

    def doer(self, operator: Operator) -> CrewMember | None:
        return worker(operator.ship.damage_control)

    def attempt(self, operator: Operator, order: Order) -> Attempt:
        return Attempt(repair_check(operator.battle, operator.ship))

    def carry_out(self, operator: Operator, order: Order) -> None:
        battle, ship = operator.battle, operator.ship
        _repair(battle, ship, order, repair_check(battle, ship), name_of(self.doer(operator)))


REPAIR: Final = DamageControl("repair {detail}", Tactic.REPAIR)


def _repair_orders(ship: Ship) -> list[Order]:
    return [REPAIR.of(track.name) for track in ship.tracks]


class Drones(ShipDecision):
    """What one point of Auto-Repair does: try a repair, or give +1 to damage control's."""

    KIND = "auto-repair"

    def who(self) -> str:
        return AUTO_REPAIR

    def question(self) -> str:
        return "What does Auto-Repair work on?"

    def candidates(self) -> list[Order]:
        return [PASS, *_repair_orders(self.ship), ASSIST]

    def objection(self, order: Order) -> str:
        if order.verb is Verb.ASSIST and order.amount == 1:
            return "" if worker(self.ship.damage_control) else _UNMANNED
        return _repair_objection(self.ship, order) if order.verb == REPAIR.wording else NOT_NOW

    def attempt(self, order: Order) -> Attempt | None:
        return Attempt(auto_repair_check(self.battle)) if order.verb == REPAIR.wording else None


def auto_repair(battle: Battle, ship: Ship) -> None:
    for _ in range(ship.running(ship.loadout.auto_repair)):
        if not ship.active or not any(mendable(ship, track) > 0 for track in ship.tracks):
            return
        order = Drones(battle, ship).decide()
        if order.verb is Verb.ASSIST:
            ship.repair_help += 1
        elif order is not PASS:
            _repair(battle, ship, order, auto_repair_check(battle), AUTO_REPAIR)
