"""A network as a hacker believes it to be.

It has the parts that the hacker has found, and a guess at the defences that are still unseen.
Whatever is still to be found is taken to lie just beyond the guards that stand in the way.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from attrs import evolve

from ewar.hack.engine import Hack
from ewar.intrusion.aboard import NetworkRoute
from ewar.intrusion.core.countermeasures import RESPONSE, raise_alarm, threshold
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.system import Intrusion
from ewar.model.definitions import network_parts
from ewar.model.definitions.hack import DEFENDER, HackScenario
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_parts import (
    Channel,
    Countermeasure,
    Host,
    Measure,
    Program,
    ProgramType,
)
from ewar.model.record.events import Json
from ewar.model.state.route import Route
from ewar.planner.guesses import Guess

_UNSEEN: Final = "(unseen)"
_DEFENCES: Final = network_parts.GUARDS | network_parts.HUNTERS
_USUAL_MEASURES: Final[dict[Measure, int]] = {
    "alarm": 3,
    "lockout": 4,
    "fake shell": 4,
    "wipe": 4,
    "feedback": 4,
}
"""One computer in so many has each."""
_SILENT: Final = ("alarm", "fake shell")
_ALL_GUARDS: Final = {0: 1, 1: 6, 2: 6, 3: 3}
"""How many there are in a computer, before any of its programs has been met."""
_FURTHER_GUARDS: Final = ({0: 2, 1: 2, 2: 1}, {0: 2, 1: 1}, {0: 7, 1: 1})
"""How many lie beyond those that have been met, when one has been, two, or more."""
_RESPONSE_MINUTES: Final = (1, 2, 5, 15, 60)


class _Beliefs:
    """Computers with guesses at their unseen defences, from the `marks` that a side has learned."""

    def __init__(self, run: Intrusion, marks: dict[Mark, set[str]], guess: Guess) -> None:
        self.run, self.marks, self.guess = run, marks, guess
        self.met = {
            name: program
            for name, program in sorted(run.layout.programs.items())
            if name in marks[Mark.KNOWN] and program.type in _DEFENCES
        }

    def host(self, name: str, lost: tuple[str, ...] | None, guarded: Collection[str]) -> Host:
        """An imagined computer.

        `lost` is the data still sought, if it is taken to be here. Unseen guards may stand before
        that, and before the programs that are `guarded`.
        """
        layout, marks = self.run.site.layout, self.marks
        parts = [part for part in layout.listed[name] if part in marks[Mark.SEEN]]
        inner = [self._program(part) for part in parts if part in guarded]
        outer = [self._program(part) for part in parts if part not in guarded]
        guards = self.guards(name) if lost or inner else []
        if lost is not None or not parts:
            inner.append(self._unknown(name, _UNSEEN, lost or ()))
        inner = [evolve(it, behind=guards[-1].name) for it in inner] if guards else inner
        programs = [*outer, *guards, *inner]
        armed = [it for it in layout.armed[name] if it in marks[Mark.SEEN]]
        measures = [evolve(layout.measures[it], data=()) for it in armed]
        host = evolve(
            layout.hosts[name],
            programs=(*programs, *self.hunters(name, programs)),
            countermeasures=(*measures, *self.measures(name, measures)),
            default_links=False,
        )
        if not (studied := name in marks[Mark.STUDIED]):
            assumed = self.run.site.rules.assumptions.security
            security = self.guess.between(max(0, assumed - 2), assumed + 1, name, "security")
            host = evolve(host, security=security, modifier=0)
        return self.run.system.fitted(host, studied)

    def _program(self, part: str) -> Program:
        true, host, marks = (
            self.run.layout.programs[part],
            self.run.layout.host_of[part],
            self.marks,
        )
        if part not in marks[Mark.KNOWN]:
            return self._unknown(host, true.name, ())
        if part in marks[Mark.STUDIED]:
            return evolve(true, behind=None, passwords=(), password_from=())
        level = self.level(host, true.name) if true.type in _DEFENCES else self._plain(host, part)
        locked = self._cipher(host, true.name) if true.encrypted else 0
        return Program(
            true.name, true.type, level, data=true.data, encrypted=locked, works=true.works
        )

    def _unknown(self, host: str, name: str, data: tuple[str, ...]) -> Program:
        locked = self._cipher(host, name) * self._fitted(3, host, f"cipher on {name}")
        level = self._plain(host, name)
        return Program(name, ProgramType.INFORMATION_STORAGE, level, data=data, encrypted=locked)

    def _hardened(self, host: str) -> bool:
        """Whoever pays for a computer above the usual TL is taken to pay for its defence too."""
        return self.run.site.host_tl(host) > self.run.figures.usual_tl

    def _fitted(self, rarity: int, host: str, defence: str) -> bool:
        """Whether a computer has something that one ordinary computer in so many has."""
        chance = self.guess.between(1, 2 * rarity, host, defence)
        return chance > max(1, 2 * rarity - (4 if self._hardened(host) else 2))

    def _cipher(self, host: str, program: str) -> int:
        return (self.level(host, f"cipher on {program}") + 1) // 2

    def _plain(self, host: str, program: str) -> int:
        """The level of a program that is no defence, which is mostly the lowest."""
        higher = self.guess.one_in(4, host, f"is {program} of a higher level")
        return self.level(host, program) if higher else 1

    def level(self, host: str, program: str) -> int:
        """As often as not, it is like one that has been learned."""
        run, guess = self.run, self.guess
        levels = [run.level(name, False) for name in self.met if name in self.marks[Mark.STUDIED]]
        if levels and guess.one_in(2, host, f"is {program} like another"):
            return guess.among(sorted(levels), host, program)
        highest = run.system.highest_level(run, host)
        return guess.between(1 + self._hardened(host) * highest // 3, highest, host, program)

    def guards(self, host: str) -> list[Program]:
        """Guess at the guards that are still unseen, each behind the last."""
        met = [it.type for it in self.met.values() if it.type in network_parts.GUARDS]
        odds = _FURTHER_GUARDS[min(max(1, len(met)), len(_FURTHER_GUARDS)) - 1]
        if self.marks[Mark.KNOWN].isdisjoint(self.run.layout.programs):
            odds = _ALL_GUARDS
        guards: list[Program] = []
        mapped = host in self.marks[Mark.MAPPED]
        for number in range(0 if mapped else self.guess.weighted(odds, host, "guards")):
            name, behind = f"(unseen guard {number + 1})", guards[-1].name if guards else None
            kind = self.guess.among(met or [ProgramType.SECURITY], host, f"kind of {name}")
            guards.append(Program(name, kind, self.level(host, name), behind=behind))
        return guards

    def hunters(self, host: str, found: list[Program]) -> list[Program]:
        """Guess whether the hunters that could be hidden in a computer are there."""
        run, kinds = self.run, {program.type for program in found}
        guarded = any(run.stands(part) for part in self.met if run.layout.host_of[part] == host)
        if not (kinds & network_parts.HUNTERS or self._fitted(2, host, "hunters")):
            return []
        names = {f"(unseen {kind})": kind for kind in run.system.lurking(kinds, guarded)}
        return [Program(name, kind, self.level(host, name)) for name, kind in names.items()]

    def measures(self, host: str, found: list[Countermeasure]) -> list[Countermeasure]:
        """Guess at more countermeasures, likelier of a kind met on another computer.

        One that is not silent has not been set off yet, however often the hacker has failed.
        """
        run, seen = self.run, self.marks[Mark.SEEN]
        if run.system.shows_measures(run, host):
            return []
        met = {each.type for name, each in run.layout.measures.items() if name in seen}
        guessed = []
        for kind, rarity in (_USUAL_MEASURES | dict.fromkeys(sorted(met), 2)).items():
            after = self.guess.between(1, run.figures.failures.get(kind, 1), host, f"{kind} after")
            unfelt = kind in _SILENT or run.failed_at(host) < after
            new = all(each.type != kind for each in found)
            if new and unfelt and self._fitted(rarity, host, kind):
                guessed.append(Countermeasure(kind, after))
        return guessed


def believed_hack(hack: Hack, guess: Guess) -> HackScenario:
    true, run = hack.scenario, hack.run
    data = [goal.subject for goal in hack.objectives if goal.on_data]
    # What the hacker began with is in the state by now, and may name parts that are not found.
    hacker = evolve(true.hacker, passwords=(), keys=(), knows=())
    response = guess.among(_RESPONSE_MINUTES, "", "response")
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
        response=response if guess.one_in(3, "", "is an alarm answered") else None,
        officer=true.house_rules.assumptions.skill if guess.one_in(8, "", "officer") else None,
        house_rules=true.house_rules,
    )


def recall_failures(run: Intrusion) -> None:
    """Have an imagined network count the failures so far, and raise any alarm that they would."""
    for host, armed in run.layout.armed.items():
        for name in filter(run.live, armed) if (failed := run.failed_at(host)) else ():
            run.failures[name] = [run.clock] * (failed % threshold(run, name))
            if run.layout.measures[name].type == "alarm" and failed >= threshold(run, name):
                raise_alarm(run, host)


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
    heard_of = dict.fromkeys([*wanted, *sorted(marks[Mark.WIPED])])
    lost = tuple(datum for datum in heard_of if layout.holder[datum] not in marks[Mark.KNOWN])
    found = [name for name in layout.hosts if name in seen] or list(layout.hosts)[:1]
    beliefs, channels = _Beliefs(runs[0], marks, guess), list(_channels(runs, marks))
    joined = {end for channel in channels for end in (channel.start, channel.end)}
    # A goal can give the name of a program that no line has come to.
    named = seen - marks[Mark.KNOWN] - joined
    hosts = [beliefs.host(name, lost if name == found[-1] else None, named) for name in found]
    terminals = [evolve(it, to=()) for name, it in layout.terminals.items() if name in seen]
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
