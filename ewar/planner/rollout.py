"""Playing one order out to the end, in the game as the side that gives it believes it to be."""

from collections.abc import Callable
from functools import cache
from typing import Final, NamedTuple

from attrs import evolve

from ewar.dice.sources import derived_seed
from ewar.errors import InputError
from ewar.games import Encounter, engine_for
from ewar.hack.engine import Hack
from ewar.model.decisions import PASS, Chooser, Decision, Order, Thrown
from ewar.model.game import Engine, Game, GameKind
from ewar.model.record.events import Event
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT
from ewar.model.record.log import Log
from ewar.model.state.battle import Battle
from ewar.model.state.ship_decision import ShipDecision
from ewar.planner.guesses import GUESSES, Guess, Mildest
from ewar.planner.imagined_battle import believed_scenario, disguise, planted
from ewar.planner.imagined_network import believed_hack, believed_state
from ewar.replay.edits import start_edited
from ewar.replay.start.rerun import Feed, opening_of, state_of
from ewar.rules.combat.reactions import Reaction, Threat

_SEED: Final = 0
"""Advice has dice of its own, which tell nothing of the game's."""


class Situation(NamedTuple):
    """A game with a log, at a decision. Planning from it changes nothing in the game."""

    engine: Engine
    game: Game
    decision: Decision
    events: list[Event]
    """The whole record so far."""

    def this_turn(self) -> list[Event]:
        """The turn's events, and one more for the rolls that none of them has carried yet."""
        turn, log = self.game.turn, self.game.log
        waiting = Event(turn, "", rolls=tuple(log.rolls if log else ()))
        return [*self.events[opening_of(self.events, turn) :], waiting]


Rollout = Callable[[str, int], Game]
"""Starts a game in which the order of that name is given. One number is one set of dice."""


def _engines(scenario: Callable[[Guess], Encounter]) -> Callable[[int], Engine]:
    """From a battle's number to its engine. Every order meets the same enemy in that battle."""

    @cache
    def built(number: int) -> Engine:
        try:
            return engine_for(scenario(Guess(number)))
        except InputError:  # More was guessed than the computer could hold.
            return engine_for(scenario(Mildest(number)))

    return lambda number: built(number % GUESSES)


class _Fork(Chooser):
    """Feeds some choices again, gives one order, and leaves the rest to the chooser it is given."""

    def __init__(self, past: list[Event], order: str, cross: Callable[[Decision], Chooser]) -> None:
        self.feed, self.order, self.cross = Feed(past), order, cross
        self.then: Chooser | None = None

    def choose(self, decision: Decision) -> Order:
        if self.feed.choices:
            return self.feed.choose(decision)
        if self.then is not None:
            return self.then.choose(decision)
        self.then = self.cross(decision)
        order = decision.find(self.order)
        return order if order is not None and decision.allows(order) else PASS

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        return self.feed.supply(turn, actor, roll, count, sides)


def _battle_rollout(now: Situation) -> Rollout:
    """Plays the true turn again up to the decision, since no state holds the middle of one."""
    asked = now.decision
    assert isinstance(asked, ShipDecision)
    past, viewer = _without_fire_control(now.this_turn(), asked), asked.decider
    believed = _engines(lambda guess: believed_scenario(asked.battle, viewer, now.events, guess))
    viruses = planted(now.events, viewer)
    # Edits and the table's dice can only be given to a game with a log.
    logged = any(EDIT_EVENT.matches(it) or any(roll.supplied for roll in it.rolls) for it in past)

    def start(order: str, number: int) -> Game:
        twin = believed(number).start(derived_seed(_SEED, number))

        def cross(decision: Decision) -> Chooser:
            assert isinstance(decision, ShipDecision)
            assert isinstance(twin, Battle)
            disguise(decision.battle, twin, decision.decider, viruses)
            return twin.chooser

        fork, state = _Fork(past, order, cross), state_of(past[0])
        if logged:
            return start_edited(now.engine, now.game.seed, Log(), fork, state, past)
        return now.engine.start(now.game.seed, None, fork, state)

    return start


def _without_fire_control(past: list[Event], decision: ShipDecision) -> list[Event]:
    """The turn without the Fire Control behind an attack, which a reacting ship cannot know."""
    if not isinstance(decision, Reaction) or decision.threat is not Threat.BEAMS:
        return past
    attacker = decision.attacker.name
    last = [event for event in CHOICE_EVENT.among(past) if event.ship == attacker][-1]
    if CHOICE_EVENT.facts(last)["decision"] != "fire control":
        return past
    unaided = evolve(last, facts=last.facts | {"order": PASS.name})
    return [unaided if event is last else event for event in past]


def _hack_rollout(now: Situation) -> Rollout:
    """Plays from the turn's opening state, since a hack's one decision opens its turn."""
    hack = now.game
    assert isinstance(hack, Hack)
    believed = _engines(lambda guess: believed_hack(hack, guess))
    state = believed_state(now.this_turn()[0].state, hack.run)

    def start(order: str, number: int) -> Game:
        engine = believed(number)
        fork = _Fork([], order, lambda _: engine.doctrines())
        return engine.start(derived_seed(_SEED, number), None, fork, state)

    return start


ROLLOUTS: Final = {GameKind.BATTLE: _battle_rollout, GameKind.HACK: _hack_rollout}
