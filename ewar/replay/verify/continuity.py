"""Whether a replay's events lead from each turn's state to the next, and to its outcome.

No rule is run, so this holds for a replay from any release.
"""

import json
from collections.abc import Iterator
from typing import Any, Final

from ewar.battle.ship_fields import RESULT_FIELDS
from ewar.model.record.events import Json, patched
from ewar.model.record.kinds import BRANCH_EVENT, PAUSED_EVENT, TURN_EVENT
from ewar.replay.format.replay import Replay

_ABSENT: Final = object()
_LONGEST: Final = 60


def mismatch(recorded: Any, expected: Any, but: str, path: str = "") -> str:
    """`rolls.1.faces.2 is 6, but ... 2`, or "" if they are equal. Lists count from 1."""
    if recorded == expected:
        return ""
    if isinstance(recorded, list | tuple) and isinstance(expected, list | tuple):
        recorded, expected = dict(enumerate(recorded, 1)), dict(enumerate(expected, 1))
    if isinstance(recorded, dict) and isinstance(expected, dict):
        for key in expected | recorded:
            pair = recorded.get(key, _ABSENT), expected.get(key, _ABSENT)
            if found := mismatch(*pair, but, f"{path}.{key}".lstrip(".")):
                return found
    return f"{path} is {_shown(recorded)}, but {but} {_shown(expected)}"


def _shown(value: Any) -> str:
    text = "nothing" if value is _ABSENT else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


_LEAD_TO: Final = "the events lead to"
CUT_SHORT: Final = "there is no outcome: the replay is cut short"


def breaks(replay: Replay) -> Iterator[str]:
    yield from _leaps(replay)
    for place, event in enumerate(replay.events):
        is_the_pause = replay.paused and place == len(replay.events) - 1 and not event.changes
        if PAUSED_EVENT.matches(event) and not is_the_pause:
            yield f"{replay.where(place)}: a pause comes last, and changes nothing"
    if replay.outcome is not None:
        state = replay.last_state() if replay.events else {}
        yield from (f"in the outcome, {found}" for found in _ending(replay, replay.outcome, state))
    elif not replay.paused:
        yield CUT_SHORT


def _leaps(replay: Replay) -> Iterator[str]:
    """Each turn whose state is not the one that the events before it lead to."""
    state: Json = {}
    for place, event in enumerate(replay.events):
        if BRANCH_EVENT.matches(event) and BRANCH_EVENT.hidden(event)["changes"]:
            state = {}  # What a branch changes is an input.
        elif TURN_EVENT.matches(event):
            expected = state | {"turn": event.turn}
            if state and "rules" in replay.events[place - 1].facts:
                # Newer rules may set more timers, and save more of a ship and of its secrets.
                later, expected["agenda"] = event.state["ships"], event.state["agenda"]
                expected["ships"] = {
                    name: later.get(name, {}) | {k: v for k, v in ship.items() if k != "revealed"}
                    for name, ship in state["ships"].items()
                }
            if state and (found := mismatch(event.state, expected, _LEAD_TO)):
                yield f"{replay.where(place)}: {found}"
            state = event.state
        elif event.changes:
            state = patched(state, event.changes)


def _ending(replay: Replay, outcome: Json, state: Json) -> Iterator[str]:
    for key in ("turn", "turns"):
        if outcome.get(key, replay.turns) != replay.turns:
            yield f"{key} is {outcome[key]}, but {_LEAD_TO} {replay.turns}"
    if outcome["seed"] != replay.seed:
        yield f"the seed is {outcome['seed']}, but the header has {replay.seed}"
    winner = outcome.get("winner")
    if (winner is None) == (outcome["reason"] == "victory"):
        yield f"the reason is {outcome['reason']}, but the winner is {winner or 'nobody'}"
    if not state:
        return
    if winner is not None and winner not in state["sides"]:
        yield f"the winner is {winner}, which is no side"
    ships = [design["name"] for design in replay.header["ships"]]
    told = {ship["name"]: _shared(ship) for ship in outcome["ships"] if ship["name"] in ships}
    reached = {name: _shared(ship) for name, ship in state["ships"].items() if name in ships}
    if found := mismatch(told, reached, _LEAD_TO):
        yield found


def _shared(ship: Json) -> Json:
    return {field.name: ship.get(field.name) for field in RESULT_FIELDS}
