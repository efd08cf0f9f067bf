"""A ship in battle, and all that ties it to other ships."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

import attr

from ewar.dice.sources import Dice
from ewar.model.decisions import Actor
from ewar.model.definitions.ship import Virus
from ewar.model.record.events import Json
from ewar.model.state.crew import CrewMember, Station
from ewar.model.state.route import Route
from ewar.model.state.side import Side
from ewar.model.state.specs import CARRIED, Loadout, MountSpec, Ordnance, ShipSpec, Warhead
from ewar.model.terms import Fate, Override, Secret, System

DISABLED: Final = 2
DESTROYED: Final = 3
"""The hits that disable and destroy a system."""


class Track:
    """A system's hits."""

    def __init__(self, system: System, name: str) -> None:
        self.system = system
        self.name = name
        self.hits = 0
        self.patched = 0
        """Hits mended in battle, which come back afterwards."""
        self.holds = 0
        """How many viruses are holding it off."""

    @property
    def out(self) -> bool:
        return self.hits >= DISABLED or self.holds > 0


class Mount(Track):
    """A turret or a bay."""

    def __init__(self, spec: MountSpec) -> None:
        super().__init__(spec.system, spec.name)
        self.spec = spec
        self.gunner: Station | None = None
        self.engaging: Ship | None = None
        """This turn's target. An armed turret with none is defending."""
        self.defended = False
        """Whether it has fired point defence this turn."""


class Datacaster:
    def __init__(
        self, ship: Ship, number: int, mount: Mount, ranges: list[int | None], operator: Station
    ) -> None:
        self.ship = ship
        self.number = number
        self.mount = mount
        self.ranges = ranges
        self.operator = operator
        self.access: Access | None = None


class Access:
    """A datacaster's hold on an enemy's computer."""

    def __init__(self, target: Ship, breach: int) -> None:
        self.target = target
        self.breach = breach
        self.overrides: list[Override] = []
        self.mimicked: list[Override] = []
        """Those of the overrides that a fake shell only seems to give."""
        self.credentials = 0
        """The task chain DM on the next override."""
        self.route: Route | None = None


@attr.s(auto_attribs=True, eq=False)
class Infection:
    virus: Virus
    source: Ship
    """Whose it is: stolen data goes to this ship's side."""
    effect: int
    """That of its latest roll; until it has rolled, its Strength."""
    noticed: bool = False
    held: list[Track] = attr.Factory(list)


class Gap:
    """The range between two enemies."""

    def __init__(self, first: Ship, second: Ship, band: int, progress: int = 0) -> None:
        self.first = first
        self.second = second
        self.band = band
        self.progress = progress
        """Thrust built up toward the next band in, or (below 0) the next band out."""


class Salvo:
    """Missiles from one launch."""

    def __init__(
        self, source: Ship, ordnance: Ordnance, count: int, to_hit: int, arrives: int, expires: int
    ) -> None:
        self.source = source
        self.ordnance = ordnance
        self.count = count
        self.to_hit = to_hit
        self.arrives = arrives
        self.expires = expires
        """The last turn on which a smart missile can try."""


class Blow:
    """Damage rolled, which lands at the end of the Combat phase."""

    def __init__(self, source: Ship, warhead: Warhead | None, damage: int, radiation: bool) -> None:
        self.source = source
        self.warhead = warhead
        """None for fighting aboard, which is inside the armour."""
        self.damage = damage
        self.radiation = radiation


@attr.s(auto_attribs=True, eq=False)
class Boarding:
    target: Ship
    upper_hand: int = 0
    """1 if the boarders won the last check, -1 if the defenders did."""
    taken: bool = False
    """Whether the ship has fallen, and is theirs after one more turn."""


ANY_SIZE: Final = 1000
"""The largest program that runs, until a processor is lost."""


class Cup:
    """A ship's dice. Each purpose has its own, so that variants of a battle stay paired."""

    def __init__(self, dice: Callable[[str, str], Dice], owner: str) -> None:
        self.helm = dice(owner, "helm")
        self.attack = dice(owner, "attack")
        self.damage = dice(owner, "damage")
        self.defence = dice(owner, "defence")
        self.hits = dice(owner, "hits")
        self.warfare = dice(owner, "warfare")
        self.crew = dice(owner, "crew")


class Ship(Actor):
    """Each of its attributes is declared in `battle/ship_fields.py`."""

    def __init__(self, spec: ShipSpec, side: Side[Ship], dice: Cup, fleet_size: int) -> None:
        super().__init__(spec.name, side.friends)
        design = spec.design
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
        self.tracks = [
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
        self.headway = 0
        """The Thrust that it has spent on making for the jump limit."""
        self.docked: Ship | None = None
        self.boarding: Boarding | None = None
        self.incoming: list[Salvo] = []
        """The soonest first."""
        self.has_fired = False
        """Whether it has fired its guns, and so shown how good its gunners are."""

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
        self.blows: list[Blow] = []
        """The Combat phase clears these as it lands them."""
        self.clear_turn()

    def clear_turn(self) -> None:
        """Clear all that lasts one turn. It is spelled out, since every ship does it every turn."""
        self.decisions = 0
        self.initiative = 0
        self.rank = (0, 0, 0)
        """Its Initiative, then the Thrust and the roll-off that settle ties."""
        self.reactions = 0
        self.plotted = 0
        """The `movement` that it has been ordered to make, once every ship has its order."""
        self.spare_thrust = 0
        self.lined_up = 0
        self.fire_control = 0
        self.evasions = 0
        self.repair_help = 0
        self.restarted = False
        self.acted: CrewMember | None = None
        for mount in self.mounts:
            mount.engaging = None
            mount.defended = False

    def __repr__(self) -> str:
        return f"<Ship {self.name}>"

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
    def counts(self) -> bool:
        """Whether its capture or escape counts toward a goal. A carried craft's does not."""
        return self.joined and self.spec.wave != CARRIED

    @property
    def thrust(self) -> int:
        return 0 if self.m_drive.holds else thrust_left(self.spec.thrust, self.m_drive.hits)

    @property
    def jump_from(self) -> int:
        return self.spec.jump_from

    @property
    def to_jump_limit(self) -> int:
        """The Thrust that it has yet to spend."""
        return max(0, self.spec.jump_limit - self.headway)

    @property
    def sensor_hits(self) -> int:
        return self.sensors.hits + self.overloads

    @property
    def sensors_work(self) -> bool:
        return self.sensor_hits < DISABLED and not self.sensors.holds and not self.sensors_off

    @property
    def computer_runs(self) -> bool:
        return not (self.computer.out or self.computer_off or self.computer_broken)

    @property
    def manoeuvre_runs(self) -> bool:
        """Whether the software is running without which no Thrust is spent."""
        return self.computer_runs and not self.overridden(Override.COMPUTER)

    @property
    def infected(self) -> bool:
        """Whether its crew knows of a virus."""
        return any(infection.noticed for infection in self.infections)

    def jammed(self, turn: int) -> bool:
        return self.jammed_until >= turn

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


def thrust_left(full: int, hits: int) -> int:
    """What an M-drive gives with that many hits on it."""
    if hits >= DESTROYED:
        return 0
    thrust = max(0, full - 1) if hits else full
    return thrust // 2 if hits == DISABLED else thrust


def tenths(tons: float) -> int:
    return round(tons * 10)
