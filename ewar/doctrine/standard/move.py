"""Flying the ship: which range suits it and when to run, then lining up, boarding and craft."""

from typing import Final

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.firepower import BEST_BAND
from ewar.doctrine.estimates.matchup import A_DATACASTER, Matchup, look, wants_prizes
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.morale import Nerve, boards, help_to_come, hopes_to_hack, nerve, outruns
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import Contact, others
from ewar.model.state.ship import DISABLED
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import ADJACENT, BEYOND, DISTANT, Goal, band_name
from ewar.rules.combat.boarding import Assault, marines
from ewar.rules.turn.arrivals import Hangar
from ewar.rules.turn.jump import could_jump
from ewar.rules.turn.movement import HOLD, SURRENDER, Move, helm_objection
from ewar.rules.turn.piloting import LINE_UP, UNDOCK, Piloting, pilot_check

_TEMPO: Final = 0.02
"""Added to the danger at every range, so that a quick win is preferred to a safe, endless one."""
_WORTH_MOVING: Final = 0.12
_BOARDERS: Final = 0.04
_HOLDING_OUT: Final = 0.1
_A_SAFE_PARTY: Final = 3
"""So many marines can be expected to get somebody past point defence."""


def steer(decision: Move, bans: Bans) -> Order:
    if decision.intruder is not None:
        return _hijack(decision, bans)
    ship, view = decision.ship, look(decision.battle, decision.ship)
    if view is None:
        return because(decision, HOLD, "no enemy is left to fight")
    mood = nerve(view, bans)
    if mood is Nerve.BEATEN or mood is Nerve.CORNERED:
        return because(decision, SURRENDER, mood.value)
    if ship.docked or not ship.thrust or helm_objection(ship):
        return because(decision, HOLD, "it is docked" if ship.docked else "it cannot manoeuvre")
    if _runs(view, mood):
        why = "it has only to survive, and is the faster" if mood is Nerve.STEADY else mood.value
        return because(decision, Order(Verb.OPEN, amount=ship.thrust), why)
    if _closes_to_board(view, bans):
        return because(decision, make_for(view, ADJACENT), "it means to board")
    if not (view.danger or view.best_offence() or boards(ship, bans) or hopes_to_hack(view, bans)):
        return because(decision, HOLD, "no range is better than another")
    band = best_band(view, bans)
    order = make_for(view, band)
    if order.amount == ship.thrust > 2 and view.danger and view.foe.movement >= 0:
        order = Order(order.verb, amount=order.amount - 1)
    if decision.explained:
        kept = "; its Thrust is kept for dodging" if order is HOLD and view.danger else ""
        decision.reason = f"{band_name(band)} range suits it best against {view.foe.name}{kept}"
    return order


def _runs(view: Matchup, mood: Nerve) -> bool:
    """Whether it runs. A crew that wants to does so only if that gains anything."""
    battle, ship = view.battle, view.ship
    if mood is Nerve.STEADY:
        return ship.side.goal is Goal.SURVIVE and outruns(view)
    if mood is Nerve.BOUND_AWAY or outruns(view) or not view.best_offence():
        return True
    return could_jump(battle, ship) or help_to_come(battle, ship)


def _closes_to_board(view: Matchup, bans: Bans) -> bool:
    """Whether it closes to board. For data, a hack is preferred to marines."""
    if not wants_prizes(view.ship) or not boards(view.ship, bans):
        return False
    return not (view.foe.has_wanted_data and hopes_to_hack(view, bans))


def best_band(view: Matchup, bans: Bans) -> int:
    """Where the exchange of fire is most in its favour, allowing for the time to get there."""
    here = _merit(view, view.band, bans)
    best, most = min(view.band, DISTANT), _WORTH_MOVING
    for band in range(BEYOND):
        gain = 0.0 if band == view.band else _merit(view, band, bans) / here - 1
        if gain > most:
            turns = abs(_distance(view, band)) / max(1, view.ship.thrust)
            gain *= view.horizon / (view.horizon + 2 * turns)
            if gain > most:
                best, most = band, gain
    return best


def _merit(view: Matchup, band: int, bans: Bans) -> float:
    ship = view.ship
    offence = view.offence_at(band) + _TEMPO / 100
    if ship.datacasters and Tactic.HACK not in bans:
        dm = ship.datacasters[0].ranges[band]
        if dm is not None:
            weight = 8.0 if wants_prizes(ship) else 1.0
            offence += weight * A_DATACASTER * view.own.working_datacasters() * max(0.1, 1 + dm / 3)
    danger = view.danger_at(band) + _TEMPO
    if band == ADJACENT and boards(ship, bans) and ship.thrust >= view.foe.thrust:
        offence += _BOARDERS
        danger += _BOARDERS if view.foe.has_marines else 0.0
    if ship.side.goal is Goal.SURVIVE:
        offence += _HOLDING_OUT
    return offence / danger


def _distance(view: Matchup, band: int) -> int:
    """The net Thrust that would bring the pair to a band: closing above 0, opening below."""
    costs, needed = view.cache.tables.thrust_to_leave, -view.foe.progress
    for crossed in range(band + 1, view.band + 1):
        needed += costs[crossed]
    for crossed in range(view.band, band):
        needed -= costs[crossed]
    return needed


def _burn(view: Matchup, band: int, other: int, thrust: int) -> Order:
    """One ship's part in making or keeping a band, if the other goes on spending `other`."""
    needed = _distance(view, band) - other
    if band == ADJACENT and needed <= 0:
        return HOLD
    if band == view.band and other >= 0 and abs(needed) < view.cache.tables.thrust_to_leave[band]:
        return HOLD
    amount = min(abs(needed), thrust)
    return Order(Verb.CLOSE if needed > 0 else Verb.OPEN, amount=amount) if amount else HOLD


def make_for(view: Matchup, band: int) -> Order:
    return _burn(view, band, view.foe.movement, view.ship.thrust)


def _hijack(decision: Move, bans: Bans) -> Order:
    intruder, victim = decision.decider, decision.sees(decision.ship)
    if victim.docked or not victim.thrust or not decision.allows(Order(Verb.OPEN, amount=1)):
        return because(decision, HOLD, "that ship cannot move")
    view = Matchup(decision.battle, intruder, victim)
    if nerve(view, bans) is not Nerve.STEADY:
        return because(decision, Order(Verb.OPEN, amount=victim.thrust), "that sends it away")
    if _closes_to_board(view, bans):
        order = Order(Verb.CLOSE, amount=victim.thrust)
        return because(decision, order, "that brings it alongside")
    order = _burn(view, best_band(view, bans), intruder.movement, victim.thrust)
    return because(decision, order, "that puts it where it is wanted")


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
