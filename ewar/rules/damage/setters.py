"""Setting a ship's state outright: the one way in for a file's condition, a branch and a GM.

Values are as a ship file writes them. Whoever has set some calls `take_effect` afterwards.
"""

from typing import Any, Final, Generic, TypeVar

from attrs import evolve

from ewar import names
from ewar.errors import InputError
from ewar.limits import MOST_NAME_LENGTH
from ewar.model.definitions.ship import MOST_HARM, MOST_STRENGTH, Design, Virus
from ewar.model.state.battle import Battle
from ewar.model.state.ship import DESTROYED, Infection, Ship, tenths
from ewar.model.terms import ADJACENT, BANDS, SAND, Band, Fate, Goal
from ewar.rules.damage.casualties import assess
from ewar.rules.damage.dependencies import release
from ewar.rules.damage.heat import lose_processors
from ewar.rules.damage.hits import fate_by_damage, take_stock
from ewar.rules.turn.fates import cast_off, share_fate

Value = TypeVar("Value")

MOST: Final = 1_000_000
"""The limit of a number that has no other."""


def take_effect(battle: Battle, ship: Ship) -> None:
    """Bring about whatever follows from what was set, even for a ship that has yet to join."""
    if ship.active:
        take_stock(battle, ship)
    elif ship.fate is Fate.FIGHTING:
        ship.fate, _ = fate_by_damage(ship)
        if ship.fate is not Fate.FIGHTING:
            share_fate(battle, ship)


def set_band(ship: Ship, enemy: Ship, band: Band) -> None:
    """A range that is set starts afresh, with no Thrust built up toward the next band."""
    gap = ship.gap(enemy)
    gap.band, gap.progress = BANDS.index(band), 0
    if ship.docked is enemy and gap.band != ADJACENT:
        cast_off(ship)


class Setter(Generic[Value]):
    """Reads and sets one field of a ship. `name` is the field's, or that of an entry in it."""

    kind: type | None = None
    """What a GM types for it. None if only a file can say it."""
    entry = ""
    """What its entries are called, if it has any."""

    def entries(self, ship: Ship) -> list[str]:
        return []

    def most(self, ship: Ship, name: str) -> int:
        return MOST

    def get(self, ship: Ship, name: str) -> Value:
        value: Value = getattr(ship, name)
        return value

    def set(self, battle: Battle, ship: Ship, name: str, value: Value) -> None:
        setattr(ship, name, value)

    def stated(self, ship: Ship, name: str, saved: object) -> object:
        """The field as a ship file would state it now, and so within a file's limits."""
        return saved

    def restate(self, battle: Battle, ship: Ship, name: str, was: Any, now: Any) -> None:
        """Set what a ship file states now and did not before. None is the design's whole figure."""
        self.set(battle, ship, name, getattr(ship.spec.design, name) if now is None else now)

    def resize(self, battle: Battle, ship: Ship, name: str, was: Design) -> None:
        """Follow a change from a design with more or less of it. What was lost stays lost."""


class SwitchSetter(Setter[bool]):
    kind: type | None = bool


class NumberSetter(Setter[int]):
    kind: type | None = int

    def __init__(self, limit: int = MOST) -> None:
        self.limit = limit

    def most(self, ship: Ship, name: str) -> int:
        return self.limit


class PointsSetter(NumberSetter):
    """Points left of the design's figure of the same name. A file leaves it out if whole."""

    def __init__(self, least: int = 0) -> None:
        super().__init__()
        self.least = least
        """The fewest that a ship can have and be in one piece."""

    def most(self, ship: Ship, name: str) -> int:
        whole: int = getattr(ship.spec.design, name)
        return whole

    def stated(self, ship: Ship, name: str, saved: object) -> object:
        left = self.get(ship, name)
        return max(self.least, left) if left < self.most(ship, name) else None

    def resize(self, battle: Battle, ship: Ship, name: str, was: Design) -> None:
        if ship.fate is not Fate.DESTROYED:
            lost: int = getattr(was, name) - self.get(ship, name)
            self.set(battle, ship, name, max(self.least, self.most(ship, name) - lost))


class FuelSetter(Setter[int | float]):
    """Tons. A destroyed tank holds none."""

    kind: type | None = float

    def get(self, ship: Ship, name: str) -> float:
        return ship.fuel / 10

    def set(self, battle: Battle, ship: Ship, name: str, value: int | float) -> None:
        ship.fuel = 0 if ship.tank.hits >= DESTROYED else tenths(value)

    def stated(self, ship: Ship, name: str, saved: object) -> object:
        return self.get(ship, name) if ship.fuel < tenths(ship.spec.design.fuel) else None

    def resize(self, battle: Battle, ship: Ship, name: str, was: Design) -> None:
        lost = tenths(was.fuel) - ship.fuel
        self.set(battle, ship, name, max(0, tenths(ship.spec.design.fuel) - lost) / 10)


class TallySetter(NumberSetter):
    """A number for each of several things aboard. A file leaves out those at 0."""

    def restate(self, battle: Battle, ship: Ship, name: str, was: Any, now: Any) -> None:
        entries = self.entries(ship)
        for typed in was | now:
            entry = names.match(typed, entries)
            if entry is None and typed in now:
                fault = names.unknown(self.entry, typed, entries)
                raise InputError(f"{ship.name}'s condition: {fault}")
            if entry is not None and was.get(typed) != now.get(typed):
                self.set(battle, ship, entry, now.get(typed, 0))


class HitsSetter(TallySetter):
    entry = "system"

    def entries(self, ship: Ship) -> list[str]:
        return [track.name for track in ship.tracks]

    def get(self, ship: Ship, name: str) -> int:
        return ship.tracks[self.entries(ship).index(name)].hits

    def set(self, battle: Battle, ship: Ship, name: str, value: int) -> None:
        """A holed tank leaks, and a destroyed one is empty."""
        track = ship.tracks[self.entries(ship).index(name)]
        track.hits = value
        if track is not ship.tank:
            return
        if value >= DESTROYED:
            ship.fuel = ship.leak = 0
        elif not value:
            ship.leak = 0
        elif not ship.leak:
            ship.leak = ship.dice.hits.roll(1, 6)

    def stated(self, ship: Ship, name: str, saved: object) -> object:
        """A drive that the ship lacks has a track all the same."""
        lacking = {
            ship.m_drive: not ship.spec.design.thrust,
            ship.j_drive: not ship.spec.design.jump,
        }
        return {it.name: it.hits for it in ship.tracks if it.hits and not lacking.get(it)}


class CrewSetter(TallySetter):
    """One kind of harm to each crew member: the attribute `wounds`, or `rads`."""

    entry = "crew member"

    def __init__(self, harm: str) -> None:
        super().__init__()
        self.harm = harm

    def entries(self, ship: Ship) -> list[str]:
        return [member.name for member in ship.crew]

    def get(self, ship: Ship, name: str) -> int:
        taken: int = getattr(ship.crew[self.entries(ship).index(name)], self.harm)
        return taken

    def set(self, battle: Battle, ship: Ship, name: str, value: int) -> None:
        member = ship.crew[self.entries(ship).index(name)]
        setattr(member, self.harm, value)
        assess(battle, ship, member)

    def stated(self, ship: Ship, name: str, saved: Any) -> object:
        return {member: min(taken, MOST_HARM[self.harm]) for member, taken in saved.items()}


class AmmunitionSetter(TallySetter):
    entry = "ammunition"

    def entries(self, ship: Ship) -> list[str]:
        carried = [SAND, *[each.name for each in ship.spec.ordnance], *ship.ammunition]
        return list(dict.fromkeys(carried))

    def get(self, ship: Ship, name: str) -> int:
        return ship.stock(name)

    def set(self, battle: Battle, ship: Ship, name: str, value: int) -> None:
        ship.ammunition[name] = value

    def stated(self, ship: Ship, name: str, saved: object) -> object:
        stocked = [kind for kind, rounds in ship.ammunition.items() if rounds]
        return {kind: ship.stock(kind) for kind in (*ship.spec.design.ammunition, *stocked)}


class LocksSetter(Setter[str]):
    """The enemies that it has locked, with commas between them, or `none`."""

    kind: type | None = str

    def get(self, ship: Ship, name: str) -> str:
        return ", ".join([enemy.name for enemy in ship.locks]) or "none"

    def set(self, battle: Battle, ship: Ship, name: str, value: str) -> None:
        listed, enemies = value.strip("[] "), [enemy.name for enemy in ship.side.enemies]
        typed = [listed] if names.match(listed, enemies) else listed.split(",")
        targets = [] if names.key(listed) in ("", "none") else typed
        locked = [names.spelled("enemy", each.strip(), enemies) for each in targets]
        if locked and not ship.sensors_work:
            raise ValueError("a lock needs the ship's own sensors on and working")
        ship.locks = [enemy for enemy in ship.side.enemies if enemy.name in locked]


class RangeSetter(Setter[Band]):
    """Its range to one enemy, or to them all."""

    kind: type | None = Band
    entry = "enemy"

    def entries(self, ship: Ship) -> list[str]:
        return [enemy.name for enemy in ship.side.enemies]

    def get(self, ship: Ship, name: str) -> Band:
        return BANDS[ship.band(self._enemies(ship, name)[0])]

    def set(self, battle: Battle, ship: Ship, name: str, value: Band) -> None:
        if not ship.side.enemies:
            raise ValueError(f"{ship.name} has no enemy in the fight")
        for enemy in self._enemies(ship, name):
            set_band(ship, enemy, value)

    def _enemies(self, ship: Ship, name: str) -> list[Ship]:
        return [enemy for enemy in ship.side.enemies if enemy.name == name] or ship.side.enemies


class ProcessorsSetter(Setter[tuple[int, ...]]):
    """A file numbers a rig's machines from 1."""

    def stated(self, ship: Ship, name: str, saved: object) -> object:
        return tuple([machine + 1 for machine in ship.lost_processors])

    def set(self, battle: Battle, ship: Ship, name: str, value: tuple[int, ...]) -> None:
        lose_processors(battle, ship, [machine - 1 for machine in value])


class DataSetter(Setter[tuple[str, ...]]):
    def stated(self, ship: Ship, name: str, saved: object) -> object:
        return tuple(ship.data)

    def restate(self, battle: Battle, ship: Ship, name: str, was: Any, now: Any) -> None:
        kept = [each for each in ship.data if each in now or each not in was]
        ship.data = kept + [each for each in now if each not in was and each not in kept]


class VirusesSetter(Setter[tuple[Virus, ...]]):
    def stated(self, ship: Ship, name: str, saved: object) -> object:
        """Each copy of a virus rolls for itself, and a ship file needs a name for each."""
        found: dict[str, Virus] = {}
        for infection in ship.infections:
            virus = infection.virus
            label, copy = virus.name[:MOST_NAME_LENGTH].strip(), 1
            while names.match(label, found) is not None:
                copy += 1
                label = f"{virus.name[: MOST_NAME_LENGTH - 10]} ({copy})"
            found[label] = evolve(virus, name=label, strength=min(virus.strength, MOST_STRENGTH))
        return tuple(found.values())

    def restate(self, battle: Battle, ship: Ship, name: str, was: Any, now: Any) -> None:
        changed = {virus.name for virus in (*was, *now) if (virus in was) != (virus in now)}
        for infection in ship.infections:
            if infection.virus.name in changed:
                release(infection)
        source = _likeliest_culprit(battle, ship)
        ship.infections = [each for each in ship.infections if each.virus.name not in changed] + [
            Infection(virus, source, virus.strength) for virus in now if virus.name in changed
        ]


def _likeliest_culprit(battle: Battle, ship: Ship) -> Ship:
    """A virus that a file gives a ship works for an enemy: one after data, if there is one."""
    enemies = [other for other in battle.ships if other.side.name not in ship.friends]
    after_data = [other for other in enemies if {Goal.STEAL, Goal.ERASE} & {*other.side.goals}]
    return (after_data or enemies or [ship])[0]
