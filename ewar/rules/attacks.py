"""What beams and missiles share: the gunner's roll, and the damage of a hit."""

from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.model.battle import Battle
from ewar.model.engagement import Blow
from ewar.model.fittings import Mount
from ewar.model.ship import Ship
from ewar.model.specs import Warhead
from ewar.model.terms import WeaponKind
from ewar.rules.reactions import Reaction, gunner_check, irradiates, soak


def attack_check(
    battle: Battle, ship: Ship, mount: Mount, target: Ship, name: str, range_dm: int, assist: int
) -> Check:
    """A mount's roll to fire or launch, before the target does anything about it."""
    check = gunner_check(battle, ship, mount, name)
    check.add("range", range_dm)
    check.add("lined up", ship.lined_up)
    check.add("Fire Control", assist)
    add_lock(battle, ship, target, check)
    if ship.bridge.out:
        check.add("disabled bridge", battle.rules.attack.disabled_bridge)
    return check


def add_lock(battle: Battle, ship: Ship, target: Ship, check: Check) -> None:
    if ship.locks and target in ship.locks:
        check.add("lock", battle.tables.lock_bonus)


def roll_damage(dice: Dice, warhead: Warhead) -> int:
    return dice.throw("damage", warhead.count, warhead.sides) + warhead.plus


def armour_against(ship: Ship, warhead: Warhead) -> int:
    if warhead.kind is WeaponKind.MESON:
        return 0
    return ship.armour + ship.spec.reflec if warhead.kind is WeaponKind.LASER else ship.armour


def can_hurt(warhead: Warhead, target: Ship) -> bool:
    return warhead.most > armour_against(target, warhead)


def strike(reaction: Reaction, warhead: Warhead) -> int:
    """Roll a hit's damage, less sand and screens, to land at the end of the phase."""
    attacker = reaction.attacker
    damage = max(0, roll_damage(attacker.dice.damage, warhead) - soak(reaction, warhead))
    reaction.ship.blows.append(Blow(attacker, warhead, damage, irradiates(reaction, warhead)))
    return damage
