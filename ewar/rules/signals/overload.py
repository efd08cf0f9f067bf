"""Sensor Overload: blinding a ship without ever destroying its sensors."""

from typing import Final, TypedDict

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.figures.tables import Tables
from ewar.model.record.kinds import EventKind, Family
from ewar.model.state.ship import DISABLED, Ship
from ewar.model.terms import Skill
from ewar.rules.actions.operators import Operator, to_hit
from ewar.rules.damage.dependencies import lapse

OverloadFacts = TypedDict(
    "OverloadFacts", {"datacaster": int, "hit": bool, "hits": int, "now": int}
)
OVERLOAD_EVENT: Final = EventKind("overload", OverloadFacts, Family.EW)


def overload_checks(operator: Operator, target: Ship) -> tuple[Check, Check]:
    """The roll to hit, and the damage to which its Effect is added."""
    battle = operator.battle
    figures = battle.rules.overload
    dice = figures.damage
    damage = battle.check("overload damage", None, dice.count, dice.sides)
    damage.add("house rule", dice.plus)
    damage.add("electronics", operator.ship.spec.suite_dm)
    damage.add("target's electronics TL", -target.spec.suite_tl)
    return to_hit(operator, target, "overload", figures.against, Skill.COMMS), damage


def resolve_overload(dice: Dice, aim: Check, damage: Check, tables: Tables) -> int | None:
    """The hits that it scores, before the limit of two. None is a miss."""
    effect = dice.check(aim)
    return sum(tables.hits(dice.check(damage, effect))) if effect >= 0 else None


def room_for_overloads(target: Ship) -> int:
    return max(0, DISABLED - target.sensor_hits)


def overload(operator: Operator, target: Ship) -> None:
    battle = operator.battle
    aim, damage = overload_checks(operator, target)
    scored = resolve_overload(operator.ship.dice.warfare, aim, damage, battle.tables)
    hits = min(scored or 0, room_for_overloads(target))
    target.overloads += hits
    facts = None
    if battle.log:
        hit, now = scored is not None, target.sensor_hits
        facts = OverloadFacts(datacaster=operator.number, hit=hit, hits=hits, now=now)
    operator.report(OVERLOAD_EVENT, target, hits > 0, facts)
    if hits:
        lapse(battle, target)
