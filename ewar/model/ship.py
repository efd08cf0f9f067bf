"""A ship in battle."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from ewar.dice.sources import Dice
from ewar.model.choices import Actor
from ewar.model.crew import CrewMember, Station
from ewar.model.engagement import Blow, Boarding, Gap, Salvo
from ewar.model.events import Json
from ewar.model.fittings import DESTROYED, DISABLED, Datacaster, Mount, Track
from ewar.model.footholds import Infection
from ewar.model.force import Side
from ewar.model.specs import Loadout, ShipSpec
from ewar.model.terms import Fate, Override, Secret, System

ANY_SIZE: Final = 1000
"""The largest program that runs, until a processor is lost."""


@mypyc_attr(acyclic=True)
class Cup:
    """A ship's dice. Each purpose has its own, so that variants of a battle stay paired."""

    def __init__(
        self, helm: Dice, attack: Dice, damage: Dice, defence: Dice, hits: Dice, warfare: Dice,
        crew: Dice,
    ) -> None:  # fmt: skip
        self.helm = helm
        self.attack = attack
        self.damage = damage
        self.defence = defence
        self.hits = hits
        self.warfare = warfare
        self.crew = crew


class Ship(Actor):
    def __init__(self, spec: ShipSpec, side: Side, dice: Cup, fleet_size: int) -> None:
        design = spec.design
        self.name = spec.name
        self.friends = side.friends
        self.spec = spec
        self.side = side
        self.dice = dice
        self.fate = Fate.FIGHTING
        self.detail = ""
        self.joined = False
        self.active = False
        """Whether it has joined the battle and is still fighting."""
        self.gaps: list[Gap | None] = [None] * fleet_size

        self.hull = design.hull
        self.structure = design.structure
        self.armour = design.armour
        self.sensors = Track(System.SENSORS, "sensors")
        self.bridge = Track(System.BRIDGE, "bridge")
        self.power_plant = Track(System.POWER_PLANT, "power plant")
        self.m_drive = Track(System.M_DRIVE, "m-drive")
        self.j_drive = Track(System.J_DRIVE, "j-drive")
        self.tank = Track(System.FUEL, "fuel")
        self.hold = Track(System.HOLD, "hold")
        self.computer = Track(System.COMPUTER, "computer")
        self.mounts = [Mount(mount) for mount in spec.mounts]
        self._tracks = [
            self.sensors,
            self.bridge,
            self.power_plant,
            self.m_drive,
            self.j_drive,
            self.tank,
            self.hold,
            self.computer,
            *self.mounts,
        ]
        self.datacasters: list[Datacaster] = []
        self.overloads = 0
        self.fuel = tenths(design.fuel)
        self.leak = 0
        """Fuel is kept in tenths of a ton, so a leak of n tons an hour is n a turn."""
        self.cargo_lost = 0
        self.ammunition = design.ammunition.copy()

        self.crew = [CrewMember(member) for member in spec.crew]
        self.stations: list[Station] = []
        self.captain: Station | None = None
        self.pilot: Station | None = None
        self.engineer: Station | None = None
        self.sensors_operator: Station | None = None
        self.computer_officer: Station | None = None
        self.damage_control: Station | None = None
        self.screens_operator: Station | None = None
        self.settled = spec.settled
        """Whether nobody holds two posts, or has any cause to change theirs."""

        self.rolled_initiative = 0
        self.roll_off = 0
        """Settles ties; 0 until Initiative is rolled."""
        self.leadership = 0
        self.movement = 0
        """The Thrust that it last spent: closing above 0, opening below."""
        self.docked: Ship | None = None
        self.boarding: Boarding | None = None
        self.incoming: list[Salvo] = []
        """The soonest first."""

        self.loadout: Loadout = spec.loadouts[0]
        self.largest_program = ANY_SIZE
        self.lost_processors: list[int] = []
        """For each processor that heat has cost it, the index of the machine."""
        self.sensors_off = False
        self.computer_off = False
        self.computer_broken = False
        self.locks: list[Ship] = []
        self.jammed_until = 0
        self.intruders: list[Datacaster] = []
        self.infections: list[Infection] = []
        self.data = list(design.computer.data)
        self.charts: dict[str, Json] = {}
        """What it has learned of each enemy's network. An entry is replaced, never changed."""
        self.revealed: dict[str, list[Secret]] = {}
        """What each enemy side has learned of it."""

        # The rest lasts one turn, and so is never saved.
        self.decisions = 0
        self.initiative = 0
        self.rank = 0
        self.reactions = 0
        self.spare_thrust = 0
        self.lined_up = 0
        self.fire_control = 0
        self.evasions = 0
        self.repair_help = 0
        self.restarted = False
        self.acted: CrewMember | None = None
        self.blows: list[Blow] = []

    def __repr__(self) -> str:
        return f"<Ship {self.name}>"

    def tracks(self) -> list[Track]:
        return self._tracks

    def gap(self, enemy: Ship) -> Gap:
        gap = self.gaps[enemy.spec.index]
        assert gap is not None, "only enemies that have both joined have a range"
        return gap

    def band(self, enemy: Ship) -> int:
        return self.gap(enemy).band

    def faces(self, other: Ship) -> bool:
        """Whether the other is an enemy that is in the fight."""
        return other.active and self.gaps[other.spec.index] is not None

    @property
    def thrust(self) -> int:
        hits = self.m_drive.hits
        if hits >= DESTROYED or self.m_drive.holds:
            return 0
        thrust = max(0, self.spec.thrust - 1) if hits else self.spec.thrust
        return thrust // 2 if hits == DISABLED else thrust

    @property
    def sensor_hits(self) -> int:
        return self.sensors.hits + self.overloads

    @property
    def sensors_work(self) -> bool:
        return self.sensor_hits < DISABLED and not self.sensors.holds and not self.sensors_off

    @property
    def computer_runs(self) -> bool:
        return not (self.computer.out or self.computer_off or self.computer_broken)

    def overridden(self, override: Override) -> bool:
        return bool(self.intruders) and self.overrider(override) is not None

    def overrider(self, override: Override) -> Datacaster | None:
        for intruder in self.intruders:
            access = intruder.access
            if access and override in access.overrides and override not in access.mimicked:
                return intruder
        return None

    def guard(self, level: int) -> int:
        """The level at which Security or ICE of that level is running."""
        return level if level <= self.largest_program and self.computer_runs else 0

    def running(self, level: int) -> int:
        """The level at which any other program of that level is running."""
        return 0 if not level or self.overridden(Override.COMPUTER) else self.guard(level)

    @property
    def security(self) -> int:
        """ICE counts as Security of its level, and the better applies."""
        return max(self.guard(self.spec.security), self.guard(self.spec.ice))

    def stock(self, ammunition: str) -> int:
        return self.ammunition.get(ammunition, 0)


def tenths(tons: float) -> int:
    return round(tons * 10)
