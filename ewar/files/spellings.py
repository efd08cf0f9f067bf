"""The short forms and other words that players use for the game's terms."""

from collections.abc import Iterable
from enum import Enum

from ewar.model.design import SYSTEM_WORDS
from ewar.model.network import ProgramType
from ewar.model.terms import SAND, Band, Goal, Post, Skill

_POSTS = {
    Post.CAPTAIN: ("commander", "CO", "skipper"),
    Post.PILOT: ("helm", "helmsman"),
    Post.NAVIGATOR: ("astrogator", "nav"),
    Post.ENGINEER: ("engineering", "chief engineer"),
    Post.SENSORS: ("sensors", "sensor", "sensor operator", "sensor op", "sensors op", "sensop"),
    Post.COMPUTER: ("computer", "computers", "computers officer", "computer operator"),
    Post.DAMAGE_CONTROL: ("DC", "mechanic", "repair"),
    Post.GUNNER: ("gunnery", "turret gunner", "bay gunner"),
    Post.DATACASTER: ("datacaster operator", "datacaster op"),
    Post.SCREENS: ("screen", "screen operator", "screens operator"),
    Post.MARINE: ("marines",),
}
_SKILLS = {
    Skill.PILOT: ("piloting", "Pilot (spacecraft)", "Pilot (small craft)"),
    Skill.GUNNER: ("gunnery", "turrets", "turret", "Gunner (turrets)", "Gunner (turret)"),
    Skill.CAPITAL_WEAPONS: ("bays", "bay weapons", "Gunner (capital weapons)", "Gunner (bays)"),
    Skill.SCREENS: ("screen", "Gunner (screens)"),
    Skill.SENSORS: ("sensor",),
    Skill.COMMS: ("comm", "communications", "commo"),
    Skill.COMPUTERS: ("computer", "comp"),
    Skill.MECHANIC: ("mechanics", "mechanical"),
    Skill.ENGINEER: ("engineering", "Engineer (j-drive)", "Engineer (jump drive)"),
    Skill.ASTROGATION: ("navigation", "astrogator", "nav"),
    Skill.TACTICS: ("naval tactics", "Tactics (naval)"),
    Skill.LEADERSHIP: ("leader",),
    Skill.JACK_OF_ALL_TRADES: ("JoT", "JoAT", "Jack o' Trades"),
}
_PROGRAM_TYPES = {
    ProgramType.SECURITY: ("computer security",),
    ProgramType.LOCKOUT: ("computer lockout",),
    ProgramType.CODE_GATE: ("codewall", "datawall", "wall"),
    ProgramType.INFORMATION_STORAGE: ("data", "secure data"),
    ProgramType.COMMUNICATION: ("communications",),
    ProgramType.WALL_BREAKER: ("wallcracker",),
    ProgramType.DEFENCE: ("shield",),
    ProgramType.INTRUSION: ("infiltration",),
    ProgramType.SKILL: ("standard",),
    ProgramType.RETINAL_SCANNER: ("scanner",),
}
_GOALS = {Goal.ESCAPE: ("flee", "run")}
_BANDS = {Band.VERY_LONG: ("V Long", "V. Long")}

OTHER_WORDS: dict[type[Enum], dict[str, Enum]] = {
    type(next(iter(table))): {word: term for term, words in table.items() for word in words}
    for table in (_POSTS, _SKILLS, SYSTEM_WORDS, _PROGRAM_TYPES, _GOALS, _BANDS)
}


def ammunition_words(missiles: Iterable[str]) -> dict[str, str]:
    """Each way of writing a kind of ammunition, and the key that a design keeps it under."""
    words = dict.fromkeys((SAND, "sand canisters", "canisters", "sand barrels"), SAND)
    for kind in missiles:
        words |= dict.fromkeys((kind, f"{kind} missile", f"{kind} missiles"), f"{kind} missiles")
    return words
