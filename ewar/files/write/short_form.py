"""The short form of a loaded object, as a person would have written it, and its YAML."""

from functools import partial
from itertools import groupby
from typing import Any

import yaml
from attrs import evolve

from ewar.errors import InputError
from ewar.files.edit import fleets
from ewar.files.write.house_rule_list import amendments
from ewar.files.write.to_data import to_data
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rules.design.legality import with_cheapest_rig


def as_written(made: object, rules: HouseRules | None = None) -> dict[str, Any]:
    """Plain data that loads as `made`, without whatever loading works out.

    So a rig that was fitted is fitted afresh after a change, and copies answer to one `count`.
    """
    if isinstance(made, HouseRules):
        return amendments(made)
    rules = getattr(made, "house_rules", None) or rules or HouseRules()
    if isinstance(made, Design):
        return _ship(made, rules)
    data: dict[str, Any] = to_data(made, brief=True)
    if "house_rules" in data:
        data["house_rules"] = amendments(rules)
    if isinstance(made, Scenario):
        for side, written in zip(made.sides.values(), data["sides"].values(), strict=True):
            written["ships"] = _ships(side.ships, rules)
            for index, wave in enumerate(side.reinforcements):
                written["reinforcements"][index]["ships"] = _ships(wave.ships, rules)
    return data


def _ship(design: Design, rules: HouseRules, carrier: str = "") -> dict[str, Any]:
    computer = design.computer
    if _was_fitted(design, rules):
        computer = evolve(computer, rig=())
    data: dict[str, Any] = to_data(evolve(design, computer=computer, craft=()), brief=True)
    if carrier:
        data["name"] = design.name.removeprefix(f"{carrier} ")
    if design.craft:
        data["craft"] = _ships(design.craft, rules, design.name)
    return data


def _was_fitted(design: Design, rules: HouseRules) -> bool:
    try:
        return with_cheapest_rig(design.computer, rules) == design.computer
    except InputError:
        return False


def _ships(designs: tuple[Design, ...], rules: HouseRules, carrier: str = "") -> list[Any]:
    """A run of ships that differ only in being numbered from 1 becomes one with a `count`."""
    written = [_ship(design, rules, carrier) for design in designs]
    folded: list[Any] = []
    for shared, run in groupby(written, lambda ship: ship | {"name": fleets.stem(ship["name"])}):
        ships = list(run)
        numbered = [f"{shared['name']} {number}" for number in range(1, len(ships) + 1)]
        copies = len(ships) > 1 and [ship["name"] for ship in ships] == numbered
        folded += [shared | {"count": len(ships)}] if copies else ships
    return folded


def to_yaml(data: dict[str, Any]) -> str:
    """Mappings keep their order, and a list or mapping of single values stays on one line."""
    # Each key is written apart, so that the top level is never folded into braces.
    return "".join(
        _dump({key: each}, default_flow_style=None if isinstance(each, dict | list) else False)
        for key, each in data.items()
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


_dump = partial[str](yaml.dump, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
