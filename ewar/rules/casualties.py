"""Crew hits: wounds and radiation."""

from ewar.model.agenda import Due
from ewar.model.battle import Battle
from ewar.model.crew import Hand
from ewar.model.log import Audience
from ewar.model.ship import Ship
from ewar.model.terms import TURNS_AN_HOUR, Fate, Trait
from ewar.rules.checks import characteristic_dm


def crew_hit(battle: Battle, ship: Ship, radiation: bool = False, armour: int = 0) -> None:
    """Roll on the crew hit table. Armour lessens the roll for a weapon's radiation."""
    dice = ship.dice.hits
    check = battle.check("crew hit", None)
    check.add("armour", -armour)
    row = battle.tables.crew_hits.at(dice.check(check))
    count = row.dice
    victims = [hand for hand in ship.hands if not hand.dead and not hand.away] if count else []
    if victims and not row.everyone:
        victims = [victims[dice.pick("who", len(victims))]]
    if battle.log:
        facts = {"radiation": radiation, "victims": len(victims)}
        battle.log.tell("crew-hit", Audience.OWN_SIDE, ship, facts=facts)
    for hand in victims:
        if radiation:
            hand.rads += dice.throw("rads", count) * battle.rules.damage.rads_a_point
            sicken(battle, ship, hand)
        else:
            wound(battle, ship, hand, dice.throw("wounds", count))


def wound(battle: Battle, ship: Ship, hand: Hand, damage: int, cause: str = "wounds") -> None:
    hand.wounds += damage
    assess(battle, ship, hand)
    if battle.log:
        facts = {"cause": cause, "damage": damage, "rads": hand.rads, "named": hand.spec.named}
        battle.log.tell("casualty", Audience.OWN_SIDE, ship, None, health(hand), hand.name, facts)


def sicken(battle: Battle, ship: Ship, hand: Hand) -> None:
    """The Endurance check against radiation sickness, made at each exposure."""
    row, dice = battle.tables.sickness.at(hand.rads), ship.dice.hits
    assess(battle, ship, hand)
    damage = 0
    if row.damage.most > 0:
        check = battle.check("radiation sickness", battle.tables.task_against)
        check.add(Trait.END, hand.dms[Trait.END])
        check.add("dose", row.dm)
        if not dice.passes(check):
            damage = row.damage.roll(dice, "sickness")
            hours = row.hours.roll(dice, "hours")
            if hours > 0:
                turn = battle.turn + hours * TURNS_AN_HOUR
                battle.agenda.book(Due.SICKNESS, turn, ship.spec.index, ship.hands.index(hand))
    wound(battle, ship, hand, damage, "radiation")


def assess(battle: Battle, ship: Ship, hand: Hand) -> None:
    """Work out what someone's wounds and rads have left of them.

    Wounds come off Endurance, then the higher of Strength and Dexterity, then the other.
    """
    member = hand.spec.member
    endurance = member.end
    if hand.rads:
        endurance = max(0, endurance + battle.tables.sickness.at(hand.rads).endurance)
    strength, dexterity = member.str, member.dex
    spill = max(0, hand.wounds - endurance)
    dexterity_lost = spill if dexterity > strength else max(0, spill - strength)
    hand.conscious = spill < max(strength, dexterity)
    hand.dead = spill >= strength + dexterity
    hand.dms, hand.talent = hand.spec.dms.copy(), None
    hand.dms[Trait.END] = characteristic_dm(max(0, endurance - hand.wounds))
    hand.dms[Trait.DEX] = characteristic_dm(max(0, dexterity - dexterity_lost))
    if not hand.conscious:
        ship.settled = False


def health(hand: Hand) -> str:
    if hand.dead:
        return "dead"
    if not hand.conscious:
        return "unconscious"
    return "wounded" if hand.wounds or hand.rads else "unhurt"


def final_health(ship: Ship, hand: Hand) -> str:
    """Nobody outlives the destruction of their ship."""
    return "dead" if ship.fate is Fate.DESTROYED else health(hand)
