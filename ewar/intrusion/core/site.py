"""Everything about a hack that does not change while it is played."""

from typing import final

import attr

from ewar import names
from ewar.model.definitions.hack import Hacker, Objective
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_graph import Layout
from ewar.model.definitions.network_parts import DEFAULT_SYSTEM, Program, ProgramType
from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.tables import Tables
from ewar.rigs import totals
from ewar.rigs.machines import Rig, catalogued
from ewar.rules.checks import characteristic_dm


@final
@attr.s(auto_attribs=True, eq=False)
class Site:
    network: Network
    layout: Layout
    hacker: Hacker
    rules: HouseRules
    tables: Tables
    tl: int
    """Of any computer in the network that states none."""
    rig: tuple[Rig, ...] = ()
    helpers: tuple[Hacker, ...] = ()
    in_battle: bool = False
    longest: int | None = None
    """The most seconds that one attempt takes, whatever its system says."""
    time_limit: int | None = None
    response: int | None = None
    """Seconds from an alarm until the hacker is caught."""
    officer: int | None = None
    _powers: dict[int, list[int]] = attr.ib(factory=dict, init=False)
    _intrusion: int | None = attr.ib(default=None, init=False)

    def terminals(self) -> list[str]:
        """The terminals that the hacker can get to."""
        if self.in_battle:
            return [next(iter(self.layout.terminals))]
        named = [self.layout.terminal(each) for each in self.hacker.terminals]
        return named or list(self.layout.terminals)

    def cut_to_a_turn(self, seconds: int) -> int:
        """How long an attempt takes here, given the time in its own system."""
        return seconds if self.longest is None else min(seconds, self.longest)

    def powers(self, machine: int) -> list[int]:
        """The dice of each processor in one machine of the rig, the largest first."""
        if machine not in self._powers:
            parts = self.rules.rigs
            self._powers[machine] = totals.powers(catalogued(self.rig[machine], parts), parts)
        return self._powers[machine]

    def place(self, goal: Objective) -> str:
        """The program or computer at which a goal is met."""
        return self.layout.holder[goal.subject] if goal.on_data else goal.subject

    def host_tl(self, host: str) -> int:
        return self.layout.hosts[host].tl or self.tl

    def works(self, name: str) -> tuple[str, ...]:
        """The ship's systems that a program works."""
        program = self.layout.programs[name]
        usual = self.rules.networks.works.get(program.type, ())
        return usual if program.works is None else program.works

    def own_tl(self) -> int:
        own = self.hacker.computer
        return (own.tl if own else None) or self.rules.networks.usual_tl

    def tools(self) -> tuple[Program, ...]:
        return self.hacker.computer.programs if self.hacker.computer else ()

    def intrusion(self) -> int:
        """The level of the hacker's Intrusion software."""
        if self._intrusion is None:
            suites = [tool for tool in self.tools() if tool.type is ProgramType.INTRUSION]
            self._intrusion = max([tool.level_in(DEFAULT_SYSTEM) for tool in suites], default=0)
        return self._intrusion

    def converted(self, figure: str, levels: int) -> int:
        """Another game's statistic for some levels of Traveller skill, by the house rules."""
        table = self.rules.networks.conversion
        return table.get(figure, 0) + levels * table.get(f"{figure} a level", 1)

    def is_user(self, users: tuple[str, ...]) -> bool:
        """Whether the hacker is among these users."""
        return names.match(self.hacker.name, users) is not None

    def equipped(self) -> bool:
        """Whether the hacker has something to plug into a jack."""
        return self.hacker.kit or self.hacker.computer is not None or bool(self.rig)


def aptitude(hacker: Hacker) -> int:
    """What a hacker adds to a Traveller Computers check."""
    return hacker.computers + characteristic_dm(hacker.int)
