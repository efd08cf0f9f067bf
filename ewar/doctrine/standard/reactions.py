"""Meeting an attack, while keeping reactions for any worse one that is still to come."""

from typing import Final

from ewar.doctrine.estimates.cache import EstimateCache, cache_of
from ewar.doctrine.estimates.firepower import missile_hits
from ewar.doctrine.estimates.odds import RoughOdds, chance
from ewar.doctrine.standard.best_order import Best, because
from ewar.doctrine.standard.onslaught import Onslaught
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.state.specs import Ordnance
from ewar.rules.combat.reactions import DODGE, SCREENS, Reaction, gunner_check
from ewar.rules.turn.piloting import pilot_check

_KEPT: Final = "its reactions will save more against what is still to come"


def react(decision: Reaction) -> Order:
    """The reaction that would prevent the most hits."""
    cache, warhead = cache_of(decision.battle), decision.warhead
    best = Best(decision, "nothing that it could do would prevent any harm")
    if warhead is None:
        _offer_sand(best, decision, float(decision.count), "sand would cut the boarders down")
        _offer_point_defence(best, decision, cache.odds, 1.0)
        return best.chosen()
    if warhead.screen is not None and decision.allows(SCREENS):
        return because(decision, SCREENS, "screens need no roll")
    if decision.ordnance is not None:
        _meet_missiles(best, decision, cache, decision.ordnance)
    else:
        _meet_beams(best, decision, cache)
    return best.chosen()


def _meet_missiles(best: Best, decision: Reaction, cache: EstimateCache, kind: Ordnance) -> None:
    """Salvoes are met one by one, so it keeps a laser for each worse missile behind this one."""
    ship, odds, own = decision.ship, cache.odds, decision.sees(decision.ship)
    if not (hits := odds.hits(kind.warhead, own.armour_against(kind.warhead))):
        return
    each, worse = missile_hits(odds, kind, own), 0
    for salvo in ship.incoming:
        if salvo.arrives <= decision.battle.turn and missile_hits(odds, salvo.ordnance, own) > each:
            worse += salvo.count
    lasers = sum([it.spec.laser and not (it.out or it.defended) for it in ship.mounts])
    if min(worse, lasers) >= ship.reactions:
        best.why = _KEPT
        return
    if worse < lasers:
        _offer_point_defence(best, decision, odds, hits)
    elif lasers:
        best.why = "its lasers are kept for the worse missiles behind these"
    left = max(0, decision.count - decision.shot_down)
    lasting = cache.profile(ship).tuning.put_off if kind.smart else 1.0
    _offer_dodge(best, decision, left * hits * odds.dodge_gain * lasting)


def _meet_beams(best: Best, decision: Reaction, cache: EstimateCache) -> None:
    ship, foe, place = decision.ship, decision.foe, decision.place
    battery, band = cache.arms_of(foe).against(decision.sees(ship)), foe.band
    if not (whole := battery.guns[band][place]):
        return
    past_dodge, past_sand = battery.dodged[band][place] / whole, battery.sanded[band][place] / whole
    hits = whole * battery.condition(foe.mount_hits(place))
    hits *= past_dodge if decision.dodged else past_sand if decision.sanded else 1.0
    by_dodge, by_sand = hits * (1 - past_dodge), hits * (1 - past_sand)
    later = Onslaught(decision.battle, ship, foe, place)
    if later.dodging and not decision.tried_dodge:
        if not later.spares_a_reaction(later.dodging * by_dodge):
            best.why = _KEPT
        elif not later.spares_thrust(later.dodging * by_dodge):
            best.why = "its Thrust will save more against what is still to come"
        else:
            _offer_dodge(best, decision, by_dodge)
    if later.sanding and not decision.tried_sand:
        if later.spares_a_reaction(later.sanding * by_sand):
            _offer_sand(best, decision, by_sand, "sand would blunt the beams")
        elif best.order is PASS:
            best.why = _KEPT


def _offer_dodge(best: Best, decision: Reaction, saved: float) -> None:
    ship = decision.ship
    if ship.spare_thrust and not decision.tried_dodge and saved > best.worth:
        dodges = chance(pilot_check(decision.battle, ship, "").margin)
        best.offer(DODGE, dodges, saved, "a dodge could make it miss")


def _offer_sand(best: Best, decision: Reaction, saved: float, why: str) -> None:
    for mount in decision.ship.mounts:
        if mount.spec.sandcaster:
            odds = chance(gunner_check(decision.battle, decision.ship, mount, "").margin)
            best.offer(Order(Verb.SAND, amount=mount.spec.number), odds, saved, why)


def _offer_point_defence(best: Best, decision: Reaction, odds: RoughOdds, each: float) -> None:
    left = decision.targets - decision.shot_down
    for mount in decision.ship.mounts:
        if left > 0 and mount.spec.laser and not mount.defended:
            margin = gunner_check(decision.battle, decision.ship, mount, "").margin
            if chance(margin):
                order = Order(Verb.POINT_DEFENCE, amount=mount.spec.number)
                saved = odds.run(margin, left) * each / chance(margin)
                best.offer(order, chance(margin), saved, "lasers can shoot them down")
