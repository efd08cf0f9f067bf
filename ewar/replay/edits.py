"""A GM's edits. They are inputs, so playing a record again makes each at the moment it was made.

A turn's moments are its decisions and its rolls, counted from 0. An `edit` event keeps its
moment in `hidden`, and what was done in `facts`. No side sees it, but only what comes of it.
"""

import json
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Any, Final, NoReturn, get_args

from attrs import evolve

from ewar import names
from ewar.battle.ship_fields import SHIP_FIELDS
from ewar.errors import InputError
from ewar.files.edit.fleets import joined, leading
from ewar.files.read import scalars
from ewar.files.read.field_types import Leaf
from ewar.model.decisions import Actor, Chooser, Decision, Order, Thrown
from ewar.model.definitions.ship import SYSTEM_WORDS
from ewar.model.game import Engine, Game, GameKind
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import EDIT_EVENT, SPEECH_EVENT, EditFacts, EditHidden, SpeechFacts
from ewar.model.record.log import Audience, Log
from ewar.model.state.battle import Battle
from ewar.model.terms import Band
from ewar.replay.called_checks import CalledCheck
from ewar.rules.combat.gunnery import Assistance
from ewar.rules.combat.reactions import Reaction
from ewar.rules.damage.setters import TallySetter, set_band, take_effect

_Tell = Callable[[Actor | None, EditFacts], None]

UNDER_WAY: Final = "that would change the attack or roll that is under way; finish or undo it first"
_KINDS: Final = get_args(EditFacts.__annotations__["edit"])
_PARTS: Final = {
    field.name: (field.setter, field.setter.kind)
    for field in SHIP_FIELDS
    if field.setter and field.setter.kind
}
"""What a path can name in a ship."""


def start_edited(
    engine: Engine, seed: int, log: Log, chooser: Chooser, state: Json | None, events: list[Event]
) -> Game:
    """As `engine.start`, for a game that makes the edits among those events as it is played."""
    if not (edits := EDIT_EVENT.among(events)):
        return engine.start(seed, log, chooser, state)
    editor = _Editor(chooser, log, edits)
    editor.game = engine.start(seed, log, editor, state)
    return editor.game


def edit_at(turn: int, moment: int, kind: str, ship: str = "", **facts: object) -> Event:
    """An edit that is yet to be made. Making it records it in full."""
    said = {"edit": kind, **facts}
    return Event(turn, EDIT_EVENT.name, ship=ship, facts=said, hidden={"moment": moment})


def is_at_rest(decision: Decision) -> bool:
    """Whether no attack is under way, so that the state may be changed."""
    return not isinstance(decision, Reaction | Assistance)


class _Editor(Chooser):
    """Makes the edits that are due, and then leaves each moment to another chooser."""

    game: Game

    def __init__(self, then: Chooser, log: Log, edits: list[Event]) -> None:
        self.then = then
        self.log = log
        self.edits = deque(edits)
        self.moment = 0
        self.dms: defaultdict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
        """What waits for the next check of an actor's character or, under "", of anyone there.

        The dice empty these lists as they use them."""

    def choose(self, decision: Decision) -> Order:
        self._catch_up(is_at_rest(decision))
        order = self.then.choose(decision)
        self.moment += 1
        return order

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        self._catch_up(at_rest=False)
        self.log.next_dms = self.dms[actor, ""]
        if character := self.log.rolling.by:
            self.log.next_dms += self.dms.pop((actor, character), [])
        thrown = self.then.supply(turn, actor, roll, count, sides)
        self.moment += 1
        return thrown

    def close_turn(self, turn: int, over: bool = False) -> None:
        # No state holds a DM, so one that is still waiting is given again in the next turn.
        if not self.edits:
            for (actor, who), dms in self.dms.items():
                for reason, value in dms:
                    again = edit_at(turn + 1, 0, "dm", actor, value=value, reason=reason, who=who)
                    self.edits.append(evolve(again, hidden=again.hidden | {"carried": True}))
        self.dms.clear()
        self.moment = 0
        self.then.close_turn(turn, over)

    def _catch_up(self, at_rest: bool) -> None:
        edits, log = self.edits, self.log
        while edits and (edits[0].turn, edits[0].hidden.get("moment")) == self._now():
            # Rolls that are waiting for their event must not be carried off by an edit's.
            rolls, rolling, log.rolls = log.rolls, log.rolling, []
            try:
                self._make(edits.popleft(), at_rest)
            except ValueError as error:
                raise InputError(str(error)) from None
            finally:
                log.rolls, log.rolling = rolls, rolling

    def _now(self) -> tuple[int, int]:
        return self.game.turn, self.moment

    def _make(self, edit: Event, at_rest: bool) -> None:
        facts = edit.facts
        kind, text = names.spelled("edit", str(facts.get("edit")), _KINDS), str(facts.get("text"))
        if kind in ("note", "change"):
            self._tell(None, {"edit": kind, "text": text})
        elif kind == "dm":
            self._give(self._actor(edit.ship), facts, "carried" in edit.hidden)
        elif kind == "say":
            actor = self._actor(edit.ship)
            self._tell(actor, {"edit": "say", "text": text})
            self.log.tell(SPEECH_EVENT, Audience.EVERYONE, actor, facts=SpeechFacts(text=text))
        elif kind == "check":
            called = CalledCheck(self.game, self._actor(edit.ship), facts)
            self._tell(called.actor, called.facts)
            called.roll(self.log)
        elif not at_rest:
            raise ValueError(UNDER_WAY)
        elif kind == "fate":
            actor = self._actor(edit.ship)
            fate = names.spelled("fate", str(facts.get("fate")), self.game.fates())
            announce = partial(self._tell, actor, {"edit": "fate", "fate": fate})
            self.game.end_fight(actor, fate, announce)
        else:
            path, value = str(facts.get("path")), str(facts.get("value"))
            _SET[self.game.kind](self.game, path, value, self._tell)
            self.log.settle()

    def _actor(self, typed: str) -> Actor:
        actors = {actor.name: actor for actor in self.game.actors()}
        return actors[names.spelled("ship", typed, actors)]

    def _give(self, actor: Actor, facts: Json, carried: bool) -> None:
        reason, value, who = str(facts.get("reason")), facts.get("value"), facts.get("who", "")
        if type(value) is not int:
            raise ValueError("a DM is a whole number")
        self.dms[actor.name, who].append((reason, value))
        given: EditFacts = {"edit": "dm", "value": value, "reason": reason}
        self._tell(actor, given | {"who": who} if who else given, carried)

    def _tell(self, actor: Actor | None, facts: EditFacts, carried: bool = False) -> None:
        hidden = EditHidden(moment=self.moment)
        if carried:
            hidden["carried"] = True
        self.log.tell(EDIT_EVENT, Audience.GM, actor, facts=facts, hidden=hidden)


def _set_in_battle(battle: Battle, path: str, typed: str, tell: _Tell) -> None:
    """Set something such as `Big Macintosh.hits.sensors`. A ValueError leaves it as it was."""
    if names.match(path, ["range"]):
        band = scalars.read(Leaf((Band,)), typed)
        for ship in battle.fighting:
            for enemy in ship.side.enemies:
                set_band(ship, enemy, band)
        tell(None, {"edit": "set", "path": "range", "value": str(band)})
    else:
        _set_in_ship(battle, path, typed, tell)
    for ship in battle.fighting:
        take_effect(battle, ship)


def _set_in_hack(hack: Game, path: str, value: str, tell: _Tell) -> NoReturn:
    raise ValueError("a hack has no ships to set; it takes a DM, a note or a fate")


_SET: Final[dict[GameKind, Callable[[Any, str, str, _Tell], None]]] = {
    GameKind.BATTLE: _set_in_battle,
    GameKind.HACK: _set_in_hack,
}


def _set_in_ship(battle: Battle, path: str, typed: str, tell: _Tell) -> None:
    steps, ships = tuple(path.split(".")), [ship.name for ship in battle.ships]
    name, rest = leading(steps, ships)
    ship = battle.ship(names.spelled("ship", name or steps[0], ships))
    if not ship.active:
        raise ValueError(f"{ship.name} is not in the fight")
    if not rest:
        raise ValueError(f"name a part of {ship.name} too: {', '.join(_PARTS)}")
    part = names.spelled("part of a ship", str(rest[0]), _PARTS)
    setter, kind = _PARTS[part]

    entry, entries = joined(rest[1:]), setter.entries(ship)
    if entry and not setter.entry:
        raise ValueError(f"'{part}' is a single value, with no '{entry}' inside it")
    if entry:
        spellings = _spellings(battle, entries)
        entry = spellings[names.spelled(setter.entry, entry, spellings)]
    elif isinstance(setter, TallySetter):
        raise ValueError(f"name the {setter.entry} too, as in {part}.{entries[0]}")

    value = scalars.read(Leaf((kind,), (0, setter.most(ship, part)), prose=kind is str), typed)
    setter.set(battle, ship, entry or part, value)
    path = ".".join(filter(None, [ship.name, part, entry]))
    now = setter.get(ship, entry or part)
    spelled = str(now) if isinstance(now, str) else json.dumps(now).removesuffix(".0")
    tell(ship, {"edit": "set", "path": path, "value": spelled})


def _spellings(battle: Battle, entries: list[str]) -> dict[str, str]:
    """The entry that each word names. Systems and ammunition have several names."""
    others = {word: str(system) for system, words in SYSTEM_WORDS.items() for word in words}
    others |= scalars.ammunition_words(battle.rules.missiles)
    return {each: each for each in entries} | {
        word: each for word, each in others.items() if each in entries
    }
