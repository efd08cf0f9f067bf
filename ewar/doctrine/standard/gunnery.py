"""What each mount does, and where Fire Control goes."""

from collections.abc import Callable
from typing import Final

from ewar.doctrine.estimates.cache import EstimateCache, cache_of
from ewar.doctrine.estimates.firepower import inbound
from ewar.doctrine.estimates.matchup import Matchup, hacked_from, quarry, wants_prizes
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.hold_fire import (
    chases_in_vain,
    clear_away,
    dares,
    is_prize,
    risk_to_prize,
    spares_marines,
)
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, enemies, itself
from ewar.model.state.crew import worker
from ewar.model.state.ship import DESTROYED, Datacaster, Mount, Ship
from ewar.model.state.specs import Ordnance
from ewar.rules.actions.operators import Operator
from ewar.rules.combat.gunnery import DEFEND, Assistance, Gunnery
from ewar.rules.signals.jamming import ATTACK_MISSILES

_ALIKE: Final = 1.25
"""Mounts that would gain within this factor of each other share Fire Control."""
_FAILING: Final = 3
"""In Hull and Structure. A ship with so little is left to the marines in it, given another."""
_WORTH_A_WORD: Final = 0.01


def aim(decision: Gunnery, bans: Bans) -> Order:
    battle, ship, mount = decision.battle, decision.ship, decision.mount
    cache, spec, place = cache_of(battle), mount.spec, mount.spec.place
    inside = hacked_from(decision, mount) if spec.datacasters else None
    foe = inside or quarry(battle, ship, place)
    if foe is None:
        return because(decision, DEFEND, "no enemy is left to fight")
    boarded = foe.boarded()
    if boarded and inside is None and foe.boarded(overrun=foe.hull + foe.structure > _FAILING):
        foe = quarry(battle, ship, place, spared=foe.index) or foe
        boarded = foe.boarded()
    band, battery = foe.band, cache.profile(ship).own.against(foe)
    guns = battery.guns[band][place]
    ordnance = battery.best_ordnance(ship) if battery.racks[band][place] else None
    why = _why_idle(ship, mount) if decision.explained else ""
    if worker(mount.gunner) is None and not ship.fire_control:
        guns, ordnance, why = 0.0, None, "nobody is there to fire it"
    elif foe.movement + ship.thrust <= 0 and _with_all(battle, ship, chases_in_vain):
        guns, ordnance, why = 0.0, None, "its fire is too feeble to stop that ship"
    elif ship.movement < 0 and ship.side.only_to_live and _with_all(battle, ship, clear_away):
        guns, ordnance, why = 0.0, None, "it is clear, and has only to get away"
    elif boarded and (
        spared := spares_marines(Matchup(battle, ship, foe), mount, guns > 0, ordnance, bans)
    ):
        guns, ordnance, why = 0.0, None, spared
    if (guns or ordnance is not None) and wants_prizes(ship):
        view = Matchup(battle, ship, foe)
        if is_prize(view) and not dares(view, mount, guns > 0, ordnance, bans):
            if ordnance is None or not (guns and dares(view, mount, True, None, bans)):
                guns = 0.0
            ordnance, why = None, "its fire is too likely to destroy the prize"

    free = bool(spec.datacasters) and inside is None
    if free and ship.incoming and Tactic.ATTACK_MISSILES not in bans:
        missile = 0.0 if ordnance is None else battery.missile(ordnance)
        if _defends(
            cache,
            decision,
            guns + battery.racks[band][place] * missile + cache.profile(ship).tuning.an_action,
        ):
            return because(decision, DEFEND, "its datacaster is worth more against the missiles")
    if guns or ordnance is not None:
        order = _fire_order(ship, mount, foe, guns > 0, ordnance)
        if decision.allows(order):
            if decision.explained:
                decision.reason = _why_fire(decision, foe, inside is not None, guns > 0, ordnance)
            return order
        why = "it cannot fire"
    return _without_firing(decision, foe, inside is not None, why)


def _why_idle(ship: Ship, mount: Mount) -> str:
    if mount.spec.missiles and not any(ship.stock(each.name) for each in ship.spec.ordnance):
        return "it has no missiles, and nothing else in it could hurt the enemy from here"
    return "nothing in it could hurt the enemy from here"


def _why_fire(
    decision: Gunnery, foe: Contact, inside: bool, guns: bool, ordnance: Ordnance | None
) -> str:
    battle, ship, risk = decision.battle, decision.ship, 0.0
    if wants_prizes(ship) and is_prize(view := Matchup(battle, ship, foe)):
        risk = risk_to_prize(view, decision.mount, guns, ordnance)
    if risk >= _WORTH_A_WORD:
        return f"it could destroy the prize ({risk:.0%} chance), but judges that the lesser risk"
    if inside:
        return "its datacaster is inside that ship"
    if len(enemies(battle, ship)) == 1:
        return "it can do harm"
    if cache_of(battle).of(foe).armed or foe.working_datacasters():
        return "that is the threat that can be ended soonest"
    return "its fire will do most there, though that ship is unarmed"


def _without_firing(decision: Gunnery, foe: Contact, inside: bool, why: str) -> Order:
    """A datacaster acts only on the ship that its turret engages. Any other turret defends."""
    ship, spec = decision.ship, decision.mount.spec
    if spec.datacasters and ship.sensors.hits < DESTROYED:
        subject = foe if inside else quarry(decision.battle, ship) or foe
        if spec.reaches(subject.band):
            if decision.explained:
                when = "" if ship.sensors_work else ", in case its sensors come back this turn"
                decision.reason = f"{why}, but its datacaster needs a target{when}"
            return Order(Verb.ENGAGE, subject.target)
    return because(decision, DEFEND, why)


def _with_all(battle: Battle, ship: Ship, is_over: Callable[[Matchup], bool]) -> bool:
    """Fire costs nothing, so it is held only to let a fight end, and so with every enemy."""
    return all(is_over(Matchup(battle, ship, foe)) for foe in enemies(battle, ship))


def harmful_fire(view: Matchup, mount: Mount) -> Order | None:
    """The order to fire whatever in a mount could hurt that enemy, if anything could."""
    place = mount.spec.place
    guns = view.ours.guns[view.band][place] > 0
    ordnance = view.ours.best_ordnance(view.ship) if view.ours.racks[view.band][place] else None
    return _fire_order(view.ship, mount, view.foe, guns, ordnance) if guns or ordnance else None


def _fire_order(
    ship: Ship, mount: Mount, foe: Contact, guns: bool, ordnance: Ordnance | None
) -> Order:
    """The plainest order that fires those weapons, and wastes no missile."""
    if ordnance is None:
        loaded = mount.spec.launchers > 0 and bool(ship.spec.ordnance)
        return Order(Verb.FIRE_GUNS if loaded and guns else Verb.FIRE, foe.target)
    if len(ship.spec.ordnance) > 1:
        return Order(Verb.FIRE_WITH, foe.target, ordnance.name)
    return Order(Verb.FIRE, foe.target)


def _defends(cache: EstimateCache, decision: Gunnery, forgone: float) -> bool:
    """Whether a turret's datacasters would prevent more hits than that, after those already free.

    The smart missiles in flight now stand for those that will be when the operators act.
    """
    ship, mount, odds = decision.ship, decision.mount, cache.odds
    if not (mount.spec.laser or mount.spec.sandcaster) or not ship.sensors_work:
        return False
    count, hits = inbound(odds, itself(decision.battle, ship), only_smart=True)
    forgone *= 1.0 if ship.side.only_to_live else cache.profile(ship).tuning.a_hit_scored
    if hits <= forgone:
        return False
    left, stopped = float(count), 0.0
    for datacaster in ship.datacasters:
        own = datacaster.mount is mount
        if left >= 1 and (own or _already_defends(datacaster, mount)):
            operator = Operator(decision.battle, ship, datacaster)
            if operator.member is not None:
                run = odds.run(ATTACK_MISSILES.rolls(operator, count).check.margin, int(left))
                left -= run
                stopped += run if own else 0.0
    return stopped * hits / count > forgone


def _already_defends(datacaster: Datacaster, deciding: Mount) -> bool:
    mount = datacaster.mount
    if mount.out or not mount.spec.armed:
        return not mount.out
    return mount.spec.number < deciding.spec.number and mount.engaging is None


def assist(decision: Assistance) -> Order:
    """Share Fire Control among the mounts to whose hits a point adds most."""
    ship, foe, place = decision.ship, decision.foe, decision.mount.spec.place
    battery = cache_of(decision.battle).profile(ship).own.against(foe)
    ordnance = battery.best_ordnance(ship)
    edge, points, peers = battery.mount_edge(place, foe.band, ordnance), ship.fire_control, 1
    for mount in ship.mounts[place + 1 :]:
        later = mount.spec.place
        if mount.out or not battery.mount_fire(later, foe.band, battery.best_missile(ship)):
            continue
        other = battery.mount_edge(later, foe.band, ordnance)
        if worker(mount.gunner) is None:
            points -= 1
        elif other > edge * _ALIKE:
            return because(decision, PASS, "it will add more to a mount that has yet to fire")
        elif other * _ALIKE > edge:
            peers += 1
    if points <= 0:
        return because(decision, PASS, "it is needed to fire a mount with no gunner")
    order = Order(Verb.ASSIST, amount=(points + peers - 1) // peers)
    return because(decision, order, "it would add no more to any mount that has yet to fire")
