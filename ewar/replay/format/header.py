"""A replay's first line: everything that the game was played from."""

from ewar.files.load import from_data
from ewar.files.write.house_rule_list import differences
from ewar.files.write.to_data import to_data
from ewar.games import SCENARIOS, Encounter, game_kind
from ewar.model.definitions.ship import Design
from ewar.model.record.events import Json
from ewar.replay.format.replay import FORMAT
from ewar.version import RULES_VERSION, VERSION


def header_for(scenario: Encounter, seed: int) -> Json:
    """It holds no date and no path, so the same game always gives the same bytes."""
    written: Json = to_data(scenario)
    tables = written.pop("house_rules")
    return {
        "format": FORMAT,
        "ewar": VERSION,
        "rules": RULES_VERSION,
        "seed": seed,
        "kind": game_kind(scenario).value,
        "scenario": written,
        "house_rules": [str(each) for each in differences(scenario.house_rules)],
        "ships": [_ship(design) for design in scenario.designs()],
        "tables": tables,
    }


def _ship(design: Design) -> Json:
    """A rig of one machine is written as a ship file would have it, and not as a list."""
    ship: Json = to_data(design)
    if len(design.computer.rig) == 1:
        ship["computer"]["rig"] = ship["computer"]["rig"][0]
    return ship


def scenario_of(header: Json, file: str = "") -> Encounter:
    """The scenario as the header has it, legal or not. Raises InputError if it is malformed."""
    data = header["scenario"] | {"house_rules": header["tables"]}
    return from_data(SCENARIOS[header["kind"]], data, file, 1)


def legs(header: Json) -> list[Json]:
    """The headers that a replay was played under: those of a branch's earlier turns, then its own.

    Each but the first has the `from_turn` at which it took over.
    """
    own = {key: value for key, value in header.items() if key != "earlier"}
    return [*header.get("earlier", ()), own]


def leg_at(header: Json, turn: int) -> Json:
    return [leg for leg in legs(header) if leg.get("from_turn", 1) <= turn][-1]
