"""A network as a hacker believes it to be.

It has the parts that the hacker has found, with an assumed level for any not yet studied, and no
countermeasure that has not shown itself. Whatever is still to be found is taken to lie just
beyond the guards that stand in the way.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from attrs import evolve

from ewar.battle.hack import Hack
from ewar.intrusion import goals
from ewar.intrusion.aboard import NetworkRoute
from ewar.intrusion.countermeasures import RESPONSE
from ewar.intrusion.marks import Mark
from ewar.intrusion.run import Run
from ewar.model.events import Json
from ewar.model.footholds import Route
from ewar.model.hack_names import spelled
from ewar.model.hack_scenario import DEFENDER, HackScenario
from ewar.model.network import Channel, Host, Network, Program, ProgramType

_UNSEEN: Final = "(unseen)"


def believed_hack(hack: Hack) -> HackScenario:
    true, run = hack.scenario, hack.run
    objectives = [spelled(goal, run.layout) for goal in true.goal]
    data = [goal.subject for goal in objectives if goals.on_data(goal)]
    # What the hacker began with is in the state by now, and may name parts that are not found.
    hacker = evolve(true.hacker, passwords=(), keys=(), knows=())
    return HackScenario(
        true.name,
        hacker,
        _believed([run], data),
        tuple(objectives),
        intrusion=true.intrusion,
        owner=true.owner,
        rig=true.rig,
        helpers=true.helpers,
        turn_limit=true.turn_limit,
        time_limit=true.time_limit,
        house_rules=true.house_rules,
    )


def believed_state(state: Json) -> Json:
    """A hack's state without the defender's secrets, or its place in the seed's dice."""
    ships = {
        name: _blank(entry) | {"side": DEFENDER} if entry["side"] == DEFENDER else entry
        for name, entry in state["ships"].items()
    }
    return state | {"ships": ships, "agenda": _felt(state["agenda"]), "dice": {}}


def network_aboard(routes: Sequence[Route]) -> Network:
    return _believed([route.run for route in routes if isinstance(route, NetworkRoute)], [])


def believed_route(saved: Json) -> Json:
    hidden = saved["hidden"]
    known = {"agenda": _felt(hidden["agenda"]), "pending": hidden["pending"]}
    return saved | {"hidden": _blank(hidden) | known}


def _blank(entry: Json) -> Json:
    return {key: type(value)() for key, value in entry.items()}


def _felt(agenda: list[Json]) -> list[Json]:
    return [entry for entry in agenda if entry["kind"] != RESPONSE]


def _believed(runs: list[Run], wanted: list[str]) -> Network:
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
    hosts = [_host(runs[0], name, marks, lost if name == found[-1] else None) for name in found]
    terminals = [evolve(it, to=()) for name, it in layout.terminals.items() if name in seen]
    channels = list(_channels(runs, marks))
    joined = {end for channel in channels for end in (channel.start, channel.end)}
    programs = [f"{host.name}/{program.name}" for host in hosts for program in host.programs]
    doors = _doors(runs[0])
    channels += [Channel(door, it) for it in programs if it not in joined for door in doors]
    return Network(tuple(hosts), tuple(terminals), tuple(channels))


def _host(run: Run, name: str, marks: dict[Mark, set[str]], lost: tuple[str, ...] | None) -> Host:
    """`lost` is the data that is wanted and not yet found, if this is where it is taken to be."""
    layout, seen = run.site.layout, marks[Mark.SEEN]
    true = layout.hosts[name]
    programs = [_program(run, part, marks) for part in layout.listed[name] if part in seen]
    if lost is not None or not programs:
        programs.append(Program(_UNSEEN, ProgramType.INFORMATION_STORAGE, data=lost or ()))
    measures = [evolve(layout.measures[it], data=()) for it in layout.armed[name] if it in seen]
    assumed = run.site.rules.assumptions.security
    return evolve(
        true,
        programs=tuple(programs),
        countermeasures=tuple(measures),
        security=true.security if name in marks[Mark.STUDIED] else assumed,
        default_links=False,
    )


def _program(run: Run, part: str, marks: dict[Mark, set[str]]) -> Program:
    true, level = run.layout.programs[part], run.figures.assumed_level
    if part not in marks[Mark.KNOWN]:
        return Program(true.name, ProgramType.INFORMATION_STORAGE, level)
    if part in marks[Mark.STUDIED]:
        return evolve(true, behind=None, passwords=(), password_from=())
    locked = level if true.encrypted else 0
    return Program(true.name, true.type, level, data=true.data, encrypted=locked, works=true.works)


def _channels(runs: list[Run], marks: dict[Mark, set[str]]) -> Iterator[Channel]:
    """Those that a line has come along, that a map has shown, or whose block has been met."""
    layout, seen = runs[0].site.layout, marks[Mark.SEEN]
    used = [{link.start, link.end} for run in runs for link in run.lines().values() if link]
    for start, links in layout.links.items():
        for end, link in links.items():
            block = layout.links[end][start].block
            known = {start, end} in used or {start, end} & marks[Mark.MAPPED]
            if link.commands and {start, end} <= seen and (known or block in seen):
                yield Channel(start, end, block in seen)


def _doors(run: Run) -> Collection[str]:
    """The places past which the hacker cannot yet see."""
    reached = [part for part in run.lines() if run.has(Mark.SEEN, part)]
    guards = [part for part in reached if run.stands(part)]
    return guards or [part for part in reached if part in run.layout.relays][-1:] or [run.terminal]
