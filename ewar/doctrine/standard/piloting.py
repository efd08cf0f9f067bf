"""What is done once the ship has moved: lining up, docking, boarding and launching craft."""

from typing import Final

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.firepower import BEST_BAND
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.morale import Nerve, boards, nerve
from ewar.doctrine.standard.targets import look
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import Contact, others
from ewar.model.state.ship import DISABLED
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import ADJACENT, Goal
from ewar.rules.combat.boarding import Assault, marines
from ewar.rules.turn.arrivals import Hangar
from ewar.rules.turn.movement import helm_objection
from ewar.rules.turn.piloting import LINE_UP, UNDOCK, Piloting, pilot_check

_A_SAFE_PARTY: Final = 3
"""So many marines can be expected to get somebody past point defence."""


def fly(decision: Piloting, bans: Bans) -> Order:
    ship = decision.ship
    if not decision.grappled:
        if ship.docked is not None:
            if not boards(ship, bans) or ship.side.goal is Goal.ESCAPE:
                return because(decision, UNDOCK, "a docked ship can neither dodge nor get away")
        elif ship.boarding is None and ship.movement >= 0 and boards(ship, bans):
            for foe in _alongside(decision):
                if not foe.docked:
                    why = "marines cross safely between docked ships"
                    return because(decision, Order(Verb.DOCK, foe.target), why)
    if decision.lined_up or not ship.sensors_work:
        return because(decision, PASS, "the rest is kept for dodging")
    odds = cache_of(decision.battle).odds
    gain = odds.chain(pilot_check(decision.battle, ship, "").margin)
    if gain <= 0:
        return because(decision, PASS, "lining up would spoil more shots than it helped")
    view = look(decision.battle, ship)
    spare = ship.spare_thrust > ship.reactions
    if view and view.offence and (spare or gain * view.offence > view.danger / 20):
        return because(decision, LINE_UP, "the pilot is good enough to help the gunners")
    return because(decision, PASS, "its Thrust is worth more for dodging")


def _alongside(decision: ShipDecision) -> list[Contact]:
    """The enemies at Adjacent, in Initiative order. Small craft count once the ships are gone."""
    foes = [each for each in others(decision.battle, decision.ship) if each.unveiled is None]
    craft = all(foe.small for foe in foes)
    return [foe for foe in foes if foe.band == ADJACENT and foe.small == craft]


def send_marines(decision: Assault, bans: Bans) -> Order:
    ship = decision.ship
    if Tactic.BOARD in bans or (ship.movement < 0 and ship.docked is None):
        return because(decision, PASS, "it does not mean to board")
    return crossing(decision)


def crossing(decision: Assault) -> Order:
    ship = decision.ship
    if ship.docked is not None:
        return because(decision, Order(Verb.BOARD, ship.docked), "the ships are docked")
    for foe in _alongside(decision):
        if _safe_to_cross(foe, len(marines(ship))):
            return because(decision, Order(Verb.BOARD, foe.target), "little can stop them crossing")
        if ship.thrust <= -foe.movement or helm_objection(ship) or foe.docked:
            return because(decision, Order(Verb.BOARD, foe.target), "there is no way to dock")
    return because(decision, PASS, "the crossing would be deadly, so they wait to dock")


def _safe_to_cross(foe: Contact, party: int) -> bool:
    for place, mount in enumerate(foe.mounts):
        deadly = mount.sandcaster or (mount.laser and party < _A_SAFE_PARTY)
        if deadly and foe.mount_hits(place) < DISABLED:
            return False
    return True


def launch(decision: Hangar, bans: Bans) -> Order:
    battle, ship = decision.battle, decision.ship
    view = None if Tactic.LAUNCH_CRAFT in bans else look(battle, ship)
    if view is None or nerve(view, bans) is not Nerve.STEADY:
        return because(decision, PASS, "its craft are safer aboard")
    for craft in decision.aboard():
        battery = view.cache.profile(craft).own.against(view.foe)
        armed = battery.fire(decision.sees(craft), BEST_BAND, battery.best_missile(craft)) > 0
        if armed or craft.datacasters or boards(craft, bans):
            return because(decision, Order(Verb.LAUNCH_CRAFT, craft), "it can hurt the enemy")
    return because(decision, PASS, "no craft aboard could hurt the enemy")
