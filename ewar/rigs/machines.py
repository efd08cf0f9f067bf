"""A computer as it is built from parts. Field names are a rig's keys in a file."""

import re
from collections.abc import Collection

from attrs import Factory, evolve, frozen

from ewar import names
from ewar.dice.codes import DieCode, WholeDice
from ewar.errors import InputError
from ewar.rigs.figures import AdvancedSkill
from ewar.rigs.parts import MAKERS, NICKNAMES, Parts, ProgramKind

_TRIMMINGS = rf"^(?:{'|'.join(MAKERS)})|(?:series)?(?:computer)?(?:processor|case)?$"


def _kind_by_name(program: "RigProgram") -> ProgramKind:
    """The D6 rules write an advanced skill after `(A)`, and a specialisation after a colon."""
    skill, colon, _ = program.name.partition(":")
    if names.key(skill).startswith("(a)") or names.match(skill, AdvancedSkill):
        return ProgramKind.ADVANCED
    return ProgramKind.SPECIALISED if colon else ProgramKind.REGULAR


@frozen
class RigProgram:
    name: str
    dice: DieCode
    kind: ProgramKind = Factory(_kind_by_name, takes_self=True)
    """Left out, it is advanced or specialised if its name is written as such a skill's is."""


@frozen
class Rig:
    """One case, and what is in it."""

    case: str
    processors: tuple[str, ...]
    memory: WholeDice
    miniature: bool = False
    programs: tuple[RigProgram, ...] = ()
    peripherals: tuple[str, ...] = ()
    prices: dict[str, int] = Factory(dict)
    """The full-size price of any peripheral that is not the catalogue's cheapest model."""
    archetype: str | None = None


def part(what: str, typed: str, known: Collection[str]) -> str:
    """A part's name as the catalogue spells it. Raises InputError if it has none such."""
    if typed in known:
        return typed
    if not names.match(typed, known):
        meant = NICKNAMES.get(_bare(typed), _bare(typed))
        typed = next((name for name in known if _bare(name) == meant), typed)
    return names.spelled(what, typed, known)


def _bare(name: str) -> str:
    """`novaii` for `TaggeCo NovaII-Series Processor`."""
    return re.sub(_TRIMMINGS, "", names.key(name))


def catalogued(rig: Rig, parts: Parts) -> Rig:
    """The rig with the catalogue's spelling of each part. Raises InputError for unknown ones."""
    faults: list[str] = []

    def find(what: str, typed: str, known: Collection[str]) -> str:
        try:
            return part(what, typed, known)
        except InputError as error:
            faults.append(str(error))
            return typed

    peripherals = tuple(find("peripheral", name, parts.peripherals) for name in rig.peripherals)
    found = evolve(
        rig,
        case=find("case", rig.case, parts.cases),
        processors=tuple(find("processor", name, parts.processors) for name in rig.processors),
        peripherals=peripherals,
        prices={find("fitted peripheral", it, peripherals): rig.prices[it] for it in rig.prices},
        archetype=rig.archetype and find("archetype", rig.archetype, parts.archetypes),
    )
    faults += [f"the price of {name} is below 0" for name, paid in rig.prices.items() if paid < 0]
    if faults:
        raise InputError(*dict.fromkeys(faults))
    return found
