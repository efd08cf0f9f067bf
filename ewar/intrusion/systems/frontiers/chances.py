"""The Computer skill of Star Frontiers: each subskill's chance, and a computer's level."""

from ewar.intrusion.core.rolls import Under
from ewar.model.definitions.network_parts import Host
from ewar.model.figures.hacking import FrontiersFigures, Subskill
from ewar.model.figures.tables import Steps
from ewar.rigs import load


def subskill(
    name: Subskill, level: int, figures: FrontiersFigures, against: int = 0, alien: bool = False
) -> Under:
    """A d100 for someone of this skill level, against that of a computer or a program."""
    working = [
        (str(name), figures.chances.get(name, 0)),
        ("skill", figures.a_level * level),
        ("its level", -figures.a_level * against),
        ("alien computer", figures.alien if alien else 0),
    ]
    return Under(name, 100, working, None if name == "operate" else figures.always_fails)


def function_points(host: Host, figures: FrontiersFigures) -> int:
    return sum(
        [
            load.function_points(figures.function_points.get(it.type, 0), it.level_in("frontiers"))
            for it in host.programs
        ]
    )


def computer_level(host: Host, figures: FrontiersFigures) -> int:
    return host.level or Steps(figures.levels).at(function_points(host, figures))
