"""Electronic warfare from outside the enemy's computer: locks, jamming, overloads and missiles."""

from typing import Final

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.firepower import missile_hits
from ewar.doctrine.estimates.matchup import A_DATACASTER, Matchup, life
from ewar.doctrine.estimates.odds import RoughOdds, chance
from ewar.doctrine.standard.best_order import Bans, Best
from ewar.model.state.contact import Contact, itself
from ewar.model.terms import Goal
from ewar.rules.actions.action import AimedAction
from ewar.rules.actions.operators import Operator
from ewar.rules.signals.jamming import ATTACK_MISSILES, BREAK_LOCK, JAM
from ewar.rules.signals.locks import LOCK
from ewar.rules.signals.overload import OVERLOAD, room_for_overloads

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
    return keenness * (view.offence + A_DATACASTER * view.own.working_datacasters())


def _menace(view: Matchup) -> float:
    return view.danger + A_DATACASTER * view.foe.working_datacasters()


def offer_all(best: Best, view: Matchup, operator: Operator, bans: Bans) -> None:
    """Offer each action on the enemy that the doctrine allows and the operator's gear can do."""
    if LOCK.tactic not in bans:
        _offer_lock(best, view, operator)
    if view.own.jammers and BREAK_LOCK.tactic not in bans:
        _offer_break(best, view, operator)
    if view.own.jammers and JAM.tactic not in bans:
        _offer_jam(best, view, operator)
    if operator.datacaster is not None and OVERLOAD.tactic not in bans:
        _offer_overload(best, view, operator)


def _offer(
    best: Best, view: Matchup, operator: Operator, action: AimedAction, worth: float, why: str
) -> None:
    """Offer an action, working out its odds only if a success would beat the best so far."""
    if worth > best.worth:
        odds = view.odds.of(action.rolls(operator, view.foe))
        best.offer(action.at(view.foe.target), odds, worth, why)


def _offer_lock(best: Best, view: Matchup, operator: Operator) -> None:
    foe = view.foe
    if foe.locked or view.ship.jammed(view.battle.turn):
        return
    contested = foe.jammers and foe.sensors_work
    turns = min(view.horizon, _A_CONTESTED_LOCK) if contested else view.horizon
    worth = view.odds.lock_gain * _pressure(view) * turns
    _offer(best, view, operator, LOCK, worth, "a lock helps every attack on that ship")


def _offer_break(best: Best, view: Matchup, operator: Operator) -> None:
    if view.foe.has_lock:
        turns = _A_BROKEN_LOCK + (1 if view.foe.jammed(view.battle.turn) else 0)
        worth = view.odds.lock_gain * _menace(view) * turns
        why = "its lock is helping every attack that it makes"
        _offer(best, view, operator, BREAK_LOCK, worth, why)


def _offer_jam(best: Best, view: Matchup, operator: Operator) -> None:
    foe = view.foe
    if foe.jammed(view.battle.turn + 1) or not foe.sensors_work:
        return
    worth, why = 0.0, "a jammed ship gains no lock"
    # Jamming would keep a virus from sending the data home.
    if not foe.has_lock and not (view.ship.side.goal is Goal.STEAL and foe.has_wanted_data):
        worth = view.odds.lock_gain * _menace(view) * _WOULD_LOCK
    if view.cache.can_be_heard(foe):
        worth, why = worth + _A_SILENCED_CALL, "it must not get a distress call out"
    _offer(best, view, operator, JAM, worth, why)


def _offer_overload(best: Best, view: Matchup, operator: Operator) -> None:
    foe = view.foe
    room = room_for_overloads(foe.sensor_hits)
    if not room or not (view.danger or view.cache.can_be_heard(foe)):
        return
    blind = _menace(view) * (_BLINDNESS + (view.odds.lock_gain if foe.has_lock else 0.0))
    if view.cache.can_be_heard(foe):
        blind += _A_SILENCED_CALL
    # Blinding the enemy would cut off a friend's access, or the data that is the goal.
    if blind <= best.worth or foe.hacked or foe.has_wanted_data:
        return
    one = view.odds.of(OVERLOAD.rolls(operator, foe))
    if one * blind > best.worth:
        two = view.odds.of(OVERLOAD.rolls(operator, foe, hits=2))
        share = 1.0 if room == 1 else _HALF_BLIND + (1 - _HALF_BLIND) * two / one
        why = "a ship with its sensors overloaded cannot fire"
        best.offer(OVERLOAD.at(foe.target), one, blind * share, why)


def smart_missiles(odds: RoughOdds, own: Contact) -> tuple[int, float]:
    """How many are on their way to a ship, and the hits that they would score."""
    count, hits = 0, 0.0
    for ordnance, missiles in own.missiles_inbound():
        if ordnance.smart:
            count += missiles
            hits += missiles * missile_hits(odds, ordnance, own)
    return count, hits


def offer_missile_attack(best: Best, operator: Operator) -> None:
    odds, own = cache_of(operator.battle).odds, itself(operator.battle, operator.ship)
    count, hits = smart_missiles(odds, own)
    at_stake = hits * _LEFT_TO_HIT / life(own)
    if at_stake > best.worth:
        margin = ATTACK_MISSILES.rolls(operator, count).check.margin
        if chance(margin):
            worth = at_stake * odds.run(margin, count) / count / chance(margin)
            why = "smart missiles are on their way"
            best.offer(ATTACK_MISSILES.order, chance(margin), worth, why)
