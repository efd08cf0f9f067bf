"""One side, following a game event by event and keeping only what it could know."""

from typing import Any

from ewar import names
from ewar.battle.setup import alliances
from ewar.errors import InputError
from ewar.model.definitions.scenario import Scenario
from ewar.model.record.events import Event, Json, difference, patched
from ewar.model.terms import Secret
from ewar.replay.format.header import leg_at, scenario_of
from ewar.replay.format.replay import HACK, PAUSED
from ewar.replay.views import disclosure


class Watcher:
    """Give `see` each event in order, starting at one that opens a turn."""

    def __init__(self, header: Json, side: str, file: str = "") -> None:
        self.header, self.file = header, file
        self.is_hack = header["kind"] == HACK
        sides = disclosure.HACK_SCENARIO if self.is_hack else header["scenario"]["sides"]
        if (found := names.match(side, sides)) is None:
            raise InputError(names.unknown("side", side, sides))
        self.side: str = found
        self.state: Json = {"ships": {}}
        """The state as the side knows it. An enemy is in it from when it joins the battle."""
        self.friends: set[str] = set()
        """The ships of the side and of its allies."""
        self.secrets: dict[str, list[str]] = {}
        """What it has found out about each enemy."""
        self._true: Json = {}
        self._jammed: set[str] = set()
        self._camps: dict[int, tuple[str, ...]] = {}

    def see(self, event: Event) -> list[Event]:
        """The event as the side saw it, if it did, and then whatever it learned by it."""
        if event.event == "turn":
            return self._open(event)
        if event.event == PAUSED:  # Of something half resolved, it knows the dice that it threw.
            thrown = (roll for roll in event.rolls if roll.supplied)
            return [self._own(event, PAUSED, rolls=disclosure.own_rolls(thrown, self.friends))]
        witnessed = self.side in event.seen_by
        touched = event.changes
        if witnessed and (event.event, event.result) == ("jam", "success"):
            self._jammed.add(event.target)
            touched = touched | {"ships": touched.get("ships", {}) | {event.target: {}}}
        self._true = patched(self._true, event.changes)
        changes = self._changes(touched)
        self.state = patched(self.state, changes)
        if witnessed and event.event != "upkeep":
            seen = [self._shown(event, changes)]
        else:
            seen = [self._own(event, "upkeep", changes=changes)] if changes else []
        return seen + self._learned(event, event.changes.get("ships", {}))

    def _open(self, event: Event) -> list[Event]:
        self._true, camp = event.state, self._camp(event.turn)
        ships = self._true["ships"]
        self.friends = {name for name, ship in ships.items() if ship["side"] in camp}
        met = [name for name in {**self.state["ships"], **ships} if name in ships]
        known = {name: entry for name in met if (entry := self._entry(name)) is not None}
        self.state = {"turn": event.turn, "ships": known, "sides": self._sides(camp)}
        self.state["ranges"] = self._ranges(known)
        return [self._own(event, "turn", state=self.state), *self._learned(event, known)]

    def _camp(self, turn: int) -> tuple[str, ...]:
        """The side and its allies, whom a branch may have changed."""
        leg = leg_at(self.header, turn)
        since = leg.get("from_turn", 1)
        if since not in self._camps:
            allied = any(side["allies"] for side in leg["scenario"].get("sides", {}).values())
            scenario = scenario_of(leg, self.file) if allied else None
            camps = alliances(scenario) if isinstance(scenario, Scenario) else {}
            self._camps[since] = camps.get(self.side, (self.side,))
        return self._camps[since]

    def _entry(self, name: str) -> Json | None:
        ship: Json = self._true["ships"][name]
        if self.is_hack:
            own = (
                ship
                if self.side == "intruder"
                else disclosure.only(ship, disclosure.DEFENDER_STATE)
            )
            return own if name in self.friends else None
        if name in self.friends:
            return disclosure.own_ship(ship, self.friends)
        if not ship["joined"]:
            return None
        records = Secret.RECORDS in ship["revealed"].get(self.side, ())
        return disclosure.enemy_ship(ship, self.friends, records, name in self._jammed)

    def _sides(self, camp: tuple[str, ...]) -> Json:
        """What a side has stolen is left to the events: the state knows which of it was fake."""
        sides = self._true["sides"]
        return {
            name: disclosure.only(sides[name], ("tactics", "called"))
            for name in camp
            if name in sides
        }

    def _ranges(self, known: Json) -> list[list[int]]:
        """Ships go by their place among those that the side knows of."""
        places = {name: place for place, name in enumerate(known)}
        moved = [places.get(name) for name in self._true["ships"]]
        return [
            [moved[first], moved[second], *rest]
            for first, second, *rest in self._true["ranges"]
            if moved[first] is not None and moved[second] is not None
        ]

    def _changes(self, true: Json) -> Json:
        known, changes = self.state["ships"], {}
        entries = {name: entry for name in true.get("ships", ()) if (entry := self._entry(name))}
        sides = self._sides(tuple(self.state["sides"])) if "sides" in true else {}
        for part, now in (("ships", entries), ("sides", sides)):
            moved = {n: difference(self.state[part].get(n, {}), each) for n, each in now.items()}
            if moved := {name: fields for name, fields in moved.items() if fields}:
                changes[part] = moved
        if "ranges" in true or entries.keys() - known.keys():
            ranges = self._ranges(known | entries)
            return changes if ranges == self.state["ranges"] else changes | {"ranges": ranges}
        return changes

    def _shown(self, event: Event, changes: Json) -> Event:
        acted = event.ship in self.friends
        return self._own(
            event,
            event.event,
            ship=event.ship,
            target="" if self.is_hack and acted else event.target,
            result=event.result,
            facts=disclosure.own_facts(event) if acted else event.facts,
            by=event.by if acted else "",
            secrets=event.secrets if acted else {},
            reason=event.reason if acted else "",
            rolls=disclosure.own_rolls(event.rolls, self.friends),
            changes=changes,
        )

    def _learned(self, event: Event, ships: Json) -> list[Event]:
        learned = []
        for name in () if self.is_hack else [each for each in ships if each not in self.friends]:
            secrets = self._true["ships"][name]["revealed"].get(self.side, [])
            before, self.secrets[name] = self.secrets.get(name, []), secrets
            if secrets != before:
                designs = leg_at(self.header, event.turn)["ships"]
                design = next(each for each in designs if each["name"] == name)
                old, new = (disclosure.software_shown(design, each) for each in (before, secrets))
                facts: Json = {"secrets": secrets, "software": [p for p in new if p not in old]}
                if Secret.RECORDS in secrets:
                    facts["design"] = disclosure.on_record(design)
                learned.append(self._own(event, "learned", ship=name, facts=facts))
        return learned

    def _own(self, event: Event, kind: str, **parts: Any) -> Event:
        return Event(event.turn, kind, event.phase, seen_by=(self.side,), **parts)
