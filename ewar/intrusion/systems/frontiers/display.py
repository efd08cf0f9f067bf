"""Displaying information: each fact about a computer or a program takes its own roll."""

from collections.abc import Callable
from typing import ClassVar, Final, final

from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import Act, Details
from ewar.intrusion.core.rolls import Trial
from ewar.intrusion.core.system import Intrusion, Step
from ewar.intrusion.systems.frontiers.steps import ShownDetails, attached, attempt, host_level
from ewar.model.definitions.network_parts import ProgramType
from ewar.model.record.events import Json

_PURPOSES: Final = {
    ProgramType.ALARM: "watches every programmed system for faults",
    ProgramType.ASTROGATION: "plots the ship's course",
    ProgramType.DAMAGE_CONTROL: "directs repairs",
    ProgramType.DRIVE: "makes the engines answer the pilot",
    ProgramType.LOCKOUT: "keeps strangers from the ship's controls",
    ProgramType.PROCESSING: "runs the refinery",
}


def _shown(details: ShownDetails) -> str:
    shown = details.get("shown")
    return "" if shown is None else f": {'; '.join(shown) or 'nothing'}"


_SHOWN: Final = Details(ShownDetails, _shown)


@final
class Display(Step):
    ACT: ClassVar = Act(
        "display", "display {subject} of {at}", "display the {subject} of {at}", details=_SHOWN
    )

    def barred(self, run: Intrusion) -> str:
        return "it has been displayed already" if self.detail in run.done else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return attempt(run, "display", self.at, believed)

    def studies(self, run: Intrusion) -> str:
        return run.layout.host_of[self.at]

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        displays = OF_A_COMPUTER if self.at in run.layout.hosts else OF_A_PROGRAM
        details.update(ShownDetails(shown=displays[self.subject](run, self.at)))


def _designation(run: Intrusion, host: str) -> list[str]:
    return [f"{run.layout.hosts[host].designation or host} ({host_level(run, host, False)})"]


def _location(run: Intrusion, host: str) -> list[str]:
    location = run.layout.hosts[host].location
    return [location] if location else []


def _terminals(run: Intrusion, host: str) -> list[str]:
    own = [it for name, it in run.layout.terminals.items() if host in attached(run, name)]
    _notice(run, [terminal.name for terminal in own])
    return [f"{it.name} ({it.location})" if it.location else it.name for it in own]


def _connections(run: Intrusion, host: str) -> list[str]:
    layout = run.layout
    ends = [end for program in layout.listed[host] for end in layout.links[program]]
    others = {layout.host_of[it] for it in ends if it in layout.programs} - {host}
    return _notice(run, sorted(others))


def _type(run: Intrusion, name: str) -> list[str]:
    run.learn(name, Mark.STUDIED)
    kind = run.layout.programs[name].type.value
    return [f"{kind} ({run.level(name, False)})", *_holdings(run, name)]


def _links(run: Intrusion, name: str) -> list[str]:
    run.map(name)
    links = run.layout.links[name].values()
    return [f"command {'to' if it.commands else 'from'} {it.end}" for it in links]


def _purpose(run: Intrusion, name: str) -> list[str]:
    """What a program was made for, whatever its `behaviour` has become."""
    program = run.layout.programs[name]
    purpose = program.purpose or _PURPOSES.get(program.type, program.type.value)
    return [purpose, *_holdings(run, name)]


def _holdings(run: Intrusion, name: str) -> list[str]:
    run.learn(name, Mark.KNOWN)
    return [f"holds {datum}" for datum in run.layout.programs[name].data]


def _notice(run: Intrusion, parts: list[str]) -> list[str]:
    for part in parts:
        run.learn(part, Mark.SEEN)
    return list(parts)


OF_A_COMPUTER: Final[dict[str, Callable[[Intrusion, str], list[str]]]] = {
    "designation": _designation,
    "location": _location,
    "programs": lambda run, host: _notice(run, run.layout.listed[host]),
    "terminals": _terminals,
    "connections": _connections,
}
OF_A_PROGRAM: Final[dict[str, Callable[[Intrusion, str], list[str]]]] = {
    "type": _type,
    "links": _links,
    "purpose": _purpose,
}
