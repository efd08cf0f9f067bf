"""One ship in several scenarios, which a search plays in rotation as though they were one."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import lcm
from operator import attrgetter
from statistics import fmean
from typing import Final

from attrs import evolve

from ewar import names
from ewar.errors import InputError, advised
from ewar.games import Encounter, assets, with_lapsing_script
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Design
from ewar.planner.stakes import Stakes
from ewar.whatif.counts import Ending

_TABLES: Final = attrgetter(
    *("weapons", "bays", "missiles", "electronics", "computers", "software", "prices", "rigs"),
    "software_needs_tl",
)
"""The house rules by which a refit is judged and priced."""


class Campaign:
    def __init__(self, encounters: Sequence[Encounter], ship: str | None) -> None:
        """Left out, the ship is the first in the first scenario."""
        self.scenarios = [_battle(each) for each in encounters]
        first = self.scenarios[0]
        self.rules = first.house_rules
        self.ship = next(first.designs()) if ship is None else _ship(first, ship)
        self._stakes, self.named = [], False
        for scenario in self.scenarios:
            own = _ship(scenario, self.ship.name)
            differs = f"{scenario.name} and {first.name} differ in"
            if _TABLES(scenario.house_rules) != _TABLES(self.rules):
                raise InputError(f"{differs} their tables of parts, so no refit has one price")
            if fitted_like(self.ship, own) != own:
                raise InputError(f"{differs} how {own.name} is fitted; have both use one ship file")
            side, theirs = next(each for each in assets(scenario).items() if own in each[1].ships)
            self._stakes.append(Stakes.of(scenario, side))
            self.named |= theirs.named
        side, ships = self._stakes[0].side, lcm(*(each.ships for each in self._stakes))
        self.stakes = Stakes(side, (side,), ships, fmean(each.caution for each in self._stakes))
        """Of the endings that `merged` gives."""

    def refitted(self, place: int, design: Design) -> Encounter:
        """That scenario with the ship fitted anew, for which its script may no longer serve."""
        scenario = self.scenarios[place]
        sides = {name: _side_with(design, side) for name, side in scenario.sides.items()}
        refitted = evolve(scenario, sides=sides)
        return refitted if design == self.ship else with_lapsing_script(refitted)

    def merged(self, place: int, endings: Sequence[Ending]) -> Iterator[Ending]:
        """That scenario's endings, told as though the ship's side were the same in all."""
        own, us = self._stakes[place], (self.stakes.side,)
        for ending in endings:
            yield ending._replace(
                winner=self.stakes.side if own.won(ending) else None,
                bereaved=us * own.bereaved(ending),
                losses=us * round(own.lost(ending) * self.stakes.ships),
            )


def fitted_like(pattern: Design, ship: Design) -> Design:
    """The ship with all that a refit can change taken from the pattern."""
    computer, condition = pattern.computer, ship.condition
    if computer.rig != ship.computer.rig:
        condition = evolve(condition, lost_processors=())
    return evolve(
        ship,
        turrets=pattern.turrets,
        bays=pattern.bays,
        ammunition=pattern.ammunition,
        electronics=pattern.electronics,
        computer=evolve(computer, data=ship.computer.data, viruses=ship.computer.viruses),
        condition=condition,
    )


def _battle(encounter: Encounter) -> Scenario:
    if not isinstance(encounter, Scenario):
        advice = "'ewar tactics' finds its best routes and tools"
        raise advised(f"{encounter.name} is a hack, and has no ship to refit", advice)
    return encounter


def _ship(scenario: Scenario, typed: str) -> Design:
    ships = {design.name: design for design in scenario.designs()}
    if (name := names.match(typed, ships)) is None:
        raise InputError(f"{scenario.name}: {names.unknown('ship', typed, ships)}")
    return ships[name]


def _side_with(pattern: Design, side: SideDefinition) -> SideDefinition:
    among = partial(_among, pattern)
    waves = tuple(evolve(wave, ships=among(wave.ships)) for wave in side.reinforcements)
    return evolve(side, ships=among(side.ships), reinforcements=waves)


def _among(pattern: Design, ships: tuple[Design, ...]) -> tuple[Design, ...]:
    return tuple(
        fitted_like(pattern, ship)
        if names.match(ship.name, [pattern.name])
        else evolve(ship, craft=_among(pattern, ship.craft))
        for ship in ships
    )
