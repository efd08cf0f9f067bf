"""Guarding the ship's own computer: whom to eject, and when to shut down or go dark."""

from typing import Final

from ewar.doctrine.estimates.matchup import A_DATACASTER, Matchup, look
from ewar.doctrine.estimates.odds import chance, stay
from ewar.doctrine.standard.best_order import Bans, Best, because
from ewar.doctrine.standard.inside_computer import override_rate
from ewar.doctrine.standard.morale import hopes_to_hack, wants_to_jump
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import enemies
from ewar.model.state.crew import worker
from ewar.model.state.ship import Access, Ship
from ewar.model.terms import Override
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.kick_outs import ComputerDefence, defence_check
from ewar.rules.computers.shutdown import GO_DARK, SHUT_DOWN, Blackout
from ewar.rules.turn.jump import JUMP

_AN_INTRUDER: Final = 0.025
"""What one is feared to do each turn, beyond the overrides that it holds."""
_AFTER_DATA: Final = 0.15
_A_VIRUS: Final = 0.05
"""The same for a virus, whose tasks show only in what they have done."""
_LIKELY_REMOVAL: Final = 0.6
"""A crew does not know how well a virus last ran, so it cannot know its own chance."""
_A_WAY_OUT: Final = 0.2
_A_PROGRAM: Final = 0.06
"""The share of a ship's fire that a level of Fire Control adds, or of Evade takes off."""


def counter(decision: ComputerDefence) -> Order:
    ship, view = decision.ship, look(decision.battle, decision.ship)
    best = Best(decision, "no attempt could succeed")
    for intruder in ship.intruders:
        if intruder.access is not None and view is not None:
            order = Order(Verb.KICK_OUT, intruder.ship, amount=intruder.number)
            odds, worth = chance(decision.check(order).margin), _harm(view, intruder.access)
            best.offer(order, odds, worth, "it is the worst threat to the computer")
    if decision.viruses:
        worth = 2 * _LIKELY_REMOVAL * _virus_harm(ship)
        best.offer(Order(Verb.REMOVE, amount=1), 1.0, worth, "a virus does harm every turn")
    return best.chosen()


def _harm(view: Matchup, access: Access) -> float:
    """What an intruder costs this ship each turn."""
    ship = view.ship
    harm = _AN_INTRUDER + (_AFTER_DATA if view.cache.profile(ship).has_data else 0.0)
    for override in access.overrides:
        if override in access.mimicked:
            continue
        if override is Override.WEAPONS:
            harm += view.offence
        elif override is Override.GRAVITY:
            harm += view.offence * view.odds.gravity_gain
        elif override is Override.HELM or override is Override.JUMP_DRIVE:
            harm += _A_WAY_OUT if ship.movement < 0 or override is Override.HELM else _A_WAY_OUT / 2
        else:
            harm += _AN_INTRUDER
    return harm


def _virus_harm(ship: Ship) -> float:
    harm = _A_VIRUS * (1 + 3 * ship.power_plant.hits)
    if ship.m_drive.holds or ship.j_drive.holds or ship.sensors.holds or ship.bridge.holds:
        harm += _A_WAY_OUT
    return harm


def black_out(decision: Blackout, bans: Bans) -> Order:
    ship = decision.ship
    view = look(decision.battle, ship) if decision.pressing() else None
    if view is None:
        return because(decision, PASS, "it knows of no threat inside its computer")
    best = Best(decision, "shutting down or going dark would cost more than it saved")
    if not (
        wants_to_jump(view, bans)
        and not JUMP.objection(Operator(view.battle, ship, None), JUMP.order)
    ):
        if Tactic.SHUT_DOWN not in bans:
            _offer_shutdown(best, view)
        if (
            ship.intruders
            and stays_dark(view, bans)
            and not (ship.infected and best.order is SHUT_DOWN)
        ):
            best.offer(
                GO_DARK,
                1.0,
                1.0,
                "it has no use for its sensors, and cannot be hacked without them",
            )
    return best.chosen()


def _offer_shutdown(best: Best, view: Matchup) -> None:
    """Offer a shutdown, which ends every access, its own too, and helps remove a virus."""
    ship, worth = view.ship, 0.0
    officer = worker(ship.computer_officer)
    for intruder in ship.intruders:
        if intruder.access is not None:
            skill = defence_check(view.battle, ship, officer, "", 0).margin if officer else None
            turns = stay(intruder.access.breach, skill, ship.guard(ship.spec.ice))
            worth += _harm(view, intruder.access) * turns
    why = "it throws every intruder out"
    if ship.infected:
        worth += 2 * _virus_harm(ship)
        why = "it stops the virus, and the restart makes it easier to remove"
    best.offer(SHUT_DOWN, 1.0, worth - _cost_of_shutdown(view), why)


def _cost_of_shutdown(view: Matchup) -> float:
    ship, loadout = view.ship, view.ship.loadout
    cost = _A_PROGRAM * (loadout.fire_control * view.offence + loadout.evade * view.danger)
    cost += view.odds.dodge_gain * view.danger / 4 + (_A_WAY_OUT / 2 if ship.movement else 0.0)
    for datacaster in ship.datacasters:
        access = datacaster.access
        cost += A_DATACASTER
        if access is not None:
            cost += _AN_INTRUDER + sum([override_rate(view, each) for each in access.overrides])
    return cost


def stays_dark(view: Matchup, bans: Bans) -> bool:
    """Whether it is hunted, and has no use for its sensors."""
    hunted = any(foe.working_datacasters() > 0 for foe in enemies(view.battle, view.ship))
    if not hunted or Tactic.GO_DARK in bans:
        return False
    return not (
        view.best_offence() > 0 or view.cache.can_be_heard(view.own) or hopes_to_hack(view, bans)
    )
