"""The things in an encounter that a GM is likeliest to try changing, with values to try."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final, NamedTuple

from ewar.files.edit.fleets import stem
from ewar.files.library import shelf
from ewar.files.write.to_data import to_data
from ewar.games import Encounter
from ewar.model.definitions.doctrine_terms import GUNS_ONLY, STAND_AND_FIRE, STANDARD
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.network_parts import game_name
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Design
from ewar.model.terms import BANDS
from ewar.names import capital

_MOST_KINDS_OF_SHIP: Final = 8
"""Of one side. Any other is reached by typing its path."""


class Knob(NamedTuple):
    path: str
    label: str
    values: list[str]

    @property
    def balanced(self) -> str:
        """What `--balance` takes to search it, or nothing if it is not a matter of more or less."""
        return self.path if self.values[0].isdecimal() or self.path == "range" else ""


Knobs = dict[str, list[Knob]]
"""Under the name of the side, ship or computer that they belong to."""


def knobs(scenario: Encounter) -> Knobs:
    return dict(_of_battle(scenario) if isinstance(scenario, Scenario) else _of_hack(scenario))


def _of_battle(scenario: Scenario) -> Iterator[tuple[str, list[Knob]]]:
    """The enemy comes first, since that is what a GM is free to change."""
    scripted = bool(scenario.orders or scenario.dice)
    for name, side in reversed(scenario.sides.items()):
        yield name, [*_of_side(name), *_of_ships(side, scripted)]
    yield "The encounter", [Knob("range", "Range", _words(BANDS))]


def _of_side(name: str) -> Iterator[Knob]:
    doctrines = [STANDARD, *shelf("doctrine"), GUNS_ONLY, STAND_AND_FIRE]
    yield Knob(f"{name}.crew.skill", f"{name}: crew skill", _words(range(5)))
    yield Knob(f"{name}.doctrine", f"{name}: how they fight", doctrines)


def _of_ships(side: SideDefinition, scripted: bool) -> Iterator[Knob]:
    """Numbered copies of a ship are changed together. A script needs their names to stay."""
    names = [ship.name for ship in side.ships]
    kinds: dict[str, list[Design]] = {}
    for ship in side.ships:
        copies = f"{stem(ship.name)} 1" in names and f"{stem(ship.name)} 2" in names
        kinds.setdefault(stem(ship.name) if copies else ship.name, []).append(ship)
    for name, (ship, *others) in islice(kinds.items(), _MOST_KINDS_OF_SHIP):
        if not scripted:
            yield Knob(f"{name}.count", f"{name}: how many", _around(1 + len(others), least=1))
        for key, label, values in (
            ("armour", "armour", _around(ship.armour, step=2)),
            ("thrust", "Thrust", _around(ship.thrust, least=1)),
            ("crew.marines", "marines", _around(ship.crew.marines, step=4)),
            ("computer.software.Security", "Security software", _words(range(4))),
            ("computer.software.Intrusion", "Intrusion software", _words(range(4))),
        ):
            yield Knob(f"{name}.{key}", f"{name}: {label}", values)


def _of_hack(scenario: HackScenario) -> Iterator[tuple[str, list[Knob]]]:
    hacker = scenario.hacker
    own = [("computers", "Computers skill", hacker.computers)]
    for key, value in to_data(hacker.native, brief=True).items():
        if isinstance(value, int):
            own.insert(0, (f"native.{key}", " ".join(map(game_name, key.split("_"))), value))
    yield (
        hacker.name,
        [Knob(f"hacker.{key}", f"{hacker.name}: {label}", _around(now)) for key, label, now in own],
    )
    for host in scenario.network.computers:
        path = f"network.computers.{host.name}.programs"
        yield (
            capital(host.name),
            [
                Knob(f"{path}.{it.name}.level", f"{it.name}: level", _around(it.level, least=1))
                for it in host.programs
                if isinstance(it.level, int)
            ],
        )


def _around(now: int, *, least: int = 0, step: int = 1) -> list[str]:
    """Five numbers, one of which is the present."""
    first = max(now - 2 * step, least + (now - least) % step)
    return _words(range(first, first + 5 * step, step))


def _words(values: Iterable[object]) -> list[str]:
    return list(map(str, values))
