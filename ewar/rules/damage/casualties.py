"""Crew hits: wounds and radiation."""

from typing import Final, Literal, TypedDict

from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle, Due
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Ship
from ewar.model.terms import TURNS_AN_HOUR, Fate, Trait
from ewar.rules.checks import characteristic_dm

CrewHitFacts = TypedDict("CrewHitFacts", {"radiation": bool, "victims": int})
Harm = Literal["wounds", "radiation", "point defence", "sand"]
CasualtyFacts = TypedDict(
    "CasualtyFacts", {"cause": Harm, "damage": int, "rads": int, "named": bool}
)
CREW_HIT_EVENT: Final = EventKind("crew-hit", CrewHitFacts, Family.FIRE, Family.HARM)
CASUALTY_EVENT: Final = EventKind("casualty", CasualtyFacts, Family.FIRE, Family.HARM)
CREW_HIT_ROLL: Final = RollKind("crew hit", by_gm=True)
VICTIM_ROLL: Final = RollKind("who", by_gm=True)
WOUNDS_ROLL: Final = RollKind("wounds", by_gm=True)
RADS_ROLL: Final = RollKind("rads", by_gm=True)
SICKNESS_ROLL: Final = RollKind("sickness", by_gm=True)
HOURS_ROLL: Final = RollKind("hours", by_gm=True)


def crew_hit(battle: Battle, ship: Ship, radiation: bool = False, armour: int = 0) -> None:
    """Roll on the crew hit table. Armour lessens the roll for a weapon's radiation."""
    dice = ship.dice.hits
    check = battle.check(CREW_HIT_ROLL.name, None)
    check.add("armour", -armour)
    row = battle.tables.crew_hits.at(dice.check(check))
    count = row.dice
    victims = [each for each in ship.crew if not each.dead and not each.away] if count else []
    if victims and not row.everyone:
        victims = [victims[dice.pick(VICTIM_ROLL.name, len(victims))]]
    if battle.log:
        facts = CrewHitFacts(radiation=radiation, victims=len(victims))
        battle.log.tell(CREW_HIT_EVENT, Audience.OWN_SIDE, ship, facts=facts)
    for member in victims:
        if radiation:
            member.rads += dice.throw(RADS_ROLL.name, count) * battle.rules.damage.rads_a_point
            sicken(battle, ship, member)
        else:
            wound(battle, ship, member, dice.throw(WOUNDS_ROLL.name, count))


def wound(
    battle: Battle, ship: Ship, member: CrewMember, damage: int, cause: Harm = "wounds"
) -> None:
    member.wounds += damage
    assess(battle, ship, member)
    if battle.log:
        facts = CasualtyFacts(cause=cause, damage=damage, rads=member.rads, named=member.spec.named)
        result, by = health(member), member.name
        battle.log.tell(CASUALTY_EVENT, Audience.OWN_SIDE, ship, None, result, by, facts)


def kill(battle: Battle, ship: Ship, member: CrewMember, cause: Harm = "wounds") -> None:
    sheet = member.spec.sheet
    wound(battle, ship, member, sheet.str + sheet.dex + sheet.end, cause)


def sicken(battle: Battle, ship: Ship, member: CrewMember) -> None:
    """The Endurance check against radiation sickness, made at each exposure."""
    row, dice = battle.tables.sickness.at(member.rads), ship.dice.hits
    assess(battle, ship, member)
    damage = 0
    if row.damage.most > 0:
        check = battle.check("radiation sickness", battle.tables.task_against)
        check.add(Trait.END, member.dms[Trait.END])
        check.add("dose", row.dm)
        if not dice.passes(check):
            damage = row.damage.roll(dice, SICKNESS_ROLL.name)
            hours = row.hours.roll(dice, HOURS_ROLL.name)
            if hours > 0:
                turn = battle.turn + hours * TURNS_AN_HOUR
                battle.book(Due.SICKNESS, turn, ship.spec.index, ship.crew.index(member))
    wound(battle, ship, member, damage, "radiation")


def assess(battle: Battle, ship: Ship, member: CrewMember) -> None:
    """Work out what someone's wounds and rads have left of them.

    Wounds come off Endurance, then the higher of Strength and Dexterity, then the other.
    """
    sheet = member.spec.sheet
    endurance = sheet.end
    if member.rads:
        endurance = max(0, endurance + battle.tables.sickness.at(member.rads).endurance)
    strength, dexterity = sheet.str, sheet.dex
    spill = max(0, member.wounds - endurance)
    dexterity_lost = spill if dexterity > strength else max(0, spill - strength)
    member.conscious = spill < max(strength, dexterity)
    member.dead = spill >= strength + dexterity
    member.dms = member.spec.dms.copy()
    member.dms[Trait.END] = characteristic_dm(max(0, endurance - member.wounds))
    member.dms[Trait.DEX] = characteristic_dm(max(0, dexterity - dexterity_lost))
    if not member.conscious:
        ship.settled = False


def health(member: CrewMember) -> str:
    if member.dead:
        return "dead"
    if not member.conscious:
        return "unconscious"
    return "wounded" if member.wounds or member.rads else "unhurt"


def final_health(ship: Ship, member: CrewMember) -> str:
    """A crew member's state after a battle. Nobody outlives the destruction of their ship."""
    return "dead" if ship.fate is Fate.DESTROYED else health(member)
