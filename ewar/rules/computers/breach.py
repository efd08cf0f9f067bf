"""Computer Warfare: the roll to hit, and the breach that gives access."""

from typing import Final, TypedDict

from ewar.dice.attempts import Strike
from ewar.dice.checks import Check
from ewar.model.decisions import NOT_NOW, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.figures.tables import Tables
from ewar.model.record.kinds import EventKind, Family
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, reveal
from ewar.model.state.ship import Access, Datacaster, Ship
from ewar.model.terms import INTRUSION, SECURITY, Secret, Skill
from ewar.rules.actions.action import AimedAction, InsideAction
from ewar.rules.actions.operators import Operator, reach_objection, to_hit
from ewar.rules.damage.dependencies import link_objection

HackFacts = TypedDict("HackFacts", {"datacaster": int, "hit": bool, "breach": int | None})
HACK_EVENT: Final = EventKind("hack", HackFacts, Family.INTRUSION)


class ComputerWarfare(AimedAction):
    acts_again = True

    def bar(self, operator: Operator, target: Ship) -> str:
        if operator.access is not None and operator.access.target is target:
            return "that datacaster already has access"
        return reach_objection(operator, target) or link_objection(operator.ship, target)

    def rolls(self, operator: Operator, foe: Contact) -> Strike:
        """The roll to hit, then the breach, which gives access at 0 or more."""
        battle, ship = operator.battle, operator.ship
        against = battle.tables.hack_against + foe.unfamiliar
        tls, intrusion = (ship.spec.computer_tl, foe.computer_tl), ship.running(ship.spec.intrusion)
        hidden = battle.explained and foe.hides(Secret.SECURITY)
        breach = breach_check(battle.tables, battle.explained, tls, intrusion, foe.security, hidden)
        aim = to_hit(operator, foe, "hack", against, Skill.COMPUTERS)
        return Strike(aim, breach, battle.tables.breach_adds_effect)

    def apply(self, operator: Operator, target: Ship, worked: bool, result: int | None) -> None:
        if result is not None:
            reveal(operator.ship, target, Secret.SECURITY)
            if worked and operator.datacaster is not None:
                grant_access(operator.battle, operator.datacaster, Access(target, result))
        hit, breach = result is not None, result if worked else None
        facts = HackFacts(datacaster=operator.number, hit=hit, breach=breach)
        operator.report(HACK_EVENT, target, worked, facts)


class NetworkStep(InsideAction):
    """A step through a ship's network, which its hacking system words, rolls and resolves."""

    acts_again = True

    def orders(self, operator: Operator) -> list[Order]:
        access = operator.access
        return access.route.steps() if access and access.route else []

    def bar(self, operator: Operator, access: Access, order: Order) -> str:
        return "" if access.route else NOT_NOW

    def apply(self, operator: Operator, access: Access, order: Order, effect: int) -> None:
        if access.route is not None:
            access.route.take(order)


HACK: Final = ComputerWarfare("hack {target}", Tactic.HACK)
NETWORK_STEP: Final = NetworkStep(Verb.STEP, "step")


def breach_check(
    tables: Tables,
    explained: bool,
    tls: tuple[int, int],
    intrusion: int,
    security: int,
    hidden: bool,
) -> Check:
    """The roll for a breach. `tls` are those of the intruder's computer and of the target's."""
    count, sides = tables.breach_dice
    breach = Check("breach", 0, explained, count, sides)
    breach.add("house rule", tables.breach_plus)
    breach.add("computer TL", tls[0])
    breach.add(INTRUSION, intrusion)
    breach.add("target's computer TL", -tls[1])
    breach.add(SECURITY, -tables.against_breach(security), hidden)
    return breach


def grant_access(
    battle: Battle, datacaster: Datacaster, access: Access, route: dict[str, object] | None = None
) -> None:
    """Let an intruder in, at the start of the target's network or at a saved `route` through it."""
    datacaster.access = access
    access.target.intruders.append(datacaster)
    if len(access.target.intruders) > 1:
        access.target.intruders.sort(key=_place)
    if battle.routes is not None:
        access.route = battle.routes(battle, datacaster, route)


def _place(datacaster: Datacaster) -> tuple[str, int]:
    return datacaster.ship.name, datacaster.number
