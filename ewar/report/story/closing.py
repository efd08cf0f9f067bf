"""How a game ended: the verdict, and a table of each ship's state."""

from collections import Counter
from typing import Final

from ewar.model.record.events import Json
from ewar.names import counted, listed
from ewar.replay.format.replay import HACK, Replay

COLUMNS: Final = ("Ship", "Side", "Fate", "Hull", "Structure", "Armour", "Hits", "Crew")
_UNDECIDED: Final = {"draw": "A draw", "stalemate": "A stalemate", "turn-limit": "No decision"}


def verdict(replay: Replay) -> str:
    outcome = replay.outcome
    if replay.paused:
        return f"This game is unfinished: it is paused in turn {replay.turns}."
    if outcome is None:
        stops = f"stops in turn {replay.turns}" if replay.turns else "stops before its first turn"
        return f"This replay is cut short: it {stops}, with no outcome."
    turns = counted(outcome["turns"], "turn")
    if (winner := outcome.get("winner")) is not None:
        detail = outcome["detail"]
        if replay.kind == HACK:
            return f"Victory for the {winner} after {turns}: {detail}."
        return f"Victory for {winner} after {turns}: that side{detail.removeprefix(winner)}."
    return f"{_UNDECIDED.get(outcome['reason'], 'The end')} after {turns}: {outcome['detail']}."


def ship_rows(replay: Replay) -> list[list[str]]:
    """A row under `COLUMNS` for each ship that took part. What a side does not know is `?`."""
    if replay.outcome is None or replay.kind == HACK:
        return []
    designs = {design["name"]: design for design in replay.header["ships"]}
    joined = [ship for ship in replay.outcome["ships"] if ship["joined"]]
    return [_row(ship, designs[ship["name"]]) for ship in joined]


def _row(ship: Json, design: Json) -> list[str]:
    points = [f"{max(0, ship[key])}/{design[key]}" for key in ("hull", "structure", "armour")]
    fate = ship["fate"] + (" (misjump)" if ship.get("detail") == "misjump" else "")
    return [ship["name"], ship["side"], fate, *points, _hits(ship), _crew(ship)]


def _hits(ship: Json) -> str:
    if ship["fate"] == "destroyed":
        return "-"
    patched = ship.get("patched") and f"patched up: {listed(sorted(ship['patched']))}"
    return "; ".join(filter(None, [", ".join(ailments(ship)) or "none", patched]))


def ailments(ship: Json) -> list[str]:
    """A ship's hits, overloads and viruses, from its entry in a state or an outcome."""
    found = [name if n == 1 else f"{name} x{n}" for name, n in sorted(ship["hits"].items())]
    if ship.get("overloads"):
        found.append(counted(ship["overloads"], "overload"))
    if ship.get("viruses"):
        found.append(counted(len(ship["viruses"]), "virus", "viruses"))
    return found


def _crew(ship: Json) -> str:
    if "crew" not in ship:
        return "?"
    hurt = [hand for hand in ship["crew"] if hand["state"] != "unhurt"]
    if hurt and all(hand["state"] == "dead" for hand in ship["crew"]):
        return "all dead"
    hands = Counter(hand["state"] for hand in hurt if not hand["named"])
    named = [f"{hand['name']} {hand['state']}" for hand in hurt if hand["named"]]
    return ", ".join([*named, *[f"{n} {state}" for state, n in hands.items()]]) or "unhurt"
