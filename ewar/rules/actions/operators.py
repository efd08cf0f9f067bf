"""Who wages electronic warfare: a datacaster's operator, or the ship's own sensors operator."""

from typing import Final, TypedDict

from mypy_extensions import mypyc_attr

from ewar.dice.checks import Check
from ewar.model.record.kinds import EventKind, Facts, Hidden, Secrets
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import Access, Datacaster, Ship
from ewar.model.terms import BEYOND, Skill, Trait
from ewar.rules.checks import name_of, skill_check, verdict
from ewar.rules.damage.dependencies import end_access

SENSORS_DOWN: Final = "electronic warfare needs the ship's own sensors on and working"

OperatorFacts = TypedDict("OperatorFacts", {"datacaster": int})
"""The number of the datacaster, or 0 for the ship's own sensors operator."""


@mypyc_attr(free_list_len=1)
class Operator:
    """A datacaster's operator or, with no datacaster, whoever takes the ship action."""

    def __init__(self, battle: Battle, ship: Ship, datacaster: Datacaster | None) -> None:
        self.battle = battle
        self.ship = ship
        self.datacaster = datacaster

    @property
    def member(self) -> CrewMember | None:
        datacaster = self.datacaster
        return worker(self.ship.sensors_operator if datacaster is None else datacaster.operator)

    @property
    def name(self) -> str:
        return name_of(self.member)

    @property
    def number(self) -> int:
        return self.datacaster.number if self.datacaster else 0

    @property
    def access(self) -> Access | None:
        return self.datacaster.access if self.datacaster else None

    def sees(self, target: Ship, truly: bool = False) -> Contact:
        return Contact(self.battle, self.ship, target, truly)

    def check(self, name: str, against: int | None, skill: Skill, trait: Trait) -> Check:
        battle = self.battle
        check = skill_check(battle, self.ship, self.member, name, against, skill, trait)
        if self.datacaster is not None and self.datacaster.mount.hits:
            check.add("damaged turret", battle.rules.attack.damaged_mount)
        return check

    def objection(self) -> str:
        """Why it can wage no electronic warfare at all, or ""."""
        if not self.ship.sensors_work:
            return SENSORS_DOWN
        if self.datacaster is not None and self.datacaster.mount.out:
            return "a datacaster stops when its turret is disabled"
        if self.datacaster is not None and not self.ship.computer_runs:
            return "a datacaster stops while its ship's computer is down"
        if self.datacaster is None and self.ship.bridge.out:
            return "a disabled bridge allows no Sensors actions"
        return "" if self.member else "nobody is working that post"

    def aim_objection(self, target: Ship) -> str:
        """Why it cannot act on that ship, or ""."""
        if self.ship.band(target) == BEYOND:
            return "nothing reaches a ship that is beyond Distant"
        datacaster = self.datacaster
        if datacaster is None:
            return ""
        mount = datacaster.mount
        if mount.spec.armed:
            if mount.engaging is not target:
                return "a datacaster beside weapons acts only on the ship that its turret engages"
        elif (mount.engaging or target) is not target:
            return "the datacasters in one turret share one target"
        return ""

    def turn_to(self, target: Ship) -> None:
        """Point its turret at the ship acted on, which ends any access from there to another."""
        if self.datacaster is None:
            return
        mount = self.datacaster.mount
        mount.engaging = target
        for other in self.ship.datacasters:
            if other.mount is mount and other.access and other.access.target is not target:
                end_access(self.battle, other, "its turret turned to another ship")

    def report(
        self,
        kind: EventKind[Facts, Secrets, Hidden],
        target: Ship | None,
        worked: bool,
        facts: Facts,
        secrets: Secrets | None = None,
    ) -> None:
        """Count an action, and record it. Its target notices it at once."""
        battle = self.battle
        battle.count(self.ship, kind.name, worked)
        if battle.log:
            audience = Audience.BOTH_SIDES if target else Audience.EVERYONE
            result = verdict(worked)
            battle.log.tell(kind, audience, self.ship, target, result, self.name, facts, secrets)


def reach_objection(operator: Operator, target: Ship) -> str:
    if operator.datacaster is None:
        return "Sensor Overload and Computer Warfare need a datacaster"
    in_range = operator.datacaster.ranges[operator.ship.band(target)] is not None
    return "" if in_range else "the target is out of a datacaster's range"


def to_hit(operator: Operator, foe: Contact, name: str, against: int, skill: Skill) -> Check:
    """A datacaster's roll to hit. It takes range and a lock, and no other attack's DMs."""
    check = operator.check(name, against, skill, Trait.INT)
    check.add("range", range_dm(operator, foe.band))
    if foe.locked:
        check.add("lock", operator.battle.tables.lock_bonus)
    return check


def range_dm(operator: Operator, band: int) -> int:
    return 0 if operator.datacaster is None else operator.datacaster.ranges[band] or 0


def names_of(operator: Operator) -> list[str]:
    """The names by which a script may address an operator, or the ship action."""
    if operator.datacaster is not None:
        return [operator.name, operator.datacaster.operator.name]
    names = ["ship", "ship action"]
    for station in operator.ship.stations:
        if station.spec.mount < 0:
            names += [station.name, station.member.name] if station.member else [station.name]
    return names
