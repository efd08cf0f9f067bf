"""A hack on its own, as its file describes it: a hacker, a rig, a network and a goal."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from enum import StrEnum
from typing import Final, Self

from attrs import Factory, field, frozen

from ewar import names
from ewar.limits import MOST_LEVEL, MOST_MINUTES, MOST_TURNS
from ewar.model.design import Design
from ewar.model.house_rules import HouseRules
from ewar.model.network import Host, NativeSkills, Network, SystemName, between
from ewar.model.scenario import SuppliedDice
from ewar.rigs.machines import Rig

INTRUDER: Final = "intruder"
DEFENDER: Final = "defender"


class Aim(StrEnum):
    """What a hacker may be after."""

    COPY = "copy"
    ERASE = "erase"
    CONTROL = "control"
    DISABLE = "disable"
    ACCESS = "access"
    ROOT = "root"


_AIMS = {aim.value: aim for aim in Aim} | {"steal": Aim.COPY, "read": Aim.COPY}


@frozen
class Objective:
    """To copy or erase data, to control or disable a program, or to access or root a computer."""

    aim: Aim
    subject: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError if the text is not a goal."""
        words = text.split(maxsplit=1)
        if len(words) < 2:
            raise ValueError(f"'{text}' is not a goal; write one like 'copy Account File'")
        if (verb := names.match(words[0], _AIMS)) is None:
            raise ValueError(names.unknown("goal", words[0], _AIMS))
        return cls(_AIMS[verb], words[1])

    def __str__(self) -> str:
        return f"{self.aim} {self.subject}"


@frozen
class Hacker:
    name: str
    computers: builtins.int = between(-3, MOST_LEVEL, 1)
    """The Traveller skill. With `int` and `end`, it gives whatever `native` leaves out."""
    int: builtins.int = between(0, MOST_LEVEL, 7)
    end: builtins.int = between(1, MOST_LEVEL, 7)
    native: NativeSkills = NativeSkills()
    computer: Host | None = None
    """The hacker's own, with its tools."""
    kit: bool = False
    """A hacking kit, or a robcomkit."""
    terminals: tuple[str, ...] = ()
    """Those that the hacker can get to, starting at the first. Left out, all of them."""
    reaches: tuple[str, ...] = ()
    """The computers on which the hacker can lay hands."""
    passwords: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """The guards to which the hacker has a physical key."""
    knows: tuple[str, ...] = ()
    """Computers and programs of which the hacker knows everything beforehand."""
    familiar: bool = True
    """Whether the hacker has used systems like these."""


@frozen
class TurnOrder:
    """The step that the hacker takes on one turn, whatever else was planned."""

    turn: int = field(metadata={"range": (1, MOST_TURNS)})
    order: str = field(metadata={"also": ("step",)})


@frozen
class HackScenario:
    name: str
    hacker: Hacker
    network: Network
    goal: tuple[Objective, ...]
    """All must be met."""
    note: str = ""
    intrusion: SystemName = field(default="traveller", metadata={"also": ("system",)})
    owner: str = "The network"
    """The name under which the defence appears."""
    rig: tuple[Rig, ...] = ()
    """The hacker's machine under the Compendium's rules."""
    helpers: tuple[Hacker, ...] = ()
    steps: tuple[str, ...] = ()
    """The hacker's plan. Each step is tried, once it is legal, until it works or cannot."""
    turn_limit: int = between(1, MOST_TURNS, 100)
    time_limit: int | None = between(1, MOST_MINUTES)
    """Minutes until the hacker has to leave."""
    response: int | None = between(0, MOST_MINUTES)
    """Minutes from an alarm until the hacker is caught. Left out, nobody comes."""
    officer: int | None = between(-6, MOST_LEVEL)
    """Under `traveller`, what the owner's computer officer adds to a kick-out, if there is one."""
    house_rules: HouseRules = Factory(HouseRules)
    orders: tuple[TurnOrder, ...] = ()
    dice: tuple[SuppliedDice, ...] = ()

    def __attrs_post_init__(self) -> None:
        from ewar.model.hack_names import check_names

        check_names(self)

    @property
    def sides(self) -> tuple[str, str]:
        return INTRUDER, DEFENDER

    def designs(self) -> Iterator[Design]:
        """A hack has no ships."""
        return iter(())
