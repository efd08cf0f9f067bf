"""Electronic warfare from outside the enemy's computer: locks, jamming, overloads and missiles."""

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.firepower import inbound
from ewar.doctrine.estimates.matchup import Matchup, life
from ewar.doctrine.estimates.odds import chance
from ewar.doctrine.standard.best_order import Bans, Best
from ewar.model.state.contact import Contact, itself
from ewar.model.terms import Goal
from ewar.rules.actions.action import AimedAction
from ewar.rules.actions.operators import Operator
from ewar.rules.signals.jamming import ATTACK_MISSILES, BREAK_LOCK, JAM
from ewar.rules.signals.locks import LOCK
from ewar.rules.signals.overload import OVERLOAD, room_for_overloads


def _lock(view: Matchup, edge: float, holder: Contact) -> float:
    """What one adds each turn to the harm done by its holder's mounts and datacasters."""
    return view.odds.lock_dm * edge + view.odds.lock_gain * _datacasters(view, holder)


def _datacasters(view: Matchup, ship: Contact) -> float:
    return view.tuning.a_datacaster * ship.working_datacasters()


def _their_lock(view: Matchup) -> float:
    return _lock(view, view.enemy_edge(), view.foe)


def offer_all(best: Best, view: Matchup, operator: Operator, bans: Bans) -> None:
    """Offer each action on the enemy that the doctrine allows and the operator's gear can do."""
    if LOCK.tactic not in bans:
        _offer_lock(best, _under_its_guns(view), operator)
    if view.own.jammers and BREAK_LOCK.tactic not in bans:
        _offer_break(best, view, operator)
    if view.own.jammers and JAM.tactic not in bans:
        _offer_jam(best, view, operator)
    if operator.datacaster is not None and OVERLOAD.tactic not in bans:
        _offer_overload(best, view, operator)


def _under_its_guns(view: Matchup) -> Matchup:
    """With the chief enemy, unless its mounts are all on others: then with the first of those."""
    aims = [each.engaging for each in view.ship.mounts if each.spec.armed]
    engaged = [each for each in aims if each is not None and each.active]
    to_hack = view.foe.has_wanted_data and bool(view.ship.datacasters)
    if not engaged or view.foe.target in engaged or to_hack:
        return view
    return Matchup(view.battle, view.ship, Contact(view.battle, view.ship, engaged[0]))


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
    turns = min(view.horizon, view.tuning.contested_lock) if contested else view.horizon
    keenness = view.tuning.self_defence if view.ship.side.only_to_live else 1.0
    worth = keenness * _lock(view, view.edge(), view.own) * turns
    _offer(best, view, operator, LOCK, worth, "a lock helps its aim at that ship")


def _offer_break(best: Best, view: Matchup, operator: Operator) -> None:
    if view.foe.has_lock:
        turns = view.tuning.broken_lock + (1 if view.foe.jammed(view.battle.turn) else 0)
        worth = _their_lock(view) * turns
        why = "that lock is helping the enemy's aim"
        _offer(best, view, operator, BREAK_LOCK, worth, why)


def _offer_jam(best: Best, view: Matchup, operator: Operator) -> None:
    foe = view.foe
    if foe.jammed(view.battle.turn + 1) or not foe.sensors_work:
        return
    worth, why = 0.0, "a jammed ship gains no lock"
    if view.ship.side.goal is Goal.STEAL and foe.has_wanted_data:
        if not best.worth:
            best.why = "it never jams a ship whose data it wants, since no virus could then send it"
    elif not foe.has_lock:
        worth = _their_lock(view) * view.tuning.would_lock
    if view.cache.can_be_heard(foe):
        worth, why = worth + view.tuning.silenced_call, "it must not get a distress call out"
    _offer(best, view, operator, JAM, worth, why)


def _offer_overload(best: Best, view: Matchup, operator: Operator) -> None:
    foe = view.foe
    room = room_for_overloads(foe.sensor_hits)
    if not room or not (view.danger or view.cache.can_be_heard(foe)):
        return
    blind = (view.danger + _datacasters(view, foe)) * view.tuning.blindness
    if foe.has_lock:
        blind += _their_lock(view)
    if view.cache.can_be_heard(foe):
        blind += view.tuning.silenced_call
    # Blinding the enemy would cut off a friend's access, or the data that is the goal.
    if blind <= best.worth or foe.hacked or foe.has_wanted_data:
        return
    one = view.odds.of(OVERLOAD.rolls(operator, foe))
    if one * blind > best.worth:
        two = view.odds.of(OVERLOAD.rolls(operator, foe, hits=2))
        share = (
            1.0 if room == 1 else view.tuning.half_blind + (1 - view.tuning.half_blind) * two / one
        )
        why = "a ship with its sensors overloaded cannot fire"
        best.offer(OVERLOAD.at(foe.target), one, blind * share, why)


def offer_missile_attack(best: Best, operator: Operator) -> None:
    odds, own = cache_of(operator.battle).odds, itself(operator.battle, operator.ship)
    count, hits = inbound(odds, own, only_smart=True)
    at_stake = (
        hits * cache_of(operator.battle).profile(operator.ship).tuning.left_to_hit / life(own)
    )
    if at_stake > best.worth:
        margin = ATTACK_MISSILES.rolls(operator, count).check.margin
        if chance(margin):
            worth = at_stake * odds.run(margin, count) / count / chance(margin)
            why = "smart missiles are on their way"
            best.offer(ATTACK_MISSILES.order, chance(margin), worth, why)
