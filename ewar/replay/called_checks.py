"""A skill check that the GM calls for, of anyone aboard a ship or of a hacker."""

from typing import Final

from ewar import names
from ewar.dice.checks import Check
from ewar.files.read.crew_words import skill_named
from ewar.hack.engine import Hack
from ewar.model.decisions import Actor
from ewar.model.game import Game
from ewar.model.record.events import Json
from ewar.model.record.kinds import CALLED_EVENT, CalledFacts, EditFacts
from ewar.model.record.log import Audience, Log
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Ship
from ewar.model.terms import Skill, Trait
from ewar.rules.checks import characteristic_dm, verdict

_NAME: Final = "{} check"


def is_called(roll: str) -> bool:
    return roll.endswith(_NAME.format(""))


class CalledCheck:
    """2d6, the skill and any characteristic. Whatever else bears on it is for the GM to add."""

    def __init__(self, game: Game, actor: Actor, asked: Json) -> None:
        """Raises ValueError if it cannot be made."""
        against, who, typed = asked.get("against"), str(asked.get("who")), str(asked.get("skill"))
        if type(against) is not int:
            raise ValueError("a check is against a whole number")
        # A characteristic may be checked on its own.
        trait = names.match(typed, Trait)
        skill = "" if trait else skill_named(typed)
        if skill and asked.get("characteristic"):
            trait = names.spelled("characteristic", str(asked["characteristic"]), Trait)

        if isinstance(game, Battle) and isinstance(actor, Ship):
            member = _able_member(actor, who)
            self.dice, who, dms = actor.dice.crew, member.name, member.dms
            level = _level(member, skill, game.rules.tasks.unskilled)
        else:
            assert isinstance(game, Hack)
            hacker, unskilled = game.scenario.hacker, game.scenario.house_rules.tasks.unskilled
            self.dice, who = game.run.intruder.dice, names.spelled("hacker", who, [hacker.name])
            dms = {
                Trait.INT: characteristic_dm(hacker.int),
                Trait.END: characteristic_dm(hacker.end),
            }
            level = hacker.computers if skill is Skill.COMPUTERS else unskilled

        self.actor, self.subject = actor, str(skill or trait)
        self.check = Check(_NAME.format(self.subject), against, explained=True)
        self.check.by = who
        self.facts = EditFacts(edit="check", who=who, skill=self.subject, against=against)
        if skill:
            self.check.add(str(skill) if level >= 0 else "unskilled", level)
        if trait:
            self.check.add(trait.value, dms.get(trait, 0))
            self.facts["characteristic"] = trait.value

    def roll(self, log: Log) -> None:
        result, facts = verdict(self.dice.check(self.check) >= 0), CalledFacts(check=self.subject)
        log.tell(CALLED_EVENT, Audience.OWN_SIDE, self.actor, None, result, self.check.by, facts)


def _able_member(ship: Ship, typed: str) -> CrewMember:
    crew = {member.name: member for member in ship.crew}
    member = crew[names.spelled("character", typed, crew)]
    if not ship.joined:
        raise ValueError(f"{ship.name} is not in the fight")
    if not member.conscious:
        raise ValueError(f"{member.name} is in no state to make a check")
    return member


def _level(member: CrewMember, skill: Skill | str, unskilled: int) -> int:
    """One that no battle uses is read from the sheet, where another speciality gives level 0."""
    if isinstance(skill, Skill):
        return member.spec.skills[skill]
    sheet, family = member.spec.sheet.skills, skill.partition(" (")[0]
    if skill in sheet:
        return sheet[skill]
    related = [level for name, level in sheet.items() if name.partition(" (")[0] == family]
    if related:
        return max(related) if skill == family else 0
    return min(0, unskilled + sheet.get(Skill.JACK_OF_ALL_TRADES, 0))
