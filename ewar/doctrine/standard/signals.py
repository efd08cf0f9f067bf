"""Electronic warfare from outside the enemy's computer: locks, jamming, overloads and missiles."""

from typing import Final

from ewar.doctrine.estimates.firepower import missile_hits
from ewar.doctrine.estimates.matchup import A_DATACASTER, Matchup, datacasters, life
from ewar.doctrine.estimates.odds import RoughOdds, chance
from ewar.doctrine.estimates.operator_odds import Console
from ewar.doctrine.standard.best_order import Best
from ewar.model.decisions import Order, Verb
from ewar.model.terms import Goal
from ewar.rules.actions.catalogue import ATTACK_MISSILES
from ewar.rules.actions.operators import Operator
from ewar.rules.signals.jamming import missiles_check
from ewar.rules.signals.overload import room_for_overloads

_A_CONTESTED_LOCK: Final = 2.5
"""About how many turns a lock lasts against jammers."""
_A_BROKEN_LOCK: Final = 1.3
"""About how many turns pass before the enemy has it back."""
_WOULD_LOCK: Final = 0.7
"""The chance that an enemy left alone gets its lock within a turn."""
_SELF_DEFENCE: Final = 0.4
"""What hurting the enemy is worth to a ship that has only to live."""
_A_SILENCED_CALL: Final = 0.5
_BLINDNESS: Final = 1.4
"""About how many Combat phases an overloaded ship misses."""
_HALF_BLIND: Final = 0.35
"""What a first hit on the sensors is worth, as a share of the second."""
_LEFT_TO_HIT: Final = 0.7
"""The share of missiles that point defence would not have stopped anyway."""


def _pressure(view: Matchup) -> float:
    goal = view.ship.side.goal
    keenness = _SELF_DEFENCE if goal is Goal.SURVIVE or goal is Goal.ESCAPE else 1.0
    return keenness * (view.offence + A_DATACASTER * datacasters(view.ship))


def _menace(view: Matchup) -> float:
    return view.danger + A_DATACASTER * datacasters(view.foe)


def offer_lock(best: Best, view: Matchup, console: Console) -> None:
    foe = view.foe
    if foe in view.ship.locks or view.ship.jammed(view.battle.turn):
        return
    contested = foe.spec.jammers and foe.sensors_work
    turns = min(view.horizon, _A_CONTESTED_LOCK) if contested else view.horizon
    worth = view.odds.lock_gain * _pressure(view) * turns
    best.offer(Order(Verb.LOCK, foe), console.lock, worth, "a lock helps every attack on that ship")


def offer_break(best: Best, view: Matchup, operator: Operator, console: Console) -> None:
    foe = view.foe
    if view.ship in foe.locks:
        turns = _A_BROKEN_LOCK + (1 if foe.jammed(view.battle.turn) else 0)
        worth = view.odds.lock_gain * _menace(view) * turns
        if worth > best.worth:
            why = "its lock is helping every attack that it makes"
            best.offer(Order(Verb.BREAK_LOCK, foe), console.jam_chance(operator, foe), worth, why)


def offer_jam(best: Best, view: Matchup, operator: Operator, console: Console) -> None:
    ship, foe, contact = view.ship, view.foe, view.contact
    if foe.jammed(view.battle.turn + 1) or not foe.sensors_work:
        return
    worth, why = 0.0, "a jammed ship gains no lock"
    if ship not in foe.locks:
        worth = view.odds.lock_gain * _menace(view) * _WOULD_LOCK
        # Jamming would keep a virus from sending the data home.
        if ship.side.goal is Goal.STEAL and contact.has_wanted_data:
            worth = 0.0
    if view.staff.can_be_heard(foe):
        worth, why = worth + _A_SILENCED_CALL, "it must not get a distress call out"
    if worth > best.worth:
        best.offer(Order(Verb.JAM, foe), console.jam_chance(operator, foe), worth, why)


def hacking_through(view: Matchup) -> bool:
    """Whether blinding the enemy would cut off a friend's access, or the data that is the goal."""
    return view.contact.hacked or view.contact.has_wanted_data


def offer_overload(best: Best, view: Matchup, operator: Operator, console: Console) -> None:
    ship, foe = view.ship, view.foe
    room = room_for_overloads(foe)
    if not room or not (view.danger or view.staff.can_be_heard(foe)):
        return
    blind = _menace(view) * (_BLINDNESS + (view.odds.lock_gain if ship in foe.locks else 0.0))
    if view.staff.can_be_heard(foe):
        blind += _A_SILENCED_CALL
    if blind <= best.worth or hacking_through(view):
        return
    one, two = console.overload_chance(operator, foe), console.double_overload
    if one * blind > best.worth:
        share = 1.0 if room == 1 else _HALF_BLIND + (1 - _HALF_BLIND) * two / one
        why = "a ship with its sensors overloaded cannot fire"
        best.offer(Order(Verb.OVERLOAD, foe), one, blind * share, why)


def offer_missile_attack(best: Best, odds: RoughOdds, operator: Operator) -> None:
    ship, count, hits = operator.ship, 0, 0.0
    for salvo in ship.incoming:
        if salvo.ordnance.smart:
            count += salvo.count
            hits += salvo.count * missile_hits(odds, salvo.ordnance, ship)
    at_stake = hits * _LEFT_TO_HIT / life(ship)
    if at_stake > best.worth:
        margin = missiles_check(operator).margin
        if chance(margin):
            worth = at_stake * odds.run(margin, count) / count / chance(margin)
            best.offer(ATTACK_MISSILES, chance(margin), worth, "smart missiles are on their way")
