"""A GM's edits. They are inputs, so playing a record again makes each at the moment it was made.

A turn's moments are its decisions and its rolls, counted from 0. An `edit` event keeps its
moment in `hidden`, and what was done in `facts`.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import partial
from typing import Final

from ewar import names
from ewar.errors import InputError
from ewar.model.decisions import Actor, Chooser, Decision, Order, Thrown
from ewar.model.game import Engine, Game
from ewar.model.record.events import Event, Json
from ewar.model.record.log import Audience, Log
from ewar.model.state.battle import Battle
from ewar.replay.edit_paths import amend
from ewar.rules.combat.gunnery import Assistance
from ewar.rules.combat.reactions import Reaction
from ewar.rules.damage.hits import take_stock

EDIT: Final = "edit"


def start_edited(
    engine: Engine,
    seed: int,
    log: Log,
    chooser: Chooser,
    state: Json | None,
    events: Iterable[Event],
) -> Game:
    """As `engine.start`, for a game that makes the edits among those events as it is played."""
    editor = _Editor(chooser, log, events)
    editor.game = engine.start(seed, log, editor, state)
    return editor.game


def edit_at(turn: int, moment: int, kind: str, ship: str = "", **facts: object) -> Event:
    """An edit that is yet to be made. Making it records it in full."""
    return Event(turn, EDIT, ship=ship, facts={EDIT: kind, **facts}, hidden={"moment": moment})


class _Editor(Chooser):
    """Makes the edits that are due, and then leaves each moment to another chooser."""

    game: Game

    def __init__(self, then: Chooser, log: Log, events: Iterable[Event]) -> None:
        self.then = then
        self.log = log
        self.edits = deque(event for event in events if event.event == EDIT)
        self.moment = 0
        self.dms: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        """What waits for each actor's next check. The dice empty these lists as they use them."""

    def choose(self, decision: Decision) -> Order:
        self._catch_up(decision.actor.name, not isinstance(decision, Reaction | Assistance))
        order = self.then.choose(decision)
        self.moment += 1
        return order

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        self._catch_up(actor, at_rest=False)
        thrown = self.then.supply(turn, actor, roll, count, sides)
        self.moment += 1
        return thrown

    def close_turn(self, turn: int, over: bool = False) -> None:
        # No state holds a DM, so one that is still waiting is given again in the next turn.
        if not self.edits:
            self.edits.extend(
                edit_at(turn + 1, 0, "dm", actor, value=value, reason=reason)
                for actor, dms in self.dms.items()
                for reason, value in dms
            )
        self.dms.clear()
        self.moment = 0
        self.then.close_turn(turn, over)

    def _catch_up(self, actor: str, at_rest: bool) -> None:
        now = (self.game.turn, self.moment)
        while self.edits and (self.edits[0].turn, self.edits[0].hidden.get("moment")) == now:
            # Rolls that are waiting for their event must not be carried off by an edit's.
            rolls, self.log.rolls = self.log.rolls, []
            try:
                self._make(self.edits.popleft(), at_rest)
            except ValueError as error:
                raise InputError(str(error)) from None
            self.log.rolls = rolls
        self.log.next_dms = self.dms[actor]

    def _make(self, edit: Event, at_rest: bool) -> None:
        facts = edit.facts
        kind = names.spelled(EDIT, str(facts.get(EDIT)), ("set", "dm", "note", "fate"))
        if kind == "note":
            self._tell(Audience.GM, None, kind, text=str(facts.get("text")))
        elif kind == "dm":
            self._give(edit.ship, str(facts.get("reason")), facts.get("value"))
        elif not at_rest:
            raise ValueError("this attack or roll is under way; finish it first, or undo it")
        elif kind == "fate":
            actor = self._actor(edit.ship)
            fate = names.spelled("fate", str(facts.get("fate")), self.game.fates())
            announce = partial(self._tell, Audience.EVERYONE, actor, kind, fate=fate)
            self.game.end_fight(actor, fate, announce)
        elif isinstance(self.game, Battle):
            self._set(self.game, str(facts.get("path")), str(facts.get("value")))
        else:
            raise ValueError("a hack has no ships to set; it takes a DM, a note or a fate")

    def _actor(self, typed: str) -> Actor:
        actors = {actor.name: actor for actor in self.game.actors()}
        return actors[names.spelled("ship", typed, actors)]

    def _give(self, typed: str, reason: str, value: object) -> None:
        actor = self._actor(typed)
        if type(value) is not int:
            raise ValueError("a DM is a whole number")
        self.dms[actor.name].append((reason, value))
        self._tell(Audience.OWN_SIDE, actor, "dm", value=value, reason=reason)

    def _set(self, battle: Battle, path: str, value: str) -> None:
        made = amend(battle, path, value)
        audience = Audience.EVERYONE if made.in_sight else Audience.OWN_SIDE
        self._tell(audience, made.ship, "set", path=made.path, value=made.value)
        for ship in battle.fighting:
            take_stock(battle, ship)
        self.log.settle()

    def _tell(self, audience: Audience, actor: Actor | None, kind: str, **facts: object) -> None:
        hidden = {"moment": self.moment}
        self.log.tell(EDIT, audience, actor, facts={EDIT: kind, **facts}, hidden=hidden)
