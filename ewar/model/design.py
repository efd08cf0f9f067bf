"""A ship as its file describes it. Field names are the ship file's keys."""

from __future__ import annotations

import builtins
from typing import Self

from attrs import Factory, frozen

from ewar import names
from ewar.model.network import NativeSkills, Network
from ewar.model.terms import Payload, Post, Screen, Skill, System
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
        words = text.replace("shut down", "shutdown").split(maxsplit=1)
        if len(words) < 2:
            raise ValueError(f"'{text}' is not a task; write one like 'damage m-drive'")
        verb, subject = words[0], words[1].strip()
        if (payload := names.match(verb, Payload)) is None:
            raise ValueError(names.unknown("virus task", verb, Payload))
        if payload in (Payload.STEAL, Payload.ERASE):
            return cls(payload, subject)
        word = subject.rstrip("0123456789")
        system, number = names.match(word, VIRUS_SYSTEMS), int(subject[len(word) :][:9] or 0)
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
    tl: int
    """It runs only on a computer of exactly this TL."""
    strength: int
    tasks: tuple[Task, ...]


@frozen
class Software:
    """A program at a level, written `Intrusion/3`."""

    name: str
    level: int

    def __str__(self) -> str:
        return f"{self.name}/{self.level}"


@frozen
class Electronics:
    suite: str = "Standard"
    tl: int | None = None
    """Left out, the suite's own."""


@frozen
class Computer:
    model: int = 1
    tl: int | None = None
    """Left out, the model's own."""
    bis: bool = False
    fib: bool = False
    unfamiliar: int = 0
    """Added to the difficulty of hacking an alien or custom computer."""
    software: tuple[Software, ...] = ()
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
    post: tuple[Post, ...] = (Post.PASSENGER,)
    str: builtins.int = 7
    dex: builtins.int = 7
    end: builtins.int = 7
    int: builtins.int = 7
    edu: builtins.int = 7
    soc: builtins.int = 7
    skills: dict[Skill, builtins.int] = Factory(dict)
    native: NativeSkills | None = None
    """Statistics for the other hacking systems, in place of converted ones."""


@frozen
class Crew:
    skill: int = 1
    """The level, in every skill, of everyone not named."""
    only: bool = False
    """Whether the named members are the whole crew."""
    members: tuple[Member, ...] = ()
    captain: bool = False
    """Whether to add a captain, if no member is one."""
    marines: int = 0
    size: int = 0
    """Spare hands are added until the crew, marines included, is this large."""
    passengers: int = 0


@frozen
class Condition:
    """What is already wrong with a ship when the battle opens."""

    hull: int | None = None
    structure: int | None = None
    armour: int | None = None
    hits: dict[str, int] = Factory(dict)
    """By system: `sensors`, `m-drive`, `turret 2`, `bay 1` and so on."""
    fuel: float | None = None
    """Tons left."""
    cargo_lost: int = 0
    """Percent."""
    sensors_off: bool = False
    viruses: tuple[Virus, ...] = ()
    """Those that infect its computer."""
    wounds: dict[str, int] = Factory(dict)
    """Damage taken, by crew member."""
    rads: dict[str, int] = Factory(dict)


@frozen
class Design:
    name: str
    tons: int
    note: str = ""
    """Where the figures come from, or anything else worth saying."""
    tl: int | None = None
    cost: int | None = None
    """The published price in credits, if there is one."""
    hull: int = Factory(lambda self: self.tons // 50, takes_self=True)
    structure: int = Factory(lambda self: max(1, self.tons // 50), takes_self=True)
    hardpoints: int = Factory(lambda self: max(1, self.tons // 100), takes_self=True)
    armour: int = 0
    reflec: bool = False
    stealth: bool = False
    thrust: int = 0
    jump: int = 0
    fuel: float = Factory(lambda self: self.tons * (5 * self.jump + 1) / 50, takes_self=True)
    """Tons. Left out, enough for its longest jump, and 2% of its tonnage besides."""
    unrefined_fuel: bool = False
    electronics: Electronics = Electronics()
    computer: Computer = Computer()
    network: Network | None = None
    turrets: tuple[tuple[str, ...], ...] = ()
    bays: tuple[str, ...] = ()
    screens: tuple[Screen, ...] = ()
    ammunition: dict[str, int] = Factory(dict)
    """`sand`, and missiles by kind: `smart missiles`, `standard missiles`, `nuclear missiles`."""
    crew: Crew = Crew()
    craft: tuple[Design, ...] = ()
    """Carried craft, each with a name that is unique in the scenario."""
    condition: Condition = Condition()
    can_jump_from_turn: int | None = None
    """The turn from which it is clear to jump and has its plot."""
