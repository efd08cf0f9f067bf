"""A network as a graph, with a name for every part, and the lines of communication through it.

A program's name is its computer's and its own, as in `J/MN/CL`. A countermeasure's is like
`alarm on J/MN`. Lines run between terminals and programs.
"""

from collections.abc import Callable, Collection, Iterable
from typing import final

from ewar import names
from ewar.errors import InputError
from ewar.limits import MOST_NETWORK_PARTS
from ewar.model.definitions.network_parts import (
    GUARDS,
    RELAYS,
    Channel,
    Countermeasure,
    Host,
    Program,
    Terminal,
)


@final
class Link:
    """One direction of a channel."""

    def __init__(self, start: str, end: str, block: str, commands: bool) -> None:
        self.start = start
        self.end = end
        self.block = block
        """The name of a command block that points against this direction, or ""."""
        self.commands = commands
        """Whether the channel was written in this direction."""


Lines = dict[str, Link | None]
"""The link by which a line reaches each part; None for the terminal at which it starts."""


@final
class Layout:
    """A network's parts by name, and their links. Raises InputError if the names do not fit."""

    def __init__(
        self,
        computers: tuple[Host, ...],
        terminals: tuple[Terminal, ...],
        channels: tuple[Channel, ...],
    ) -> None:
        self.terminals: dict[str, Terminal] = {}
        self.hosts: dict[str, Host] = {}
        self.programs: dict[str, Program] = {}
        self.measures: dict[str, Countermeasure] = {}
        self.guards: set[str] = set()
        self.relays: set[str] = set()
        self.host_of: dict[str, str] = {}
        """The computer of each program and countermeasure. A computer is its own."""
        self.listed: dict[str, list[str]] = {}
        """Each computer's programs, in order."""
        self.armed: dict[str, list[str]] = {}
        """Each computer's countermeasures."""
        self.holder: dict[str, str] = {}
        """The program that holds each piece of data."""
        self.before: dict[str, str] = {}
        """The program that each is behind in its own computer, if any."""
        self.links: dict[str, dict[str, Link]] = {}
        self.blocks: dict[str, Link] = {}
        """Each command block, with the link that it stops."""
        self._parts: dict[str, str] = {}
        self._short: dict[str, list[str]] = {}
        self._names: set[str] = set()
        self._data: dict[str, str] = {}

        if not computers:
            raise InputError("a network needs at least one computer")
        terminals = terminals or (Terminal("Terminal", (computers[0].name,)),)
        for terminal in terminals:
            self.terminals[self._claim(terminal.name)] = terminal
            self.links[terminal.name] = {}
        for host in computers:
            self._add_host(host)
        for terminal in terminals:
            for end in terminal.to:
                self._add_channel(Channel(terminal.name, end))
        for channel in channels:
            self._add_channel(channel)
        self._check_mentions()

    def lines(
        self,
        starts: Iterable[str],
        passes: Callable[[str], bool],
        follows: Callable[[Link], bool],
        through_any: bool = False,
    ) -> Lines:
        """Everything that a line reaches, by the fewest links, and the link that it comes by.

        A line goes on from each relay that `passes` it, along each link that it `follows`. To
        find what is in a line's way, let it go `through_any` part.
        """
        reached: Lines = dict.fromkeys(starts)
        queue = list(reached)
        for part in queue:
            goes_on = through_any or reached[part] is None
            if not (goes_on or (part in self.relays and passes(part))):
                continue
            for end, link in self.links[part].items():
                if end not in reached and follows(link):
                    reached[end] = link
                    queue.append(end)
        return reached

    def join(self, start: str, end: str, blocked: bool = False) -> None:
        """Lay a channel, in place of any that is there."""
        for old in (self.links[start].get(end), self.links[end].get(start)):
            if old is not None and old.block:
                del self.blocks[old.block]
        block = f"{start} -> {end}" if blocked else ""
        self.links[start][end] = Link(start, end, "", True)
        self.links[end][start] = Link(end, start, block, False)
        if block:
            self.blocks[block] = self.links[end][start]

    def guards_in(self, host: str) -> list[str]:
        return [name for name in self.listed[host] if name in self.guards]

    def entrances(self, host: str) -> list[str]:
        """Where a channel to a computer arrives: the top program, if it passes lines on."""
        listed = self.listed[host]
        if listed and listed[0] in self.relays:
            return listed[:1]
        return [name for name in listed if name not in self.before]

    def short(self, part: str) -> str:
        """A program's own name, if no other part answers to it."""
        if part not in self.programs:
            return part
        own = self.programs[part].name
        sole = len(self._short[names.key(own)]) == 1 and names.key(own) not in self._parts
        return own if sole else part

    def part(self, typed: str) -> str:
        return self._find("terminal, computer or program", typed, self._names)

    def terminal(self, typed: str) -> str:
        return self._find("terminal", typed, self.terminals)

    def host(self, typed: str) -> str:
        return self._find("computer", typed, self.hosts)

    def program(self, typed: str) -> str:
        return self._find("program", typed, self.programs)

    def guard(self, typed: str) -> str:
        """A guard by its name, or by that of the computer whose list it heads."""
        top = self.listed.get(self._parts.get(names.key(typed), ""))
        return top[0] if top and top[0] in self.guards else self._find("guard", typed, self.guards)

    def datum(self, typed: str) -> str:
        if names.key(typed) not in self._data:
            raise InputError(names.unknown("data", typed, self.holder))
        return self._data[names.key(typed)]

    def holder_of(self, typed: str) -> str:
        """The program that holds some data, or ""."""
        return self.holder.get(self._data.get(names.key(typed), ""), "")

    def _find(self, what: str, typed: str, among: Collection[str]) -> str:
        key = names.key(typed)
        whole = self._parts.get(key, "")
        if whole and whole in among:
            return whole
        found = [name for name in self._short.get(key, []) if name in among]
        if len(found) > 1:
            raise InputError(f"'{typed}' could be {found[0]} or {found[1]}; give its computer too")
        if not found:
            raise InputError(names.unknown(what, typed, sorted(among)))
        return found[0]

    def _claim(self, name: str) -> str:
        if names.key(name) in self._parts:
            raise InputError(f"two parts of the network are called '{name}'")
        if len(self._parts) >= MOST_NETWORK_PARTS:
            raise InputError(f"this network is past the limit of {MOST_NETWORK_PARTS:,} parts")
        self._parts[names.key(name)] = name
        self._names.add(name)
        return name

    def _add_host(self, host: Host) -> None:
        if not host.programs:
            raise InputError(f"{host.name} has no programs, so nothing can be done with it")
        self.hosts[self._claim(host.name)] = host
        self.host_of[host.name] = host.name
        self.listed[host.name], self.armed[host.name] = [], []
        hub, at_top = "", True
        for program in host.programs:
            name = self._add_program(host, program)
            if program.behind is not None:
                self.before[name] = self._relay_above(name, program.behind)
            elif hub and host.default_links:
                self.before[name] = hub
            if name in self.before:
                self.join(self.before[name], name)
            # The guards at the top are chained, and the last of them joins every other program.
            at_top = at_top and name in self.guards
            if at_top or (len(self.listed[host.name]) == 1 and name in self.relays):
                hub = name
        for measure in host.countermeasures:
            name = self._claim(f"{measure.type} on {host.name}")
            self.measures[name] = measure
            self.host_of[name] = host.name
            self.armed[host.name].append(name)

    def _add_program(self, host: Host, program: Program) -> str:
        name = self._claim(f"{host.name}/{program.name}")
        self.programs[name] = program
        self.host_of[name] = host.name
        self.listed[host.name].append(name)
        self.links[name] = {}
        self._short.setdefault(names.key(program.name), []).append(name)
        if program.type in GUARDS:
            self.guards.add(name)
        if program.type in RELAYS:
            self.relays.add(name)
        for datum in program.data:
            if names.key(datum) in self._data:
                raise InputError(f"two pieces of data in the network are called '{datum}'")
            self._data[names.key(datum)] = datum
            self.holder[datum] = name
        return name

    def _relay_above(self, name: str, typed: str) -> str:
        host = self.host_of[name]
        for key in (names.key(f"{host}/{typed}"), names.key(typed)):
            found = self._parts.get(key, "")
            if found in self.relays and found != name and self.host_of[found] == host:
                return found
        raise InputError(
            f"{name} is behind '{typed}', which is not a guard, a communication program or a "
            f"bureaucracy program earlier in the list of {host}"
        )

    def _add_channel(self, channel: Channel) -> None:
        start, end = self.part(channel.start), self.part(channel.end)
        if start == end or start in self.measures or end in self.measures:
            raise InputError(f"'{channel}' must join two terminals, computers or programs")
        for near in self.entrances(start) if start in self.hosts else [start]:
            for far in self.entrances(end) if end in self.hosts else [end]:
                if near != far:
                    self.join(near, far, channel.blocked)

    def _check_mentions(self) -> None:
        for program in self.programs.values():
            for guard in program.passwords:
                self.guard(guard)
            for terminal in program.password_from:
                self.terminal(terminal)
        for name, measure in self.measures.items():
            for datum in measure.data:
                if self.host_of[self.holder[self.datum(datum)]] != self.host_of[name]:
                    raise InputError(f"the {name} cannot erase '{datum}', which is held elsewhere")


def path(lines: Lines, end: str) -> list[str]:
    """The parts along a line, from its terminal to `end`."""
    parts = [end]
    link = lines[end]
    while link is not None:
        parts.append(link.start)
        link = lines[link.start]
    return parts[::-1]
