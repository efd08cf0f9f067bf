"""Where a goal lies, and whether it is met."""

from typing import Final

from ewar.intrusion.core.marks import Level, Mark
from ewar.intrusion.core.record import Purpose
from ewar.intrusion.core.system import Intrusion
from ewar.model.definitions.hack import Aim, Objective
from ewar.model.definitions.network_graph import Layout

MARKS: Final[dict[Purpose, tuple[Mark, ...]]] = {
    Aim.COPY: (Mark.COPIED,),
    Aim.ERASE: (Mark.ERASED, Mark.WIPED),
    Aim.CONTROL: (Mark.CONTROLLED,),
    Aim.DISABLE: (Mark.DISABLED, Mark.REMOVED),
}
"""The marks that meet each aim on a program or its data. Work on the program leaves the first."""


def place(goal: Objective, layout: Layout) -> str:
    """The program or computer at which a goal is met."""
    return layout.holder[goal.subject] if goal.on_data else goal.subject


def met(run: Intrusion, goal: Objective, believed: bool) -> bool:
    if goal.aim in MARKS:
        holds = run.has if believed else run.truly
        return any(holds(mark, goal.subject) for mark in MARKS[goal.aim])
    level = run.access(goal.subject, believed)
    return level is Level.ROOT or (level is Level.USER and goal.aim is Aim.ACCESS)
