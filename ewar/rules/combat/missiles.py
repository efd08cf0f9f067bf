"""Missiles: the launch, the flight, and the turn in which they arrive."""

from typing import Final, TypedDict

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import Mount, Salvo, Ship
from ewar.model.state.specs import Ordnance
from ewar.rules.combat.attacks import attack_check, fired_by, strike
from ewar.rules.combat.reactions import Reaction, Threat, react

LaunchFacts = TypedDict(
    "LaunchFacts", {"mount": str, "missiles": str, "count": int, "arrives": int}
)
LaunchSecrets = TypedDict("LaunchSecrets", {"to_hit": int}, total=False)
SalvoFacts = TypedDict(
    "SalvoFacts", {"missiles": str, "count": int, "damage": list[int], "circling": int}
)
LAUNCH_EVENT: Final = EventKind("launch", LaunchFacts, Family.FIRE, secrets=LaunchSecrets)
SALVO_EVENT: Final = EventKind("salvo", SalvoFacts, Family.FIRE)
LAUNCH_ROLL: Final = RollKind("launch", delegable=True)
MISSILE_ROLL: Final = RollKind("missile", delegable=True)


def launch_check(battle: Battle, ship: Ship, mount: Mount, target: Ship, assist: int = 0) -> Check:
    range_dm = mount.spec.launch_dms[ship.band(target)] or 0
    return attack_check(battle, ship, mount, target, LAUNCH_ROLL.name, range_dm, assist)


def number_needed(battle: Battle, dice: Dice, ordnance: Ordnance, launching: Check) -> int:
    """The number that a salvo needs to hit. The gunner's Effect sets it, unless they are smart."""
    if ordnance.smart:
        return battle.rules.flight.smart_to_hit
    return battle.tables.missile_to_hit.at(dice.check(launching))


def launch(
    battle: Battle,
    ship: Ship,
    mount: Mount,
    target: Ship,
    ordnance: Ordnance,
    count: int,
    assist: int,
) -> None:
    dice, flight = ship.dice.attack, battle.tables.flight_turns[ship.band(target)]
    check = launch_check(battle, ship, mount, target, assist)
    to_hit = number_needed(battle, dice, ordnance, check)
    arrives, expires = battle.turn + max(1, flight), battle.turn + battle.rules.flight.endurance
    ship.ammunition[ordnance.name] -= count
    salvo = Salvo(ship, ordnance, count, to_hit, arrives, expires)
    _expect(battle, target, arrives)
    target.incoming.insert(sum(each.arrives <= arrives for each in target.incoming), salvo)
    if battle.log:
        facts = LaunchFacts(mount=mount.name, missiles=ordnance.name, count=count, arrives=arrives)
        by, secrets = fired_by(mount), LaunchSecrets(to_hit=to_hit)
        battle.log.tell(LAUNCH_EVENT, Audience.EVERYONE, ship, target, "", by, facts, secrets)


def _expect(battle: Battle, target: Ship, turn: int) -> None:
    """Book a salvo's arrival. One entry serves all that reach a ship in a turn."""
    if not any(salvo.arrives == turn for salvo in target.incoming):
        battle.book(Due.SALVOES, turn, target.spec.index)


def salvoes_arrive(battle: Battle, target: Ship) -> None:
    """Resolve the salvoes that are due. Point defence runs on across them; a dodge covers one."""
    arriving = [salvo for salvo in target.incoming if salvo.arrives <= battle.turn]
    for place, salvo in enumerate(arriving):
        if not salvo.count:
            continue
        reaction = Reaction(battle, target, salvo.source, Threat.MISSILES, salvo.ordnance.warhead)
        reaction.count, reaction.ordnance = salvo.count, salvo.ordnance
        if target.reactions:
            reaction.targets = sum(each.count for each in arriving[place:])
            react(reaction)
        if salvo.count and target.active:
            _attack(reaction, salvo)


def _attack(reaction: Reaction, salvo: Salvo) -> None:
    battle, target = reaction.battle, reaction.ship
    check = battle.check(MISSILE_ROLL.name, salvo.to_hit)
    reaction.add_evasion(check)
    count = salvo.count
    damage = []
    for _ in range(count):
        if salvo.source.dice.attack.passes(check):
            damage.append(strike(reaction, salvo.ordnance.warhead))
    battle.attacks += count
    battle.menace = True
    tries_again = salvo.ordnance.smart and battle.turn < salvo.expires
    salvo.count = count - len(damage) if tries_again else 0
    if salvo.count:
        _expect(battle, target, battle.turn + 1)
        salvo.arrives = battle.turn + 1
    else:
        target.incoming.remove(salvo)
    if battle.log:
        result, missiles = "hit" if damage else "miss", salvo.ordnance.name
        facts = SalvoFacts(missiles=missiles, count=count, damage=damage, circling=salvo.count)
        battle.log.tell(SALVO_EVENT, Audience.EVERYONE, salvo.source, target, result, facts=facts)
