"""What each mount does, and where Fire Control goes."""

from typing import Final

from ewar.doctrine.choosing import NO_BANS, Bans, because
from ewar.doctrine.firepower import BEST_BAND, missile_hits, place_of
from ewar.doctrine.hopes import boards, worth_the_wait
from ewar.doctrine.morale import CRIPPLED, damage, outruns
from ewar.doctrine.outlook import Outlook, life, wants_prizes
from ewar.doctrine.staff import Staff, staff_for
from ewar.doctrine.targets import most_hits, quarry, room_for_hits
from ewar.model.choices import PASS, Order, Verb
from ewar.model.crew import worker
from ewar.model.ship import Datacaster, Mount, Ship
from ewar.model.specs import Ordnance
from ewar.model.terms import BANDS, Band, Goal
from ewar.rules.attacks import armour_against
from ewar.rules.gunnery import DEFEND, Assistance, Gunnery
from ewar.rules.jamming import missiles_check
from ewar.rules.operators import Operator

_WELL_CLEAR: Final = BANDS.index(Band.LONG)
_AN_ACTION: Final = 0.15
"""In hits, what a datacaster could do to the ship that its turret engages."""


def aim(decision: Gunnery, bans: Bans) -> Order:
    battle, ship, mount = decision.battle, decision.ship, decision.mount
    staff, place = staff_for(battle), place_of(ship, mount)
    inside = _hacking_from(ship, mount) if mount.spec.datacasters else None
    foe = inside or quarry(staff, battle, ship, place)
    if foe is None:
        return because(decision, DEFEND, "no enemy is in sight")
    band, battery = ship.band(foe), staff.profile(ship).own(foe)
    guns = battery.guns[band][place]
    ordnance = battery.best_ordnance(ship) if battery.racks[band][place] else None
    why = "nothing in it could hurt the enemy from here"
    if foe.movement + ship.thrust <= 0 and chases_in_vain(Outlook(staff, battle, ship, foe)):
        guns, ordnance, why = 0.0, None, "the chase cannot be won"
    elif ship.movement < 0 and _clear_away(Outlook(staff, battle, ship, foe)):
        guns, ordnance, why = 0.0, None, "it is clear, and has only to get away"
    if (guns or ordnance is not None) and spares(staff, ship):
        room = _allowance(staff, ship, foe) - (most_hits(staff, mount, band, foe) if guns else 0)
        if room < 0:
            guns, ordnance, why = 0.0, None, "another hit could destroy the prize"
        elif ordnance is not None and room < _most_missile_hits(staff, mount, ordnance, foe):
            ordnance, why = None, "missiles could destroy the prize"

    if mount.spec.datacasters and ship.incoming and inside is None and not bans.attack_missiles:
        missiles = (
            0.0 if ordnance is None else battery.racks[band][place] * battery.missile(ordnance)
        )
        if _defends(staff, decision, guns + missiles + _AN_ACTION):
            return because(decision, DEFEND, "its datacaster is worth more against the missiles")
    if guns or ordnance is not None:
        order = fire_order(ship, mount, foe, guns > 0, ordnance)
        if decision.allows(order):
            many = len(ship.force.enemies) > 1
            why = "that is the threat that can be ended soonest" if many else "it can do harm"
            return because(decision, order, "its datacaster is inside that ship" if inside else why)
        why = "it cannot fire"
    if mount.spec.datacasters:
        subject = inside or quarry(staff, battle, ship, -1)
        if decision.explained:
            decision.reason = f"{why}, but its datacaster needs a target"
        return Order(Verb.ENGAGE, subject)
    return because(decision, DEFEND, why)


def chases_in_vain(view: Outlook) -> bool:
    """Whether a harmless enemy is keeping its distance, under fire too feeble to stop it."""
    foe = view.foe
    if foe.movement >= 0 or foe.movement + view.ship.thrust > 0 or view.danger:
        return False
    hits = sum([ready_fire(view, place, view.band) for place in range(len(view.ship.mounts))])
    return not worth_the_wait(hits / life(foe), view.battle.turn)


def _clear_away(view: Outlook) -> bool:
    ship = view.ship
    if ship.force.goal is not Goal.ESCAPE or view.band < _WELL_CLEAR:
        return False
    return not view.danger and not ship.intruders and outruns(ship)


def ready_fire(view: Outlook, place: int, band: int) -> float:
    """A mount's hits, or none if it would have to hold its fire to spare a prize."""
    staff, mount, foe = view.staff, view.ship.mounts[place], view.foe
    hits = view.ours.mount_fire(place, band, view.our_missile) * view.ours.condition(mount)
    if not hits or not spares(staff, view.ship):
        return hits
    worst = most_hits(staff, mount, band, foe)
    ordnance = view.ours.best_ordnance(view.ship)
    if not worst and ordnance is not None:
        worst = _most_missile_hits(staff, mount, ordnance, foe)
    return hits if worst <= _allowance(staff, view.ship, foe) else 0.0


def spares(staff: Staff, ship: Ship) -> bool:
    """Whether it holds fire that could destroy its target. A crippled captor is past caring."""
    return wants_prizes(ship) and damage(staff, ship) < CRIPPLED


def _allowance(staff: Staff, ship: Ship, foe: Ship) -> int:
    """The hits that a captor will risk. With no marines, it must gamble on a prize that fires."""
    room = room_for_hits(staff, foe)
    if room != 1 or foe.blows or foe.incoming or boards(ship, NO_BANS):
        return room
    return room + 1 if staff.profile(foe).seen(ship).fire(foe, BEST_BAND, 0.0) else room


def fire_order(ship: Ship, mount: Mount, foe: Ship, guns: bool, ordnance: Ordnance | None) -> Order:
    """The plainest order that fires those weapons, and wastes no missile."""
    if ordnance is None:
        loaded = mount.spec.launchers > 0 and bool(ship.spec.ordnance)
        return Order(Verb.FIRE_GUNS if loaded and guns else Verb.FIRE, foe)
    if len(ship.spec.ordnance) > 1:
        return Order(Verb.FIRE_WITH, foe, ordnance.name)
    return Order(Verb.FIRE, foe)


def _most_missile_hits(staff: Staff, mount: Mount, ordnance: Ordnance, foe: Ship) -> int:
    warhead = ordnance.warhead
    return mount.spec.missiles * staff.odds.tally(warhead.most - armour_against(foe, warhead))


def _hacking_from(ship: Ship, mount: Mount) -> Ship | None:
    for datacaster in ship.datacasters:
        if datacaster.mount is mount and datacaster.access is not None:
            return datacaster.access.target
    return None


def _defends(staff: Staff, decision: Gunnery, forgone: float) -> bool:
    """Whether a turret's datacasters would prevent more hits than that, after those already free.

    The smart missiles in flight now stand for those that will be when the operators act.
    """
    ship, mount, odds = decision.ship, decision.mount, staff.odds
    if not (mount.spec.laser or mount.spec.sandcaster) or not ship.sensors_work:
        return False
    count, hits = 0, 0.0
    for salvo in ship.incoming:
        if salvo.ordnance.smart:
            count += salvo.count
            hits += salvo.count * missile_hits(odds, salvo.ordnance, ship)
    if hits <= forgone:
        return False
    left, stopped = float(count), 0.0
    for datacaster in ship.datacasters:
        own = datacaster.mount is mount
        if left >= 1 and (own or _already_defends(datacaster, mount)):
            operator = Operator(decision.battle, ship, datacaster)
            if operator.hand is not None:
                run = odds.run(missiles_check(operator).margin, int(left))
                left -= run
                stopped += run if own else 0.0
    return stopped * hits / count > forgone


def _already_defends(datacaster: Datacaster, deciding: Mount) -> bool:
    mount = datacaster.mount
    if mount.out or not mount.spec.armed:
        return not mount.out
    return mount.spec.number < deciding.spec.number and mount.engaging is None


def assist(decision: Assistance) -> Order:
    """Each point is worth most on the heaviest mount, so they are shared among those."""
    ship, foe = decision.ship, decision.target
    guns = staff_for(decision.battle).profile(ship).own(foe).guns[ship.band(foe)]
    place = place_of(ship, decision.mount)
    points, peers = ship.fire_control, 1
    for later in range(place + 1, len(guns)):
        mount = ship.mounts[later]
        if mount.out or not guns[later]:
            continue
        if worker(mount.gunner) is None:
            points -= 1
        elif guns[later] > guns[place] * 1.25:
            return because(decision, PASS, "a heavier mount has yet to fire")
        elif guns[later] * 1.25 > guns[place]:
            peers += 1
    if points <= 0:
        return because(decision, PASS, "it is needed to fire a mount with no gunner")
    order = Order(Verb.ASSIST, amount=(points + peers - 1) // peers)
    return because(decision, order, "no heavier mount is left to fire")
