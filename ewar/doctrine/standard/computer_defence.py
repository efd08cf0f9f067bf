"""Guarding the ship's own computer: whom to eject, and when to shut down or go dark."""

from typing import Final

from ewar.doctrine.estimates.matchup import A_DATACASTER, Matchup, look
from ewar.doctrine.estimates.odds import chance, stay
from ewar.doctrine.standard.best_order import Bans, Best
from ewar.doctrine.standard.inside_computer import override_rate
from ewar.doctrine.standard.morale import hopes_to_hack
from ewar.model.decisions import Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import enemies
from ewar.model.state.crew import worker
from ewar.model.state.ship import Access, Ship
from ewar.model.terms import Override
from ewar.rules.computers.kick_outs import ComputerDefence, defence_check
from ewar.rules.computers.shutdown import SENSORS_OFF, SENSORS_ON, SHUT_DOWN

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


def infected(ship: Ship) -> bool:
    """Whether its crew knows of a virus."""
    return any(infection.noticed for infection in ship.infections)


def _virus_harm(ship: Ship) -> float:
    harm = _A_VIRUS * (1 + 3 * ship.power_plant.hits)
    if ship.m_drive.holds or ship.j_drive.holds or ship.sensors.holds or ship.bridge.holds:
        harm += _A_WAY_OUT
    return harm


def offer_shutdown(best: Best, view: Matchup) -> None:
    """Offer a shutdown, which ends every access, its own too, and helps remove a virus."""
    ship, worth = view.ship, 0.0
    officer = worker(ship.computer_officer)
    for intruder in ship.intruders:
        if intruder.access is not None:
            skill = defence_check(view.battle, ship, officer, "", 0).margin if officer else None
            turns = stay(intruder.access.breach, skill, ship.guard(ship.spec.ice))
            held = _harm(view, intruder.access)
            # An intruder that holds nothing is harmless until it next acts, if it lasts that long.
            worth += held * (turns if intruder.access.overrides else turns - 1)
    why = "it throws every intruder out"
    for infection in ship.infections:
        if infection.noticed:
            worth += 2 * _virus_harm(ship)
            why = "it stops the virus, and the restart makes it easier to remove"
    if worth:
        best.offer(SHUT_DOWN.order, 1.0, worth - _cost_of_shutdown(view), why)


def _cost_of_shutdown(view: Matchup) -> float:
    ship, loadout = view.ship, view.ship.loadout
    cost = _A_PROGRAM * (loadout.fire_control * view.offence + loadout.evade * view.danger)
    for datacaster in ship.datacasters:
        access = datacaster.access
        if access is not None:
            cost += _AN_INTRUDER + sum([override_rate(view, each) for each in access.overrides])
        elif ship.spec.intrusion:
            cost += A_DATACASTER
    return cost


def offer_darkness(best: Best, view: Matchup, bans: Bans) -> None:
    """Offer to switch the sensors: off if it is hunted and has no use for them, or else on."""
    ship = view.ship
    hunted = any(foe.working_datacasters() > 0 for foe in enemies(view.battle, ship))
    dark = hunted and Tactic.GO_DARK not in bans and not _needs_sensors(view, bans)
    if ship.sensors_off and not dark:
        best.offer(SENSORS_ON.order, 1.0, 1.0, "it has a use for its sensors")
    elif dark and not ship.sensors_off and not (infected(ship) and best.order is SHUT_DOWN.order):
        why = "it has no use for its sensors, and cannot be hacked without them"
        best.offer(SENSORS_OFF.order, 1.0, 1.0, why)


def _needs_sensors(view: Matchup, bans: Bans) -> bool:
    return view.best_offence() > 0 or view.cache.can_be_heard(view.own) or hopes_to_hack(view, bans)
