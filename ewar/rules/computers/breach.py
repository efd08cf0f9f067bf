"""Computer Warfare: the roll to hit, and the breach that gives access."""

from typing import Final, TypedDict

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.figures.tables import Tables
from ewar.model.record.kinds import EventKind, Family
from ewar.model.state.battle import Battle
from ewar.model.state.contact import knows, reveal
from ewar.model.state.ship import Access, Datacaster, Ship
from ewar.model.terms import INTRUSION, SECURITY, Secret, Skill
from ewar.rules.actions.operators import Operator, reach_objection, to_hit
from ewar.rules.damage.dependencies import link_objection

HackFacts = TypedDict("HackFacts", {"datacaster": int, "hit": bool, "breach": int | None})
HACK_EVENT: Final = EventKind("hack", HackFacts, Family.INTRUSION)


def hack_objection(operator: Operator, target: Ship) -> str:
    access = operator.datacaster.access if operator.datacaster else None
    if access is not None and access.target is target:
        return "that datacaster already has access"
    return reach_objection(operator, target) or link_objection(operator.ship, target)


def hack_checks(operator: Operator, target: Ship, security: int) -> tuple[Check, Check]:
    """The roll to hit, and the breach, against Security of that level."""
    battle, ship = operator.battle, operator.ship
    against = battle.tables.hack_against + target.spec.unfamiliar
    tls = ship.spec.computer_tl, target.spec.computer_tl
    hidden = battle.explained and not knows(ship, target, Secret.SECURITY)
    intrusion = ship.running(ship.spec.intrusion)
    breach = breach_check(battle.tables, battle.explained, tls, intrusion, security, hidden)
    return to_hit(operator, target, "hack", against, Skill.COMPUTERS), breach


def breach_check(
    tables: Tables,
    explained: bool,
    tls: tuple[int, int],
    intrusion: int,
    security: int,
    hidden: bool,
) -> Check:
    """`tls` are those of the intruder's computer and of the target's."""
    count, sides, plus = tables.breach
    breach = Check("breach", 0, explained, count, sides)
    breach.add("house rule", plus)
    breach.add("computer TL", tls[0])
    breach.add(INTRUSION, intrusion)
    breach.add("target's computer TL", -tls[1])
    value = security if tables.security_by_level else tables.security_value(security)
    breach.add(SECURITY, -value, hidden)
    return breach


def resolve_hack(dice: Dice, aim: Check, breach: Check, adds_effect: bool) -> int | None:
    """The breach, which gives access at 0 or more. None is a miss."""
    effect = dice.check(aim)
    return dice.check(breach, effect if adds_effect else 0) if effect >= 0 else None


def hack(operator: Operator, datacaster: Datacaster, target: Ship) -> None:
    battle, ship = operator.battle, operator.ship
    aim, check = hack_checks(operator, target, target.security)
    breach = resolve_hack(ship.dice.warfare, aim, check, battle.tables.breach_adds_effect)
    if breach is not None:
        reveal(ship, target, Secret.SECURITY)
        if breach >= 0:
            grant_access(battle, datacaster, Access(target, breach))
    facts = None
    if battle.log:
        gained = breach if datacaster.access else None
        facts = HackFacts(datacaster=operator.number, hit=breach is not None, breach=gained)
    operator.report(HACK_EVENT, target, datacaster.access is not None, facts)


def grant_access(
    battle: Battle, datacaster: Datacaster, access: Access, route: dict[str, object] | None = None
) -> None:
    """Let an intruder in, at the start of the target's network or at a saved `route` through it."""
    datacaster.access = access
    access.target.intruders.append(datacaster)
    if len(access.target.intruders) > 1:
        access.target.intruders.sort(key=_place)
    # Under the article's own rules, a ship with no network has nothing more to get through.
    bare = access.target.spec.design.network is None and battle.scenario.intrusion == "traveller"
    if battle.routes is not None and not bare:
        access.route = battle.routes(battle, datacaster, route)


def _place(datacaster: Datacaster) -> tuple[str, int]:
    return datacaster.ship.name, datacaster.number
