"""A guess at the defences that a hacker has not met, from the kinds and levels of those it has."""

from typing import Final

from attrs import evolve

from ewar.intrusion.frontiers_chances import computer_level
from ewar.intrusion.marks import Mark
from ewar.intrusion.run import Intrusion
from ewar.intrusion.tne_tasks import host_intelligence
from ewar.model.network import GUARDS, HUNTERS, Countermeasure, Host, Measure, Program, ProgramType
from ewar.play.guesses import Guess, Mildest

_USUAL_MEASURES: Final[tuple[Measure, ...]] = ("alarm", "lockout", "fake shell", "wipe")


class Defences:
    """`marks` is all that the hacker's side has learned of the network."""

    def __init__(self, run: Intrusion, marks: dict[Mark, set[str]], guess: Guess) -> None:
        self.run, self.marks, self.guess = run, marks, guess
        self.met = {
            name: program
            for name, program in sorted(run.layout.programs.items())
            if name in marks[Mark.KNOWN] and program.type in GUARDS | HUNTERS
        }

    def level(self, host: str, program: str) -> int:
        if isinstance(self.guess, Mildest):
            return 1
        run, assumed = self.run, self.run.figures.assumed_level
        levels = [run.level(name, False) for name in self.met if name in self.marks[Mark.STUDIED]]
        if levels:
            return self.guess.among(sorted(levels), host, program)
        # TNE's levels run far higher than the other games', and are added to the computer's INT.
        most = host_intelligence(run, host) if run.system.name == "tne" else assumed + 2
        return self.guess.between(assumed, most, host, program)

    def security(self, host: str) -> int:
        if host in self.marks[Mark.STUDIED]:
            return self.run.layout.hosts[host].security
        assumed = self.run.site.rules.assumptions.security
        return self.guess.between(assumed, assumed + 1, host, "security")

    def sized(self, host: Host) -> Host:
        """Under `frontiers`, a computer's level is one that holds all the programs guessed."""
        figures, known = self.run.figures, host.name in self.marks[Mark.STUDIED]
        true = computer_level(self.run.layout.hosts[host.name], figures.frontiers)
        needed = computer_level(evolve(host, level=None), figures.frontiers)
        return evolve(host, level=max(needed, true if known else figures.assumed_level))

    def guards(self, host: str) -> list[Program]:
        """Perhaps one more, before what is still sought."""
        kinds = [program.type for program in self.met.values() if program.type in GUARDS]
        return self._perhaps(host, self.guess.among(kinds, host, "guard")) if kinds else []

    def hunters(self, host: str, found: list[Program]) -> list[Program]:
        """Only TNE has them. Unless a guard or a watchdog hides them, they would have been met."""
        run, kinds = self.run, {program.type for program in found}
        guarded = any(run.stands(part) for part in self.met if run.layout.host_of[part] == host)
        if run.system.name != "tne" or not (guarded or ProgramType.WATCHDOG in kinds):
            return []
        return [it for kind in sorted(HUNTERS - kinds) for it in self._perhaps(host, kind)]

    def measures(self, host: str, found: list[Countermeasure]) -> list[Countermeasure]:
        """Perhaps one more, which is likelier to be of a kind met on another computer."""
        seen = self.marks[Mark.SEEN]
        met = sorted(each.type for name, each in self.run.layout.measures.items() if name in seen)
        here = {each.type for each in found}
        kinds = [kind for kind in (*_USUAL_MEASURES, *met) if kind not in here]
        if not kinds or not self.guess.whether(host, "countermeasure"):
            return []
        return [Countermeasure(self.guess.among(kinds, host, "kind of countermeasure"))]

    def _perhaps(self, host: str, kind: ProgramType) -> list[Program]:
        name = f"(unseen {kind})"
        there = self.guess.whether(host, f"is there {name}")
        return [Program(name, kind, self.level(host, name))] if there else []
