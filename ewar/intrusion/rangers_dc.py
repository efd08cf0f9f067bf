"""The DCs and checks of the Star Rangers Computers skill."""

from ewar.dice.checks import Check
from ewar.intrusion import conversion
from ewar.intrusion.marks import Mark
from ewar.intrusion.run import Run
from ewar.intrusion.trials import Working
from ewar.model.hacking_figures import RangersFigures
from ewar.model.layout import Layout
from ewar.model.network import ProgramType, Terminal


def base_dc(complexity: float, terminal: Terminal, figures: RangersFigures) -> Working:
    """The parts of a computer's DC, for someone who works at this terminal."""
    return [
        ("complexity", int(complexity * figures.dc_a_complexity)),
        (str(terminal.interface), figures.interface.get(terminal.interface, 0)),
        (f"{terminal.timeline} interface", figures.timeline.get(terminal.timeline, 0)),
        (f"{terminal.quality} quality", figures.quality.get(terminal.quality, 0)),
    ]


def tier(complexity: float) -> int:
    """The full actions that a hack takes, and the slots that a computer has for countermeasures."""
    return max(1, int(complexity) // 2)


def host_tier(run: Run, part: str) -> int:
    return tier(conversion.rangers_complexity(run.site, run.layout.host_of[part]))


def plain_dc(run: Run, part: str, believed: bool) -> int:
    """The DC of a part's computer, before any security."""
    host = run.layout.host_of[part]
    complexity = conversion.rangers_complexity(run.site, host)
    working = base_dc(complexity, run.layout.terminals[run.terminal], run.figures.rangers)
    known = not believed or run.has(Mark.STUDIED, host)
    return sum([value for _, value in working]) + (run.layout.hosts[host].modifier if known else 0)


def hack_dc(run: Run, part: str, believed: bool) -> int:
    """The DC to hack a part's computer, with its security upgrade, or to hack a firewall."""
    layout, figures = run.layout, run.figures.rangers
    host = layout.host_of[part]
    known = not believed or run.has(Mark.STUDIED, host)
    guards = [layout.programs[name] for name in layout.listed[host] if name in layout.guards]
    levels = [it.level_in("rangers", 0) for it in guards if it.type is not ProgramType.FIREWALL]
    dc = plain_dc(run, part, believed)
    dc += min(figures.most_upgrade, max(levels, default=0)) if known else 0
    if part in layout.guards and layout.programs[part].type is ProgramType.FIREWALL:
        stated = layout.programs[part].native.get("rangers") if known else None
        dc += figures.firewall if stated is None else stated
    return dc


def computers(run: Run, name: str, dc: int) -> Check:
    """The hacker's Computers check."""
    check = Check(name, dc, run.log is not None, 1, 20)
    check.add("Computers", conversion.rangers_bonus(run.site, run.site.hacker))
    if run.marks[Mark.INFECTED]:
        check.add("feedback", run.figures.rangers.feedback)
    return check


def section(layout: Layout, part: str) -> str:
    """Whose root users rule a part: the nearest firewall with its own, or else its computer."""
    above = part
    while above in layout.programs:
        program = layout.programs[above]
        if program.type is ProgramType.FIREWALL and program.users:
            return above
        above = layout.before.get(above, "")
    return layout.host_of[part]


def has_root(run: Run, part: str) -> bool:
    return run.has(Mark.ROOT, section(run.layout, part))
