"""The one interface behind which each hacking system stands."""

from collections.abc import Iterable

from ewar.intrusion.core.common_steps import (
    FaceScanner,
    GivePassword,
    GiveUp,
    GoTo,
    Wait,
    is_user,
    jobs,
)
from ewar.intrusion.core.marks import LEARNED, Mark
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.state import Intrusion
from ewar.intrusion.core.steps import Purpose, Step
from ewar.model.definitions.network import ProgramType, SystemName


class HackingSystem:
    """A set of rules for getting through one site. It holds nothing that a game changes.

    A system supplies `assaults` and `work`. It overrides the rest where its text says more.
    """

    def __init__(self, site: Site, name: SystemName, action_seconds: int) -> None:
        self.site = site
        self.layout = site.layout
        self.name = name
        self.action_seconds = action_seconds
        self.retries = True
        """Whether a step that has failed may be tried again."""
        self.makes_lines = False
        """Whether a hacker can remove blocks and lay channels."""
        self.terminals = site.terminals()
        self.in_reach = site.in_reach()
        self.wait = Wait()
        self.give_up = GiveUp()
        self.named: dict[str, Step] = {}
        """Every step by the key of its name, once someone has looked one up."""
        self._steps: dict[str, list[Step]] = {}

    # What can be attempted

    def assaults(self, guard: str) -> list[Step]:
        """The ways to overcome a guard."""
        raise NotImplementedError

    def work(self, purpose: Purpose, program: str, datum: str) -> Step:
        """The step that copies, erases, controls or disables."""
        raise NotImplementedError

    def other_steps(self, part: str) -> list[Step]:
        """Whatever else can be done at a part or a command block or, for "", anywhere."""
        return []

    def credentials(self, guard: str) -> list[Step]:
        """The ways past a guard that need no skill."""
        if self.layout.programs[guard].type is ProgramType.RETINAL_SCANNER:
            return [FaceScanner(guard)]
        return [GivePassword(guard)]

    def steps(self, part: str) -> list[Step]:
        """Every step at a part, legal or not."""
        if part not in self._steps:
            steps: list[Step] = []
            if part in self.layout.guards:
                steps += self.credentials(part) + self.assaults(part)
            # In a battle, the article's overrides and viruses are what is done to a program.
            if part in self.layout.programs and not self.site.in_battle:
                wanted = jobs(self.layout.programs[part])
                steps += [self.work(purpose, part, datum) for purpose, datum in wanted]
            steps += self.other_steps(part)
            if not part:
                steps += [GoTo(each) for each in self.terminals if len(self.terminals) > 1]
                steps += [self.wait, self.give_up]
            self._steps[part] = steps
        return self._steps[part]

    def parts(self) -> list[str]:
        """Everywhere that a step can be."""
        layout = self.layout
        return [*layout.terminals, *layout.host_of, *layout.blocks, ""]

    def action_time(self, run: Intrusion) -> int:
        """The seconds that a simple action takes."""
        return self.action_seconds

    def entry(self, run: Intrusion, host: str) -> Step | None:
        """The step that has to come before any other in a computer or, for "", in any."""
        return None

    def problems(self) -> list[str]:
        """Why the hacker or the network breaks this system's rules."""
        return []

    def notes(self) -> list[str]:
        """What a GM may want to know of them."""
        return []

    # Access and knowledge

    def admits(self, run: Intrusion, host: str) -> bool:
        """Whether an open line to a computer amounts to access."""
        return True

    def rooted(self, run: Intrusion, host: str) -> bool:
        guards = [each for each in self.layout.listed[host] if each in self.layout.guards]
        return not any(run.stands(guard) for guard in guards)

    def sees(self, run: Intrusion, program: str) -> bool:
        """Whether the hacker makes out a program to which a line has come."""
        return True

    def start(self, run: Intrusion) -> None:
        """Give a new run what its hacker begins with."""
        layout, hacker = self.layout, self.site.hacker
        run.move(self.terminals[0])
        for terminal in self.terminals:
            run.learn(terminal, Mark.SEEN)
        for name, program in layout.programs.items():
            if program.disabled:
                run.mark(Mark.DISABLED, name)
        for guard in hacker.passwords:
            run.mark(Mark.PASSWORD, layout.guard(guard))
        for guard in hacker.keys:
            run.mark(Mark.KEY, layout.guard(guard))
        for part in hacker.knows:
            self.reveal(run, layout.part(part))
        for host in self.in_reach:
            run.learn(host, Mark.SEEN)
            for guard in [each for each in layout.listed[host] if each in layout.guards]:
                run.learn(guard, Mark.SEEN, Mark.KNOWN)
        for name, computer in layout.hosts.items():
            if is_user(run, computer.users):
                self.take_root(run, name)

    def take_root(self, run: Intrusion, ruled: str) -> None:
        """Give the hacker root on a computer, or on a section of one."""
        run.mark(Mark.ENTERED, ruled)
        for guard in [each for each in self.layout.listed[ruled] if each in self.layout.guards]:
            run.mark(Mark.PASSED, guard)

    def reveal(self, run: Intrusion, part: str) -> None:
        """Teach the hacker all about a part, and about what is in it."""
        layout = run.layout
        for each in [part, *layout.listed.get(part, []), *layout.armed.get(part, [])]:
            run.learn(each, *LEARNED)
            if each in layout.links:
                self.map(run, each)

    def map(self, run: Intrusion, part: str) -> None:
        """Teach the hacker a part's links, with their blocks and the names at their far ends."""
        run.learn(part, Mark.MAPPED)
        for end, link in run.layout.links[part].items():
            for name in (end, link.block, run.layout.links[end][part].block):
                if name:
                    run.learn(name, Mark.SEEN)

    def survey(self, run: Intrusion) -> None:
        """Let the hacker notice whatever the open lines have come to."""
        layout = run.layout
        for part in run.lines():
            if part in layout.programs and not run.has(Mark.KNOWN, part) and self.sees(run, part):
                run.learn(part, Mark.SEEN, Mark.KNOWN)
        for block, link in layout.blocks.items():
            relays = link.start in layout.relays or link.start == run.terminal
            if relays and run.reaches(link.start):
                run.learn(block, Mark.SEEN)

    # What the network does

    def before(self, run: Intrusion, step: Step) -> None:
        """Called as an attempt begins."""

    def delay(self, run: Intrusion) -> int:
        """The seconds that the hacker loses before an attempt, which this uses up."""
        return 0

    def after(self, run: Intrusion, step: Step) -> None:
        """Called once it is resolved."""

    def alarmed(self, run: Intrusion, host: str) -> None:
        """Called when a computer raises the alarm."""

    def countermeasure(self, run: Intrusion, name: str, margin: int, count: int) -> None:
        """Set off a countermeasure that only this system has numbers for."""

    def timer(self, run: Intrusion, kind: str, subject: str) -> None:
        """Carry out an entry that this system put in the agenda."""

    # Advice

    def urgent(self, run: Intrusion, planned: Step | None) -> Step | None:
        """What a sensible hacker does before the step that was `planned`, or in place of it."""
        return None

    def scouting(self, run: Intrusion) -> Iterable[Step]:
        """Steps that may show where something is, the likeliest first."""
        return []

    def last_look(self, run: Intrusion) -> Step | None:
        """What a sensible hacker does before trusting that a goal is met."""
        return None
