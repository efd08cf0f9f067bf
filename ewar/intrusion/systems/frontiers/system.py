"""The computer systems of Bugs in the System, for Star Frontiers, and what they display."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Final, final

from attrs import evolve

from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import Act, Details
from ewar.intrusion.core.rolls import Trial
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step
from ewar.intrusion.systems.frontiers import steps
from ewar.intrusion.systems.frontiers.chances import computer_level, function_points
from ewar.intrusion.systems.frontiers.steps import ShownDetails, attached, attempt, host_level
from ewar.model.definitions.network_parts import Host, ProgramType, SystemName
from ewar.model.figures.tables import Steps
from ewar.model.record.events import Json
from ewar.names import listed


@final
class Frontiers(HackingSystem):
    name: ClassVar[SystemName] = "frontiers"

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.action_seconds = site.rules.networks.frontiers.turn_seconds
        self.figures = site.rules.networks.frontiers
        self.timers = {steps.SHUTS_DOWN: steps.shut_down}
        self.retries = False
        self.makes_lines = True

    def assaults(self, guard: str) -> list[Step]:
        return [steps.Defeat(guard), steps.Bypass(guard)]

    def work(self, act: Act, program: str, datum: str) -> Step:
        return steps.Manipulate(program, datum, act=act)

    def other_steps(self, part: str) -> list[Step]:
        layout = self.layout
        found: list[Step] = []
        if part in layout.terminals:
            found.append(steps.Activate(part))
        elif part in layout.hosts:
            found.append(steps.Operate(part))
            found += [Display(part, fact) for fact in OF_A_COMPUTER]
            starts = [*self.terminals, *self.in_reach] if part in self.in_reach else []
            found += [steps.Interface(part, start) for start in starts if start != part]
        elif part in layout.programs:
            found += [Display(part, fact) for fact in OF_A_PROGRAM]
            found += [] if self.site.in_battle else [steps.Alter(part)]
        elif part in layout.blocks:
            link = layout.blocks[part]
            ends = [end for end in (link.start, link.end) if end in layout.programs]
            found += [steps.RemoveBlock(part, ends)] if ends else []
        return found

    def entry(self, run: Intrusion, host: str) -> Step | None:
        if not run.has(Mark.ACTIVE, run.terminal):
            return steps.Activate(run.terminal)
        return steps.operating(run, host) if host else None

    def problems(self) -> list[str]:
        figures, found = self.figures, []
        for name, host in self.layout.hosts.items():
            points = function_points(host, figures)
            needed = Steps(figures.levels).at(points)
            if host.level is not None and needed > host.level:
                found.append(
                    f"{name} is overloaded: its programs take {points} function points, "
                    f"which need level {needed}, not {host.level}"
                )
        return found

    def notes(self) -> list[str]:
        terminals = self.terminals if self.layout.guards else []
        reasons = [steps.too_brief(self.site, each, self.site.intrusion()) for each in terminals]
        return [why for why in reasons if why]

    def admits(self, run: Intrusion, host: str) -> bool:
        return run.has(Mark.ACTIVE, run.terminal)

    def sees(self, run: Intrusion, program: str) -> bool:
        """Whether a program is a standing guard. Anything else has to be displayed."""
        return run.stands(program)

    def start(self, run: Intrusion) -> None:
        for name, terminal in self.layout.terminals.items():
            if terminal.active:
                steps.switch_on(run, name)

    def survey(self, run: Intrusion) -> None:
        if run.has(Mark.ACTIVE, run.terminal):
            super().survey(run)
            for host in attached(run, run.terminal):
                run.learn(host, Mark.SEEN)

    def scouting(self, run: Intrusion) -> Iterable[Step]:
        """List each computer's programs, ask what each is, and then look for other computers."""
        layout = self.layout
        hosts = [name for name in layout.hosts if run.has(Mark.SEEN, name) and run.reaches(name)]
        near = [p for p in run.lines() if p in layout.programs and run.has(Mark.SEEN, p)]
        unknown = [name for name in near if not run.has(Mark.KNOWN, name)]
        unlisted = [it for it in hosts if run.has(Mark.SPENT, Display(it, "programs").detail)]
        relays = [it for it in near if it in layout.relays and layout.host_of[it] in unlisted]
        wanted = [("programs", [it for it in hosts if not run.has(Mark.MAPPED, it)])]
        wanted += [("type", unknown), ("purpose", unknown), ("links", relays)]
        wanted += [("connections", hosts)]
        for fact, parts in wanted:
            for part in parts:
                yield Display(part, fact)

    def displayed(self, run: Intrusion) -> set[str]:
        return {name for name in run.done if name.startswith("display ")}

    def fitted(self, imagined: Host, studied: bool) -> Host:
        true = computer_level(self.layout.hosts[imagined.name], self.figures)
        least = true if studied else self.site.rules.networks.assumed_level
        needed = computer_level(evolve(imagined, level=None), self.figures)
        return evolve(imagined, level=max(needed, least))


_PURPOSES: Final = {
    ProgramType.ALARM: "watches every programmed system for faults",
    ProgramType.ASTROGATION: "plots the ship's course",
    ProgramType.DAMAGE_CONTROL: "directs repairs",
    ProgramType.DRIVE: "makes the engines answer the pilot",
    ProgramType.LOCKOUT: "keeps strangers from the ship's controls",
    ProgramType.PROCESSING: "runs the refinery",
}


def _shown(details: ShownDetails) -> str:
    """A display as one would say it."""
    if "shown" not in details:
        return ""
    level = f" (level {details['level']})" if "level" in details else ""
    data = f". It holds {listed(details['holds'])}" if details.get("holds") else ""
    return f": {listed(details['shown']) or 'nothing'}{level}{data}"


_SHOWN: Final = Details(ShownDetails, _shown)


@final
class Display(Step):
    ACT: ClassVar = Act(
        "display", "display {subject} of {at}", "look up the {subject} of {at}", details=_SHOWN
    )

    def barred(self, run: Intrusion) -> str:
        return "it has been displayed already" if self.detail in run.done else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return attempt(run, "display", self.at, believed)

    def studies(self, run: Intrusion) -> str:
        return run.layout.host_of[self.at]

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        displays = OF_A_COMPUTER if self.at in run.layout.hosts else OF_A_PROGRAM
        details.update(displays[self.subject](run, self.at))


def _designation(run: Intrusion, host: str) -> ShownDetails:
    designation = run.layout.hosts[host].designation or host
    return ShownDetails(shown=[designation], level=host_level(run, host, False))


def _location(run: Intrusion, host: str) -> ShownDetails:
    location = run.layout.hosts[host].location
    return ShownDetails(shown=[location] if location else [])


def _terminals(run: Intrusion, host: str) -> ShownDetails:
    own = [it for name, it in run.layout.terminals.items() if host in attached(run, name)]
    _notice(run, [terminal.name for terminal in own])
    return ShownDetails(
        shown=[f"{it.name} ({it.location})" if it.location else it.name for it in own]
    )


def _connections(run: Intrusion, host: str) -> ShownDetails:
    layout = run.layout
    ends = [end for program in layout.listed[host] for end in layout.links[program]]
    others = {layout.host_of[it] for it in ends if it in layout.programs} - {host}
    return _notice(run, sorted(others))


def _type(run: Intrusion, name: str) -> ShownDetails:
    run.learn(name, Mark.STUDIED)
    kind = run.layout.programs[name].type.value
    return ShownDetails(shown=[kind], level=run.level(name, False), holds=_holdings(run, name))


def _links(run: Intrusion, name: str) -> ShownDetails:
    run.map(name)
    links = run.layout.links[name].values()
    return ShownDetails(
        shown=[f"command {'to' if it.commands else 'from'} {it.end}" for it in links]
    )


def _purpose(run: Intrusion, name: str) -> ShownDetails:
    """What a program was made for, whatever its `behaviour` has become."""
    program = run.layout.programs[name]
    purpose = program.purpose or _PURPOSES.get(program.type, program.type.value)
    return ShownDetails(shown=[purpose], holds=_holdings(run, name))


def _holdings(run: Intrusion, name: str) -> list[str]:
    run.learn(name, Mark.KNOWN)
    return list(run.layout.programs[name].data)


def _notice(run: Intrusion, parts: list[str]) -> ShownDetails:
    for part in parts:
        run.learn(part, Mark.SEEN)
    return ShownDetails(shown=list(parts))


OF_A_COMPUTER: Final[dict[str, Callable[[Intrusion, str], ShownDetails]]] = {
    "designation": _designation,
    "location": _location,
    "programs": lambda run, host: _notice(run, run.layout.listed[host]),
    "terminals": _terminals,
    "connections": _connections,
}
OF_A_PROGRAM: Final[dict[str, Callable[[Intrusion, str], ShownDetails]]] = {
    "type": _type,
    "links": _links,
    "purpose": _purpose,
}
