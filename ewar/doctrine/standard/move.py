"""Flying the ship: which range suits it, and when to run."""

from typing import Final

from ewar.doctrine.estimates.matchup import A_DATACASTER, Matchup, wants_prizes
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.morale import Nerve, boards, help_to_come, hopes_to_hack, nerve, outruns
from ewar.doctrine.standard.targets import look
from ewar.model.decisions import Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.ship import Ship
from ewar.model.terms import ADJACENT, BEYOND, DISTANT, Goal, band_name
from ewar.rules.turn.jump import could_jump
from ewar.rules.turn.movement import HOLD, SURRENDER, Move, helm_objection

_TEMPO: Final = 0.02
"""Added to the danger at every range, so that a quick win is preferred to a safe, endless one."""
_WORTH_MOVING: Final = 0.12
_BOARDERS: Final = 0.04
_HOLDING_OUT: Final = 0.1


def steer(decision: Move, bans: Bans) -> Order:
    if decision.intruder is not None:
        return _hijack(decision, decision.decider, bans)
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


def _hijack(decision: Move, intruder: Ship, bans: Bans) -> Order:
    battle, victim = decision.battle, decision.sees(decision.ship)
    if victim.docked or not victim.thrust:
        return because(decision, HOLD, "that ship cannot move")
    view = Matchup(battle, intruder, victim)
    if nerve(view, bans) is not Nerve.STEADY:
        return because(decision, Order(Verb.OPEN, amount=victim.thrust), "that sends it away")
    if _closes_to_board(view, bans):
        order = Order(Verb.CLOSE, amount=victim.thrust)
        return because(decision, order, "that brings it alongside")
    order = _burn(view, best_band(view, bans), intruder.movement, victim.thrust)
    return because(decision, order, "that puts it where it is wanted")
