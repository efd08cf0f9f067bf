"""Meeting an attack, while keeping reactions for any worse one that is still to come."""

from ewar.doctrine.estimates.cache import EstimateCache, cache_of
from ewar.doctrine.estimates.firepower import missile_hits
from ewar.doctrine.estimates.odds import RoughOdds, chance
from ewar.doctrine.standard.best_order import Best, because
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.state.specs import Warhead
from ewar.rules.combat.reactions import DODGE, SCREENS, Reaction, Threat, gunner_check
from ewar.rules.turn.piloting import pilot_check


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
    if decision.threat is Threat.MISSILES:
        _meet_missiles(best, decision, cache.odds, warhead)
    elif _meet_beams(best, decision, cache):
        return because(decision, PASS, "its reactions are kept for a worse attack")
    return best.chosen()


def _meet_missiles(best: Best, decision: Reaction, odds: RoughOdds, warhead: Warhead) -> None:
    hits = odds.hits(warhead, decision.sees(decision.ship).armour_against(warhead))
    if hits:
        _offer_point_defence(best, decision, odds, hits)
        # A smart missile that is dodged comes round again, so a dodge only buys time.
        left = max(0, decision.count - decision.shot_down)
        _offer_dodge(best, decision, odds, left * hits / 5)


def _meet_beams(best: Best, decision: Reaction, cache: EstimateCache) -> bool:
    """Returns whether the attacks still to come deserve all the reactions that are left."""
    ship, foe = decision.ship, decision.foe
    battery, band, place = cache.arms_of(foe).against(decision.sees(ship)), foe.band, decision.place
    guns, sanded = battery.guns[band], battery.sanded[band][place]
    hits = guns[place] * battery.condition(foe.mount_hits(place))
    if not hits:
        return False
    # A first reaction to a like attack does more than a second to this one.
    bar = hits * (0.6 if decision.tried_sand or decision.tried_dodge else 1.2)
    tuning = cache.profile(ship).tuning
    prevented = hits * (tuning.second_reaction if decision.sanded else tuning.first_reaction)
    worse = _salvoes_to_meet(cache.odds, decision, prevented)
    for later in range(place + 1, len(guns)):
        if guns[later] > bar and not foe.mount_hits(later):
            worse += 1
    if worse >= ship.reactions:
        return True
    share = sanded / guns[place]
    if not decision.tried_sand:
        _offer_sand(best, decision, hits * (1 - share), "sand would blunt the beams")
    _offer_dodge(best, decision, cache.odds, hits * share if decision.sanded else hits)
    return False


def _salvoes_to_meet(odds: RoughOdds, decision: Reaction, worth: float) -> int:
    """How many runs of point defence, later this turn, would each be worth more."""
    ship, count, hits = decision.ship, 0, 0.0
    for salvo in ship.incoming:
        if salvo.arrives <= decision.battle.turn:
            count += salvo.count
            hits = max(hits, missile_hits(odds, salvo.ordnance, decision.sees(ship)))
    if not count or odds.run(odds.typical, count) * hits <= worth:
        return 0
    lasers = 0
    for mount in ship.mounts:
        if mount.spec.laser and not mount.out:
            lasers += 1
    return min(count, lasers)


def _offer_dodge(best: Best, decision: Reaction, odds: RoughOdds, hits: float) -> None:
    ship, saved = decision.ship, hits * odds.dodge_gain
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
