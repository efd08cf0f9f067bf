"""A beam attack: one roll for the mount, then damage and armour weapon by weapon."""

from ewar.dice.checks import Check
from ewar.model.battle import Battle
from ewar.model.crew import worker
from ewar.model.fittings import Mount
from ewar.model.log import Audience
from ewar.model.ship import Ship
from ewar.model.specs import Shot, Volley
from ewar.model.terms import SAND, WeaponKind
from ewar.rules.attacks import attack_check, can_hurt, strike
from ewar.rules.reactions import Reaction, Threat, add_evasion, react


def beam_check(
    battle: Battle, ship: Ship, mount: Mount, target: Ship, volley: Volley, assist: int = 0
) -> Check:
    check = attack_check(battle, ship, mount, target, "attack", volley.range_dm, assist)
    check.add(volley.shots[0].warhead.name, volley.weapon_dm)
    return check


def on_target(effect: int, shot: Shot) -> bool:
    """Weapons of different kinds share the dice, but each keeps its own range DM."""
    return effect + shot.lead >= 0


def shots_at(ship: Ship, volley: Volley, target: Ship) -> list[Shot]:
    """The guns that would fire. A sandcaster joins in only where a canister could do harm."""
    if not volley.sand:
        return volley.shots
    guns = [shot for shot in volley.shots if shot.warhead.kind is not WeaponKind.SANDCASTER]
    casters = volley.shots[len(guns) :]
    return guns + casters[: ship.stock(SAND)] if can_hurt(casters[0].warhead, target) else guns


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
    reaction.count = len(shots)
    react(reaction)
    check = beam_check(battle, ship, mount, target, volley, assist)
    best = check.margin + check.count * check.sides
    add_evasion(reaction, check)
    effect = ship.dice.attack.check(check)
    battle.attacks += 1
    landed = len(target.blows)
    for shot in shots:
        if shot.warhead.kind is WeaponKind.SANDCASTER:
            ship.ammunition[SAND] -= 1
        if on_target(best, shot) and can_hurt(shot.warhead, target):
            battle.menace = True
        if on_target(effect, shot):
            strike(reaction, shot.warhead)
    if battle.log:
        gunner, blows = worker(mount.gunner), target.blows[landed:]
        battle.log.tell(
            "attack",
            Audience.EVERYONE,
            ship,
            target,
            result="hit" if blows else "miss",
            by=gunner.name if gunner else "Fire Control",
            facts={
                "mount": mount.name,
                "weapons": [shot.warhead.name for shot in shots],
                "damage": [blow.damage for blow in blows],
            },
        )
