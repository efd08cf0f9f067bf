"""A file as a card in a list: at first from a glance, and then with its picture and its faults."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from ewar import names
from ewar.battle.setup import alliances
from ewar.errors import Fault, InputError
from ewar.files.check.file import check_file
from ewar.files.glance import Glance
from ewar.files.library import label, shelf
from ewar.files.load import open_file
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Crew, Design, Virus
from ewar.model.figures.house_rules import HouseRules
from ewar.report.check import rig_totals
from ewar.rigs.legality import judge
from ewar.web import shelves
from ewar.web.campaign.contents import Listed
from ewar.web.portraits import Dot, Portrait, line_up, portrait

A_PAGE: Final = 24


class FileCard(NamedTuple):
    file: str
    """Its name in the campaign, or in the library."""
    kind: str
    title: str
    about: str
    facts: str = ""
    ship: Portrait | None = None
    line_up: list[Dot] | None = None
    problems: tuple[str, ...] = ()


class Shelved(NamedTuple):
    """Those of a campaign's files that one page of a list shows."""

    cards: list[FileCard]
    total: int
    """How many there are on all its pages."""


def shelved(files: Sequence[Listed], words: str = "", most: int = A_PAGE) -> Shelved:
    """The first of the files that have all these words in their names or notes."""
    wanted = words.casefold().split()
    found = [
        it
        for it in files
        if all(w in f"{it.file} {it.title} {it.about}".casefold() for w in wanted)
    ]
    return Shelved([FileCard(*each[:4]) for each in found[:most]], len(found))


def examined(file: str, glance: Glance) -> FileCard:
    def told(fault: Fault) -> str:
        where = "" if fault.file in ("", label(Path(file))) else f"In {fault.file}: "
        return where + fault.message.removeprefix(f"{glance.title}: ")

    problems = tuple(map(told, check_file(file).problems))
    return _pictured(FileCard(file, *glance, problems=problems), file)


@cache
def library_cards(kind: str) -> list[FileCard]:
    return [
        _pictured(FileCard(name, *glance), str(shelf(kind)[name]))
        for name, glance in shelves.glances(kind).items()
    ]


def _pictured(card: FileCard, file: str) -> FileCard:
    try:
        value, rules, _ = open_file(file).inspect()
    except InputError:
        return card
    return card._replace(
        facts=facts(value, rules),
        ship=portrait(value, rules) if isinstance(value, Design) else None,
        line_up=line_up(value) if isinstance(value, Scenario) else None,
    )


def facts(value: Any, rules: HouseRules) -> str:
    """The few figures that tell one thing from others of its kind."""
    match value:
        case Design(tons=tons, thrust=thrust, armour=armour):
            mounts = [(len(value.turrets), "turret"), (len(value.bays), "bay")]
            arms = [names.counted(*each) for each in mounts if each[0]] or ["unarmed"]
            figures = [f"{tons:,} tons", f"Thrust {thrust}", f"armour {armour}", *arms]
            return " · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in figures)
        case Scenario(sides=sides):
            allied = alliances(value)
            camps: dict[str, list[str]] = {}
            for name, side in sides.items():
                friends = (it for it in camps if it in allied[name])
                told = f"{name} ({len(side.ships)})" if side.ships[1:] else name
                camps.setdefault(next(friends, name), []).append(told)
            return " against ".join(map(names.listed, camps.values()))
        case HackScenario(hacker=hacker, goal=goal):
            return f"{hacker.name}, to {names.listed(goal)}"
        case Crew(members=members):
            return names.listed(each.name for each in members)
        case Virus(tl=tl, tasks=tasks):
            return f"A virus for TL {tl}, to {names.listed(tasks)}"
        case Doctrine(priorities=priorities):
            return f"A doctrine of {names.counted(len(priorities), 'priority', 'priorities')}"
        case tuple(machines):
            return rig_totals(judge(machines, rules.rigs))
    return ""
