"""A ship as its file describes it. Field names are the ship file's keys."""

from __future__ import annotations

import builtins
import re
from typing import Any, ClassVar, Self

from attrs import Factory, field, frozen

from ewar import names
from ewar.limits import MOST_NUMBER, MOST_TURNS
from ewar.model.definitions.network import Network
from ewar.model.figures.hacking import NativeSkills
from ewar.model.terms import ICE, Payload, Post, Screen, Skill, System
from ewar.rigs.machines import Rig

VIRUS_SYSTEMS = (
    System.SENSORS,
    System.BRIDGE,
    System.POWER_PLANT,
    System.M_DRIVE,
    System.J_DRIVE,
    System.FUEL,
    System.TURRET,
    System.BAY,
    System.COMPUTER,
)
NEVER_HELD_OFF = (System.POWER_PLANT, System.COMPUTER)
SYSTEM_WORDS = {
    System.M_DRIVE: ("manoeuvre drive", "manoeuvre"),
    System.J_DRIVE: ("jump drive",),
    System.POWER_PLANT: ("p-plant", "power"),
    System.SENSORS: ("sensor",),
    System.HOLD: ("cargo",),
}
"""The other things that players call them."""

TONS_A_HARDPOINT = 100

BASIC_SOFTWARE = ("Library", "Manoeuvre", "Intellect")
"""What ship descriptions list, though it does nothing in a battle."""

_LEVELLED = re.compile(r"(.*?[^\s/_:-])[\s/_:-]*(\d{1,2})(?<!\d{3})")
_TECH_LEVELS = (0, 30)
_TONS = ("t", "ton", "tons", "dton", "dtons")
_ICE_IN_FULL = ("Intrusion Counter Measures", "Intrusion Countermeasures Electronics")


def ranged(least: int, most: int, default: object, **metadata: object) -> Any:
    """A field whose numbers a file must keep within these limits."""
    return field(default=default, metadata={"range": (least, most), **metadata})


def prose() -> Any:
    return field(default="", metadata={"also": ("notes", "description")})


def _tech_level() -> Any:
    return ranged(*_TECH_LEVELS, None, also=("tech level",))


def _by_tonnage(tons_each: int, least: int) -> Any:
    return Factory(lambda design: max(least, design.tons // tons_each), takes_self=True)


def _usual_fuel(design: Design) -> float:
    return design.tons * (5 * design.jump + 1) / 50


def _characteristic(in_full: str) -> Any:
    return ranged(0, 30, 7, also=(in_full,))


@frozen
class Task:
    """One thing that a virus does: `damage m-drive`, `shutdown turret 2`, `steal Flight Plan`."""

    payload: Payload
    subject: str
    """A system, or the name of some data."""
    number: int = 0
    """Which turret or bay; 0 for one at random."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError if the text is not a task that a virus can have."""
        words = re.sub(r"(?i)^shut[\s_-]+down", "shutdown", text).split(maxsplit=1)
        if len(words) == 1:
            words = re.split("[_-]", words[0], maxsplit=1)
        if len(words) < 2 or not words[1]:
            raise ValueError(f"'{text}' is not a task; write one like 'damage m-drive'")
        verb, subject = words[0], words[1].strip()
        if (payload := names.match(verb, Payload)) is None:
            raise ValueError(names.unknown("virus task", verb, Payload))
        if payload in (Payload.STEAL, Payload.ERASE):
            return cls(payload, subject)
        word = subject.rstrip("0123456789")
        meant = (s for s in VIRUS_SYSTEMS if names.match(word, (s, *SYSTEM_WORDS.get(s, ()))))
        system, number = next(meant, None), int(subject[len(word) :][:9] or 0)
        if system is None or (number and system not in (System.TURRET, System.BAY)):
            raise ValueError(names.unknown("system", subject, VIRUS_SYSTEMS))
        if payload is Payload.SHUTDOWN and system in NEVER_HELD_OFF:
            raise ValueError(f"a virus cannot hold the {system} off, though it can damage it")
        return cls(payload, system.value, number)

    def __str__(self) -> str:
        return f"{self.payload} {self.subject}" + (f" {self.number}" if self.number else "")


@frozen
class Virus:
    name: str
    tl: int = field(metadata={"range": _TECH_LEVELS})
    """A computer of any other TL is immune to it."""
    strength: int = field(metadata={"range": (0, 50)})
    tasks: tuple[Task, ...] = field(metadata={"also": ("task",)})

    def __attrs_post_init__(self) -> None:
        if not self.tasks:
            raise ValueError(f"the virus '{self.name}' needs at least one task")


@frozen
class Software:
    """A program at a level, written `Intrusion/3`."""

    name: str
    level: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError if the text is not a name and a level."""
        if basic := names.match(text, BASIC_SOFTWARE):
            return cls(basic, 0)
        if not (found := _LEVELLED.fullmatch(text)):
            raise ValueError(f"'{text}' is not a program and its level; write one like Security/2")
        return cls(ICE if names.match(found[1], _ICE_IN_FULL) else found[1], int(found[2]))

    def __str__(self) -> str:
        return f"{self.name}/{self.level}"


@frozen
class Electronics:
    SHORT: ClassVar[str] = "suite"

    suite: str = "Standard"
    tl: int | None = _tech_level()
    """Left out, the suite's own."""


@frozen
class Computer:
    model: int = 1
    tl: int | None = _tech_level()
    """Left out, the model's own."""
    bis: bool = False
    fib: bool = False
    unfamiliar: int = ranged(0, 30, 0)
    """Added to the difficulty of hacking an alien or custom computer."""
    software: tuple[Software, ...] = field(default=(), metadata={"also": ("programs",)})
    stored: tuple[Software, ...] = ()
    """Programs that are only kept: they take memory, and need not fit a processor."""
    viruses: tuple[Virus, ...] = ()
    data: tuple[str, ...] = ()
    """Named data, which an enemy may steal or erase."""
    rig: tuple[Rig, ...] = ()
    """The machines that it runs on. Left out, the cheapest legal ones are fitted on loading."""


@frozen
class Member:
    """A named member of the crew."""

    name: builtins.str
    post: tuple[Post, ...] = field(default=(Post.PASSENGER,), metadata={"also": ("posts", "role")})
    str: builtins.int = _characteristic("strength")
    dex: builtins.int = _characteristic("dexterity")
    end: builtins.int = _characteristic("endurance")
    int: builtins.int = _characteristic("intelligence")
    edu: builtins.int = _characteristic("education")
    soc: builtins.int = _characteristic("social standing")
    skills: dict[Skill, builtins.int] = ranged(-3, 20, Factory(dict))
    native: NativeSkills | None = None
    """Statistics for the other hacking systems, in place of converted ones."""


@frozen
class Crew:
    skill: int = ranged(-3, 20, 1)
    """The level, in every skill, of everyone not named."""
    only: bool = False
    """Whether the named members are the whole crew."""
    members: tuple[Member, ...] = ()
    captain: bool = False
    """Whether to add a captain, if no member is one."""
    marines: int = ranged(0, 10_000, 0)
    size: int = ranged(0, 10_000, 0)
    """Spare hands are added until the crew, marines included, is this large."""
    passengers: int = ranged(0, 10_000, 0)


@frozen
class Condition:
    """What is already wrong with a ship when the battle opens."""

    hull: int | None = ranged(0, 100_000, None)
    structure: int | None = ranged(1, 100_000, None)
    armour: int | None = ranged(0, 100, None)
    hits: dict[str, int] = ranged(0, 3, Factory(dict))
    """By system: `sensors`, `m-drive`, `turret 2`, `bay 1` and so on."""
    fuel: float | None = ranged(0, 1_000_000, None, units=_TONS)
    """Tons left."""
    cargo_lost: int = ranged(0, 100, 0, units=("%",))
    """Percent."""
    sensors_off: bool = False
    viruses: tuple[Virus, ...] = ()
    """Those that infect its computer."""
    wounds: dict[str, int] = ranged(0, 1_000_000, Factory(dict))
    """Damage taken, by crew member."""
    rads: dict[str, int] = ranged(0, 100_000_000, Factory(dict))
    lost_processors: tuple[int, ...] = ()
    """For each processor that has burned out, the number of its machine in the rig, from 1."""


@frozen
class Design:
    name: str
    tons: int = field(metadata={"range": (1, 1_000_000), "units": _TONS, "also": ("tonnage",)})
    note: str = prose()
    """Where the figures come from, or anything else worth saying."""
    tl: int | None = _tech_level()
    cost: int | None = ranged(0, MOST_NUMBER, None)
    """The published price in credits, if there is one."""
    hull: int = ranged(0, 100_000, _by_tonnage(50, least=0), also=("hull points",))
    structure: int = ranged(1, 100_000, _by_tonnage(50, least=1), also=("structure points",))
    hardpoints: int = ranged(0, 10_000, _by_tonnage(TONS_A_HARDPOINT, least=1))
    armour: int = ranged(0, 100, 0)
    reflec: bool = False
    stealth: bool = False
    thrust: int = ranged(0, 50, 0, units=("G",), also=("m-drive", *SYSTEM_WORDS[System.M_DRIVE]))
    jump: int = ranged(0, 9, 0, units=("J",), also=("j-drive", "jump drive"))
    fuel: float = ranged(0, 1_000_000, Factory(_usual_fuel, takes_self=True), units=_TONS)
    """Tons. Left out, enough for its longest jump, and 2% of its tonnage besides."""
    unrefined_fuel: bool = False
    electronics: Electronics = field(default=Electronics(), metadata={"also": ("sensors",)})
    computer: Computer = Computer()
    network: Network | None = None
    turrets: tuple[tuple[str, ...], ...] = ()
    bays: tuple[str, ...] = ()
    screens: tuple[Screen, ...] = ()
    ammunition: dict[str, int] = ranged(0, 1_000_000, Factory(dict), also=("ammo",))
    """`sand`, and missiles by kind: `smart missiles`, `standard missiles`, `nuclear missiles`."""
    crew: Crew = Crew()
    craft: tuple[Design, ...] = ()
    """Carried craft, each with a name that is unique in the scenario."""
    condition: Condition = Condition()
    can_jump_from_turn: int | None = ranged(1, MOST_TURNS, None)
    """The turn from which it is clear to jump and has its plot."""
