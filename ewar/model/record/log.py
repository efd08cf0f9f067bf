"""The recorder, which turns what the rules do into events."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

from ewar.dice.checks import Check
from ewar.dice.sources import Dice, Seeded
from ewar.errors import InputError
from ewar.model.decisions import Actor, Chooser, Decision, Order
from ewar.model.record import kinds
from ewar.model.record.common_parts import CommonParts
from ewar.model.record.events import Event, Json, Modifier, Roll, patch
from ewar.model.record.kinds import EventKind, Facts, Hidden, Secrets


class Audience(Enum):
    """Who notices an event."""

    GM = 0
    OWN_SIDE = 1
    BOTH_SIDES = 2
    """Those of the actor and of the target."""
    EVERYONE = 3


class Log:
    """Collects a game's events.

    Rules only say what happened. The rolls made since the last event are attached for them, and
    its changes are found by comparing the sides and the actors with how they last stood.
    """

    def __init__(self, keep: Callable[[Event], Event] | None = None) -> None:
        """`keep` may give an equal event to be held in place of a new one."""
        self.events: list[Event] = []
        self._keep = keep or CommonParts().share
        self.turn = 0
        self.phase = ""
        self.next_dms: list[tuple[str, int]] = []
        """A GM's modifiers for the next check, each with its reason."""
        self.rolling = Check("", None, False)
        """The roll for which the table's dice were last invited."""
        self.rolls: list[Roll] = []
        self._sides: tuple[str, ...] = ()
        self._state: Json = {}
        self._save: Callable[[], Json] = dict
        self._portray: Callable[[Any], Json] = vars
        self._save_sides: Callable[[], Json] = dict

    def watch(
        self, save: Callable[[], Json], sides: Callable[[], Json], portray: Callable[[Any], Json]
    ) -> None:
        """Follow a game by its state, that state's `sides`, and any one entry of its `ships`."""
        self._save, self._save_sides, self._portray = save, sides, portray
        self._sides = tuple(sides())

    def open_turn(self, turn: int) -> None:
        self.turn, self.phase = turn, ""
        state = self._save()
        self._add(Event(turn, kinds.TURN_EVENT.name, state=state, seen_by=self._sides))
        self._remember(state)

    def tell(
        self,
        kind: EventKind[Facts, Secrets, Hidden],
        audience: Audience,
        actor: Actor | None = None,
        target: Actor | None = None,
        result: str = "",
        by: str = "",
        facts: Facts | None = None,
        secrets: Secrets | None = None,
        hidden: Hidden | None = None,
        bystanders: Sequence[Actor] = (),
    ) -> None:
        """`bystanders` are any, besides the actor and the target, whom it may have changed."""
        parties = [party for party in (actor, target) if party is not None]
        event = Event(
            self.turn,
            kind.name,
            self.phase,
            ship=actor.name if actor else "",
            target=target.name if target else "",
            by=by,
            result=str(result),
            facts={k: v.value if isinstance(v, Enum) else v for k, v in (facts or {}).items()},
            secrets=dict(secrets or {}),
            hidden=dict(hidden or {}),
            rolls=tuple(self.rolls),
            changes=self._changes([*parties, *bystanders]),
            seen_by=self._witnesses(audience, parties),
        )
        self._add(event)
        self.rolls.clear()

    def choice(self, decision: Decision, order: Order) -> None:
        event = Event(
            self.turn,
            kinds.CHOICE_EVENT.name,
            self.phase,
            ship=decision.actor.name,
            by=decision.who(),
            facts={"decision": decision.kind(), "order": order.name},
            reason=decision.reason,
            seen_by=decision.actor.friends,
        )
        self._add(event)

    def note(self, actors: Sequence[Actor]) -> None:
        """Record a change that has no event of its own, or the next event would seem its cause."""
        self._upkeep(self._changes(actors), ())

    def settle(self) -> None:
        """Record the bookkeeping that no event has carried, so that the events miss no change."""
        state = self._save()
        self._upkeep(patch(self._state, state), tuple(self.rolls))
        self.rolls.clear()
        self._remember(state)

    def _add(self, event: Event) -> None:
        self.events.append(self._keep(event))

    def _upkeep(self, changes: Json, rolls: tuple[Roll, ...]) -> None:
        if changes or rolls:
            turn, kind = self.turn, kinds.UPKEEP_EVENT.name
            event = Event(turn, kind, self.phase, rolls=rolls, changes=changes, seen_by=self._sides)
            self._add(event)

    def _remember(self, state: Json) -> None:
        self._state = state | {"ships": dict(state["ships"])}

    def _changes(self, actors: Sequence[Actor]) -> Json:
        ships = {actor.name: self._portray(actor) for actor in actors}
        now = {"ships": ships, "sides": self._save_sides()}
        before = self._state | {"ships": {name: self._state["ships"][name] for name in ships}}
        changes = patch(before, now)
        self._state["ships"].update(ships)
        self._state["sides"] = now["sides"]
        return changes

    def _witnesses(self, audience: Audience, parties: list[Actor]) -> tuple[str, ...]:
        if audience is Audience.EVERYONE:
            return self._sides
        noticing = {Audience.GM: [], Audience.OWN_SIDE: parties[:1], Audience.BOTH_SIDES: parties}
        told = noticing[audience]
        return tuple(side for side in self._sides if any(side in each.friends for each in told))


class TableDice(Dice):
    """One actor's dice in a game that is recorded, or in which the table may supply them."""

    def __init__(
        self, source: Seeded, turn: Callable[[], int], chooser: Chooser, log: Log | None
    ) -> None:
        self.source = source
        self.owner = source.owner
        self.turn = turn
        self.chooser = chooser
        self.log = log

    def roll(self, count: int, sides: int) -> int:
        return self.source.roll(count, sides)

    def throw(self, name: str, count: int, sides: int = 6) -> int:
        return self.check(Check(name, None, True, count, sides)) if count else 0

    def check(self, check: Check, effect: int = 0) -> int:
        # The seed's dice are drawn even when the table's are used, so later rolls do not move.
        faces = tuple(self.source.faces(check.count, check.sides))
        rolled = sum(faces)
        if self.log is not None:
            self.log.rolling = check.plus("Effect", effect) if effect else check
        thrown = self.chooser.supply(self.turn(), self.owner, check.name, check.count, check.sides)
        if thrown is not None:
            objection = thrown.objection(check.count, check.sides)
            if objection:
                raise InputError(f"turn {self.turn()}, {self.owner}'s {check.name}: {objection}")
            faces, rolled = thrown.faces, thrown.total
        if self.log is None:
            return rolled + check.margin + effect

        added = [("Effect", effect)] if effect else []
        if check.modifiers or check.against is not None:
            added += self.log.next_dms
            self.log.next_dms.clear()
        result = rolled + check.margin + sum(value for _, value in added)
        named = check.modifiers or []
        modifiers = [Modifier(str(name), value, hidden) for name, value, hidden in named]
        roll = Roll(
            check.name,
            self.owner,
            check.count,
            check.sides,
            faces,
            rolled,
            total=result + (check.against or 0),
            modifiers=(*modifiers, *[Modifier(name, value) for name, value in added]),
            against=check.against,
            effect=None if check.against is None else result,
            supplied=thrown is not None,
        )
        self.log.rolls.append(roll)
        return result
