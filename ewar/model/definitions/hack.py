"""A hack on its own, as its file describes it: a hacker, a rig, a network and a goal."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from enum import StrEnum
from typing import Final, Self

from attrs import Factory, frozen

from ewar import names
from ewar.errors import InputError
from ewar.fields import declared
from ewar.limits import MOST_HELPERS, MOST_LEVEL, MOST_MINUTES, MOST_TURNS
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_graph import Layout
from ewar.model.definitions.network_parts import DEFAULT_SYSTEM, Host, SystemName
from ewar.model.definitions.scenario import SuppliedDice
from ewar.model.definitions.ship import Design
from ewar.model.figures.hacking import NativeSkills
from ewar.model.figures.house_rules import HouseRules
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
_SPELLERS = {
    **dict.fromkeys((Aim.COPY, Aim.ERASE), Layout.datum),
    **dict.fromkeys((Aim.CONTROL, Aim.DISABLE), Layout.program),
    **dict.fromkeys((Aim.ACCESS, Aim.ROOT), Layout.host),
}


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
        return cls(_AIMS[names.spelled("goal", words[0], _AIMS)], words[1])

    @property
    def on_data(self) -> bool:
        return self.aim in (Aim.COPY, Aim.ERASE)

    def __str__(self) -> str:
        return f"{self.aim} {self.subject}"


@frozen
class Hacker:
    name: str
    computers: builtins.int = declared(1, least=-3, most=MOST_LEVEL)
    """The Traveller skill. With `int` and `end`, it gives whatever `native` leaves out."""
    int: builtins.int = declared(7, least=0, most=MOST_LEVEL)
    end: builtins.int = declared(7, least=1, most=MOST_LEVEL)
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

    turn: int = declared(least=1, most=MOST_TURNS)
    order: str = declared(also=("step",))
    may_lapse: bool = False
    """Whether it lapses where it would be refused, as a script under older rules does."""


@frozen
class HackScenario:
    name: str
    hacker: Hacker
    network: Network
    goal: tuple[Objective, ...]
    """All must be met."""
    note: str = ""
    intrusion: SystemName = declared(DEFAULT_SYSTEM, also=("system",))
    owner: str = "The network"
    """The name under which the defence appears."""
    rig: tuple[Rig, ...] = ()
    """The hacker's machine under the Compendium's rules."""
    helpers: tuple[Hacker, ...] = ()
    steps: tuple[str, ...] = ()
    """The hacker's plan. Each step is tried, once it is legal, until it works or cannot."""
    turn_limit: int = declared(100, least=1, most=MOST_TURNS)
    time_limit: int | None = declared(None, least=1, most=MOST_MINUTES)
    """Minutes until the hacker has to leave."""
    response: int | None = declared(None, least=0, most=MOST_MINUTES)
    """Minutes from an alarm until the hacker is caught. Left out, nobody comes."""
    officer: int | None = declared(None, least=-6, most=MOST_LEVEL)
    """Under `traveller`, what the owner's computer officer adds to a kick-out, if there is one."""
    house_rules: HouseRules = Factory(HouseRules)
    orders: tuple[TurnOrder, ...] = ()
    dice: tuple[SuppliedDice, ...] = ()

    def __attrs_post_init__(self) -> None:
        """Check it against its network. Raises InputError for the first name that is wrong."""
        layout, hacker = self.network.layout(), self.hacker
        if not self.goal:
            raise InputError("a hack needs a goal, such as 'copy Account File'")
        if names.key(hacker.name) == names.key(self.owner):
            raise InputError(f"the hacker and the network's owner are both called '{hacker.name}'")
        if len(self.helpers) > MOST_HELPERS:
            raise InputError(f"this hack is past the limit of {MOST_HELPERS} helpers")
        for goal in self.goal:
            spelled(goal, layout)
        for terminal in hacker.terminals:
            layout.terminal(terminal)
        for host in hacker.reaches:
            layout.host(host)
        for guard in (*hacker.passwords, *hacker.keys):
            layout.guard(guard)
        for part in hacker.knows:
            layout.part(part)
        turns = [order.turn for order in self.orders]
        if len(set(turns)) < len(turns):
            raise InputError("two orders are for one turn, but a hack's turn is one attempt")
        tools = hacker.computer.programs if hacker.computer else ()
        if len({names.key(tool.name) for tool in tools}) < len(tools):
            raise InputError(f"two programs in {hacker.name}'s computer have one name")

    @property
    def sides(self) -> tuple[str, str]:
        return INTRUDER, DEFENDER

    def designs(self) -> Iterator[Design]:
        """A hack has no ships."""
        return iter(())


def spelled(goal: Objective, layout: Layout) -> Objective:
    """A goal with its subject as the network spells it. Raises InputError if it has none such."""
    return Objective(goal.aim, _SPELLERS[goal.aim](layout, goal.subject))
