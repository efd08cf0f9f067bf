"""Guarding the ship's own computer: what an intruder or a virus costs it, and which to go after."""

from typing import Final

from ewar.doctrine.estimates.matchup import Matchup, look
from ewar.doctrine.estimates.odds import chance
from ewar.doctrine.standard.best_order import Best
from ewar.doctrine.standard.datacasters import has_secret
from ewar.model.decisions import Order, Verb
from ewar.model.state.ship import Access
from ewar.model.terms import Override
from ewar.rules.computers.kick_outs import ComputerDefence

_LIKELY_REMOVAL: Final = 0.6
"""A crew does not know how well a virus last ran, so it cannot know its own chance."""


def counter(decision: ComputerDefence) -> Order:
    ship, view = decision.ship, look(decision.battle, decision.ship)
    best = Best(decision, "no attempt could succeed")
    for intruder in ship.intruders:
        if intruder.access is not None and view is not None:
            order = Order(Verb.KICK_OUT, intruder.ship, amount=intruder.number)
            odds, worth = chance(decision.check(order).margin), intruder_harm(view, intruder.access)
            best.offer(order, odds, worth, "it is the worst threat to the computer")
    kicks = view is not None and best.worth > 0 and best.chance >= view.tuning.fair_kick
    if decision.viruses and not kicks:
        worth = 1.0 if view is None else 2 * _LIKELY_REMOVAL * virus_harm(view)
        best.offer(Order(Verb.REMOVE, amount=1), 1.0, worth, "a virus does harm every turn")
    return best.chosen()


def intruder_harm(view: Matchup, access: Access) -> float:
    """What an intruder costs this ship each turn."""
    ship = view.ship
    harm = view.tuning.an_intruder + (view.tuning.a_thief if has_secret(ship) else 0.0)
    for override in access.overrides:
        if override in access.mimicked:
            continue
        if override is Override.WEAPONS:
            harm += view.offence
        elif override is Override.GRAVITY:
            harm += view.offence * view.odds.gravity_gain
        elif override is Override.HELM or override is Override.JUMP_DRIVE:
            needed = ship.movement < 0 or override is Override.HELM
            harm += view.tuning.a_way_out * (1.0 if needed else 0.5)
        else:
            harm += view.tuning.an_intruder
    return harm


def virus_harm(view: Matchup) -> float:
    ship = view.ship
    harm = view.tuning.a_virus * (1 + 3 * ship.power_plant.hits)
    if ship.m_drive.holds or ship.j_drive.holds or ship.sensors.holds or ship.bridge.holds:
        harm += view.tuning.a_way_out
    return harm
