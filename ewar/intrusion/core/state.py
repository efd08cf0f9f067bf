"""The state of one hacker's way through one network, on its own or in a battle."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from ewar.dice.sources import Dice
from ewar.intrusion.core.marks import LEARNED, Mark, Out
from ewar.intrusion.core.record import NetworkEvent, Stamp
from ewar.intrusion.core.site import Site
from ewar.model.decisions import Actor
from ewar.model.definitions.hack import INTRUDER
from ewar.model.definitions.network_graph import Lines, Link, path
from ewar.model.record.kinds import AnyKind, Facts
from ewar.model.record.log import Audience, Log
from ewar.model.state.agenda import Agenda
from ewar.rules.actions.operators import Operator

RESTARTS: Final = "machine restarts"
_MARKS: Final = list(Mark)
_LOST_PROCESSORS: Final = "processors lost from machine {}"

Timer = tuple[int, str, str]
"""Something with its own timing: the second at which it is due, its kind and its subject."""
_More = Mapping[str, object]
"""Facts besides those of an event's kind: an act's details, or a roll's `UnderFacts`."""


class Party(NamedTuple):
    """One side of a hack: its actor in the record, and its dice."""

    actor: Actor
    dice: Dice
    by: str = ""
    operator: Operator | None = None
    """In a battle, whoever makes the intruder's Traveller checks."""


class NetworkState:
    """What has happened in a network, whichever hacking system is played.

    The marks are what the hacker believes. Those gained in a fake shell are also `illusions`.
    """

    def __init__(self, site: Site, intruder: Party, defender: Party, log: Log | None) -> None:
        self.site = site
        self.layout = site.layout
        self.figures = site.rules.networks
        self.intruder = intruder
        self.defender = defender
        self.log = log

        self.terminal = site.terminals()[0]
        self.out: Out | None = None
        self.marks: dict[Mark, set[str]] = {mark: set() for mark in _MARKS}
        self.illusions: dict[tuple[Mark, str], str] = {}
        """The computer whose shell gave each false mark."""
        self.agenda: Agenda[Timer] = Agenda()
        self.done: dict[str, int] = {}
        """How often each step has worked."""
        self.tallies: dict[str, int] = {}
        """A system's own counts, such as the damage to a program."""
        self.failures: dict[str, list[int]] = {}
        """When the failures that count toward each countermeasure were made."""
        self.laid: list[tuple[str, str]] = []
        self.wounds = 0
        self.doer = site.hacker.name
        """Whoever of the hacker's party is making an attempt. Between attempts, the hacker."""
        self._lines: Lines | None = None
        self._accessed: set[str] = set()

    @property
    def clock(self) -> int:
        """The seconds since the hack began, or the battle."""
        return self.agenda.now

    def has(self, mark: Mark, name: str) -> bool:
        return name in self.marks[mark]

    def truly(self, mark: Mark, name: str) -> bool:
        return name in self.marks[mark] and (mark, name) not in self.illusions

    def assumes(self, part: str, believed: bool) -> bool:
        """Whether a part's level has to be assumed, going by what is `believed`."""
        return believed and part not in self.marks[Mark.STUDIED]

    def mark(self, mark: Mark, name: str) -> None:
        self.marks[mark].add(name)
        self.illusions.pop((mark, name), None)
        self._lines = None

    def unmark(self, mark: Mark, name: str) -> None:
        self.marks[mark].discard(name)
        self.illusions.pop((mark, name), None)
        self._lines = None

    def learn(self, name: str, *marks: Mark) -> None:
        """Mark what the hacker has learned of a part. A fake shell does not make it false."""
        for mark in marks:
            self.marks[mark].add(name)
        if name in self.layout.host_of:
            self.marks[Mark.SEEN].add(self.layout.host_of[name])

    def reveal(self, part: str) -> None:
        """Teach the hacker all about a part, and about what is in it."""
        layout = self.layout
        for each in [part, *layout.listed.get(part, []), *layout.armed.get(part, [])]:
            self.learn(each, *LEARNED)
            if each in layout.links:
                self.map(each)

    def map(self, part: str) -> None:
        """Teach the hacker a part's links, with their blocks and the names at their far ends."""
        self.learn(part, Mark.MAPPED)
        for end, link in self.layout.links[part].items():
            for name in (end, link.block, self.layout.links[end][part].block):
                if name:
                    self.learn(name, Mark.SEEN)

    def gain(self, mark: Mark, name: str, at: str) -> None:
        """Mark something that was done at a part, which a fake shell may only have mimicked."""
        shell = "" if self.truly(mark, name) else self.deceiver(at)
        self.mark(mark, name)
        if shell:
            self.illusions[mark, name] = shell

    def deceiver(self, part: str) -> str:
        """The computer whose fake shell stands in for a part, or ""."""
        shells, layout = self.marks[Mark.SHELL], self.layout
        host = layout.host_of.get(part, "")
        if not shells or not host or host in shells:
            return host if host in shells else ""
        real = layout.lines([self.terminal], self._really_passes, self._follows)
        ends = [part] if part in layout.programs else layout.listed[host]
        ends = [end for end in ends if end in self.lines()]
        if not ends or any(end in real for end in ends):
            return ""
        hosts = [layout.host_of.get(each, "") for each in path(self.lines(), ends[0])]
        return next((each for each in hosts if each in shells), min(shells))

    def expose(self, host: str) -> None:
        """Remove a fake shell that the hacker has seen through, with all that it seemed to give."""
        for (mark, name), shell in list(self.illusions.items()):
            if shell == host:
                self.unmark(mark, name)
        self.unmark(Mark.SHELL, host)

    def move(self, terminal: str) -> None:
        self.terminal = terminal
        self.marks[Mark.ADMITTED].clear()
        self.mark(Mark.VISITED, terminal)

    def lay(self, start: str, end: str) -> None:
        """Install a channel, in a copy of the layout that belongs to this hack alone."""
        if not self.laid:
            self.layout = self.site.network.layout()
        self.laid.append((start, end))
        self.layout.join(start, end)
        self._lines = None

    def lines(self) -> Lines:
        """Where commands from the present terminal get to. They stop at each standing guard."""
        if self._lines is None:
            self._lines = {self.terminal: None}
            if self.can_use(self.terminal):
                self._lines = self.layout.lines([self.terminal], self._passes, self._follows)
            self._accessed = {
                self.layout.host_of[part]
                for part in self._lines
                if part in self.layout.programs and not self.stands(part)
            }
        return self._lines

    def forget_lines(self) -> None:
        """Have the lines traced afresh, after a change to something that they depend on."""
        self._lines = None

    def can_use(self, terminal: str) -> bool:
        """Whether a terminal has a screen, or the hacker something that works to plug into it."""
        hacker, machines = self.site.hacker, range(len(self.site.rig))
        if not self.layout.terminals[terminal].jack or hacker.kit or hacker.computer is not None:
            return True
        return any(self.processors(machine) for machine in machines)

    def processors(self, machine: int) -> list[int]:
        """The dice of each processor that is running in one machine of the rig."""
        operator = self.intruder.operator
        if operator is not None:
            return self.site.powers(machine)[operator.ship.lost_processors.count(machine) :]
        if self.due(RESTARTS, str(machine)) is not None:
            return []
        return self.site.powers(machine)[self.tallies.get(_LOST_PROCESSORS.format(machine), 0) :]

    def lose_processors(self, machine: int, count: int) -> None:
        name = _LOST_PROCESSORS.format(machine)
        self.tallies[name] = self.tallies.get(name, 0) + count
        self._lines = None

    def intrusion(self) -> int:
        """The level of the hacker's Intrusion software, unless a ship can no longer run it."""
        operator, level = self.intruder.operator, self.site.intrusion()
        return level if operator is None else operator.ship.running(level)

    def works(self, part: str) -> bool:
        """Whether a program or countermeasure is running, as far as the hacker knows."""
        return part not in self.marks[Mark.DISABLED] and part not in self.marks[Mark.REMOVED]

    def live(self, part: str) -> bool:
        """Whether a program or countermeasure really is running."""
        return not (self.truly(Mark.DISABLED, part) or self.truly(Mark.REMOVED, part))

    def stands(self, part: str) -> bool:
        """Whether a part is a guard that has not been overcome."""
        if part not in self.layout.guards or not self.works(part):
            return False
        return part not in self.marks[Mark.PASSED] and part not in self.marks[Mark.ADMITTED]

    def locked(self, part: str) -> bool:
        return self.layout.host_of.get(part, "") in self.marks[Mark.LOCKED]

    def reaches(self, part: str) -> bool:
        """Whether the hacker's commands are obeyed at a program, or in a computer."""
        lines = self.lines()
        if self.locked(part):
            return False
        if part in self.layout.links:
            return part in lines and not self.stands(part)
        return self.layout.host_of[part] in self._accessed

    def touches(self, host: str) -> bool:
        """Whether a line comes to a computer, if only as far as a guard."""
        return any(program in self.lines() for program in self.layout.listed[host])

    def schedule(self, seconds: int, kind: str, subject: str = "") -> None:
        """Set a timer, in place of any for the same thing."""
        self.cancel(kind, subject)
        self.agenda.enter((self.clock + seconds, kind, subject))

    def cancel(self, kind: str, subject: str) -> None:
        if (due := self.due(kind, subject)) is not None:
            self.agenda.cancel((due, kind, subject))

    def due(self, kind: str, subject: str = "") -> int | None:
        return next((it[0] for it in self.agenda.entries if it[1:] == (kind, subject)), None)

    def tell(
        self, kind: NetworkEvent[Facts], facts: Facts, result: str = "", more: _More | None = None
    ) -> None:
        """Record what one party did. An event that both notice has the other as its target."""
        if self.log is None:
            return
        side, audience = kind.by
        party = self.intruder if side == INTRUDER else self.defender
        other = self.defender if side == INTRUDER else self.intruder
        target = other.actor if audience is not Audience.OWN_SIDE else None
        stamp = Stamp(hacker=self.doer, clock=self.clock)
        stamped: AnyKind = kind
        every = {**(more or {}), **facts, **stamp}
        self.log.tell(stamped, audience, party.actor, target, result, party.by, every)

    def _passes(self, relay: str) -> bool:
        if self.locked(relay):
            return False
        return not self.stands(relay) if relay in self.layout.guards else self.works(relay)

    def _really_passes(self, relay: str) -> bool:
        mimicked = self.has(Mark.SHELL, self.layout.host_of[relay])
        return self._passes(relay) and not mimicked and (Mark.PASSED, relay) not in self.illusions

    def _follows(self, link: Link) -> bool:
        return not link.block or link.block in self.marks[Mark.UNBLOCKED]
