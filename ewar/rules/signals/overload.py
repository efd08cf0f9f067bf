"""Sensor Overload: blinding a ship without ever destroying its sensors."""

from typing import Final, TypedDict

from ewar.dice.attempts import Signature, Strike
from ewar.dice.checks import Check
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.figures.tables import Tables
from ewar.model.record.kinds import EventKind, Family
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import DISABLED, Ship
from ewar.model.terms import Skill
from ewar.rules.actions.action import AimedAction
from ewar.rules.actions.operators import Operator, reach_objection, to_hit
from ewar.rules.damage.dependencies import lapse

OverloadFacts = TypedDict(
    "OverloadFacts", {"datacaster": int, "hit": bool, "hits": int, "now": int}
)
OVERLOAD_EVENT: Final = EventKind("overload", OverloadFacts, Family.EW)


class Flood(Strike):
    """An overload's rolls. Its result is damage, and it works if that comes to enough hits."""

    def __init__(self, aim: Check, damage: Check, tables: Tables, room: int, hits: int) -> None:
        super().__init__(aim, damage)
        self.tables = tables
        self.room = room
        self.needed = hits

    def works(self, result: int | None) -> bool:
        return overload_hits(self.tables, result, self.room) >= self.needed

    def thresholds(self) -> list[int]:
        """A house rule may give more damage fewer hits, but only within the damage table."""
        found: list[int] = []
        damage, working = 0, False
        ends = self.tables.rules.damage.table_ends
        while self.room >= self.needed and (damage < ends or not working):
            damage += 1
            if self.works(damage) != working:
                found.append(damage)
                working = not working
        return found

    def signature(self) -> Signature:
        return (*super().signature(), self.room, self.needed)


class Overload(AimedAction):
    def bar(self, operator: Operator, target: Ship) -> str:
        return reach_objection(operator, target)

    def rolls(self, operator: Operator, foe: Contact, hits: int = 1) -> Flood:
        battle = operator.battle
        damage = overload_damage(battle, operator.sees(operator.ship), foe)
        aim = to_hit(operator, foe, "overload", battle.rules.overload.against, Skill.COMMS)
        return Flood(aim, damage, battle.tables, room_for_overloads(foe.sensor_hits), hits)

    def apply(self, operator: Operator, target: Ship, worked: bool, result: int | None) -> None:
        battle = operator.battle
        hits = overload_hits(battle.tables, result, room_for_overloads(target.sensor_hits))
        target.overloads += hits
        hit, now = result is not None, target.sensor_hits
        facts = OverloadFacts(datacaster=operator.number, hit=hit, hits=hits, now=now)
        operator.report(OVERLOAD_EVENT, target, worked, facts)
        if worked:
            lapse(battle, target)


OVERLOAD: Final = Overload("overload {target}", Tactic.OVERLOAD)


def overload_damage(battle: Battle, attacker: Contact, target: Contact) -> Check:
    dice = battle.rules.overload.damage
    damage = battle.check("overload damage", None, dice.count, dice.sides)
    damage.add("house rule", dice.plus)
    damage.add("electronics", attacker.suite_dm)
    damage.add("target's electronics TL", -target.suite_tl)
    return damage


def room_for_overloads(sensor_hits: int) -> int:
    return max(0, DISABLED - sensor_hits)


def overload_hits(tables: Tables, damage: int | None, room: int) -> int:
    return 0 if damage is None else min(room, sum(tables.hits(damage)))
