"""Displaying information: each fact about a computer or a program takes its own roll."""

from typing import Final, final

from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.rolls import Trial
from ewar.intrusion.core.system import Intrusion, Step
from ewar.intrusion.systems.frontiers.steps import attached, attempt, host_level, with_learning
from ewar.model.definitions.network_parts import ProgramType
from ewar.model.record.events import Json

OF_A_COMPUTER: Final = ("designation", "location", "programs", "terminals", "connections")
OF_A_PROGRAM: Final = ("type", "links", "purpose")

_PURPOSES: Final = {
    ProgramType.ALARM: "watches every programmed system for faults",
    ProgramType.ASTROGATION: "plots the ship's course",
    ProgramType.DAMAGE_CONTROL: "directs repairs",
    ProgramType.DRIVE: "makes the engines answer the pilot",
    ProgramType.LOCKOUT: "keeps strangers from the ship's controls",
    ProgramType.PROCESSING: "runs the refinery",
}


@final
class Display(Step):
    def __init__(self, fact: str, part: str) -> None:
        super().__init__("display", f"display {fact} of {part}", part, subject=fact)

    def barred(self, run: Intrusion) -> str:
        return "it has been displayed already" if self.detail in run.done else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        host = run.layout.host_of[self.at]
        trial = attempt(run, "display", host, host_level(run, host, believed))
        return with_learning(run, trial, self.at, run.figures.frontiers.learned_display)

    def studies(self, run: Intrusion) -> str:
        return run.layout.host_of[self.at]

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        of_computer = self.at in run.layout.hosts
        facts["shown"] = self._of_computer(run) if of_computer else self._of_program(run)

    def _of_computer(self, run: Intrusion) -> list[str]:
        layout, host = run.layout, run.layout.hosts[self.at]
        if self.subject == "designation":
            return [f"{host.designation or host.name} ({host_level(run, self.at, False)})"]
        if self.subject == "location":
            return [host.location] if host.location else []
        if self.subject == "terminals":
            own = [it for name, it in layout.terminals.items() if self.at in attached(run, name)]
            _notice(run, [terminal.name for terminal in own])
            return [f"{it.name} ({it.location})" if it.location else it.name for it in own]
        if self.subject == "programs":
            return _notice(run, layout.listed[self.at])
        ends = [end for program in layout.listed[self.at] for end in layout.links[program]]
        hosts = {layout.host_of[end] for end in ends if end in layout.programs}
        return _notice(run, sorted(hosts - {self.at}))

    def _of_program(self, run: Intrusion) -> list[str]:
        program = run.layout.programs[self.at]
        if self.subject == "links":
            run.system.map(run, self.at)
            links = run.layout.links[self.at].values()
            return [f"command {'to' if it.commands else 'from'} {it.end}" for it in links]
        run.learn(self.at, Mark.KNOWN)
        holdings = [f"holds {datum}" for datum in program.data]
        if self.subject == "type":
            run.learn(self.at, Mark.STUDIED)
            return [f"{program.type.value} ({run.level(self.at, False)})", *holdings]
        # This is always what it was made for, whatever its `behaviour` has become.
        return [program.purpose or _PURPOSES.get(program.type, program.type.value), *holdings]


def _notice(run: Intrusion, parts: list[str]) -> list[str]:
    for part in parts:
        run.learn(part, Mark.SEEN)
    return list(parts)
