"""Initiative: who acts first, and how many reactions each ship has."""

from typing import Final, TypedDict

from ewar.dice.attempts import Attempt
from ewar.dice.checks import Check
from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.state.side import Side
from ewar.model.terms import Skill, Trait
from ewar.rules.actions.action import PlainAction
from ewar.rules.actions.operators import Operator
from ewar.rules.checks import name_of, skill_check

_ROLL_OFF: Final = 1 << 24
"""The sides of the die that settles a tie."""
DECLINE_TACTICS: Final = Order(Verb.DECLINE_TACTICS)
TACTICS_ROLL: Final = "tactics"

InitiativeFacts = TypedDict("InitiativeFacts", {"initiative": int, "ambush": bool})
CaptainFacts = TypedDict("CaptainFacts", {"effect": int})
INITIATIVE_EVENT: Final = EventKind("initiative", InitiativeFacts, Family.MOVEMENT)
TACTICS_EVENT: Final = EventKind("tactics", CaptainFacts)
LEADERSHIP_EVENT: Final = EventKind("leadership", CaptainFacts)
INITIATIVE_ROLL: Final = RollKind("initiative", high_is_good=True, delegable=True)


def ready(battle: Battle, ship: Ship) -> None:
    """Give a ship its Initiative and reactions for the turn, and clear what the last one left."""
    ship.clear_turn()
    if not ship.roll_off:
        _roll(battle, ship)
    ship.initiative = ship.rolled_initiative + _tactics(battle, ship) + ship.leadership
    ship.rank = (ship.initiative, ship.thrust, ship.roll_off)
    ship.reactions = battle.tables.reactions.at(ship.initiative)
    ship.leadership = 0


def sort_by_initiative(battle: Battle) -> None:
    """Put the highest Initiative first. Ties go to the higher Thrust, then to a roll-off."""
    ships = battle.fighting
    for place in range(1, len(ships)):
        earlier, later = ships[place - 1].rank, ships[place].rank
        if earlier[0] <= later[0] and earlier <= later:  # Whole ranks are slow to compare.
            battle.fighting = sorted(ships, key=_place)
            return


def _place(ship: Ship) -> tuple[int, int, int, str]:
    initiative, thrust, roll_off = ship.rank
    return -initiative, -thrust, -roll_off, ship.name


def _roll(battle: Battle, ship: Ship) -> None:
    side, figures = ship.side, battle.rules.initiative
    if side.tactics is None:
        _roll_tactics(battle, side)
    ambushing = side.definition.ambush and battle.turn == 1
    check = battle.check(INITIATIVE_ROLL.name, None, 0 if ambushing else 2)
    if ambushing:
        check.add("ambush", figures.ambush)
    if all(other is ship or other.thrust < ship.thrust for other in battle.fighting):
        check.add("fastest", figures.fastest)
    ship.rolled_initiative = ship.dice.helm.check(check)
    ship.roll_off = ship.dice.helm.roll(1, _ROLL_OFF)
    if battle.log:
        initiative = ship.rolled_initiative + _tactics(battle, ship)
        facts = InitiativeFacts(initiative=initiative, ambush=ambushing)
        battle.log.tell(INITIATIVE_EVENT, Audience.EVERYONE, ship, facts=facts)


class Generalship(ShipDecision):
    """Whether a side's commander does without Tactics. To pass is to roll."""

    KIND = "tactics"

    def __init__(self, battle: Battle, ship: Ship, commander: CrewMember) -> None:
        super().__init__(battle, ship)
        self.commander = commander

    def who(self) -> str:
        return self.commander.name

    def answers_to(self) -> list[str]:
        return [self.who(), "captain"]

    def question(self) -> str:
        return (
            f"Does {self.who()} roll Tactics, and add its Effect, good or bad? To pass is to roll."
        )

    def candidates(self) -> list[Order]:
        return [PASS, DECLINE_TACTICS]

    def objection(self, order: Order) -> str:
        return "" if order.verb is Verb.DECLINE_TACTICS else NOT_NOW

    def check(self) -> Check:
        battle, against = self.battle, self.battle.tables.task_against
        skill = Skill.TACTICS
        return skill_check(
            battle, self.ship, self.commander, TACTICS_ROLL, against, skill, Trait.INT
        )

    def attempt(self, order: Order) -> Attempt | None:
        return Attempt(self.check()) if order is PASS else None


def offer_tactics(battle: Battle) -> None:
    """Let each new side's commander decline Tactics, before anyone has seen a roll."""
    for side in battle.sides:
        command = _command(battle, side) if side.tactics is None else None
        if command is not None and command.decide() is not PASS:
            side.tactics = 0


def _command(battle: Battle, side: Side[Ship]) -> Generalship | None:
    """That of a side's best trained captain."""
    best: Generalship | None = None
    for ship in side.ships:
        captain = worker(ship.captain)
        if ship.active and captain is not None and captain.spec.skills[Skill.TACTICS] >= 0:
            command = Generalship(battle, ship, captain)
            if best is None or command.check().margin > best.check().margin:
                best = command
    return best


def _roll_tactics(battle: Battle, side: Side[Ship]) -> None:
    command = _command(battle, side)
    side.tactics = 0 if command is None else command.ship.dice.helm.check(command.check())
    if battle.log and command is not None:
        by, facts = command.who(), CaptainFacts(effect=side.tactics)
        battle.log.tell(TACTICS_EVENT, Audience.OWN_SIDE, command.ship, by=by, facts=facts)


def _tactics(battle: Battle, ship: Ship) -> int:
    """A ship's share of its side's Tactics. Jamming cuts it off, unless it fights alone."""
    side = ship.side
    effect = side.tactics or 0
    if effect > 0 and ship.jammed(battle.turn) and sum(each.joined for each in side.ships) > 1:
        return 0
    return effect


def leadership_check(battle: Battle, ship: Ship) -> Check:
    against = battle.tables.task_against
    captain = worker(ship.captain)
    return skill_check(battle, ship, captain, "leadership", against, Skill.LEADERSHIP, Trait.SOC)


class Lead(PlainAction):
    """Increasing Initiative. The Effect, good or bad, is added to the next turn's."""

    def objection(self, operator: Operator, order: Order) -> str:
        return "" if self.doer(operator) else "only a captain can increase Initiative"

    def doer(self, operator: Operator) -> CrewMember | None:
        return worker(operator.ship.captain)

    def attempt(self, operator: Operator, order: Order) -> Attempt:
        return Attempt(leadership_check(operator.battle, operator.ship))

    def carry_out(self, operator: Operator, order: Order) -> None:
        battle, ship = operator.battle, operator.ship
        ship.leadership = ship.dice.crew.check(leadership_check(battle, ship))
        if battle.log:
            by, facts = name_of(self.doer(operator)), CaptainFacts(effect=ship.leadership)
            battle.log.tell(LEADERSHIP_EVENT, Audience.OWN_SIDE, ship, by=by, facts=facts)


LEAD: Final = Lead("increase initiative", "lead")
