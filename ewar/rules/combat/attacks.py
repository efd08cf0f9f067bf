"""The gunner's roll, the damage of a hit, and an attack with beams."""

from typing import Final, TypedDict

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.crew import worker
from ewar.model.state.ship import DISABLED, Blow, Mount, Ship
from ewar.model.state.specs import Shot, Volley, Warhead
from ewar.model.terms import FIRE_CONTROL, SAND, WeaponKind
from ewar.rules.combat.reactions import Reaction, Threat, gunner_check, react

AttackFacts = TypedDict("AttackFacts", {"mount": str, "weapons": list[str], "damage": list[int]})
ATTACK_EVENT: Final = EventKind("attack", AttackFacts, Family.FIRE)
ATTACK_ROLL: Final = RollKind("attack", delegable=True)
DAMAGE_ROLL: Final = RollKind("damage", high_is_good=True, delegable=True)


def attack_check(
    battle: Battle, ship: Ship, mount: Mount, target: Ship, name: str, range_dm: int, assist: int
) -> Check:
    """A mount's roll to fire or launch, before the target does anything about it."""
    check = gunner_check(battle, ship, mount, name)
    check.add("range", range_dm)
    check.add("lined up", ship.lined_up)
    check.add(FIRE_CONTROL, assist)
    if ship.locks and target in ship.locks:
        check.add("lock", battle.tables.lock_bonus)
    if ship.bridge.out:
        check.add("disabled bridge", battle.rules.attack.disabled_bridge)
    return check


def fired_by(mount: Mount) -> str:
    gunner = worker(mount.gunner)
    return gunner.name if gunner else FIRE_CONTROL


def roll_damage(dice: Dice, warhead: Warhead) -> int:
    return dice.throw(DAMAGE_ROLL.name, warhead.count, warhead.sides) + warhead.plus


def armour_against(ship: Ship, warhead: Warhead) -> int:
    return warhead.armour_met(ship.armour, ship.spec.reflec)


def can_hurt(warhead: Warhead, target: Ship) -> bool:
    return warhead.most > armour_against(target, warhead)


def strike(reaction: Reaction, warhead: Warhead) -> int:
    """Roll a hit's damage, less sand and screens, to land at the end of the phase."""
    attacker = reaction.attacker
    damage = max(0, roll_damage(attacker.dice.damage, warhead) - reaction.soak(warhead))
    reaction.ship.blows.append(Blow(attacker, warhead, damage, reaction.irradiates(warhead)))
    return damage


def beam_check(
    battle: Battle, ship: Ship, mount: Mount, target: Ship, volley: Volley, assist: int = 0
) -> Check:
    check = attack_check(battle, ship, mount, target, ATTACK_ROLL.name, volley.range_dm, assist)
    check.add(volley.shots[0].warhead.name, volley.weapon_dm)
    return check


def on_target(effect: int, shot: Shot) -> bool:
    """Whether one gun hits. A mount's guns share the dice, but each keeps its own range DM."""
    return effect + shot.lead >= 0


def shots_at(ship: Ship, volley: Volley, target: Ship) -> list[Shot]:
    """The guns that would fire. A sandcaster joins in only where a canister could do harm."""
    if not volley.sand:
        return volley.shots
    guns = [shot for shot in volley.shots if shot.warhead.kind is not WeaponKind.SANDCASTER]
    casters = volley.shots[len(guns) :]
    return guns + casters[: ship.stock(SAND)] if can_hurt(casters[0].warhead, target) else guns


def _heavier_to_come(ship: Ship, mount: Mount, target: Ship) -> int:
    """How many mounts that have yet to fire could do over half as much damage again as that one."""
    band = ship.band(target)
    bar, later = 1.5 * _most_damage(mount, band), ship.mounts[mount.spec.place + 1 :]
    return sum([each.hits < DISABLED and _most_damage(each, band) > bar for each in later])


def _most_damage(mount: Mount, band: int) -> int:
    volley = mount.spec.volleys[band]
    return 0 if volley is None else sum([shot.warhead.most for shot in volley.shots])


def fire_guns(
    battle: Battle,
    ship: Ship,
    mount: Mount,
    target: Ship,
    volley: Volley,
    shots: list[Shot],
    assist: int,
) -> None:
    reaction = Reaction(battle, target, ship, Threat.BEAMS, shots[0].warhead)
    reaction.count, reaction.place = len(shots), mount.spec.place
    react(reaction)
    check = beam_check(battle, ship, mount, target, volley, assist)
    best = check.margin + check.count * check.sides
    reaction.add_evasion(check, _heavier_to_come(ship, mount, target) if target.evasions else 0)
    effect = ship.dice.attack.check(check)
    battle.attacks += 1
    ship.has_fired = True
    landed = len(target.blows)
    for shot in shots:
        if shot.warhead.kind is WeaponKind.SANDCASTER:
            ship.ammunition[SAND] -= 1
        if on_target(best, shot) and can_hurt(shot.warhead, target):
            battle.menace = True
        if on_target(effect, shot):
            strike(reaction, shot.warhead)
    if battle.log:
        blows = target.blows[landed:]
        weapons = [shot.warhead.name for shot in shots]
        facts = AttackFacts(mount=mount.name, weapons=weapons, damage=[b.damage for b in blows])
        result, by = "hit" if blows else "miss", fired_by(mount)
        battle.log.tell(ATTACK_EVENT, Audience.EVERYONE, ship, target, result, by, facts)
