"""The Defend step, in which officer and ICE try to throw out intruders and viruses."""

from typing import Final, TypedDict

from ewar.dice.attempts import Attempt
from ewar.dice.checks import Check
from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import reveal
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import Datacaster, Infection, Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import ICE, Secret, Skill, Trait
from ewar.rules.actions.operators import OperatorFacts
from ewar.rules.checks import add_computer_damage, skill_check, verdict
from ewar.rules.computers.viruses import VirusHidden, noticed
from ewar.rules.damage.dependencies import KICKED_OUT, end_access, release

RemovalFacts = TypedDict("RemovalFacts", {"number": int})
KICK_OUT_EVENT: Final = EventKind("kick-out", OperatorFacts, Family.INTRUSION)
REMOVE_VIRUS_EVENT: Final = EventKind(
    "remove-virus", RemovalFacts, Family.VIRUSES, hidden=VirusHidden
)
REMOVE_VIRUS_ROLL: Final = RollKind("remove virus", secret_target=True)
"""Its target is the Effect of the virus's own hidden roll."""


def defence_check(
    battle: Battle, ship: Ship, officer: CrewMember | None, name: str, against: int, ice: int = 0
) -> Check:
    """The officer's Computers + Int or, with no officer, the ICE's level."""
    if officer is not None:
        return skill_check(battle, ship, officer, name, against, Skill.COMPUTERS, Trait.INT, True)
    check = battle.check(name, against)
    check.add(ICE, ice)
    add_computer_damage(battle, ship, check)
    return check


class ComputerDefence(ShipDecision):
    """Which intruder to kick out, or which virus to remove."""

    KIND = "countermeasure"

    def __init__(self, battle: Battle, ship: Ship, officer: CrewMember | None) -> None:
        super().__init__(battle, ship)
        self.officer = officer
        """None when it is the ICE's attempt."""
        self.viruses = noticed(ship)

    def who(self) -> str:
        return self.officer.name if self.officer else ICE

    def answers_to(self) -> list[str]:
        return [self.officer.name, "computer officer"] if self.officer else [ICE]

    def question(self) -> str:
        return f"What does {self.who()} go after?"

    def candidates(self) -> list[Order]:
        intruders = self.ship.intruders
        kicks = [Order(Verb.KICK_OUT, each.ship, amount=each.number) for each in intruders]
        purges = [Order(Verb.REMOVE, amount=n + 1) for n in range(len(self.viruses))]
        return [PASS, *kicks, *purges]

    def objection(self, order: Order) -> str:
        if order.verb is Verb.KICK_OUT:
            return "" if self.intruder(order) else "that datacaster has no access to this ship"
        if order.verb is Verb.REMOVE:
            return "" if 0 < order.amount <= len(self.viruses) else "it knows of no such virus"
        return NOT_NOW

    def attempt(self, order: Order) -> Attempt | None:
        """The roll for a kick-out. That for a virus is withheld, as its target is a secret."""
        return Attempt(self.check(order)) if order.verb is Verb.KICK_OUT else None

    def intruder(self, order: Order) -> Datacaster | None:
        for intruder in self.ship.intruders:
            if intruder.ship is order.target and intruder.number == order.amount:
                return intruder
        return None

    def check(self, order: Order) -> Check:
        """The check for an order: against the breach, or to beat the virus's latest Effect."""
        battle, ship, officer = self.battle, self.ship, self.officer
        ice = ship.guard(ship.spec.ice)
        intruder = self.intruder(order)
        if intruder is not None and intruder.access is not None:
            return defence_check(battle, ship, officer, "kick out", intruder.access.breach, ice)
        against = self.viruses[order.amount - 1].effect + 1
        check = defence_check(battle, ship, officer, REMOVE_VIRUS_ROLL.name, against, ice)
        if ship.restarted:
            check.add("restart", battle.rules.viruses.restart)
        return check


def defend_computer(battle: Battle, ship: Ship) -> None:
    officer = worker(ship.computer_officer)
    if officer is not None:
        _attempt(ComputerDefence(battle, ship, officer))
    if ship.guard(ship.spec.ice):
        _attempt(ComputerDefence(battle, ship, None))


def _attempt(decision: ComputerDefence) -> None:
    ship = decision.ship
    if not ship.computer_runs or not (ship.intruders or decision.viruses):
        return
    order = decision.decide()
    if order is PASS:
        return
    worked = ship.dice.defence.passes(decision.check(order))
    intruder = decision.intruder(order)
    if intruder is not None:
        _kick_out(decision, intruder, worked)
    else:
        _remove(decision, decision.viruses[order.amount - 1], worked)


def _kick_out(decision: ComputerDefence, intruder: Datacaster, worked: bool) -> None:
    battle, ship = decision.battle, decision.ship
    reveal(intruder.ship, ship, Secret.COMPUTER_OFFICER if decision.officer else Secret.ICE)
    battle.count(ship, KICK_OUT_EVENT.name, worked)
    if battle.log:
        facts = OperatorFacts(datacaster=intruder.number)
        result, by = verdict(worked), decision.who()
        battle.log.tell(KICK_OUT_EVENT, Audience.BOTH_SIDES, ship, intruder.ship, result, by, facts)
    if worked:
        end_access(battle, intruder, KICKED_OUT)


def _remove(decision: ComputerDefence, infection: Infection, worked: bool) -> None:
    battle, ship = decision.battle, decision.ship
    if worked:
        release(infection)
        ship.infections.remove(infection)
    battle.count(ship, REMOVE_VIRUS_EVENT.name, worked)
    if battle.log:
        facts = RemovalFacts(number=decision.viruses.index(infection) + 1)
        hidden = VirusHidden(virus=infection.virus.name)
        result, by = verdict(worked), decision.who()
        battle.log.tell(
            REMOVE_VIRUS_EVENT, Audience.OWN_SIDE, ship, None, result, by, facts, hidden=hidden
        )
