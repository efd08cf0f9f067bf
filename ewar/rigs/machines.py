"""A computer as it is built from parts. Field names are a rig's keys in a file."""

from collections.abc import Collection

from attrs import Factory, evolve, frozen

from ewar import names
from ewar.dice.codes import DieCode, WholeDice
from ewar.errors import InputError
from ewar.rigs.parts import Kind, Parts


@frozen
class Program:
    name: str
    dice: DieCode
    kind: Kind = Kind.REGULAR


@frozen
class Rig:
    """One case, and what is in it."""

    case: str
    processors: tuple[str, ...]
    memory: WholeDice
    miniature: bool = False
    programs: tuple[Program, ...] = ()
    peripherals: tuple[str, ...] = ()
    prices: dict[str, int] = Factory(dict)
    """The full-size price of any peripheral that is not the catalogue's cheapest model."""
    archetype: str | None = None


def spelled(what: str, typed: str, known: Collection[str]) -> str:
    """A part's name as the catalogue spells it. Raises InputError if it has no such part."""
    try:
        return typed if typed in known else names.spelled(what, typed, known)
    except ValueError as error:
        raise InputError(str(error)) from None


def catalogued(rig: Rig, parts: Parts) -> Rig:
    """The rig with the catalogue's spelling of each part. Raises InputError for unknown ones."""
    faults: list[str] = []

    def find(what: str, typed: str, known: Collection[str]) -> str:
        try:
            return spelled(what, typed, known)
        except InputError as error:
            faults.append(str(error))
            return typed

    peripherals = tuple(find("peripheral", name, parts.peripherals) for name in rig.peripherals)
    found = evolve(
        rig,
        case=find("case", rig.case, parts.cases),
        processors=tuple(find("processor", name, parts.processors) for name in rig.processors),
        peripherals=peripherals,
        prices={
            find("fitted peripheral", name, peripherals): price
            for name, price in rig.prices.items()
        },
        archetype=rig.archetype and find("archetype", rig.archetype, parts.archetypes),
    )
    faults += [f"the price of {name} is below 0" for name, paid in rig.prices.items() if paid < 0]
    if faults:
        raise InputError(*dict.fromkeys(faults))
    return found
