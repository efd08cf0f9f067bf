"""What a GM changes in the scenario itself while it is being played: its sides, and its ships.

The game takes a new leg from the start of the turn, as a branch does, and that turn's inputs are
then given again.
"""

import json
from itertools import count
from typing import Final

from ewar import names
from ewar.errors import InputError
from ewar.files.load import load_ship
from ewar.games import Encounter
from ewar.model.definitions.scenario import Scenario
from ewar.model.game import Game
from ewar.play.typed_input import pick

_OF_A_SIDE: Final = ("morale", "doctrine", "goal", "until_turn")
_JUMP_TURN: Final = ("can_jump_from_turn", "jump_from", "jump turn", "jump")


def change_for(scenario: Encounter, path: str, value: object) -> str | None:
    """The change that a path stands for, or None if it is a path in the live state."""
    if not isinstance(scenario, Scenario):
        return None
    written = value if isinstance(value, str) else json.dumps(value)
    steps = path.split(".")
    for place in range(1, len(steps)):
        owner, key, inner = ".".join(steps[:place]), steps[place], steps[place + 1 :]
        if part := names.match(key, _OF_A_SIDE):
            return f"{'.'.join([pick('side', owner, scenario.sides), part, *inner])}={written}"
        if names.match(key, _JUMP_TURN) and not inner:
            ship = pick("ship", owner, [design.name for design in scenario.designs()])
            return f"{ship}.{_JUMP_TURN[0]}={written}"
    return None


def arrival(
    game: Game, scenario: Encounter, side: str, ship: str, name: str | None, band: str | None
) -> tuple[str, str]:
    """The change that brings a ship in at the start of the next turn, and the words for it."""
    if not isinstance(scenario, Scenario):
        raise InputError("a hack has no ships")
    side, taken = pick("side", side, scenario.sides), [each.name for each in game.ships]
    if name is None:
        usual = load_ship(ship).name
        numbered = (f"{usual} {n}" for n in count(2) if not names.match(f"{usual} {n}", taken))
        name = next(numbered) if any(each.startswith(usual) for each in taken) else usual
    elif names.match(name, taken):
        raise InputError(f"there is a ship called {name} already")
    wave = {"turn": game.turn + 1, "ships": [{"use": ship, "name": name}]}
    number = len(scenario.sides[side].reinforcements) + 1
    written = json.dumps(wave | ({"range": band} if band else {}), ensure_ascii=False)
    return f"{side}.reinforcements.{number}={written}", f"{name} is to join {side} next turn."
