"""What every crew can work out before a battle. It follows from the scenario alone."""

from typing import Final, final

from ewar.doctrine.firepower import Battery, gunners
from ewar.doctrine.odds import Odds
from ewar.model.battle import Battle
from ewar.model.doctrines import Morale
from ewar.model.scenario import Side
from ewar.model.ship import Ship
from ewar.model.specs import Ordnance, Warhead
from ewar.model.tables import Tables
from ewar.model.terms import WeaponKind

NEVER: Final = 1_000_000
"""A threshold, or a turn, that is never reached."""
USUAL_MORALE: Final = Morale(flee=75, jump=60, surrender=90, odds=10)


@final
class Thresholds:
    """A side's morale: its own figures, then its doctrine's, then the usual ones."""

    def __init__(self, side: Side) -> None:
        sources = [side.morale or Morale(), side.doctrine.morale, USUAL_MORALE]
        self.flee = _first([each.flee for each in sources])
        self.jump = _first([each.jump for each in sources])
        self.surrender = _first([each.surrender for each in sources])
        self.odds = _first([each.odds for each in sources])


def _first(values: list[object]) -> int:
    given = next(value for value in values if value is not None)
    return given if isinstance(given, int) else NEVER


@final
class Profile:
    """One ship's constants. `frame`, `jump_turn` and `seen` are known to its enemies too."""

    def __init__(self, odds: Odds, ship: Ship) -> None:
        spec, design = ship.spec, ship.spec.design
        self.odds = odds
        self.spec = spec
        self.frame: int = design.hull + design.structure
        self.jump_turn: int = (design.jump and design.can_jump_from_turn) or NEVER
        self.launchers = any(mount.launchers > 0 for mount in spec.mounts)
        self.has_data = bool(design.computer.data)
        self.thresholds = Thresholds(ship.force.side)
        self._own: dict[int, Battery] = {}
        self._seen: dict[int, Battery] = {}

    def own(self, target: Ship) -> Battery:
        """Its weapons against a target, as its own side knows them."""
        battery = self._own.get(_protection(target))
        if battery is None:
            battery = Battery(self.odds, self.spec, gunners(self.spec), target)
            self._own[_protection(target)] = battery
        return battery

    def seen(self, target: Ship) -> Battery:
        """The same, as its enemies take them to be."""
        battery = self._seen.get(_protection(target))
        if battery is None:
            skills = [self.odds.tables.rules.assumptions.skill] * len(self.spec.mounts)
            battery = Battery(self.odds, self.spec, skills, target)
            self._seen[_protection(target)] = battery
        return battery


def _protection(target: Ship) -> int:
    return target.armour * 2 + (1 if target.spec.reflec else 0)


@final
class Staff:
    """The tables of one scenario. They are filled as they are needed, and never change."""

    def __init__(self, battle: Battle) -> None:
        self.tables = battle.tables
        self.odds = Odds(battle.tables)
        self.profiles = [Profile(self.odds, ship) for ship in battle.ships]
        self.usual_missile = _usual_missile(battle.tables)
        """What an enemy's racks are taken to hold, until a salvo shows."""
        self.courses: dict[tuple[int, int, int], tuple[float, float, float]] = {}
        """How a virus is likely to fare; see `payloads`."""

    def profile(self, ship: Ship) -> Profile:
        return self.profiles[ship.spec.index]


def _usual_missile(tables: Tables) -> Ordnance:
    name, missile = next(iter(tables.rules.missiles.items()))
    dice = missile.damage
    warhead = Warhead(name, dice.count, dice.sides, dice.plus, WeaponKind.LAUNCHER, False, None)
    return Ordnance(name, warhead, missile.smart)


_RECENT: Final[list[Staff]] = []
_MOST_RECENT: Final = 8


def staff_for(battle: Battle) -> Staff:
    """The staff of a battle's scenario. It is kept here so that a doctrine holds no state."""
    for staff in _RECENT:
        if staff.tables is battle.tables:
            return staff
    staff = Staff(battle)
    _RECENT[:] = [staff, *_RECENT[: _MOST_RECENT - 1]]
    return staff
