"""Abstract boarding: the crossing, then one opposed Tactics check a turn."""

from typing import Final, TypedDict

from ewar.dice.attempts import Contest
from ewar.dice.checks import Check
from ewar.model.decisions import NO_SUCH_ENEMY, NOT_NOW, PASS, Order, Verb
from ewar.model.record.kinds import EventKind, Nothing, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Blow, Boarding, Ship
from ewar.model.state.ship_decision import ShipDecision, target_of
from ewar.model.terms import ADJACENT, Fate, Override, Skill, Trait
from ewar.rules.checks import skill_check, verdict
from ewar.rules.combat.reactions import Reaction, Threat, react
from ewar.rules.damage.casualties import kill, wound
from ewar.rules.damage.hits import take_stock
from ewar.rules.turn.fates import leave, recall_boarders
from ewar.rules.turn.piloting import alongside

BoardFacts = TypedDict("BoardFacts", {"sent": int, "across": int, "docked": bool})
BOARD_EVENT: Final = EventKind("board", BoardFacts)
BOARDING_EVENT: Final = EventKind(
    "boarding", Nothing, results=("taken", "repelled", "gaining", "held")
)
BOARDING_ROLL: Final = RollKind("boarding", high_is_good=True)
BOARDING_DAMAGE_ROLL: Final = RollKind("boarding damage", high_is_good=True)


def is_marine(member: CrewMember) -> bool:
    """Whether they are one who could go across."""
    return member.spec.marine and member.conscious


def marines(ship: Ship) -> list[CrewMember]:
    return [member for member in ship.crew if is_marine(member)]


class Assault(ShipDecision):
    """Whether to send the marines. Unless the ships are docked, they cross under fire."""

    KIND = "boarding"
    NEEDS_ENEMY = True

    def answers_to(self) -> list[str]:
        return ["marine", "marines", *[member.name for member in marines(self.ship)]]

    def question(self) -> str:
        return f"Send {len(marines(self.ship))} marines across?"

    def candidates(self) -> list[Order]:
        return [PASS, *[Order(Verb.BOARD, enemy) for enemy in self.ship.side.enemies]]

    def objection(self, order: Order) -> str:
        if order.verb is not Verb.BOARD:
            return NOT_NOW
        target = self.enemy(order)
        if target is None:
            return NO_SUCH_ENEMY
        return "" if self.ship.band(target) == ADJACENT else "boarding needs Adjacent range"


def board(battle: Battle, ship: Ship) -> None:
    """Send a party if the ship chooses to, and fight on with one that is already aboard."""
    if ship.boarding is None and alongside(ship) and marines(ship):
        order = Assault(battle, ship).decide()
        if order is not PASS:
            _cross(battle, ship, target_of(order))
    boarding = ship.boarding
    if boarding is None:
        return
    battle.menace = True
    if boarding.taken:
        leave(battle, boarding.target, Fate.CAPTURED, f"boarded by {ship.name}")
    else:
        _fight(battle, ship, boarding)


def _cross(battle: Battle, ship: Ship, target: Ship) -> None:
    party = marines(ship)
    if ship.docked is not target:
        reaction = Reaction(battle, target, ship, Threat.BOARDERS, None)
        reaction.count = reaction.targets = len(party)
        react(reaction)
        sand = battle.rules.boarding.sand
        # Unnamed marines come last in the list, and are the first to be shot.
        for place, member in enumerate(reversed(party)):
            if place < reaction.shot_down:
                kill(battle, ship, member, "point defence")
            elif reaction.sanded:
                wound(battle, ship, member, sand.roll(target.dice.damage, "sand"), "sand")
    across = marines(ship) if target.active else []
    for member in across:
        member.away = True
    if across:
        ship.boarding = Boarding(target)
    if battle.log:
        facts = BoardFacts(sent=len(party), across=len(across), docked=ship.docked is target)
        result = verdict(bool(across))
        battle.log.tell(BOARD_EVENT, Audience.EVERYONE, ship, target, result, facts=facts)
    take_stock(battle, ship)


def boarding_check(battle: Battle, ship: Ship, attacking: bool) -> Check:
    """One side's check, by its best tactician. Boarders escape their ship's gravity override."""
    leader: CrewMember | None = None
    for member in ship.crew:
        there = member.conscious and member.away == attacking
        if there and (leader is None or member.spec.tactics > leader.spec.tactics):
            leader = member
    name = BOARDING_ROLL.name if attacking else "repel boarders"
    return skill_check(battle, ship, leader, name, None, Skill.TACTICS, Trait.INT, attacking)


def _fight(battle: Battle, ship: Ship, boarding: Boarding) -> None:
    target, figures = boarding.target, battle.rules.boarding
    attack, defence = boarding_check(battle, ship, True), boarding_check(battle, target, False)
    if boarding.upper_hand:
        (attack if boarding.upper_hand > 0 else defence).add("upper hand", figures.upper_hand)
    doors = target.overrider(Override.DOORS)
    if doors is not None and doors.ship.side.name in ship.friends:
        attack.add("doors override", figures.doors)
    margin = Contest(attack, defence).resolve(ship.dice.crew, target.dice.crew)
    boarding.upper_hand = 1 if margin > 0 else -1
    if margin >= figures.exceptional:
        result, boarding.taken = "taken", True
        damage = figures.damage.roll(ship.dice.damage, BOARDING_DAMAGE_ROLL.name)
        target.blows.append(Blow(ship, None, damage, False))
    elif -margin >= figures.exceptional:
        result = "repelled"
        recall_boarders(ship)
    else:
        result = "gaining" if margin > 0 else "held"
        target.blows.append(Blow(ship, None, 1, False))
        if margin > 0:
            target.reactions = 0
    if battle.log:
        battle.log.tell(BOARDING_EVENT, Audience.EVERYONE, ship, target, result)
