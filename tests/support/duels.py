"""Battles for tests that need many of them, and so need them short."""

import json
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"
BORDER_INCIDENT = EXAMPLES / "border-incident.yaml"


def skiff(name, **changes):
    """One good hit usually ends it."""
    ship = {"name": name, "tons": 100, "hull": 0, "structure": 1, "turrets": [["beam laser"]]}
    return ship | changes


def write_duel(folder, red=None, blue=None, *, sides=("Red", "Blue"), **more):
    """A scenario file in which two skiffs stand and fire. Returns its path."""
    ships = (red or skiff("Red Skiff"), blue or skiff("Blue Skiff"))
    fleets = {
        side: {"doctrine": "stand-and-fire", "ships": [ship]}
        for side, ship in zip(sides, ships, strict=True)
    }
    path = Path(folder) / "duel.yaml"
    scenario = {"name": "Duel", "range": "Short", "turn_limit": 8, "sides": fleets}
    path.write_text(json.dumps(scenario | more))
    return path
