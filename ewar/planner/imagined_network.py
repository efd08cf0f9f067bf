"""A network as a hacker believes it to be.

It has the parts that the hacker has found, and a guess at the defences that are still unseen.
Whatever is still to be found is taken to lie just beyond the guards that stand in the way.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from attrs import evolve

from ewar.hack.engine import Hack
from ewar.intrusion.aboard import NetworkRoute
from ewar.intrusion.core.countermeasures import RESPONSE
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.system import Intrusion
from ewar.model.definitions import network_parts
from ewar.model.definitions.hack import DEFENDER, HackScenario
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_parts import Channel, Countermeasure, Host, Program, ProgramType
from ewar.model.record.events import Json
from ewar.model.state.route import Route
from ewar.planner.guesses import Guess, Mildest

_UNSEEN: Final = "(unseen)"
_DEFENCES: Final = network_parts.GUARDS | network_parts.HUNTERS
_USUAL_MEASURES: Final = ("alarm", "lockout", "fake shell", "wipe")


class _Beliefs:
    """Computers with guesses at their unseen defences, from the `marks` that a side has learned."""

    def __init__(self, run: Intrusion, marks: dict[Mark, set[str]], guess: Guess) -> None:
        self.run, self.marks, self.guess = run, marks, guess
        self.met = {
            name: program
            for name, program in sorted(run.layout.programs.items())
            if name in marks[Mark.KNOWN] and program.type in _DEFENCES
        }

    def host(self, name: str, lost: tuple[str, ...] | None) -> Host:
        """An imagined computer. `lost` is the data still sought, if it is taken to be here."""
        layout, seen = self.run.site.layout, self.marks[Mark.SEEN]
        programs = [self._program(part) for part in layout.listed[name] if part in seen]
        if lost is not None or not programs:
            guards = self.guards(name) if lost else []
            behind = guards[0].name if guards else None
            store = Program(
                _UNSEEN, ProgramType.INFORMATION_STORAGE, behind=behind, data=lost or ()
            )
            programs += [*guards, store]
        measures = [evolve(layout.measures[it], data=()) for it in layout.armed[name] if it in seen]
        host = evolve(
            layout.hosts[name],
            programs=(*programs, *self.hunters(name, programs)),
            countermeasures=(*measures, *self.measures(name, measures)),
            security=self.security(name),
            default_links=False,
        )
        return self.run.system.fitted(host, name in self.marks[Mark.STUDIED])

    def _program(self, part: str) -> Program:
        true, marks = self.run.layout.programs[part], self.marks
        level = self.level(self.run.layout.host_of[part], true.name)
        if part not in marks[Mark.KNOWN]:
            return Program(true.name, ProgramType.INFORMATION_STORAGE, level)
        if part in marks[Mark.STUDIED]:
            return evolve(true, behind=None, passwords=(), password_from=())
        locked = level if true.encrypted else 0
        return Program(
            true.name, true.type, level, data=true.data, encrypted=locked, works=true.works
        )

    def level(self, host: str, program: str) -> int:
        if isinstance(self.guess, Mildest):
            return 1
        run, assumed = self.run, self.run.figures.assumed_level
        levels = [run.level(name, False) for name in self.met if name in self.marks[Mark.STUDIED]]
        if levels:
            return self.guess.among(sorted(levels), host, program)
        return self.guess.between(assumed, run.system.highest_level(run, host), host, program)

    def security(self, host: str) -> int:
        if host in self.marks[Mark.STUDIED]:
            return self.run.layout.hosts[host].security
        assumed = self.run.site.rules.assumptions.security
        return self.guess.between(assumed, assumed + 1, host, "security")

    def guards(self, host: str) -> list[Program]:
        """Guess whether one more guard stands before the data that is still sought."""
        kinds = [it.type for it in self.met.values() if it.type in network_parts.GUARDS]
        return self._perhaps(host, self.guess.among(kinds, host, "guard")) if kinds else []

    def hunters(self, host: str, found: list[Program]) -> list[Program]:
        """Guess which of the hunters that could be hidden in a computer are there."""
        run = self.run
        guarded = any(run.stands(part) for part in self.met if run.layout.host_of[part] == host)
        kinds = run.system.lurking({program.type for program in found}, guarded)
        return [it for kind in kinds for it in self._perhaps(host, kind)]

    def measures(self, host: str, found: list[Countermeasure]) -> list[Countermeasure]:
        """Guess at one more countermeasure, likelier of a kind met on another computer."""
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


def believed_hack(hack: Hack, guess: Guess) -> HackScenario:
    true, run = hack.scenario, hack.run
    data = [goal.subject for goal in hack.objectives if goal.on_data]
    # What the hacker began with is in the state by now, and may name parts that are not found.
    hacker = evolve(true.hacker, passwords=(), keys=(), knows=())
    return HackScenario(
        true.name,
        hacker,
        _believed([run], data, guess),
        tuple(hack.objectives),
        intrusion=true.intrusion,
        owner=true.owner,
        rig=true.rig,
        helpers=true.helpers,
        turn_limit=true.turn_limit,
        time_limit=true.time_limit,
        house_rules=true.house_rules,
    )


def believed_state(state: Json, run: Intrusion) -> Json:
    """A hack's state without the defender's secrets, or its place in the seed's dice."""
    ships = {name: _believed_entry(entry, run) for name, entry in state["ships"].items()}
    return state | {"ships": ships, "agenda": _felt(state["agenda"], run), "dice": {}}


def network_aboard(routes: Sequence[Route], guess: Guess) -> Network:
    return _believed([route.run for route in routes if isinstance(route, NetworkRoute)], [], guess)


def believed_route(route: Route) -> Json:
    assert isinstance(route, NetworkRoute)
    saved = route.save()
    hidden = saved["hidden"]
    known = {"agenda": _felt(hidden["agenda"], route.run), "pending": hidden["pending"]}
    return saved | {"hidden": _blank(hidden) | known}


def _believed_entry(entry: Json, run: Intrusion) -> Json:
    """The hacker's entry loses its displays, so that it can find the imagined parts too."""
    if entry["side"] == DEFENDER:
        return _blank(entry) | {"side": DEFENDER}
    displayed = run.system.displayed(run)
    return entry | {"done": {name: n for name, n in entry["done"].items() if name not in displayed}}


def _blank(entry: Json) -> Json:
    return {key: type(value)() for key, value in entry.items()}


def _felt(agenda: list[Json], run: Intrusion) -> list[Json]:
    """The timers that the hacker knows to be running, or expects. An alarm is silent."""
    silent = (RESPONSE, *run.system.silent_timers)
    felt = [entry for entry in agenda if entry["kind"] not in silent]
    for seconds, kind, subject in run.system.foreseen(run):
        felt.append({"due": run.clock + seconds, "kind": kind, "subject": subject})
    return sorted(felt, key=lambda entry: entry["due"])


def _believed(runs: list[Intrusion], wanted: list[str], guess: Guess) -> Network:
    layout = runs[0].site.layout
    marks = {mark: {name for run in runs for name in run.marks[mark]} for mark in Mark}
    seen = marks[Mark.SEEN]
    seen.update(runs[0].system.in_reach)
    # A block's name gives away the parts at its ends, and a program's gives away its computer.
    blocks = [link for block, link in layout.blocks.items() if block in seen]
    seen.update(end for link in blocks for end in (link.start, link.end))
    seen.update([layout.host_of[part] for part in seen if part in layout.host_of])
    lost = tuple(datum for datum in wanted if layout.holder[datum] not in marks[Mark.KNOWN])
    found = [name for name in layout.hosts if name in seen] or list(layout.hosts)[:1]
    beliefs = _Beliefs(runs[0], marks, guess)
    hosts = [beliefs.host(name, lost if name == found[-1] else None) for name in found]
    terminals = [evolve(it, to=()) for name, it in layout.terminals.items() if name in seen]
    channels = list(_channels(runs, marks))
    joined = {end for channel in channels for end in (channel.start, channel.end)}
    programs = [f"{host.name}/{it.name}" for host in hosts for it in host.programs if not it.behind]
    doors = _doors(runs[0])
    adrift = [name for name in programs if name not in joined]
    channels += [Channel(door, it) for it in adrift for door in doors if door != it]
    return Network(tuple(hosts), tuple(terminals), tuple(channels))


def _channels(runs: list[Intrusion], marks: dict[Mark, set[str]]) -> Iterator[Channel]:
    """The channels that a line has come along, a map has shown, or a block has given away."""
    layout, seen = runs[0].site.layout, marks[Mark.SEEN]
    used = [{link.start, link.end} for run in runs for link in run.lines().values() if link]
    for start, links in layout.links.items():
        for end, link in links.items():
            block = layout.links[end][start].block
            known = {start, end} in used or {start, end} & marks[Mark.MAPPED]
            if link.commands and {start, end} <= seen and (known or block in seen):
                yield Channel(start, end, block in seen)


def _doors(run: Intrusion) -> Collection[str]:
    """The places past which the hacker cannot yet see."""
    reached = [part for part in run.lines() if run.has(Mark.SEEN, part)]
    guards = [part for part in reached if run.stands(part)]
    relays = [part for part in reached if run.has(Mark.KNOWN, part) and part in run.layout.relays]
    return guards or relays[-1:] or [run.terminal]
