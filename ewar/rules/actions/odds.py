"""The exact chance of an order, as far as the side that gives it knows."""

from fractions import Fraction
from functools import cache

from ewar.dice.checks import Check, bare
from ewar.dice.exact import chance, distribution, passing
from ewar.model.decisions import Order, Verb
from ewar.model.figures.tables import Tables
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision, target_of
from ewar.model.terms import Secret
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.actions.catalogue import access_of
from ewar.rules.actions.operators import Operator
from ewar.rules.combat.attacks import beam_check, on_target
from ewar.rules.combat.gunnery import Gunnery
from ewar.rules.combat.reactions import gunner_check
from ewar.rules.computers.breach import hack_checks, resolve_hack
from ewar.rules.computers.kick_outs import ComputerDefence
from ewar.rules.computers.overrides import OVERRIDES, override_check
from ewar.rules.computers.uploads import WriteVirus, writing_check
from ewar.rules.damage import repair
from ewar.rules.signals import jamming
from ewar.rules.signals.locks import lock_check
from ewar.rules.signals.overload import overload_checks, resolve_overload, room_for_overloads
from ewar.rules.turn.initiative import leadership_check
from ewar.rules.turn.jump import jump_checks, resolve_jump
from ewar.rules.turn.piloting import pilot_check

Integers = tuple[int, int, int]
"""All of a check that its odds depend on: its margin, and the count and sides of its dice."""


def integers(check: Check) -> Integers:
    return check.margin, check.count, check.sides


def passes(check: Check) -> Fraction:
    return passing(check.margin, check.count, check.sides)


@cache
def overload_odds(aim: Integers, damage: Integers, tables: Tables) -> dict[int | None, Fraction]:
    """The chance of each number of hits. None is a miss."""
    return distribution(lambda dice: resolve_overload(dice, bare(*aim), bare(*damage), tables))


@cache
def breach_odds(aim: Integers, breach: Integers, adds_effect: bool) -> dict[int | None, Fraction]:
    """The chance of each breach. None is a miss."""
    return distribution(lambda dice: resolve_hack(dice, bare(*aim), bare(*breach), adds_effect))


@cache
def jamming_odds(advantage: int) -> Fraction:
    """The chance of jamming a ship, or breaking its lock, with that lead in modifiers."""
    return chance(lambda dice: jamming.outjams(dice, bare(advantage), dice, bare(0)))


def expected_resistance(battle: Battle, ship: Ship, target: Ship) -> int | None:
    """What a ship expects the target to add when it resists. None if it cannot resist."""
    contact, check = Contact(battle, ship, target), jamming.resist_check(battle, target)
    if check is None:
        return None
    if contact.knows(Secret.SENSORS_OPERATOR):
        return check.margin
    damaged = battle.tables.damaged_sensors if target.sensor_hits else 0
    return contact.skill + target.spec.suite_dm + damaged


def chance_of(decision: ShipDecision, order: Order) -> Fraction | None:
    """The chance that a legal order works, or None if it has no roll to speak of.

    An attack's chance is that of a hit before any reaction; a run's, that of its first roll; a
    jump's, that of not misjumping. Removing a virus has none, since its Effect is a secret.
    """
    battle, ship, verb = decision.battle, decision.ship, order.verb
    if isinstance(decision, ActDecision):
        return _action_chance(decision.operator, order)
    if isinstance(decision, Gunnery) and verb is not Verb.ENGAGE and order.target is not None:
        return _hit_chance(decision, order, target_of(order))
    if isinstance(decision, ComputerDefence) and verb is Verb.KICK_OUT:
        return passes(decision.check(order))
    if verb is Verb.LINE_UP or verb is Verb.DODGE:
        return passes(pilot_check(battle, ship, ""))
    if verb is Verb.SAND or verb is Verb.POINT_DEFENCE:
        return passes(gunner_check(battle, ship, ship.mounts[order.amount - 1], ""))
    return passes(repair.auto_repair_check(battle)) if verb is Verb.REPAIR else None


def _hit_chance(decision: Gunnery, order: Order, target: Ship) -> Fraction | None:
    ship, mount = decision.ship, decision.mount
    shots, volley = decision.shots(order, target), mount.spec.volleys[ship.band(target)]
    if volley is None or not shots:
        return None
    check = beam_check(decision.battle, ship, mount, target, volley)
    effects = distribution(lambda dice: dice.check(check)).items()
    hitting = [odds for effect, odds in effects if any(on_target(effect, s) for s in shots)]
    return sum(hitting, Fraction(0))


def _action_chance(operator: Operator, order: Order) -> Fraction | None:
    battle, ship, verb = operator.battle, operator.ship, order.verb
    access = access_of(operator)
    if order.target is not None:
        return _aimed_chance(operator, verb, target_of(order))
    if verb is Verb.ATTACK_MISSILES:
        return passes(jamming.missiles_check(operator))
    if verb is Verb.OVERRIDE and access is not None:
        security = Contact(battle, ship, access.target).security
        return passes(override_check(operator, access, OVERRIDES[order.detail], security))
    if verb is Verb.STEP and access is not None and access.route is not None:
        return access.route.chance(order)
    if isinstance(order, WriteVirus):
        return passes(writing_check(operator, len(order.tasks)))
    if verb is Verb.REPAIR:
        return passes(repair.repair_check(battle, ship))
    if verb is Verb.LEAD:
        return passes(leadership_check(battle, ship))
    if verb is Verb.JUMP:
        power, accuracy = jump_checks(battle, ship)
        jumps = distribution(lambda dice: resolve_jump(dice, power, accuracy, battle.rules.jump))
        return 1 - jumps.get("misjump", Fraction(0))
    return None


def _aimed_chance(operator: Operator, verb: Verb, target: Ship) -> Fraction:
    battle, ship = operator.battle, operator.ship
    if verb is Verb.LOCK:
        return passes(lock_check(operator, target))
    if verb is Verb.OVERLOAD:
        aim, damage = overload_checks(operator, target)
        hits = overload_odds(integers(aim), integers(damage), battle.tables)
        return at_least(hits, 1) if room_for_overloads(target) else Fraction(0)
    if verb is Verb.HACK:
        aim, breach = hack_checks(operator, target, Contact(battle, ship, target).security)
        adds_effect = battle.rules.breach_adds_effect
        return at_least(breach_odds(integers(aim), integers(breach), adds_effect), 0)
    resistance = expected_resistance(battle, ship, target)
    if resistance is None:
        return Fraction(1)
    return jamming_odds(jamming.jamming_check(operator, "").margin - resistance)


def at_least(odds: dict[int | None, Fraction], least: int) -> Fraction:
    good = [each for result, each in odds.items() if result is not None and result >= least]
    return sum(good, Fraction(0))
