"""Flying the ship: its course, then lining up, and launching its craft."""

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.course import COAST, burn_for, share_of_burn
from ewar.doctrine.estimates.firepower import BEST_BAND
from ewar.doctrine.estimates.matchup import Matchup, help_to_come, life, look
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.boarding import boards, grapple
from ewar.doctrine.standard.hold_fire import leaves_alone
from ewar.doctrine.standard.morale import Nerve, nerve, outruns
from ewar.doctrine.standard.onslaught import Onslaught
from ewar.doctrine.standard.prospects import Course, Reckoning
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import enemies
from ewar.model.terms import ADJACENT, BEYOND, Override, band_name
from ewar.rules.turn.arrivals import Hangar
from ewar.rules.turn.jump import could_jump
from ewar.rules.turn.movement import HOLD, SURRENDER, Move, helm_objection
from ewar.rules.turn.piloting import LINE_UP, Piloting, pilot_check


def steer(decision: Move, bans: Bans) -> Order:
    if decision.intruder is not None:
        return _hijack(decision, bans)
    ship, view = decision.ship, look(decision.battle, decision.ship)
    if view is None:
        return because(decision, HOLD, "no enemy is left to fight")
    reckoning = Reckoning(view, bans)
    mood = nerve(reckoning)
    if mood is Nerve.BEATEN or mood is Nerve.CORNERED:
        return because(decision, SURRENDER, mood.value)
    if ship.docked or not ship.thrust or helm_objection(ship):
        return because(decision, HOLD, "it is docked" if ship.docked else "it cannot manoeuvre")
    if mood.broken and not ship.side.only_to_live and _gains_by_running(view):
        return because(decision, Order(Verb.OPEN, amount=ship.thrust), mood.value)
    if ship.to_jump_limit and ship.side.only_to_live and could_jump(decision.battle, ship):
        burn = Order(Verb.OPEN, amount=min(ship.thrust, ship.to_jump_limit))
        return because(decision, burn, "it is making for the jump limit")
    course = reckoning.course()
    order = make_for(view, course.band)
    return because(decision, order, _why(view, course, order, bans) if decision.explained else "")


def _gains_by_running(view: Matchup) -> bool:
    battle, ship = view.battle, view.ship
    if outruns(view) or not view.best_offence():
        return True
    return could_jump(battle, ship) or help_to_come(battle, ship)


def _why(view: Matchup, course: Course, order: Order, bans: Bans) -> str:
    if course.band == COAST:
        kept = ", which the pilot can use to dodge or line up" if view.danger else ""
        return f"no range that it could make or hold is worth the Thrust{kept}"
    if course.band == BEYOND:
        return "its best chance is to get away"
    name = view.foe.name
    why = f"its best chance against {name} is at {band_name(course.band)} range"
    if course.band == ADJACENT and boards(view.ship, bans):
        why = f"its best chance is alongside {name}, where its marines can board"
    if course.wins < view.tuning.despair:
        why = f"with little hope of its goal, it prefers {band_name(course.band)} range"
    if course.band < view.band and view.foe.way + view.ship.thrust <= 0:
        return f"it cannot gain on {name} while that ship runs, but keeps as near as it can"
    if course.band > view.band and order.verb is Verb.OPEN and view.ship.thrust < view.foe.way:
        return f"it cannot outrun {name}, but does best the farther off that ship is"
    if view.band == course.band:
        return f"{why}, and it is there" if order is HOLD else f"{why}, and it means to stay there"
    if order is HOLD:
        return f"{why}, which that ship's own course will bring"
    braking = (order.verb is Verb.CLOSE) != (course.band < view.band)
    return f"{why}, and the two would otherwise go past it" if braking else why


def _order_for(burn: int) -> Order:
    return Order(Verb.CLOSE if burn > 0 else Verb.OPEN, amount=abs(burn)) if burn else HOLD


def make_for(view: Matchup, band: int) -> Order:
    return _order_for(burn_for(view, band, view.ship.thrust))


def _hijack(decision: Move, bans: Bans) -> Order:
    intruder, victim = decision.decider, decision.sees(decision.ship)
    away = Order(Verb.OPEN, amount=victim.thrust)
    if not decision.allows(away):
        return because(decision, HOLD, "that ship cannot move")
    view = Matchup(decision.battle, intruder, victim)
    reckoning = Reckoning(view, bans)
    band = BEYOND if nerve(reckoning).broken else reckoning.course().band
    if band == BEYOND and (intruder.side.only_to_live or intruder.movement <= 0):
        return because(decision, away, "that sends it away")
    band = view.band if band == COAST else ADJACENT if band == BEYOND else band
    order = _order_for(share_of_burn(view, band, intruder.movement, victim.thrust))
    return because(decision, order, "that puts it where it is wanted")


def fly(decision: Piloting, bans: Bans) -> Order:
    ship = decision.ship
    order = None if decision.grappled else grapple(decision, bans)
    if order is not None:
        return order
    if not ship.sensors_work:
        return because(decision, PASS, "without sensors, it does not try to line up a shot")
    armed = cache_of(decision.battle).of(decision.sees(ship)).armed
    if decision.lined_up or not armed or ship.overridden(Override.WEAPONS):
        return because(decision, PASS, "there is no shot left to line up")
    dm = cache_of(decision.battle).odds.chain(pilot_check(decision.battle, ship, "").margin)
    if dm <= 0:
        return because(decision, PASS, "its pilot would hinder any shot more often than help it")
    view = look(decision.battle, ship)
    if view is None or not (edge := view.edge()):
        return because(decision, PASS, "it has no shot that lining up would help")
    if leaves_alone(view, bans):
        return because(decision, PASS, "its gunners are to spare that ship")
    spare = ship.spare_thrust > ship.reactions
    saving = view.tuning.lining_up * dm * edge * life(view.own)
    if spare or Onslaught(decision.battle, ship, None, 0).spares_thrust(saving):
        return because(decision, LINE_UP, "the pilot is good enough to help the gunners")
    return because(decision, PASS, "its Thrust is worth more for dodging")


def launch(decision: Hangar, bans: Bans) -> Order:
    battle, ship = decision.battle, decision.ship
    view = None if Tactic.LAUNCH_CRAFT in bans else look(battle, ship)
    if view is None or nerve(Reckoning(view, bans)) is not Nerve.STEADY:
        return because(decision, PASS, "its craft are safer aboard")
    softest = min(enemies(battle, ship), key=lambda foe: foe.armour)
    for craft in decision.aboard():
        battery = view.cache.profile(craft).own.against(softest)
        armed = battery.fire(decision.sees(craft), BEST_BAND, battery.best_missile(craft)) > 0
        if armed or craft.datacasters or boards(craft, bans):
            return because(decision, Order(Verb.LAUNCH_CRAFT, craft), "it can hurt the enemy")
    return because(decision, PASS, "no craft aboard could hurt the enemy")
