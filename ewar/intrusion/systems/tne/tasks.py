"""The computers and confrontational tasks of the Hacker/Computer Rules, for TNE."""

from collections.abc import Iterable
from typing import Final, NamedTuple, final, get_args

from ewar import names
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.rolls import Under, Working
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import Intrusion
from ewar.model.definitions.network_parts import GUARDS, HUNTERS, TOOLS, Program, ProgramType
from ewar.model.figures.hacking import TneDifficulty, TneFigures
from ewar.model.figures.tables import Steps
from ewar.rigs.totals import percent_up

_LEVELS: Final[tuple[TneDifficulty, ...]] = get_args(TneDifficulty)
_OWN_ASSET: Final = "Computer asset"
_HACKING: Final = GUARDS | HUNTERS | TOOLS


class Memory(NamedTuple):
    """A computer's memory units: for the programs that run at once, and for all it holds."""

    cpu: int
    storage: int

    def too_large(self, name: str, size: int) -> str:
        """Why a program could not run even alone, or ""."""
        return f"{name} takes {size} MU, but the CPU has only {self.cpu}" if size > self.cpu else ""

    def problems(self, stored: Iterable[int], running: Iterable[int] = ()) -> list[str]:
        """The limits that programs of these sizes break. Those running are among those stored."""
        loads = [
            ("stored", sum(stored), "storage", self.storage),
            ("running", sum(running), "a CPU", self.cpu),
        ]
        return [
            f"its {which} programs take {taken} MU, but it has {part} of {limit} MU"
            for which, taken, part, limit in loads
            if taken > limit
        ]


def intelligence(tl: int, figures: TneFigures) -> int:
    """A computer's INT, which is its Initiative too."""
    return Steps(figures.intelligence).at(tl)


def memory(tl: int, mainframe: bool, figures: TneFigures) -> Memory:
    scale = figures.mainframe if mainframe else 1
    return Memory(Steps(figures.cpu).at(tl) * scale, Steps(figures.storage).at(tl) * scale)


def host_memory(site: Site, host: str) -> Memory:
    """A ship's computers are all mainframes."""
    mainframe = site.layout.hosts[host].mainframe or site.in_battle
    return memory(site.host_tl(host), mainframe, site.rules.networks.tne)


def too_large(site: Site, program: str) -> str:
    """Why a program of the network could not run even alone, or ""."""
    taken = size(site.layout.programs[program], site.rules.networks.tne)
    return host_memory(site, site.layout.host_of[program]).too_large(program, taken)


def size(program: Program, figures: TneFigures) -> int:
    """A program's memory units: its level, or more for a hacking program."""
    percent = figures.hacking_percent if program.type in _HACKING else 100
    return percent_up(program.level_in("tne"), percent)


def task(name: str, working: Working, easier: int, figures: TneFigures) -> Under:
    """A d20 at or under the net asset, at the usual difficulty made some levels `easier`."""
    level = max(0, min(len(_LEVELS) - 1, _LEVELS.index(figures.difficulty) - easier))
    percent = figures.multiplier_percent.get(_LEVELS[level], 100)
    return Under(name, 20, working, figures.always_fails, figures.always_succeeds, percent)


def eased(cyberdeck: bool, psionic_stage: int, untrained: bool, figures: TneFigures) -> int:
    """The levels by which any task of a hacker's is made easier."""
    if psionic_stage >= figures.easy_from_stage:
        return len(_LEVELS)
    return int(cyberdeck) - int(untrained)


@final
class Deck:
    """The hacker's computer. An intrusion marks which of its programs are loaded."""

    def __init__(self, site: Site) -> None:
        own = site.hacker.computer
        self.site = site
        self.figures = site.rules.networks.tne
        self.programs = {program.name: program for program in site.tools()}
        self._sizes = {name: size(each, self.figures) for name, each in self.programs.items()}
        self.intelligence = intelligence(site.own_tl(), self.figures)
        self.memory = memory(site.own_tl(), own is not None and own.mainframe, self.figures)
        self._usable: dict[ProgramType, list[str]] = {}
        for name, program in self.programs.items():
            if self.size(name) <= self.memory.cpu:
                self._usable.setdefault(program.type, []).append(name)
        self.cyberdeck = (own is not None and own.cyberdeck) or site.hacker.native.tne_cyberdeck
        self.initiative = self.intelligence + int(self.cyberdeck)
        hacker, stated = site.hacker, site.hacker.native.tne_asset
        converted = hacker.int + site.converted("tne asset", max(0, hacker.computers))
        self.own_asset = converted if stated is None else stated
        self.untrained = hacker.native.tne_untrained or (stated is None and hacker.computers < 0)

    def level(self, name: str) -> int:
        return self.programs[name].level_in("tne")

    def asset(self, name: str) -> int:
        return self.intelligence + self.level(name)

    def size(self, name: str) -> int:
        return self._sizes[name]

    def loaded(self, run: Intrusion) -> list[str]:
        return [name for name in self.programs if run.has(Mark.LOADED, name)]

    def fits(self, run: Intrusion, name: str, without: tuple[str, ...] = ()) -> bool:
        staying = [each for each in self.loaded(run) if each not in without]
        return sum([self.size(each) for each in [*staying, name]]) <= self.memory.cpu

    def too_large(self, name: str) -> str:
        return self.memory.too_large(name, self.size(name))

    def tool(self, run: Intrusion, kind: ProgramType) -> str:
        """The program for a job: a loaded one if possible, then the strongest. "" if none can run.

        Intrusion software serves as any tool.
        """
        kinds = (kind, ProgramType.INTRUSION) if run.intrusion() else (kind,)
        best, most = "", (False, -1)
        for name in [name for each in kinds for name in self._usable.get(each, [])]:
            merit = (run.has(Mark.LOADED, name), self.level(name))
            if not run.has(Mark.DESTROYED, name) and (not best or merit > most):
                best, most = name, merit
        return best

    def running(self, run: Intrusion, kind: ProgramType) -> str:
        name = self.tool(run, kind)
        return name if run.has(Mark.LOADED, name) else ""

    def computer_asset(self, run: Intrusion) -> tuple[str, int]:
        """The hacker's Computer asset, or that of a loaded Computer program if it is better."""
        assets = [(_OWN_ASSET, self.own_asset)]
        for name in self.loaded(run):
            if self.programs[name].type is ProgramType.SKILL and names.key(name) == "computer":
                assets.append((f"{name} program", self.asset(name)))
        return max(assets, key=lambda asset: asset[1])

    def confront(self, run: Intrusion, name: str, tool: str, foe: str, foe_asset: int) -> Under:
        """A task with the hacker's Computer asset, plus a program's, less the opposing one."""
        own = self.computer_asset(run)
        untrained = self.untrained and own[0] == _OWN_ASSET
        working = [own, (tool, self.asset(tool)), (foe, -foe_asset)]
        return task(name, working, self.easier(untrained), self.figures)

    def easier(self, untrained: bool = False) -> int:
        stage = self.site.hacker.native.tne_psionic_stage
        return eased(self.cyberdeck, stage, untrained, self.figures)


def host_intelligence(run: Intrusion, part: str) -> int:
    return intelligence(run.site.host_tl(run.layout.host_of[part]), run.figures.tne)


def opposition(run: Intrusion, program: str, believed: bool) -> int:
    """The asset of a program in the network."""
    return host_intelligence(run, program) + run.level(program, believed)
