"""Marines: what they could do, when to dock for them, and when to send them across."""

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.matchup import Matchup, quarry, wants_prizes
from ewar.doctrine.estimates.odds import RoughOdds
from ewar.doctrine.standard.best_order import Bans, because
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import Contact, others
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import ADJACENT, Post
from ewar.rules.combat.boarding import Assault, is_marine, marines
from ewar.rules.turn.movement import helm_objection
from ewar.rules.turn.piloting import UNDOCK, Piloting


def boards(ship: Ship, bans: Bans) -> bool:
    """Whether it has marines to send, or has sent them."""
    if not ship.spec.marines or Tactic.BOARD in bans:
        return False
    all_hands = wants_prizes(ship)
    return any(is_marine(each) and (all_hands or not _is_a_gunner(each)) for each in ship.crew)


def _is_a_gunner(marine: CrewMember) -> bool:
    """A party of nothing but gunners leaves its mounts only for a prize."""
    return marine.spec.versatile and Post.GUNNER in marine.spec.sheet.post


def storming(view: Matchup) -> float:
    """The chance that its marines take the enemy, each turn that they are aboard."""
    lead = view.cache.profile(view.ship).marine_leader - view.foe.skill
    return view.tuning.storming * view.odds.storming(lead)


def grapple(decision: Piloting, bans: Bans) -> Order | None:
    """The order to dock or undock, if either is wanted."""
    ship = decision.ship
    wanted = boards(ship, bans) and not ship.side.only_to_live
    if ship.docked is not None:
        why = "a docked ship can neither dodge nor get away"
        return None if wanted else because(decision, UNDOCK, why)
    cache = cache_of(decision.battle)
    for foe in _alongside(decision) if wanted and not _leaves(ship) else []:
        order = Order(Verb.DOCK, foe.target)
        if foe.docked or (ship.boarding is not None and ship.boarding.target is not foe.target):
            continue
        if ship.boarding is None and not crosses_freely(cache.odds, ship, foe):
            return because(decision, order, "marines cross safely between docked ships")
        if cache.of(foe).thrust >= ship.thrust:
            return because(decision, order, "a docked ship cannot pull away from its boarders")
    return None


def send_marines(decision: Assault, bans: Bans) -> Order:
    if not boards(decision.ship, bans) or _leaves(decision.ship):
        return because(decision, PASS, "it does not mean to board")
    return crossing(decision)


def crossing(decision: Assault) -> Order:
    ship = decision.ship
    if ship.docked is not None:
        return because(decision, Order(Verb.BOARD, ship.docked), "the ships are docked")
    for foe in _alongside(decision):
        order = Order(Verb.BOARD, foe.target)
        if crosses_freely(cache_of(decision.battle).odds, ship, foe):
            return because(decision, order, "most of them should get across, and docking is slow")
        if ship.thrust <= -foe.movement or helm_objection(ship) or foe.docked:
            return because(decision, order, "there is no way to dock")
    docking = "and it has no wish to dock" if ship.side.only_to_live else "so they wait to dock"
    return because(decision, PASS, f"the crossing would be deadly, {docking}")


def _leaves(ship: Ship) -> bool:
    return ship.movement < 0 and ship.docked is None


def _alongside(decision: ShipDecision) -> list[Contact]:
    """The enemies at Adjacent, the chief one first. Small craft count once the ships are gone."""
    foes = [each for each in others(decision.battle, decision.ship) if each.unveiled is None]
    craft = all(foe.small for foe in foes)
    near = [foe for foe in foes if foe.band == ADJACENT and foe.small == craft]
    near = [foe for foe in near if not foe.boarded(overrun=True)]
    if len(near) > 1 and (chief := quarry(decision.battle, decision.ship)) is not None:
        near.sort(key=lambda foe: foe.index != chief.index)
    return near


def crosses_freely(odds: RoughOdds, ship: Ship, foe: Contact) -> bool:
    """Whether crossing open space to an enemy is likely to cost under a third of the marines."""
    party = len(marines(ship))
    lasers, sand = foe.defences()
    shot = min(float(party), min(lasers, odds.usual_reactions) * odds.run(odds.typical, party))
    return 3 * (shot + (party - shot) * odds.typical_hit * sand) < party
