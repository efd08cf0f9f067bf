"""One side, following a game: what it sees of each event, and of the state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Final, cast

from attrs import evolve

from ewar import names
from ewar.model.record import kinds
from ewar.model.record.events import Event, Json, difference, patched
from ewar.replay.format.replay import Replay
from ewar.replay.views import disclosure
from ewar.replay.views.disclosure import only

VERDICT: Final = ("winner", "reason", "detail")


class Watcher(ABC):
    """One side, following a game event by event from the start of a turn."""

    def __init__(self, replay: Replay, side: str, sides: Iterable[str]) -> None:
        self.header = replay.header
        self.side = names.spelled("side", side, sides)
        self.true: Json = {}
        self.state: Json = {"ships": {}}
        """The state as the side knows it. An enemy is in it from when it joins the battle."""
        self.friends: set[str] = set()
        """The ships of the side and of its allies."""
        self._rulings: set[disclosure.Ruling] = set()

    @abstractmethod
    def entry(self, name: str) -> Json | None:
        """What the side knows now of one of the state's ships. None if it has not met it."""

    @abstractmethod
    def setting(self, leg: Json) -> Json:
        """The `scenario` and `ships` of the view's header, once a leg's events have been seen."""

    @abstractmethod
    def ending(self, outcome: Json, seen: list[Event]) -> Json:
        """The verdict and `ships` of the view's outcome."""

    def camp(self, turn: int) -> tuple[str, ...]:
        """The side and its allies."""
        return (self.side,)

    def own_facts(self, event: Event) -> Json:
        return disclosure.own_facts(event)

    def see(self, event: Event) -> list[Event]:
        """The event as the side saw it, if it did."""
        if kinds.EDIT_EVENT.matches(event):
            self._rulings.add(disclosure.ruling_of(event))
            event = evolve(event, seen_by=())  # Rules version 1 marked some as seen.
        elif self._rulings:
            event = disclosure.without_reasons(event, self._rulings)
        blank = Event(event.turn, event.event, event.phase, seen_by=(self.side,))
        if kinds.TURN_EVENT.matches(event):
            return [evolve(blank, state=self._open(event))]
        if kinds.PAUSED_EVENT.matches(event):
            # Of something half resolved, it knows the dice that it threw.
            thrown = (roll for roll in event.rolls if roll.supplied)
            return [evolve(blank, rolls=disclosure.own_rolls(thrown, self.friends))]
        self.true = patched(self.true, event.changes)
        changes = self._changes(event.changes)
        self.state = patched(self.state, changes)
        if self.side not in event.seen_by or kinds.UPKEEP_EVENT.matches(event):
            upkeep = kinds.UPKEEP_EVENT.name
            return [evolve(blank, event=upkeep, changes=changes)] if changes else []
        seen = evolve(
            blank,
            ship=event.ship,
            target=event.target,
            result=event.result,
            facts=event.facts,
            rolls=disclosure.own_rolls(event.rolls, self.friends),
            changes=changes,
        )
        if event.ship not in self.friends:
            return [seen]
        facts = self.own_facts(event)
        seen = evolve(seen, facts=facts, by=event.by, secrets=event.secrets, reason=event.reason)
        return [event if seen == event else seen]  # A long view then takes less room.

    def _open(self, event: Event) -> Json:
        self.true, camp = event.state, self.camp(event.turn)
        ships = self.true["ships"]
        self.friends = {name for name, ship in ships.items() if ship["side"] in camp}
        met = [name for name in {**self.state["ships"], **ships} if name in ships]
        known = {name: entry for name in met if (entry := self.entry(name)) is not None}
        self.state = {"turn": event.turn, "ships": known, "sides": self._sides(camp)}
        self.state["ranges"] = self._ranges(known)
        return self.state

    def _sides(self, camp: tuple[str, ...]) -> Json:
        """What a side has stolen is left to the events: the state knows which of it was fake."""
        sides = self.true["sides"]
        return {name: only(sides[name], ("tactics", "called")) for name in camp if name in sides}

    def _ranges(self, known: Json) -> list[list[int]]:
        """Ships go by their place among those that the side knows of."""
        places = {name: place for place, name in enumerate(known)}
        moved = [places.get(name) for name in self.true["ships"]]
        if moved == list(range(len(moved))):
            return cast(list[list[int]], self.true["ranges"])
        return [
            [moved[first], moved[second], *rest]
            for first, second, *rest in self.true["ranges"]
            if moved[first] is not None and moved[second] is not None
        ]

    def _changes(self, true: Json) -> Json:
        known, changes = self.state["ships"], {}
        entries = {name: entry for name in true.get("ships", ()) if (entry := self.entry(name))}
        sides = self._sides(tuple(self.state["sides"])) if "sides" in true else {}
        for part, now in (("ships", entries), ("sides", sides)):
            moved = {n: difference(self.state[part].get(n, {}), each) for n, each in now.items()}
            if moved := {name: fields for name, fields in moved.items() if fields}:
                changes[part] = moved
        if "ranges" in true or entries.keys() - known.keys():
            ranges = self._ranges(known | entries)
            return changes if ranges == self.state["ranges"] else changes | {"ranges": ranges}
        return changes
