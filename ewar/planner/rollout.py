"""Playing on to the end from a decision, in the game as its side believes that to be."""

from collections.abc import Callable
from functools import cache
from typing import Final, NamedTuple

from attrs import evolve

from ewar.battle.engine import BattleEngine
from ewar.doctrine.by_side import chooser_for
from ewar.errors import InputError
from ewar.hack.engine import Hack, HackEngine
from ewar.model.decisions import PASS, Chooser, Decision, Order, Thrown
from ewar.model.definitions.doctrine import Morale
from ewar.model.game import Game, GameKind
from ewar.model.record.events import Event
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT
from ewar.model.record.log import Log
from ewar.model.state.battle import Estimates
from ewar.model.state.ship_decision import ShipDecision
from ewar.planner.guesses import GUESSES, Guess, Mildest
from ewar.planner.imagined_battle import disguise, planted
from ewar.planner.imagined_games import imagined_seed, play_out
from ewar.planner.imagined_network import believed_hack, believed_state, recall_failures
from ewar.planner.moment import Juncture
from ewar.planner.plans import Plan, better_drill
from ewar.planner.twins import Twins, with_doctrine
from ewar.replay.edits import start_edited
from ewar.replay.start.rerun import Feed, state_of
from ewar.rules.combat.reactions import Reaction, Threat


class Intent(NamedTuple):
    """An order to give now, by its name, and the plan to follow after it."""

    order: str
    plan: Plan = Plan()
    habit: frozenset[tuple[str, str]] = frozenset()
    """In a battle, each ship and `who` that gives the order again whenever it is asked the same."""

    @property
    def plan_label(self) -> str:
        """Empty if the doctrine takes over."""
        return self.plan.label if self.plan.orders else ""


class Rollouts:
    def planned(self) -> list[Intent]:
        """Each plan that the side could take up here, with its order. Its doctrine is the first."""
        raise NotImplementedError

    def play(self, intent: Intent, number: int) -> Game:
        """Play a game out. One number is one imagined enemy, and one set of dice."""
        raise NotImplementedError


class _Fork(Chooser):
    """Feeds some choices again, gives one order, and leaves the rest to the chooser it is given."""

    def __init__(self, past: list[Event], order: str, cross: Callable[[Decision], Chooser]) -> None:
        self.feed, self.order, self.cross = Feed(past), order, cross
        self.then: Chooser | None = None

    def choose(self, decision: Decision) -> Order:
        if self.then is not None:
            return self.then.choose(decision)
        if self.feed.choices:
            return self.feed.choose(decision)
        self.then = self.cross(decision)
        order = decision.find(self.order)
        return order if order is not None and decision.allows(order) else PASS

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        return self.feed.supply(turn, actor, roll, count, sides)


class _Habit(Chooser):
    def __init__(self, intent: Intent, kind: str, otherwise: Chooser) -> None:
        self.intent, self.kind, self.otherwise = intent, kind, otherwise

    def choose(self, decision: Decision) -> Order:
        by = decision.actor.name, decision.who()
        if decision.kind() == self.kind and by in self.intent.habit:
            order = decision.find(self.intent.order)
            if order is not None and decision.allows(order):
                return order
        return self.otherwise.choose(decision)


class _InBattle(Rollouts):
    """Plays the true turn again up to the decision, since no state holds the middle of one."""

    def __init__(self, now: Juncture) -> None:
        asked = now.decision
        assert isinstance(asked, ShipDecision)
        self.now, self.asked, viewer = now, asked, asked.decider
        self.past = past = _without_fire_control(now.this_turn(), asked)
        self.twins = Twins(asked.battle, viewer, now.events)
        self.viruses = planted(now.events, viewer)
        self.doctrine = cache(lambda plan: plan.doctrine(viewer.side.definition.doctrine))
        supplied = any(roll.supplied for event in past for roll in event.rolls)
        self.logged = supplied or bool(EDIT_EVENT.among(past))
        """Edits and the table's dice can only be given to a game with a log."""

    def planned(self) -> list[Intent]:
        battle, side = self.asked.battle, self.asked.decider.side
        usual, own = battle.estimates, side.definition.doctrine
        idle = next(iter(self.asked.options()))

        def estimates(morale: Morale) -> Estimates:
            scenario = with_doctrine(battle.scenario, side.name, evolve(own, morale=morale))
            return usual if morale == own.morale else BattleEngine(scenario, {}).estimates

        def order(plan: Plan) -> str:
            battle.estimates = estimates(self.doctrine(plan).morale)
            chosen = chooser_for(self.doctrine(plan)).choose(self.asked)
            return idle.name if chosen is PASS else chosen.name

        plans = [Plan(), *self.twins.plans(), *better_drill(own)]
        intents = [Intent(order(plan), plan) for plan in plans]
        battle.estimates = usual
        return intents

    def play(self, intent: Intent, number: int) -> Game:
        twin, past = self.twins.start(self.doctrine(intent.plan), number), self.past

        def cross(decision: Decision) -> Chooser:
            assert isinstance(decision, ShipDecision)
            disguise(decision.battle, twin, decision.decider, self.viruses)
            if intent.habit:
                side = decision.decider.side
                side.chooser = _Habit(intent, decision.kind(), side.chooser)
            return twin.chooser

        engine, seed = self.now.engine, self.now.game.seed
        fork, state = _Fork(past, intent.order, cross), state_of(past[0])
        if self.logged:
            return play_out(start_edited(engine, seed, Log(), fork, state, past))
        return play_out(engine.start(seed, None, fork, state))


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


class _InHack(Rollouts):
    """Plays from the turn's opening state, since a hack's one decision opens its turn."""

    def __init__(self, now: Juncture) -> None:
        assert isinstance(now.game, Hack)
        self.now, self.hack = now, now.game
        self.state = believed_state(now.this_turn()[0].state, self.hack.run)
        self.engine = cache(self._believed)

    def planned(self) -> list[Intent]:
        return [Intent(self.now.engine.doctrines().choose(self.now.decision).name)]

    def play(self, intent: Intent, number: int) -> Game:
        engine = self.engine(number % GUESSES)
        fork = _Fork([], intent.order, lambda _: engine.doctrines())
        twin = engine.start(imagined_seed(number), None, fork, self.state)
        recall_failures(twin.run)
        twin.play()
        return twin

    def _believed(self, guess: int) -> HackEngine:
        try:
            return HackEngine(believed_hack(self.hack, Guess(guess)), {})
        except InputError:  # More was guessed than the computer could hold.
            return HackEngine(believed_hack(self.hack, Mildest(guess)), {})


_ROLLOUTS: Final[dict[GameKind, Callable[[Juncture], Rollouts]]] = {
    GameKind.BATTLE: _InBattle,
    GameKind.HACK: _InHack,
}


def rollouts_from(now: Juncture) -> Rollouts:
    return _ROLLOUTS[now.game.kind](now)
