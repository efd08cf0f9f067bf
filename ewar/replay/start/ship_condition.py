"""Between a ship's entry in a battle's state, and the `condition` of its design."""

from collections.abc import Mapping
from itertools import count
from typing import Final

from attrs import evolve

from ewar import names
from ewar.files.load import from_data
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Condition, Design, Virus
from ewar.model.record.events import Json
from ewar.model.state.ship import DESTROYED, tenths
from ewar.model.terms import Fate, System

_POINTS: Final = ("hull", "structure", "armour")


def as_it_stands(design: Design, ship: Json) -> Design:
    """The design with the damage, stores and viruses that it has in a state."""
    hull, structure, armour = (
        None if ship[key] >= getattr(design, key) else ship[key] for key in _POINTS
    )
    condition = Condition(
        hull=hull,
        structure=None if structure is None else max(1, structure),
        armour=armour,
        hits=dict(ship["hits"]),
        fuel=None if ship["fuel"] >= tenths(design.fuel) else ship["fuel"] / 10,
        cargo_lost=ship["cargo_lost"],
        sensors_off=ship["sensors_off"],
        viruses=_viruses(ship["viruses"]),
        wounds=dict(ship["wounds"]),
        rads=dict(ship["rads"]),
        lost_processors=tuple(machine + 1 for machine in ship["lost_processors"]),
    )
    computer = evolve(design.computer, data=tuple(ship["data"]))
    stores = {name: ship["ammunition"].get(name, 0) for name in design.ammunition}
    return evolve(design, condition=condition, computer=computer, ammunition=stores)


def _viruses(infections: list[Json]) -> tuple[Virus, ...]:
    """Each copy of a virus rolls for itself, and a ship file needs a name for each."""
    found: dict[str, Virus] = {}
    for infection in infections:
        virus = from_data(Virus, infection["virus"])
        copies = (f"{virus.name} ({n})" if n > 1 else virus.name for n in count(1))
        name = next(name for name in copies if names.match(name, found) is None)
        found[name] = evolve(virus, name=name)
    return tuple(found.values())


def resized(ship: Json, old: Design, new: Design) -> Json:
    """A ship's entry under a design with more or less Hull, say. What it has lost stays lost."""
    ship = ship | {
        key: max(0, ship[key] + getattr(new, key) - getattr(old, key)) for key in _POINTS
    }
    if ship["fate"] != Fate.DESTROYED:
        ship["structure"] = max(1, ship["structure"])
    return ship | {"fuel": max(0, ship["fuel"] + tenths(new.fuel) - tenths(old.fuel))}


def restated(ship: Json, old: Design, new: Design, culprit: str) -> Json:
    """A ship's entry with whatever a design now says of its condition and stores, and did not.

    A virus that it gains works for the `culprit`.
    """
    was, now = old.condition, new.condition
    ship = dict(ship)
    for key in (*_POINTS, "cargo_lost", "sensors_off"):
        if (value := getattr(now, key)) != getattr(was, key):
            ship[key] = getattr(new, key) if value is None else value
    if now.lost_processors != was.lost_processors:
        ship["lost_processors"] = [machine - 1 for machine in now.lost_processors]
    if now.fuel != was.fuel:
        ship["fuel"] = tenths(new.fuel if now.fuel is None else now.fuel)
    for key in ("hits", "wounds", "rads"):
        amended = ship[key] | _amendments(getattr(was, key), getattr(now, key))
        ship[key] = {name: amount for name, amount in amended.items() if amount}
    ship["ammunition"] = ship["ammunition"] | _amendments(old.ammunition, new.ammunition)
    gone = [name for name in old.computer.data if name not in new.computer.data]
    added = [name for name in new.computer.data if name not in (*old.computer.data, *ship["data"])]
    ship["data"] = [name for name in ship["data"] if name not in gone] + added
    ship["viruses"] = _infections(ship["viruses"], was, now, culprit)
    if System.FUEL not in ship["hits"]:
        ship["leak"] = 0
    if ship["fate"] == Fate.FIGHTING and ship["hits"].get(System.POWER_PLANT) == DESTROYED:
        ship["fate"], ship["detail"] = Fate.DISABLED.value, "power plant destroyed"
    return ship


def _amendments(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, int]:
    return {key: new.get(key, 0) for key in {**old, **new} if new.get(key) != old.get(key)}


def _infections(infections: list[Json], was: Condition, now: Condition, culprit: str) -> list[Json]:
    changed = {virus.name for virus in set(was.viruses) ^ set(now.viruses)}
    fresh = {"source": culprit, "noticed": False}
    return [each for each in infections if each["virus"]["name"] not in changed] + [
        {"virus": to_data(virus), "effect": virus.strength, "held": []} | fresh
        for virus in now.viruses
        if virus.name in changed
    ]
