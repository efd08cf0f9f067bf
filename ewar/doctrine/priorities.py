"""A doctrine from a file: priorities with their conditions, laid over a built-in doctrine."""

from collections.abc import Collection
from typing import Final, final

from ewar.doctrine.estimates.matchup import Matchup, damage, look
from ewar.doctrine.standard import boarding, morale, move
from ewar.doctrine.standard.actions import in_the_dark, subject
from ewar.doctrine.standard.best_order import NO_BANS, Bans, Best
from ewar.doctrine.standard.gunnery import harmful_fire
from ewar.doctrine.standard.inside_computer import IntruderActs, records_worth
from ewar.doctrine.standard.prospects import Reckoning
from ewar.doctrine.standard.repair import offer_repairs
from ewar.model.decisions import PASS, Chooser, Decision, Order, Verb
from ewar.model.definitions.doctrine import Clause, Priority
from ewar.model.definitions.doctrine_terms import Fact, Measure, Tactic
from ewar.model.state.contact import enemies
from ewar.model.state.ship import Access
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import ADJACENT, BANDS, Band, Goal, Override
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.actions.action import AimedAction, PlainAction
from ewar.rules.actions.catalogue import ACTIONS
from ewar.rules.combat.boarding import Assault, marines
from ewar.rules.combat.gunnery import DEFEND, Gunnery
from ewar.rules.computers.overrides import OVERRIDE_ORDERS, OVERRIDES
from ewar.rules.computers.shutdown import GO_DARK, SENSORS_ON, SHUT_DOWN, Blackout
from ewar.rules.turn.arrivals import Hangar
from ewar.rules.turn.jump import JUMP, can_jump, could_jump, jump_turn
from ewar.rules.turn.movement import HOLD, SURRENDER, Move
from ewar.rules.turn.piloting import LINE_UP, Piloting
from ewar.rules.turn.stalemate import STAND_OFF, Stalemate

_ACTIONS: Final = {action.tactic: action for action in ACTIONS}
_BLACKOUTS: Final = {Tactic.SHUT_DOWN: SHUT_DOWN, Tactic.GO_DARK: GO_DARK}
_MOVES: Final = (Tactic.KEEP_TO, Tactic.HOLD_POSITION, Tactic.FLEE, Tactic.SURRENDER, Tactic.BOARD)
_WARFARE: Final = [action.tactic for action in ACTIONS if action.warfare]


@final
class _Rule:
    """A priority, made ready to follow."""

    def __init__(self, doctrine: str, number: int, priority: Priority) -> None:
        self.tactic = priority.tactic
        self.subject = priority.subject
        self.clauses: list[Clause] = list(priority.clauses)
        self.asks_chance = any(clause.term is Measure.CHANCE for clause in self.clauses)
        self.reason = f"{doctrine} priority {number}: {priority}"

    def applies(self, view: Matchup, chance: float) -> bool:
        return all(_holds(clause, view, chance) for clause in self.clauses)


@final
class Priorities(Chooser):
    def __init__(
        self, name: str, priorities: tuple[Priority, ...], otherwise: Chooser, bans: Bans
    ) -> None:
        rules = [_Rule(name, number, each) for number, each in enumerate(priorities, 1)]
        self.moving = _among(rules, _MOVES)
        self.flying = _among(
            rules, [Tactic.LINE_UP, Tactic.BOARD, Tactic.LAUNCH_CRAFT, Tactic.FLEE]
        )
        self.firing = _among(rules, [Tactic.FIRE, Tactic.HOLD_FIRE, Tactic.DEFEND])
        self.hiding = _among(rules, [*_BLACKOUTS, Tactic.JUMP])
        self.operating = _among(rules, _WARFARE)
        self.acting = _among(rules, _ACTIONS)
        self.otherwise = otherwise
        self.bans = bans

    def choose(self, decision: Decision) -> Order:
        assert isinstance(decision, ShipDecision)
        if isinstance(decision, ActDecision) and decision.operator.datacaster is None:
            return self._ship_action(decision)
        rules = self._bearing_on(decision)
        view = _view(decision) if rules else None
        if view is None or (order := _ordered(rules, decision, view)) is None:
            return self.otherwise.choose(decision)
        if isinstance(decision, Move):
            return if_steady(order, decision, view, self.otherwise, self.bans)
        return order

    def _bearing_on(self, decision: ShipDecision) -> list[_Rule]:
        if isinstance(decision, ActDecision):
            return self.operating
        if isinstance(decision, Gunnery):
            return self.firing
        if isinstance(decision, Blackout):
            return self.hiding
        if isinstance(decision, Move) and decision.intruder is None:
            return self.moving
        return self.flying if isinstance(decision, (Piloting, Assault, Hangar, Stalemate)) else []

    def _ship_action(self, decision: ActDecision) -> Order:
        usual = self.otherwise.choose(decision)
        waking = usual is SENSORS_ON.order
        view = _view(decision) if usual is not JUMP.order and (self.acting or waking) else None
        if view is None:
            return usual
        if waking and self._stays_dark(view):
            usual = in_the_dark(decision, view)
        return _ordered(self.acting, decision, view) or usual

    def _stays_dark(self, view: Matchup) -> bool:
        return any(it.tactic is Tactic.GO_DARK and it.applies(view, 1.0) for it in self.hiding)


def if_steady(order: Order, decision: Move, view: Matchup, crew: Chooser, bans: Bans) -> Order:
    """That order, unless the crew's morale has broken, and it would run or give up."""
    if morale.nerve(Reckoning(view, bans)).broken:
        reason, usual = decision.reason, crew.choose(decision)
        if usual is SURRENDER or usual.verb is Verb.OPEN:
            return usual
        decision.reason = reason
    return order


def _among(rules: list[_Rule], tactics: Collection[str]) -> list[_Rule]:
    return [rule for rule in rules if rule.tactic in tactics]


def _ordered(rules: list[_Rule], decision: ShipDecision, view: Matchup) -> Order | None:
    """The order of the first priority that can be followed."""
    for rule in rules:
        if not rule.asks_chance and not rule.applies(view, 1.0):
            continue
        order = _order(rule, decision, view)
        if order is None or not decision.allows(order):
            continue
        rolled = rule.asks_chance or isinstance(decision, ActDecision)
        chance = _chance(decision, view, order) if rolled else 1.0
        if chance > 0 and (not rule.asks_chance or rule.applies(view, chance)):
            decision.reason = rule.reason
            return order
    return None


def _view(decision: ShipDecision) -> Matchup | None:
    """How things stand with the enemy concerned, if any is left."""
    battle, ship = decision.battle, decision.ship
    foe = subject(decision) if isinstance(decision, ActDecision) else None
    return look(battle, ship) if foe is None else Matchup(battle, ship, foe)


def _order(rule: _Rule, decision: ShipDecision, view: Matchup) -> Order | None:
    """The order that carries a priority out at this decision, if it has one."""
    tactic = rule.tactic
    if isinstance(decision, ActDecision):
        return _action(rule, decision, view)
    if isinstance(decision, Move):
        return _move(rule, view)
    if isinstance(decision, Gunnery):
        return _gunnery(tactic, decision, view)
    if isinstance(decision, Blackout):
        # A blackout would take the ship action that a jump needs.
        return (
            PASS
            if tactic is Tactic.JUMP and can_jump(view.battle, view.ship)
            else _BLACKOUTS.get(tactic)
        )
    if isinstance(decision, Hangar):
        return _launch(decision) if tactic is Tactic.LAUNCH_CRAFT else None
    if isinstance(decision, Stalemate):
        fleeing = tactic is Tactic.FLEE and view.ship.movement < 0
        return STAND_OFF if fleeing and not could_jump(view.battle, view.ship) else None
    if isinstance(decision, Piloting) and tactic is Tactic.LINE_UP:
        return LINE_UP if view.edge() else None
    if tactic is not Tactic.BOARD or not marines(view.ship):
        return None
    if isinstance(decision, Assault):
        order = boarding.crossing(decision)
        return None if order is PASS else order
    return Order(Verb.DOCK, view.foe.target) if view.ship.boarding is None else None


def _launch(decision: Hangar) -> Order | None:
    armed = [craft for craft in decision.aboard() if craft.mounts or craft.spec.marines]
    return Order(Verb.LAUNCH_CRAFT, armed[0]) if armed else None


def _move(rule: _Rule, view: Matchup) -> Order | None:
    tactic, ship = rule.tactic, view.ship
    if not ship.thrust and tactic is not Tactic.SURRENDER and tactic is not Tactic.HOLD_POSITION:
        return None
    if tactic is Tactic.KEEP_TO:
        return move.make_for(view, BANDS.index(Band(rule.subject)))
    if tactic is Tactic.BOARD and marines(ship):
        return move.make_for(view, ADJACENT)
    if tactic is Tactic.FLEE:
        return Order(Verb.OPEN, amount=ship.thrust)
    if tactic is Tactic.SURRENDER:
        return SURRENDER
    return HOLD if tactic is Tactic.HOLD_POSITION else None


def _gunnery(tactic: Tactic, decision: Gunnery, view: Matchup) -> Order | None:
    if tactic is Tactic.HOLD_FIRE:
        return Order(Verb.ENGAGE, view.foe.target)
    if tactic is Tactic.DEFEND:
        return DEFEND
    return harmful_fire(view, decision.mount) if tactic is Tactic.FIRE else None


def _action(rule: _Rule, decision: ActDecision, view: Matchup) -> Order | None:
    tactic, operator = rule.tactic, decision.operator
    if tactic is Tactic.JAM and view.foe.jammed(view.battle.turn + 1):
        return None
    action = _ACTIONS.get(tactic)
    if isinstance(action, AimedAction):
        return action.at(view.foe.target)
    if isinstance(action, PlainAction):
        return action.order
    best, access = Best(decision, ""), operator.access
    if tactic is Tactic.REPAIR:
        offer_repairs(best, view.ship, view, 1.0)
    elif access is None or operator.objection():
        return None
    elif tactic is Tactic.OVERRIDE:
        return _override(OVERRIDES[rule.subject], access, view)
    elif tactic is Tactic.UPLOAD_VIRUS or tactic is Tactic.WRITE_VIRUS:
        acts = IntruderActs(view, operator, access.breach, best)
        acts.viruses(tactic is Tactic.UPLOAD_VIRUS, tactic is Tactic.WRITE_VIRUS)
    return None if best.order is PASS else best.order


def _override(override: Override, access: Access, view: Matchup) -> Order | None:
    """The order for an override or, in a network, the next step. None if it has been had."""
    read = override is Override.RECORDS and not records_worth(view)
    forged = override is Override.CREDENTIALS and access.credentials > 0
    if read or forged or view.foe.overridden(override):
        return None
    if access.route is None:
        return OVERRIDE_ORDERS[override]
    way = access.route.toward(OVERRIDE_ORDERS[override])
    return None if way is None else way[0]


def _chance(decision: ShipDecision, view: Matchup, order: Order) -> float:
    """The chance of an order. One with no roll to speak of is certain."""
    if (attempt := decision.attempt(order)) is not None:
        return view.odds.of(attempt)
    odds = decision.chance(order)
    return 1.0 if odds is None else float(odds)


def _holds(clause: Clause, view: Matchup, chance: float) -> bool:
    """Whether a clause is true. `chance` is that of the priority's action."""
    term = clause.term
    if isinstance(term, Fact):
        return _is_true(term, view) != clause.negated
    value = _measure(term, view, chance)
    sign = "<" if value < clause.number else ">" if value > clause.number else "="
    return (sign in clause.sign) != clause.negated


def _is_true(fact: Fact, view: Matchup) -> bool:
    ship, foe, turn = view.ship, view.foe, view.battle.turn
    match fact:
        case Fact.ARMED:
            return view.best_offence() > 0
        case Fact.BLIND:
            return not ship.sensors_work
        case Fact.LOCKED_ON:
            return foe.locked
        case Fact.JAMMED:
            return ship.jammed(turn)
        case Fact.HACKED:
            return bool(ship.intruders)
        case Fact.INFECTED:
            return ship.infected
        case Fact.CRIPPLED:
            return morale.felt_damage(view) >= morale.CRIPPLED
        case Fact.LOSING:
            return morale.odds_against(view, NO_BANS) > 1
        case Fact.DOCKED:
            return ship.docked is not None
        case Fact.MARINES:
            return bool(marines(ship))
        case Fact.DATACASTERS:
            return view.own.working_datacasters() > 0
        case Fact.ENEMY_ARMED:
            return view.worst_danger() > 0
        case Fact.ENEMY_BLIND:
            return not foe.sensors_work
        case Fact.ENEMY_LOCKED_ON:
            return foe.has_lock
        case Fact.ENEMY_JAMMED:
            return foe.jammed(turn + 1)
        case Fact.ENEMY_HACKED:
            return foe.hacked
        case Fact.ENEMY_FLEEING:
            return foe.movement < 0
        case Fact.ENEMY_FASTER:
            return foe.thrust > ship.thrust
        case Fact.ENEMY_CAN_JUMP:
            return jump_turn(view.battle, foe) <= turn + 1
        case Fact.ENEMY_CAN_CALL:
            return view.cache.can_be_heard(foe)
        case Fact.ENEMY_HAS_DATA:
            return ship.side.goal is Goal.STEAL and foe.has_wanted_data


def _measure(measure: Measure, view: Matchup, chance: float) -> int:
    ship, foe = view.ship, view.foe
    match measure:
        case Measure.TURN:
            return view.battle.turn
        case Measure.RANGE:
            return view.band
        case Measure.DAMAGE:
            return damage(view.cache, view.own)
        case Measure.HULL:
            return ship.hull
        case Measure.STRUCTURE:
            return ship.structure
        case Measure.MISSILES:
            return sum([salvo.count for salvo in ship.incoming])
        case Measure.ENEMIES:
            return len(enemies(view.battle, ship))
        case Measure.ENEMY_DAMAGE:
            return damage(view.cache, foe)
        case Measure.ENEMY_HULL:
            return foe.hull
        case Measure.ENEMY_STRUCTURE:
            return foe.structure
        case Measure.ENEMY_ARMOUR:
            return foe.armour
        case Measure.CHANCE:
            return round(100 * chance)
