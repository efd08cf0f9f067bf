"""The electronic warfare that an operator may wage: which orders there are, and what each does."""

from typing import Final

from ewar.model.decisions import NO_SUCH_ENEMY, NOT_NOW, Order, Verb
from ewar.model.state.ship import Access, Ship
from ewar.model.state.ship_decision import target_of
from ewar.rules.actions.operators import Operator, reach_objection
from ewar.rules.computers import overrides, uploads
from ewar.rules.computers.breach import hack, hack_objection
from ewar.rules.signals import jamming, locks
from ewar.rules.signals.overload import overload

ATTACK_MISSILES: Final = Order(Verb.ATTACK_MISSILES)
_AIMED: Final = (Verb.LOCK, Verb.BREAK_LOCK, Verb.JAM, Verb.OVERLOAD, Verb.HACK)
_INSIDE: Final = (Verb.OVERRIDE, Verb.UPLOAD, Verb.WRITE_VIRUS, Verb.STEP)


def is_warfare(order: Order) -> bool:
    return order.verb in _AIMED or order.verb in _INSIDE or order.verb is Verb.ATTACK_MISSILES


def access_of(operator: Operator) -> Access | None:
    return operator.datacaster.access if operator.datacaster else None


def warfare_orders(operator: Operator) -> list[Order]:
    ship, access = operator.ship, access_of(operator)
    orders = [Order(verb, enemy) for enemy in ship.side.enemies for verb in _AIMED]
    orders.append(ATTACK_MISSILES)
    orders += overrides.OVERRIDE_ORDERS.values()
    orders += [Order(Verb.UPLOAD, detail=each.name) for each in ship.spec.design.computer.viruses]
    if access is not None:
        orders += uploads.writing_orders(operator, access.target)
        orders += access.route.steps() if access.route else []
    return orders


def warfare_objection(operator: Operator, order: Order) -> str:
    if objection := operator.objection():
        return objection
    if order.verb is Verb.ATTACK_MISSILES:
        return jamming.missiles_objection(operator)
    if order.verb in _INSIDE:
        return _inside_objection(operator, order)
    target = order.target
    if not isinstance(target, Ship) or not operator.ship.faces(target):
        return NO_SUCH_ENEMY
    return operator.aim_objection(target) or _aimed_objection(operator, order.verb, target)


def _aimed_objection(operator: Operator, verb: Verb, target: Ship) -> str:
    if verb is Verb.LOCK:
        return locks.lock_objection(operator, target)
    if verb is Verb.BREAK_LOCK:
        return jamming.break_objection(operator, target)
    if verb is Verb.JAM:
        return jamming.jamming_objection(operator)
    if verb is Verb.OVERLOAD:
        return reach_objection(operator, target)
    return hack_objection(operator, target)


def _inside_objection(operator: Operator, order: Order) -> str:
    access = access_of(operator)
    if access is None:
        return "overrides and viruses need access, which a datacaster gains by Computer Warfare"
    if order.verb is Verb.OVERRIDE:
        objection = overrides.override_objection(access, order)
    elif order.verb is Verb.UPLOAD:
        objection = uploads.upload_objection(operator, access.target, order)
    elif isinstance(order, uploads.WriteVirus):
        objection = uploads.writing_objection(operator, access.target, order)
    else:
        objection = "" if order.verb is Verb.STEP and access.route else NOT_NOW
    return objection or (access.route.objection(order) if access.route else "")


def acts_again(operator: Operator, done: Order) -> bool:
    """An intruder acts on getting in, and goes on through a network while the turn lasts."""
    if done.verb is not Verb.HACK and done.verb is not Verb.STEP:
        return False
    access = access_of(operator)
    return access is not None and (access.route is None or access.route.has_time())


def wage(operator: Operator, order: Order) -> None:
    """Carry out a legal order."""
    access = access_of(operator)
    if access is not None and access.route is not None:
        access.route.abandon()
    if order.verb is Verb.ATTACK_MISSILES:
        jamming.attack_missiles(operator)
    elif access is not None and order.verb in _INSIDE:
        _work_inside(operator, access, order)
    else:
        _aim(operator, order.verb, target_of(order))


def _aim(operator: Operator, verb: Verb, target: Ship) -> None:
    datacaster = operator.datacaster
    operator.turn_to(target)
    if verb is Verb.LOCK:
        locks.lock(operator, target)
    elif verb is Verb.BREAK_LOCK:
        jamming.break_lock(operator, target)
    elif verb is Verb.JAM:
        jamming.jam(operator, target)
    elif verb is Verb.OVERLOAD:
        overload(operator, target)
    elif datacaster is not None:
        hack(operator, datacaster, target)


def _work_inside(operator: Operator, access: Access, order: Order) -> None:
    operator.turn_to(access.target)
    if order.verb is Verb.OVERRIDE:
        overrides.take_override(operator, access, overrides.OVERRIDES[order.detail])
    elif order.verb is Verb.UPLOAD:
        uploads.upload(operator, access, order)
    elif isinstance(order, uploads.WriteVirus):
        uploads.write_virus(operator, access, order)
    elif access.route is not None:
        access.route.take(order)
