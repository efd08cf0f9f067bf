"""When to shut the computer down or go dark: to be rid of an enemy inside, or to keep one out."""

from ewar.doctrine.estimates.course import Stance
from ewar.doctrine.estimates.matchup import Matchup, look
from ewar.doctrine.estimates.odds import stay
from ewar.doctrine.standard.best_order import Bans, Best, because
from ewar.doctrine.standard.computer_defence import intruder_harm, virus_harm
from ewar.doctrine.standard.datacasters import has_secret, has_shown
from ewar.doctrine.standard.inside_computer import override_rate
from ewar.doctrine.standard.morale import hopes_to_hack, wants_to_jump
from ewar.doctrine.standard.prospects import Prospects
from ewar.model.decisions import PASS, Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.battle import Battle
from ewar.model.state.contact import enemies
from ewar.model.state.crew import worker
from ewar.model.state.ship import Ship
from ewar.model.terms import Secret
from ewar.rules.computers.kick_outs import defence_check
from ewar.rules.computers.shutdown import GO_DARK, SHUT_DOWN, Blackout
from ewar.rules.turn.jump import can_jump, could_jump


def black_out(decision: Blackout, bans: Bans) -> Order:
    battle, ship = decision.battle, decision.ship
    exposed = has_secret(ship) or ship.side.only_to_live
    guarding = exposed and not ship.sensors_off and hunted(battle, ship)
    if not (guarding or decision.pressing()):
        return because(decision, PASS, "it knows of no intruder or virus in its computer")
    view = look(battle, ship)
    if view is None:
        return because(decision, PASS, "no enemy is left to fight")
    if wants_to_jump(view, bans) and can_jump(battle, ship):
        return because(decision, PASS, "it needs its ship action to jump")
    if Tactic.SHUT_DOWN in bans and not _may_go_dark(view, bans):
        return because(decision, PASS, "its doctrine leaves it no way to hide")
    best = Best(decision, "no way that it has to hide would save more than it cost")
    if Tactic.SHUT_DOWN not in bans:
        _offer_shutdown(best, view)
    if (guarding or ship.intruders) and not (ship.infected and best.order is SHUT_DOWN):
        _offer_to_hide(best, view, bans)
    return best.chosen()


def hunted(battle: Battle, ship: Ship) -> bool:
    return any(foe.working_datacasters() > 0 for foe in enemies(battle, ship))


def _offer_to_hide(best: Best, view: Matchup, bans: Bans) -> None:
    """Offer to stay out of every hacker's reach for the rest of the fight, if that would pay."""
    if _has_no_use_for_sensors(view, bans):
        if _may_go_dark(view, bans):
            best.offer(GO_DARK, 1.0, 1.0, "it has no use for its sensors, and they let hackers in")
        return
    prospects = Prospects(view, bans)
    usual = prospects.best().worth + (0.0 if has_secret(view.ship) else view.tuning.hiding)
    if _may_go_dark(view, bans):
        gain = _in_the_dark(view, prospects) - usual
        best.offer(GO_DARK, 1.0, gain, "being safe from hackers is worth more than its sensors")
    if Tactic.SHUT_DOWN not in bans and has_secret(view.ship):
        gain = prospects.best(Stance.SHUT_DOWN).worth - usual
        best.offer(SHUT_DOWN, 1.0, gain, "keeping its data safe is worth more than its computer")


def _in_the_dark(view: Matchup, prospects: Prospects) -> float:
    """A forecast expects a middling hacker. One who has got in already may well stop a jump."""
    ship = view.ship
    breached = bool(ship.intruders) or ship.infected or has_shown(ship, Secret.SECURITY)
    bitten = breached and ship.side.only_to_live and could_jump(view.battle, ship)
    return prospects.best(Stance.DARK).worth + view.tuning.once_bitten * bitten


def _has_no_use_for_sensors(view: Matchup, bans: Bans) -> bool:
    swarmed = bool(view.ship.incoming) and view.own.jammers
    return not (view.best_offence() or swarmed or hopes_to_hack(view, bans, softening=True))


def _may_go_dark(view: Matchup, bans: Bans) -> bool:
    return Tactic.GO_DARK not in bans and not view.cache.can_be_heard(view.own)


def _offer_shutdown(best: Best, view: Matchup) -> None:
    """Offer a shutdown, which ends every access, its own too, and helps remove a virus."""
    ship, worth = view.ship, 0.0
    officer = worker(ship.computer_officer)
    for intruder in ship.intruders:
        if intruder.access is not None:
            skill = defence_check(view.battle, ship, officer, "", 0).margin if officer else None
            turns = stay(intruder.access.breach, skill, ship.guard(ship.spec.ice))
            worth += intruder_harm(view, intruder.access) * turns
    why = "it throws every intruder out"
    if ship.infected:
        worth += 2 * virus_harm(view)
        why = "it stops the virus, and the restart makes it easier to remove"
    best.offer(SHUT_DOWN, 1.0, worth - _cost_of_shutdown(view), why)


def _cost_of_shutdown(view: Matchup) -> float:
    """A turn without its software, its Thrust and its datacasters, and all that they hold."""
    ship, loadout, tuning = view.ship, view.ship.loadout, view.tuning
    cost = tuning.a_program * (loadout.fire_control * view.offence + loadout.evade * view.danger)
    cost += view.odds.dodge_gain * view.danger / 4 + tuning.a_way_out / 2 * bool(ship.movement)
    for datacaster in ship.datacasters:
        cost += tuning.a_datacaster
        if datacaster.access is not None:
            held = [override_rate(view, each) for each in datacaster.access.overrides]
            cost += tuning.an_intruder + sum(held, 0.0)
    return cost


def stays_dark(view: Matchup, bans: Bans) -> bool:
    """Whether its sensors are not yet clearly worth more than being safe from hackers."""
    if not (_may_go_dark(view, bans) and hunted(view.battle, view.ship)):
        return False
    if _has_no_use_for_sensors(view, bans):
        return True
    prospects = Prospects(view, bans)
    return _in_the_dark(view, prospects) + view.tuning.waking >= prospects.best().worth
