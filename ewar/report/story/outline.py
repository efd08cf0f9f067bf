"""What is said of a game as a whole: how it opens, how it stands and how it ends."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from functools import reduce
from itertools import groupby
from typing import Final

from ewar.files.write.house_rule_list import number_among
from ewar.model.definitions.hack import Aim, Objective
from ewar.model.definitions.network_parts import game_name
from ewar.model.game import GameKind
from ewar.model.record.events import Json
from ewar.model.terms import Fate, Goal, Reason, band_name
from ewar.names import counted, listed
from ewar.replay.format.replay import Replay, legs
from ewar.report import status
from ewar.report.story.networks import spoken
from ewar.report.story.words import agreeing, clauses, number, numbered
from ewar.report.text import table, wrap
from ewar.rules.turn.jump import MISJUMP

COLUMNS: Final = ("Ship", "Side", "Fate", "Hull", "Structure", "Armour", "Hits", "Crew")
_MOST_NAMED: Final = 4
_GOALS: Final[dict[str, str]] = {
    Goal.DEFEAT: "out to win the field",
    Goal.CAPTURE: "out to take a prize",
    Goal.ESCAPE: "trying to escape",
    Goal.STEAL: "out to steal {data}",
    Goal.ERASE: "out to erase {data}",
    Goal.SURVIVE: "trying to hold out",
}
_UNDECIDED: Final = {
    Reason.DRAW: "A draw",
    Reason.STALEMATE: "A stalemate",
    Reason.TURN_LIMIT: "No decision",
}
_WHY_UNDECIDED: Final = {
    "no side alone has met its goal": "nobody has what they came for",
    "opposed sides have both met their goals": "both sides have what they came for",
}
_AIMS: Final = {Aim.CONTROL: "take control of", Aim.ACCESS: "get into", Aim.ROOT: "gain root on"}


class Outline(ABC):
    turn_word: str
    """What the table calls a turn."""
    more_keys = ""
    """What the table is told of keys that only this kind of game has."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        name, side = replay.name, replay.side
        self.title = name if side is None else f"{name}, as {side} saw it"
        self.house_rules: list[str] = replay.header["house_rules"]
        """Those that differ from stock, as they did when the replay was written."""
        self.designs = {design["name"]: design for design in replay.header["ships"]}

    def countdown(self, ship: str, state: Json) -> list[str]:
        fuel = number_among(self.house_rules, "jump.fuel_percent")
        return status.countdown(state["ships"][ship], self.designs[ship], state["turn"], fuel)

    @abstractmethod
    def scene(self) -> str:
        """Who meets whom."""

    @abstractmethod
    def situation(self, viewpoint: str) -> dict[str, str]:
        """Some lines for the table on each who is in the fight. Ranges are from the `viewpoint`."""

    def ship_rows(self) -> list[list[str]]:
        """A row under `COLUMNS` for each ship that took part. What a side does not know is `?`."""
        return []

    @abstractmethod
    def _victory(self, winner: str, turns: str, detail: str) -> str: ...

    def verdict(self) -> str:
        replay, outcome = self.replay, self.replay.outcome
        if replay.paused:
            return f"This game is unfinished: it is paused in turn {replay.turns}."
        if outcome is None:
            stops = f"in turn {replay.turns}" if replay.turns else "before its first turn"
            return f"This replay is cut short: it stops {stops}, with no outcome."
        turns, detail = counted(outcome["turns"], "turn"), outcome["detail"]
        if outcome["winner"] is not None:
            return self._victory(outcome["winner"], turns, detail)
        why = self._undecided(outcome["reason"], detail)
        return f"{_UNDECIDED.get(outcome['reason'], 'The end')} after {turns}: {why}."

    def _undecided(self, reason: str, detail: str) -> str:
        return detail


class BattleOutline(Outline):
    turn_word = "Turn"
    more_keys = " Tab takes the rest of the turn."

    def scene(self) -> str:
        scenario = legs(self.replay.header)[0]["scenario"]
        sides = listed(_side(name, side) for name, side in scenario["sides"].items())
        apart = [
            f" {name} and {other} start at {band} range."
            for name, side in scenario["sides"].items()
            for other, band in side.get("range", {}).items()
        ]
        return f"{sides} meet at {scenario['range']} range.{''.join(apart)}"

    def situation(self, viewpoint: str) -> dict[str, str]:
        state = self.replay.last_state()
        every = state["ships"].items()
        ships = {name: it for name, it in every if it["joined"] and it["fate"] == Fate.FIGHTING}
        ranges = _ranges(state, viewpoint)
        rows = [[n, *_points(it, self.designs[n]), ranges.get(n, "")] for n, it in ships.items()]
        told = {}
        for name, row in zip(ships, table(rows, indent="  | ").split("\n"), strict=False):
            jump = self.countdown(name, state)
            notes = "; ".join([*status.notes(ships[name], state["turn"]), *jump])
            told[name] = f"{row}\n{wrap(notes, '  |   ')}" if notes else row
        return told

    def ship_rows(self) -> list[list[str]]:
        ships = self.replay.outcome["ships"] if self.replay.outcome else ()
        return [_row(ship, self.designs[ship["name"]]) for ship in ships if ship["joined"]]

    def _victory(self, winner: str, turns: str, detail: str) -> str:
        """A side's name may be singular or plural, and `they` suits both."""
        if detail.startswith(f"{winner} "):
            deed = re.sub(r"\bhas\b", "have", detail.removeprefix(winner)).replace("holds", "hold")
            data = self.replay.header["scenario"]["sides"].get(winner, {}).get("data")
            detail = f"they{deed.replace('the data', data or 'the data')}"
        return f"Victory for {winner} after {turns}: {detail}."

    def _undecided(self, reason: str, detail: str) -> str:
        if reason == Reason.TURN_LIMIT:
            return "the fight is still going on"
        ships = self.replay.outcome["ships"] if self.replay.outcome else ()
        wrecks = [ship["name"] for ship in ships if ship["fate"] == Fate.DESTROYED]
        lost = f"{listed(wrecks)} {agreeing('are', len(wrecks))} destroyed, and "
        return lost * (0 < len(wrecks) <= _MOST_NAMED) + _WHY_UNDECIDED.get(detail, detail)


class HackOutline(Outline):
    turn_word = "Step"

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        scenario = replay.header["scenario"]
        self.title += f" ({game_name(scenario['intrusion'])} rules)"
        self._goals = [Objective.parse(goal) for goal in scenario.get("goal", ())]

    def scene(self) -> str:
        """A defender's view has neither the hacker nor the goal."""
        if not self._goals:
            return "This is all that the network showed to its owner."
        aims = clauses(
            f"{_AIMS.get(aim, aim)} {listed(goal.subject for goal in goals)}"
            for aim, goals in groupby(self._goals, lambda goal: goal.aim)
        )
        return self._spoken(
            f"{self.replay.header['scenario']['hacker']['name']} sets out to {aims}."
        )

    def _spoken(self, text: str) -> str:
        return reduce(spoken, [goal.subject for goal in self._goals if not goal.on_data], text)

    def situation(self, viewpoint: str) -> dict[str, str]:
        hacker = self.replay.header["scenario"]["hacker"]["name"]
        lines = status.foothold(self.replay.last_state()["ships"][hacker])
        return {hacker: wrap(" ".join(lines), "  | ")}

    def _victory(self, winner: str, turns: str, detail: str) -> str:
        return f"Victory for the {winner} after {turns}: {self._spoken(detail)}."


_OUTLINES: Final = {GameKind.BATTLE: BattleOutline, GameKind.HACK: HackOutline}


def outline_of(replay: Replay) -> Outline:
    return _OUTLINES[replay.kind](replay)


def _side(name: str, side: Json) -> str:
    ships = [ship["name"] for ship in side["ships"]]
    fleet = numbered(ships) if len(ships) <= _MOST_NAMED else f"{number(len(ships))} ships"
    goals = side.get("goal", Goal.DEFEAT)
    goals = [goals] if isinstance(goals, str) else goals
    aims = [] if goals == [Goal.DEFEAT] else [_GOALS[each] for each in goals]
    goal = " and ".join(aims).format(data=side.get("data") or "data")
    about = ", ".join(filter(None, [fleet if fleet != name else "", goal]))
    return f"{name} ({about})" if about else name


def _points(ship: Json, design: Json) -> list[str]:
    frame = [
        f"{key} {status.points_left(ship, key)}/{design[key]}" for key in ("hull", "structure")
    ]
    return [*frame, f"armour {ship['armour']}"]


def _ranges(state: Json, viewpoint: str) -> dict[str, str]:
    order = list(state["ships"])
    found = {}
    for first, second, band, *_ in state["ranges"]:
        pair = [order[first], order[second]]
        if viewpoint in pair:
            found[pair[pair[0] == viewpoint]] = band_name(band)
    return found


def _row(ship: Json, design: Json) -> list[str]:
    points = [f"{status.points_left(ship, key)}/{design[key]}" for key in status.POINTS]
    fate = ship["fate"] + (f" ({MISJUMP})" if ship.get("detail") == MISJUMP else "")
    return [ship["name"], ship["side"], fate, *points, _hits(ship), _crew(ship)]


def _hits(ship: Json) -> str:
    if ship["fate"] == Fate.DESTROYED:
        return "-"
    patched = ship.get("patched") and f"patched up: {listed(sorted(ship['patched']))}"
    return "; ".join(filter(None, [", ".join(status.ailments(ship)) or "none", patched]))


def _crew(ship: Json) -> str:
    if "crew" not in ship:
        return "?"
    hurt = [member for member in ship["crew"] if member["state"] != "unhurt"]
    if hurt and all(member["state"] == "dead" for member in ship["crew"]):
        return "all dead"
    unnamed = Counter(member["state"] for member in hurt if not member["named"])
    named = [f"{member['name']} {member['state']}" for member in hurt if member["named"]]
    return ", ".join([*named, *[f"{n} {state}" for state, n in unnamed.items()]]) or "unhurt"
