"""A scenario's own orders and dice, so that a GM can replay what happened at a table."""

from collections.abc import Sequence
from typing import Final

from ewar import names
from ewar.doctrine.script_errors import lacks_target, never_asked, read_order
from ewar.doctrine.script_legality import why_impossible
from ewar.errors import IllegalOrderError, InputError
from ewar.model.decisions import NOT_NOW, PASS, TOO_LATE, Chooser, Decision, Order, Thrown, Verb
from ewar.model.definitions.scenario import ScriptedOrder, SuppliedDice
from ewar.model.state.battle import Battle
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import Reason
from ewar.rules.actions.act_step import WAIT, ActDecision, is_warfare
from ewar.rules.actions.catalogue import BY_WORDING
from ewar.rules.actions.operators import names_of
from ewar.rules.computers.shutdown import Blackout
from ewar.rules.turn.initiative import TACTICS_ROLL, Generalship
from ewar.rules.turn.movement import Move, helm_objection
from ewar.rules.turn.posts import Duty
from ewar.rules.turn.stalemate import Stalemate

_FLOWN: Final = (Verb.LINE_UP, Verb.DOCK, Verb.UNDOCK, Verb.DODGE)
_NOT_PASSED: Final = (Blackout, Generalship)
"""A scripted `pass` that names the captain or the ship means the ship action, and not these."""


class Script(Chooser):
    """Gives each scripted order at its first legal moment, and leaves the rest to a doctrine.

    An order or a die that its turn had no use for lapses. Unless it `may_lapse`, it is refused if
    it could never have been used, or if the script is so far a record of play: one with dice for
    every turn.
    """

    def __init__(
        self, orders: Sequence[ScriptedOrder], dice: Sequence[SuppliedDice], doctrine: Chooser
    ) -> None:
        self.orders = list(orders)
        self.dice = list(dice)
        self.doctrine = doctrine
        self.objections: dict[ScriptedOrder, str] = {}
        self.grounded: dict[str, str] = {}
        """Why each ship could not be flown when it came to move this turn, or ""."""
        self.offered: list[str] = []
        """The names of the orders that were open this turn, to suggest one for a misspelling."""
        self.rolled: list[str] = []
        self.battle: Battle | None = None
        self.lapsed: dict[str, str] = {}
        with_dice = {each.turn for each in dice if not each.may_lapse}
        self.recorded = 0
        """The last turn of the record of play."""
        while self.recorded + 1 in with_dice:
            self.recorded += 1

    def choose(self, decision: Decision) -> Order:
        turn, ship = decision.turn(), decision.actor.name
        if isinstance(decision, ShipDecision):
            self.battle = decision.battle
        if isinstance(decision, Move):
            self.grounded[decision.ship.name] = helm_objection(decision.ship)
        due = [each for each in self.orders if each.turn == turn and each.ship == ship]
        for place, scripted in enumerate(due):
            order = self._legal(scripted, decision)
            if order is None:
                continue
            if isinstance(decision, ActDecision) and _gives_way(decision, due[:place]):
                return WAIT
            self.orders.remove(scripted)
            decision.reason = "scripted"
            return order
        if isinstance(decision, ActDecision) and _gives_way(decision, due):
            return WAIT
        if isinstance(decision, Duty) and any(_names(each, [decision.who()]) for each in due):
            return PASS
        if isinstance(decision, Blackout) and any(_is_act(each, decision) for each in due):
            return PASS
        if isinstance(decision, Generalship) and any(
            _is_tactics(each, decision) for each in self.dice
        ):
            return PASS
        if isinstance(decision, Stalemate) and any(each.turn > turn for each in self.orders):
            return PASS
        return self.doctrine.choose(decision)

    def _legal(self, scripted: ScriptedOrder, decision: Decision) -> Order | None:
        if scripted.by is not None and not _names(scripted, decision.answers_to()):
            return None
        order = decision.find(scripted.order)
        if order is None:
            self.offered += [option.name for option in decision.candidates()]
            self._judge_wording(scripted, decision)
            return None
        needs_naming = order.verb is Verb.PASS and not isinstance(decision, ActDecision)
        if needs_naming and (scripted.by is None or isinstance(decision, _NOT_PASSED)):
            return None
        if decision.allows(order):
            return order
        self._note(scripted, decision, order)
        return None

    def _judge_wording(self, scripted: ScriptedOrder, decision: Decision) -> None:
        """Find the rule broken by an order that is not even a candidate, such as `close 9`."""
        order = None if self.battle is None else read_order(scripted.order, self.battle)
        if order is not None and not lacks_target(order):
            self._note(scripted, decision, order)

    def _note(self, scripted: ScriptedOrder, decision: Decision, order: Order) -> None:
        """Keep the objection of whoever was best placed to carry the order out."""
        objection, fitting = decision.objection(order), True
        if isinstance(decision, ActDecision):
            fitting = (decision.operator.datacaster is not None) == is_warfare(order)
            if not fitting and not is_warfare(order) and scripted.by is None:
                return
        if objection not in ("", NOT_NOW) and (fitting or scripted not in self.objections):
            self.objections[scripted] = objection

    def supply(self, turn: int, actor: str, roll: str, count: int, sides: int) -> Thrown | None:
        self.rolled.append(roll)
        for dice in self.dice:
            if dice.turn == turn and dice.ship == actor and names.key(dice.roll) == names.key(roll):
                self.dice.remove(dice)
                thrown = Thrown(sum(dice.faces) if dice.total is None else dice.total, dice.faces)
                if not (dice.may_lapse and (misfit := thrown.objection(count, sides))):
                    return thrown
                self.lapsed[_dice_named(dice)] = misfit
                break
        return None

    def close_turn(self, turn: int, over: bool = False) -> None:
        refused: list[str] = []
        for each in self.orders:
            if each.turn == turn or (over and each.turn > turn):
                who = each.ship if each.by is None else f"{each.ship}, {each.by}"
                impossible = self.battle and why_impossible(each, self.battle, self.offered)
                objection = self.objections.get(each)
                unflown = "" if impossible or each.turn > turn else self._unflown(each)
                why = unflown or objection or impossible or self._unasked(each, turn, over)
                contradicted = turn <= self.recorded and (objection or not over)
                if (impossible or contradicted) and not each.may_lapse:
                    refused.append(f"turn {each.turn}, {who}: cannot {each.order}: {why}")
                else:
                    self.lapsed[f"turn {each.turn}, {who}: {each.order}"] = why
        if refused:
            raise IllegalOrderError(*refused)
        unused = [each for each in self.dice if each.turn == turn and (each.may_lapse or not over)]
        if turn <= self.recorded and (wrong := [each for each in unused if not each.may_lapse]):
            raise InputError(*[f"turn {turn}, {it.ship}: {self._unused(it)}" for it in wrong])
        for dice in unused:
            self.lapsed[_dice_named(dice)] = self._unused(dice)
        self.offered, self.rolled, self.grounded = [], [], {}
        self.doctrine.close_turn(turn, over)

    def lapses(self) -> dict[str, str]:
        return self.doctrine.lapses() | self.lapsed

    def _unflown(self, scripted: ScriptedOrder) -> str:
        """What kept the pilot from spending spare Thrust on an order, if that is what it needs."""
        battle = self.battle
        order = None if battle is None else read_order(scripted.order, battle)
        if battle is None or order is None or order.verb not in _FLOWN:
            return ""
        why = self.grounded.get(scripted.ship, "")
        if why or order.verb is not Verb.DODGE or scripted.ship not in self.grounded:
            return why
        return helm_objection(battle.ship(scripted.ship))  # A dodge may come after a shutdown.

    def _unasked(self, scripted: ScriptedOrder, turn: int, over: bool) -> str:
        battle = self.battle
        if battle is None or scripted.turn > turn or (over and not _ran_its_course(battle)):
            return TOO_LATE
        return never_asked(scripted.order, scripted.by, battle.ship(scripted.ship), battle)

    def _unused(self, dice: SuppliedDice) -> str:
        made = ", ".join(dict.fromkeys(self.rolled)) or "none"
        return f"no '{dice.roll}' roll was left for those dice; the turn's rolls were: {made}"


def _dice_named(dice: SuppliedDice) -> str:
    return f"turn {dice.turn}, {dice.ship}: dice for {dice.roll}"


def _ran_its_course(battle: Battle) -> bool:
    """Whether its last turn was played right through."""
    return battle.outcome is not None and battle.outcome.reason is Reason.TURN_LIMIT


def _names(scripted: ScriptedOrder, candidates: list[str]) -> bool:
    return scripted.by is not None and names.match(scripted.by, candidates) is not None


def _is_act(scripted: ScriptedOrder, decision: Blackout) -> bool:
    """Whether an order is for the Act step, and so would be spoiled by a blackout."""
    order = read_order(scripted.order, decision.battle)
    return order is None or order.verb in BY_WORDING or order.verb is Verb.PASS


def _is_tactics(dice: SuppliedDice, decision: Generalship) -> bool:
    here = (dice.turn, dice.ship) == (decision.turn(), decision.ship.name)
    return here and names.key(dice.roll) == TACTICS_ROLL


def _gives_way(decision: ActDecision, earlier: list[ScriptedOrder]) -> bool:
    """Whether the script has another of the ship's operators act before this one."""
    return decision.may_wait and any(
        _names(scripted, names_of(operator)) for scripted in earlier for operator in decision.later
    )
