"""Overriding a ship's systems. An override holds for as long as the access does."""

from typing import Final, TypedDict

from ewar.dice.attempts import Attempt
from ewar.dice.checks import Check
from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.figures.tables import Tables
from ewar.model.record.kinds import EventKind, Family
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, reveal
from ewar.model.state.route import Route
from ewar.model.state.ship import Access, Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import INTRUSION, Override, Secret, Skill, Trait
from ewar.rules.actions.action import InsideAction
from ewar.rules.actions.operators import Operator
from ewar.rules.damage.dependencies import lapse

OVERRIDES: Final = {override.value: override for override in Override}

OverrideFacts = TypedDict("OverrideFacts", {"datacaster": int, "override": Override})
OverrideSecrets = TypedDict("OverrideSecrets", {"dm": int}, total=False)
MimickedFacts = TypedDict("MimickedFacts", {"override": Override})
DataFacts = TypedDict("DataFacts", {"data": str})
TheftHidden = TypedDict("TheftHidden", {"junk": bool}, total=False)
OVERRIDE_EVENT: Final = EventKind(
    "override", OverrideFacts, Family.INTRUSION, secrets=OverrideSecrets
)
MIMICKED_EVENT: Final = EventKind("mimicked", MimickedFacts, Family.INTRUSION)
DATA_STOLEN_EVENT: Final = EventKind("data-stolen", DataFacts, Family.INTRUSION, hidden=TheftHidden)


class TakeOverride(InsideAction):
    def orders(self, operator: Operator) -> list[Order]:
        return list(OVERRIDE_ORDERS.values())

    def bar(self, operator: Operator, access: Access, order: Order) -> str:
        override = OVERRIDES.get(order.detail)
        if override is None:
            return "there is no such override"
        return "that override is already held" if override in access.overrides else ""

    def rolls(self, operator: Operator, order: Order, foe: Contact) -> Attempt:
        check = override_check(operator, OVERRIDES[order.detail], foe)
        check.add("credentials", operator.access.credentials if operator.access else 0)
        return Attempt(check)

    def apply(self, operator: Operator, access: Access, order: Order, effect: int) -> None:
        battle, ship, target = operator.battle, operator.ship, access.target
        override, worked = OVERRIDES[order.detail], effect >= 0
        mimicked = access.route is not None and access.route.mimics(order)
        access.credentials = 0
        if override is Override.CREDENTIALS:
            access.credentials = battle.tables.chain.at(effect)
        elif worked and override is Override.RECORDS:
            reveal(ship, target, Secret.RECORDS)
        elif worked:
            access.overrides.append(override)
            access.mimicked += [override] if mimicked else []
        facts = OverrideFacts(datacaster=operator.number, override=override)
        secrets = OverrideSecrets(dm=access.credentials)
        operator.report(OVERRIDE_EVENT, target, worked, facts, secrets)
        if worked and mimicked and battle.log:
            faked = MimickedFacts(override=override)
            battle.log.tell(MIMICKED_EVENT, Audience.OWN_SIDE, target, facts=faked)
        if worked and override is Override.RECORDS:
            _copy_data(operator, access)
        lapse(battle, target)


OVERRIDE: Final = TakeOverride("override {detail}", Tactic.OVERRIDE)
OVERRIDE_ORDERS: Final = {each: OVERRIDE.of(each.value) for each in Override}


def override_difficulty(tables: Tables, override: Override, security: int) -> int:
    against = tables.override_against[override]
    if override is Override.RECORDS or override is Override.CREDENTIALS:
        return against
    return max(against, tables.difficulty_to_hack(security))


def override_check(operator: Operator, override: Override, foe: Contact) -> Check:
    """The check for an override, before any credentials."""
    battle, ship = operator.battle, operator.ship
    against = override_difficulty(battle.tables, override, foe.security)
    check = operator.check("override", against, Skill.COMPUTERS, Trait.INT)
    check.add(INTRUSION, ship.running(ship.spec.intrusion))
    return check


class Plunder(ShipDecision):
    """Which piece of data to copy from records that have just been opened."""

    KIND = "data"

    def __init__(self, operator: Operator, target: Ship, route: Route | None = None) -> None:
        super().__init__(operator.battle, operator.ship)
        self.operator = operator
        self.target = target.name
        self.data = [name for name in target.data if name not in self.ship.side.stolen]
        if route is not None:
            self.data = [n for n in self.data if not route.objection(Order(Verb.COPY, detail=n))]

    def who(self) -> str:
        return self.operator.name

    def question(self) -> str:
        return f"Copy which of {self.target}'s data?"

    def candidates(self) -> list[Order]:
        return [PASS, *[Order(Verb.COPY, detail=name) for name in self.data]]

    def objection(self, order: Order) -> str:
        if order.verb is not Verb.COPY:
            return NOT_NOW
        return "" if order.detail in self.data else "the records hold no such data"


def _copy_data(operator: Operator, access: Access) -> None:
    decision = Plunder(operator, access.target, access.route)
    order = decision.decide() if decision.data else PASS
    if order is not PASS:
        junk = access.route is not None and access.route.mimics(order)
        steal(operator.battle, operator.ship, access.target, order.detail, junk)


def steal(battle: Battle, thief: Ship, victim: Ship, data: str, junk: bool = False) -> None:
    """Copy data to the thief's side. A fake shell gives `junk`, though the thief cannot tell."""
    if not junk:
        thief.side.stolen.append(data)
    if battle.log:
        facts, hidden = DataFacts(data=data), TheftHidden(junk=True) if junk else None
        battle.log.tell(
            DATA_STOLEN_EVENT, Audience.BOTH_SIDES, thief, victim, facts=facts, hidden=hidden
        )
